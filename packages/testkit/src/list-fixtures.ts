import type { JsonObject } from '@trawl/contract/json';
import { createFinishCall, createToolCall, type MockToolCall } from './mock-model.ts';
import { buildObjectSchema } from './runner.ts';

export const createRange = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);
export const createItems = (from: number, to: number): { name: string; price: number }[] =>
  createRange(from, to).map((n) => ({ name: `Item ${n}`, price: n + 0.5 }));
export const createListSchema = (properties: JsonObject): JsonObject =>
  buildObjectSchema({ items: { type: 'array', items: buildObjectSchema(properties) } });
export const ITEMS_SCHEMA = createListSchema({ name: { type: 'string' }, price: { type: 'number' } });

export const renderCard = (n: number): string =>
  `<div class="card" style="height:120px"><h3><a href="/item/${n}">Item ${n}</a></h3><span class="price">$${n}.50</span></div>`;
export const renderCards = (from: number, to: number): string => createRange(from, to).map(renderCard).join('');
export const renderShop = (listHtml: string, trailingHtml = ''): string =>
  `<!doctype html><html lang="en"><title>Shop</title><h1>Shop</h1><div id="list">${listHtml}</div>${trailingHtml}`;
/** Renders a page whose `script` can call `renderCards(from, to)`. */
export const renderScriptedShop = (listHtml: string, trailingHtml: string, script: string): string =>
  renderShop(
    listHtml,
    `${trailingHtml}<script>const createRange = ${String(createRange)}, renderCard = ${String(renderCard)}, renderCards = ${String(renderCards)}; ${script}</script>`,
  );
export const renderTable = (headers: string[], rows: (string | number)[][], lang = 'en'): string =>
  `<!doctype html><html lang="${lang}"><table><tr><th>${headers.join('<th>')}${rows.map((row) => `<tr><td>${row.join('<td>')}`).join('')}</table>`;

export const getPageNumber = (url: URL): number => Number(url.searchParams.get('page') ?? 1);
export const ROWS_RESULT = { items: { $rows: 'R1' } };
export const callCollect = (input: JsonObject = {}): MockToolCall =>
  createToolCall('collect', { set: 'R1', fields: { name: 'title', price: 'price' }, ...input });
/** Calls `collect` and `finish` in one model reply. */
export const collectAndFinish = (input: JsonObject = {}): MockToolCall[] => [
  callCollect(input),
  createFinishCall(ROWS_RESULT),
];
export const FINISH_UNSATISFIED = createFinishCall({}, false);
