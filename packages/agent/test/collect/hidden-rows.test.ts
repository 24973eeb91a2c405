import { describe, expect, test } from '@jest/globals';
import {
  renderCard,
  renderCards,
  callCollect,
  collectAndFinish,
  FINISH_UNSATISFIED,
  createItems,
  ITEMS_SCHEMA,
  createRange,
  renderScriptedShop,
  renderShop,
  renderTable,
} from '@trawl/testkit/list-fixtures';
import { createFinishCall } from '@trawl/testkit/mock-model';
import { findElementId, useRunner } from '@trawl/testkit/runner';

const { runJob } = useRunner();
const runScript = (page, ...script) => runJob({ pages: { '/': page }, schema: ITEMS_SCHEMA, script });
const runWithoutModel = async (page) =>
  (await runJob({ pages: { '/': page }, schema: ITEMS_SCHEMA, tier: 'none' })).outcome;

describe('hidden rows behind a button with an unrecognized label', () => {
  const button = `<button onclick="document.querySelectorAll('[hidden]').forEach((node) => node.hidden = false)">Unfurl</button>`;
  const renderHiddenCards = (from, to) => renderCards(from, to).replaceAll('<div class', '<div hidden class');
  const renderRows = (from, to) =>
    createItems(from, to)
      .map(({ name, price }) => `<tr><td>${name}<td>${price}`)
      .join('');
  test.each([
    ['cards', renderShop(renderCards(1, 6) + renderHiddenCards(7, 9), button)],
    ['cards in a wrapper', renderShop(renderCards(1, 6), `<div hidden>${renderCards(7, 9)}</div>${button}`)],
    [
      'table rows',
      `<table><tr><th>title<th>price${renderRows(1, 6)}<tbody hidden>${renderRows(7, 9)}</table>${button}`,
    ],
  ])('are reported, and collected once the model specifies the button: %s', async (_description, page) => {
    expect((await runWithoutModel(page)).error).toMatch(/"items".*3 more rows/);
    const collectWithNamedControl = ({ text }) => collectAndFinish({ next: findElementId(text, 'Unfurl') });
    const { outcome, prompts } = await runScript(page, collectAndFinish(), collectWithNamedControl, FINISH_UNSATISFIED);
    expect(prompts[1]).toMatch(/POSSIBLY INCOMPLETE.*3 more rows/);
    expect(outcome.result).toEqual({ items: createItems(1, 9) });
  });

  test('are also reported for an earlier page', async () => {
    const first = renderShop(renderCards(1, 6) + renderHiddenCards(7, 9), `${button} <a href="?page=2">Next</a>`);
    const handleRequest = (_request, _response, url) => (url.search ? renderShop(renderCards(10, 15)) : first);
    expect((await runWithoutModel(handleRequest)).error).toContain('an earlier page hides 3 more rows');
  });

  test('exclude templates, responsive duplicates and pages already collected', async () => {
    const template = renderHiddenCards(1, 1).replace('Item 1', '{{name}}');
    expect(
      (await runWithoutModel(renderShop(renderCards(1, 6) + template, `<div hidden>${renderCards(1, 6)}</div>`)))
        .result,
    ).toEqual({
      items: createItems(1, 6),
    });
    const next =
      '<button onclick="for (const node of list.children) node.hidden = !node.hidden; this.remove()">Next</button>';
    expect((await runWithoutModel(renderShop(renderCards(1, 6) + renderHiddenCards(7, 12), next))).result).toEqual({
      items: createItems(1, 12),
    });
  });
});

test('the model is warned of repeated column groups, and can collect the merged set', async () => {
  const groupedRows = createRange(1, 3).map((n) => [
    ...Object.values(createItems(n, n)[0]),
    '',
    ...(n < 3 ? Object.values(createItems(n + 3, n + 3)[0]) : ['', '']),
  ]);
  const page = renderTable(['title', 'price', '', 'title', 'price'], groupedRows);
  const { outcome, prompts } = await runScript(page, collectAndFinish(), [
    callCollect({ set: 'R2' }),
    createFinishCall({ items: { $rows: 'R2' } }),
  ]);
  expect(prompts[1]).toMatch(/side by side.*collect R2/);
  expect(outcome.result).toEqual({ items: createItems(1, 5) });
});

test('pagination controls with a delegated click listener are followed', async () => {
  const paginationHtml = `<style>.n { cursor: pointer }</style><p>${createRange(1, 3)
    .map((n) => `<span class="n">${n}</span>`)
    .join(' ')}`;
  const script = `document.addEventListener('click', ({ target }) => {
    if (target.matches('.n')) list.innerHTML = renderCards(target.textContent * 6 - 5, target.textContent * 6) })`;
  expect((await runWithoutModel(renderScriptedShop(renderCards(1, 6), paginationHtml, script))).result).toEqual({
    items: createItems(1, 18),
  });
});

test("the model is warned of a value from a detail page's boilerplate", async () => {
  const detail = '<aside><dl><dt>Price<dd>$0.00</dl></aside><h1>Item</h1>';
  const pages = {
    '/': renderShop(createRange(1, 3).map(renderCard).join('')),
    '/item/1': detail,
    '/item/2': detail,
    '/item/3': detail,
  };
  const script = [collectAndFinish({ fields: { name: 'title', price: { detail: 'Price' } } }), FINISH_UNSATISFIED];
  expect((await runJob({ pages, schema: ITEMS_SCHEMA, script })).prompts[1]).toContain('price comes from a sidebar');
});
