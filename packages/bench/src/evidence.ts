import type { JsonObject } from '@trawl/contract/json';
import type { Evidence } from '@trawl/contract/trace';
import { findEvidence } from '@trawl/extract/evidence/find-evidence';
import { extractPageText } from '@trawl/extract/evidence/page-text';
import { createPageStore, type PageStore } from '@trawl/extract/page-store';
import { readHtmlView } from '@trawl/reader/html/read-html';
import { createIdRegistry } from '@trawl/reader/ids';
import { readDocument } from '@trawl/reader/read-document';

const ROWS_PER_FILE = 20_000;
const REGIONS = ['North', 'South', 'East', 'West'];
const SMALL_PAGE_RUNS = 500;
const RETYPED_ROW_COUNTS = [250, 500, 1000];

interface EvidenceMeasurement {
  result: string;
  megabytes: number;
  values: number;
  found: number;
  cpuMs: number;
}

function createOrder(index: number): JsonObject {
  return {
    order: `ORD-${100_000 + index}`,
    customer: `Customer ${(index * 7919) % 50_021}`,
    region: REGIONS[index % REGIONS.length] ?? '',
    date: new Date(Date.UTC(2024, 0, 1, 0, index * 7)).toISOString().slice(0, 19),
    quantity: 20 + (index % 70),
    amount: ((index * 104_729) % 1_000_003) / 100,
  };
}

async function loadCsvFiles(fileCount: number): Promise<{ pageStore: PageStore; byteCount: number }> {
  const ids = createIdRegistry();
  const pageStore = createPageStore(ids);
  let byteCount = 0;
  for (let fileIndex = 0; fileIndex < fileCount; fileIndex++) {
    const orders = Array.from({ length: ROWS_PER_FILE }, (_, index) => createOrder(fileIndex * ROWS_PER_FILE + index));
    const lines = [Object.keys(createOrder(0)), ...orders.map((order) => Object.values(order))];
    const bytes = Buffer.from(lines.map((cells) => (cells as (string | number)[]).join(',')).join('\n'));
    const url = `http://127.0.0.1/orders-${fileIndex}.csv`;
    const document = await readDocument({ bytes, contentType: 'text/csv', url }, { ids });
    if (document.kind !== 'read') throw new Error(document.message);
    pageStore.addPage({ view: document.view, tab: null });
    byteCount += bytes.length;
  }
  return { pageStore, byteCount };
}

/** Returns the mean CPU time for ten values of a 60 kB page, with and without extracting its text from the page model. */
function* measureSmallPage(): Generator<EvidenceMeasurement> {
  const renderOrder = (order: JsonObject): string =>
    Object.entries(order)
      .map(([name, value]) => `<div class="order-field order-field--${name}"><b>${name}</b> ${value as string}</div>`)
      .join('');
  const orders = Array.from({ length: 135 }, (_, index) => `<section>${renderOrder(createOrder(index))}</section>`);
  const html = `<html lang="en"><h1>Orders of the year</h1><p>Total: $1,204.50, by Ann Lee</p>${orders.join('')}`;
  const view = readHtmlView({ url: 'http://127.0.0.1/orders', html });
  const result = { ...createOrder(90), title: 'Orders of the year', total: 1204.5, currency: 'USD', clerk: 'Ann Lee' };
  const pageText = extractPageText(view);
  const textSources = { text: () => pageText, 'page model': () => extractPageText(view) };
  for (const [source, getText] of Object.entries(textSources)) {
    const searchPage = (): Evidence[] => findEvidence(result, [getText()], new Map()).evidence;
    // The first runs compile the code, as a crawl's first pages do.
    const [evidence = []] = Array.from({ length: SMALL_PAGE_RUNS }, searchPage);
    const startUsage = process.cpuUsage();
    for (let run = 0; run < SMALL_PAGE_RUNS; run++) searchPage();
    const { user, system } = process.cpuUsage(startUsage);
    yield {
      result: `one record of a small page, from its ${source}`,
      megabytes: Math.round(html.length / 10_000) / 100,
      values: evidence.length,
      found: evidence.filter(({ found }) => found).length,
      cpuMs: Math.round((user + system) / SMALL_PAGE_RUNS / 10) / 100,
    };
  }
}

/** Measures the CPU time of `findEvidence`, including decompression, on results that require reading every file. */
export async function* measureEvidence(fileCount: number): AsyncGenerator<EvidenceMeasurement> {
  const { pageStore, byteCount } = await loadCsvFiles(fileCount);
  const results: [string, JsonObject][] = [
    ['a total that is in no file', { total: 1_234_567_890.12 }],
    [
      'a total, a count, a date and a summary',
      { total: 1_234_567_890.12, files: 12, date: '2031-03-05', summary: 'All orders of the North region' },
    ],
    ...RETYPED_ROW_COUNTS.map((length): [string, JsonObject] => [
      `${length} rows of the oldest file`,
      { orders: Array.from({ length }, (_, index) => createOrder(index)) },
    ]),
  ];
  for (const [label, result] of results) {
    const startUsage = process.cpuUsage();
    const { evidence } = findEvidence(result, pageStore.getTextsNewestFirst(), new Map());
    const { user, system } = process.cpuUsage(startUsage);
    yield {
      result: label,
      megabytes: Math.round(byteCount / 100_000) / 10,
      values: evidence.length,
      found: evidence.filter(({ found }) => found).length,
      cpuMs: Math.round((user + system) / 1000),
    };
  }
  yield* measureSmallPage();
}
