import { describe, expect, test } from '@jest/globals';
import {
  renderCard,
  renderCards,
  callCollect,
  ROWS_RESULT,
  collectAndFinish,
  FINISH_UNSATISFIED,
  createItems,
  ITEMS_SCHEMA,
  createListSchema,
  getPageNumber,
  createRange,
  renderScriptedShop,
  renderShop,
  renderTable,
} from '@trawl/testkit/list-fixtures';
import { createFinishCall } from '@trawl/testkit/mock-model';
import { buildObjectSchema, useRunner } from '@trawl/testkit/runner';
import { createStaticRoute } from '@trawl/testkit/site';

const { runJob } = useRunner();

/** Returns the rows collected from `/`, or the last `collect` summary if the job has no result. */
async function collectItems(handleRequest, script = [collectAndFinish(), FINISH_UNSATISFIED]) {
  const { outcome, steps } = await runJob({ pages: { '/': handleRequest }, schema: ITEMS_SCHEMA, script });
  return outcome.result?.items ?? steps.findLast(({ summary }) => summary.startsWith('collect'))?.summary;
}

async function extractWithoutModel(handleRequest, schema = ITEMS_SCHEMA) {
  const { outcome } = await runJob({ pages: { '/': handleRequest }, schema, tier: 'none' });
  return outcome.result ?? outcome.error;
}

const createPageRoute = (renderPage) => (_request, response, url) => renderPage(getPageNumber(url), response);
const renderPageCards = (page) => renderCards(page * 6 - 5, page * 6);
const renderNextLink = (page, lastPage, label = 'Next') =>
  page < lastPage ? `<a href="?page=${page + 1}">${label}</a>` : '';
const respondWithJson = (body) => createStaticRoute(JSON.stringify(body), 'application/json');

describe('a list is collected completely', () => {
  test.each(['Keep browsing', '<svg width="9" height="9"></svg>'])('by the URL of a link labelled %s', async (label) =>
    expect(
      await collectItems(createPageRoute((page) => renderShop(renderPageCards(page), renderNextLink(page, 3, label)))),
    ).toEqual(createItems(1, 18)),
  );

  test('by an icon link with an offset parameter', async () => {
    const handleRequest = (_request, _response, url) => {
      const offset = Number(url.searchParams.get('offset'));
      return renderShop(
        renderCards(offset + 1, offset + 6),
        offset < 12 ? `<a href="?offset=${offset + 6}">☞</a>` : '',
      );
    };
    expect(await collectItems(handleRequest)).toEqual(createItems(1, 18));
  });

  test.each([
    ['tag', (html) => html.replace(/(?<=<\/?)div/g, 'article')],
    ['class and structure', (html) => html.replace('"card"', '"sold-out"').replace(/<\/?a\b[^>]*>/g, '')],
  ])('including cards with a different %s', async (_description, transformCard) => {
    const cardsHtml = createRange(1, 9).map((n) => (n % 4 === 2 ? transformCard(renderCard(n)) : renderCard(n)));
    expect(await collectItems(renderShop(cardsHtml.join('')))).toEqual(createItems(1, 9));
  });

  test('behind "Show all"', async () => {
    const button = '<button onclick="list.innerHTML += renderCards(7, 9); this.remove()">Show all 9 products</button>';
    expect(await collectItems(renderScriptedShop(renderCards(1, 6), button, ''))).toEqual(createItems(1, 9));
  });

  test('from a site that shows its last page for every later number', async () => {
    expect(
      await collectItems(
        createPageRoute((page) => renderShop(renderPageCards(Math.min(page, 2)), renderNextLink(page, 99))),
      ),
    ).toEqual(createItems(1, 12));
  });

  test('including wrapped sponsored cards at the start and in the middle', async () => {
    const cardsHtml = createRange(1, 9).map((n) =>
      [1, 2, 6].includes(n) ? `<section class="ad"><small>Sponsored</small>${renderCard(n)}</section>` : renderCard(n),
    );
    expect(await collectItems(renderShop(cardsHtml.join('')))).toEqual(createItems(1, 9));
  });

  test('without rows that repeat with different tracking parameters', async () => {
    const renderPage = (page) =>
      ((page > 1 ? renderCard(1) : '') + renderPageCards(page)).replace(/item\/\d+/g, `$&?from=${page}`);
    expect(
      await collectItems(createPageRoute((page) => renderShop(renderPage(page), renderNextLink(page, 3)))),
    ).toEqual(createItems(1, 18));
  });

  test('without rows that "load more" repeats', async () => {
    const loadMoreButton = `<button onclick="list.insertAdjacentHTML('beforeend', renderCards(6, 9)); this.remove()">Load more</button>`;
    expect(await collectItems(renderScriptedShop(renderCards(1, 6), loadMoreButton, ''))).toEqual(createItems(1, 9));
  });

  test('without the total of a table of two columns', async () => {
    const rows = [...createItems(1, 3).map(Object.values), ['Total', 7.5]];
    expect(await extractWithoutModel(renderTable(['Name', 'Price'], rows))).toEqual({ items: createItems(1, 3) });
  });
});

