import { expect, test } from '@jest/globals';
import { createFinishCall, createToolCall } from '@trawl/testkit/mock-model';
import { buildPdf } from '@trawl/testkit/pdf';
import { buildObjectSchema, useRunner } from '@trawl/testkit/runner';
import { createStaticRoute } from '@trawl/testkit/site';

const { fixture, runJob } = useRunner();
const ROWS_PER_PAGE = 50;

const drawRow = (cells, rowIndex) =>
  cells.map((text, index) => `BT /F 10 Tf ${50 + index * 150} ${700 - rowIndex * 12} Td (${text}) Tj ET `).join('');

test('a PDF price list of 1,500 rows and a total costs one model call in an 8k window', async () => {
  const expectedItems = Array.from({ length: 1500 }, (_, index) => ({ code: `A-${index}`, price: (index % 97) + 0.5 }));
  const rows = expectedItems.map(({ code, price }) => [code, 'Steel bolt', price.toFixed(2)]);
  rows.push(['Total', '', '71685.00']);
  const pages = Array.from({ length: Math.ceil(rows.length / ROWS_PER_PAGE) }, (_, index) =>
    [['Code', 'Item', 'Price'], ...rows.slice(index * ROWS_PER_PAGE, (index + 1) * ROWS_PER_PAGE)]
      .map(drawRow)
      .join(''),
  );
  const itemSchema = buildObjectSchema({ code: { type: 'string' }, price: { type: 'number' } });
  const { outcome } = await runJob({
    env: { ...fixture.model.openAiEnv, TRAWL_MODEL_CONTEXT_TOKENS: '8192' },
    pages: { '/': createStaticRoute(buildPdf(...pages), 'application/pdf') },
    schema: buildObjectSchema({ items: { type: 'array', items: itemSchema } }),
    script: () => [
      createToolCall('collect', { set: 'R1', fields: { code: 'Code', price: 'Price' } }),
      createFinishCall({ items: { $rows: 'R1' } }),
    ],
  });
  expect(outcome).toMatchObject({ status: 'succeeded', warnings: [], usage: { model_calls: 1 } });
  expect(outcome.result.items).toEqual(expectedItems);
  expect(outcome.usage.output_tokens).toBeLessThan(100);
});
