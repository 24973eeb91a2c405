import { expect, test } from '@jest/globals';
import { createIdRegistry } from '@trawl/reader/ids';
import { readDocument } from '@trawl/reader/read-document';
import { buildPdf } from '@trawl/testkit/pdf';
import { createPaginator } from '../../src/pagination/paginator.ts';
import { createInMemoryLoader, createNames } from './in-memory-site.ts';

test('a table that spans all pages of a PDF is complete despite "page 1 of 2"', async () => {
  const drawPage = (names) =>
    names.map((name, index) => `BT /F 10 Tf 50 ${700 - index * 12} Td (${name}) Tj 200 0 Td (4.50) Tj ET `).join('');
  const bytes = Buffer.from(buildPdf(drawPage(createNames(11, 20)), drawPage(createNames(21, 30))));
  const { view } = await readDocument({ bytes, url: 'https://shop.example/list.pdf' }, { ids: createIdRegistry() });
  const start = { kind: 'read', view, status: 200, tab: null, notices: [] };
  const paginator = createPaginator({
    loader: createInMemoryLoader(),
    start,
    set: view.recordSets[0],
    deadline: Infinity,
  });
  expect(await paginator.collectRecords(Infinity)).toMatchObject({ kind: 'complete' });
  expect(paginator.records).toHaveLength(20);
});