describe('a list is not reported as complete', () => {
  test.each([
    '<p>30 results</p>',
    '<p>You have seen 6 out of 30 products</p>',
    '<p>6 von 30 Artikeln</p>',
    '<label>Page <select><option>1<option>2</select></label>',
  ])('beside %s', async (rest) =>
    expect(await collectItems(renderShop(renderCards(1, 6), rest))).toContain('POSSIBLY INCOMPLETE'),
  );

  test.each([{ total_pages: 3 }, { meta: { last_page: 2 } }, { totalElements: 30 }, { last: false }])(
    'in JSON with %j',
    async (rest) =>
      expect(await extractWithoutModel(respondWithJson({ ...rest, data: createItems(1, 6) }))).toContain('may go on'),
  );

  test('when a middle page repeats the first page', async () => {
    const handleRequest = createPageRoute((page) =>
      renderShop(renderPageCards(page === 3 ? 1 : page), renderNextLink(page, 4)),
    );
    expect(await collectItems(handleRequest)).toContain('TRUNCATED');
  });

  test.each([{ limit: 12 }, { next: 'none' }])(
    'when it was truncated and is collected again with %j',
    async (narrowerInput) => {
      const handleRequest = createPageRoute((page, response) =>
        page === 3 ? void response.writeHead(500).end() : renderShop(renderPageCards(page), renderNextLink(page, 4)),
      );
      const script = [collectAndFinish(), collectAndFinish(narrowerInput), FINISH_UNSATISFIED];
      expect(await collectItems(handleRequest, script)).toContain('only part of a list');
    },
  );
});

test('the model is warned when a sibling field contains the missing values', async () => {
  const cardsHtml = createRange(1, 8).map((n) =>
    renderCard(n).replace('"price"', n % 3 === 0 ? '"css-red"' : '"css-black"'),
  );
  const schema = createListSchema({ name: { type: 'string' }, price: { type: ['number', 'null'] } });
  const { prompts } = await runJob({
    pages: { '/': renderShop(cardsHtml.join('')) },
    schema,
    script: [collectAndFinish(), FINISH_UNSATISFIED],
  });
  expect(prompts[1]).toContain('from: ["price","price_2"]');
});

test('a second field that fills another property is not suggested', async () => {
  const cardsHtml = createRange(1, 8).map((n) =>
    renderCard(n).replace('"price"', n % 3 === 0 ? '"css-red"' : '"css-black"'),
  );
  const amount = { type: ['number', 'null'] };
  const script = [collectAndFinish({ fields: { price: 'price', sale: 'price_2' } })];
  const pages = { '/': renderShop(cardsHtml.join('')) };
  const { outcome } = await runJob({ pages, schema: createListSchema({ price: amount, sale: amount }), script });
  expect(outcome.result.items.map(({ price, sale }) => price ?? sale)).toEqual(createRange(1, 8).map((n) => n + 0.5));
});

test("numbers on a detail page are parsed in that page's locale", async () => {
  const pages = { '/': renderShop(renderCards(1, 4)), '*': '<html lang="de"><p>Gewicht: 1.250 kg' };
  const script = [callCollect({ fields: { weight: { detail: 'Gewicht' } } }), createFinishCall(ROWS_RESULT)];
  const { outcome } = await runJob({ pages, schema: createListSchema({ weight: { type: 'number' } }), script });
  expect(outcome.result.items).toEqual(createRange(1, 4).map(() => ({ weight: 1250 })));
});

describe('without a model', () => {
  test("the page title is not used as the main entity's name", async () => {
    const schema = buildObjectSchema({ name: { type: 'string' } });
    expect(await extractWithoutModel('<title>Welcome | Shop</title><p>Kettle', schema)).toContain('"name"');
  });

  test('a German price of 1.299 in JSON-LD is not read as a fraction', async () => {
    const page =
      '<html lang="de"><script type="application/ld+json">{"@type":"Product","price":"1.299"}</script>Kessel';
    expect(await extractWithoutModel(page, buildObjectSchema({ price: { type: 'number' } }))).toContain(
      'no certain decimal mark',
    );
  });
});
