import { describe, expect, test } from '@jest/globals';
import {
  renderCard,
  renderCards,
  collectAndFinish,
  FINISH_UNSATISFIED,
  createItems,
  ITEMS_SCHEMA,
  getPageNumber,
  createRange,
  renderScriptedShop,
  renderShop,
  renderTable,
  ROWS_RESULT,
} from '@trawl/testkit/list-fixtures';
import { createFinishCall } from '@trawl/testkit/mock-model';
import { useRunner } from '@trawl/testkit/runner';

const { runJob } = useRunner();

/** Returns the rows collected from `/`, or the second model request if the job has no result. */
async function collectItems(handleRequest, pages = {}) {
  const script = [collectAndFinish(), FINISH_UNSATISFIED];
  const { outcome, prompts } = await runJob({ pages: { '/': handleRequest, ...pages }, schema: ITEMS_SCHEMA, script });
  return outcome.result?.items ?? prompts[1];
}

test('a failed prefetch request truncates the list', async () => {
  const script = `let page = 1, nextResponse; const prefetchPage = () => (nextResponse = fetch('/api?page=' + ++page)); prefetchPage();
    more.onclick = async () => (await nextResponse).ok ? (list.insertAdjacentHTML('beforeend', renderCards(7, 12)), prefetchPage()) : more.remove()`;
  const handleApiRequest = (_request, response, url) =>
    void response.writeHead(getPageNumber(url) === 3 ? 500 : 200).end();
  const page = renderScriptedShop(renderCards(1, 6), '<button id="more">Load more</button>', script);
  expect(await collectItems(page, { '/api': handleApiRequest })).toContain('TRUNCATED');
});

describe('a list is collected completely', () => {
  test('with zero-based page numbers', async () => {
    const handleRequest = (_request, _response, url) => {
      const page = Number(url.searchParams.get('page'));
      return renderShop(renderCards(page * 6 + 1, page * 6 + 6), page < 2 ? `<a href="?page=${page + 1}">☞</a>` : '');
    };
    expect(await collectItems(handleRequest)).toEqual(createItems(1, 18));
  });

  test('without duplicates when a row moves to the next page with a different rank', async () => {
    const handleRequest = (_request, _response, url) => {
      const page = getPageNumber(url);
      const renderRankedCard = (n) => renderCard(page * 5 - 5 + n).replace('<h3>', `<b>${page * 6 - 6 + n}.</b><h3>`);
      return renderShop(createRange(1, 6).map(renderRankedCard).join(''), page < 2 ? '<a href="?page=2">Next</a>' : '');
    };
    expect(await collectItems(handleRequest)).toEqual(createItems(1, 11));
  });

  test('behind "See the full list"', async () => {
    const button = '<button onclick="list.innerHTML += renderCards(7, 9); this.remove()">See the full list</button>';
    expect(await collectItems(renderScriptedShop(renderCards(1, 6), button, ''))).toEqual(createItems(1, 9));
  });
});

describe('the model is warned', () => {
  const letters = 'ABCDEFGHIJKL'
    .split('')
    .map((letter) => `<a href="?letter=${letter}">${letter}</a>`)
    .join(' ');
  test.each([
    ['an index of other letters', renderShop(renderCards(1, 6), `<nav>${letters}</nav>`)],
    [
      'a selector for later pages',
      renderShop(renderCards(1, 6), '<p class="pager"><span class="active">1</span> <span>2</span>'),
    ],
    [
      'the section "Recently viewed"',
      renderShop(renderCards(1, 6), `<h2>Recently viewed</h2><div>${renderCards(2, 4)}</div>`),
    ],
    [
      'left out (2 blocks)',
      renderShop(renderCards(1, 6), `<section><h2>Clearance</h2><article>${renderCards(7, 8)}</article></section>`),
    ],
    ['6 rows come a second time', renderShop(renderCards(1, 6) + renderCards(1, 6))],
  ])('of %s', async (expectedText, page) => expect(await collectItems(page)).toContain(expectedText));

  test('of a total row', async () => {
    const page = renderTable(['title', 'price'], [['World', 12], ...createItems(1, 4).map(Object.values)]);
    expect(await collectItems(page)).toContain("first row's price is the sum");
  });

  test.each([
    ['&lt;5', 'is a bound'],
    ['Sold on 12 May', 'is a remark among plain numbers'],
  ])('that %s is not a plain number', async (text, expectedReason) => {
    const page = renderTable(['title', 'price'], [...createItems(1, 4).map(Object.values), ['Odd', text]]);
    expect(await collectItems(page)).toContain(expectedReason);
  });
});

/** The mock model accepts the rows in its second reply. */
const acceptRows = (page, input, description) =>
  runJob({
    pages: { '/': page },
    schema: ITEMS_SCHEMA,
    script: [collectAndFinish(input), createFinishCall(ROWS_RESULT)],
    ...(description && { description }),
  });

describe('a page that renders a part of its list twice', () => {
  const page = renderShop(renderCards(1, 8) + renderCards(3, 6) + renderCards(9, 10));

  test('gives the job a warning', async () => {
    const { outcome, prompts } = await acceptRows(page);
    expect(prompts[1]).toContain('4 rows come a second time');
    expect(outcome.warnings).toMatchObject([{ code: 'duplicate_rows' }]);
  });

  test('has each row once with unique', async () => {
    const { outcome } = await acceptRows(page, { unique: true });
    expect(outcome).toMatchObject({ result: { items: createItems(1, 10) }, warnings: [] });
  });
});

test('a run that repeats by coincidence among few distinct rows is not reported', async () => {
  const itemNumbers = [1, 2, 3, 1, 3, 2, 2, 1, 3, 3, 1, 2, 3, 2, 1, 1];
  const { outcome } = await acceptRows(renderShop(itemNumbers.map((n) => renderCards(n, n)).join('')));
  expect([outcome.result.items.length, outcome.warnings]).toEqual([itemNumbers.length, []]);
});

test.each([
  ['List all products.', '<a href="?page=2">Next</a>', ['possibly_incomplete']],
  ['List all products.', '<p>Showing 1-6 of 40</p>', ['possibly_incomplete']],
  ['List all products.', '<a href="/help">Help</a>', []],
  ['List all products on this page.', '<a href="?page=2">Next</a>', []],
])('with next "none", the task "%s" beside %s has the warnings %j', async (description, trailingHtml, codes) => {
  const { outcome } = await acceptRows(renderShop(renderCards(1, 6), trailingHtml), { next: 'none' }, description);
  expect(outcome.warnings.map(({ code }) => code)).toEqual(codes);
});

describe('a feed without a total', () => {
  /** Loads a batch whenever its end enters the viewport, except on the attempt `failingAttempt`. */
  const renderFeed = (rowCount, trailingHtml, failingAttempt = 0) =>
    renderScriptedShop(
      renderCards(1, 10),
      `<div id="end" style="min-height:1px">${trailingHtml}</div>`,
      `let count = 10, attempt = 0;
      new IntersectionObserver(([{ isIntersecting }]) => {
        if (!isIntersecting || ++attempt === ${failingAttempt} || count === ${rowCount}) return;
        list.insertAdjacentHTML('beforeend', renderCards(count + 1, (count = Math.min(count + 10, ${rowCount}))));
      }).observe(end);`,
    );

  test.each([
    ['stalled after 20 rows', renderFeed(30, '', 2)],
    ['stopped with "Loading…"', renderFeed(30, 'Loading…')],
    ['stopped with "Sign in to see more"', renderFeed(30, 'Sign in to see more')],
  ])('is reported if it %s', async (message, page) => {
    const { outcome } = await acceptRows(page);
    expect(outcome).toMatchObject({
      result: { items: createItems(1, 30) },
      warnings: [{ code: 'possibly_incomplete', message: expect.stringContaining(message) }],
    });
  });

  test('is complete after a short batch, although its loading indicator remains', async () => {
    const { outcome } = await acceptRows(renderFeed(34, 'Loading…'));
    expect(outcome).toMatchObject({ result: { items: createItems(1, 34) }, warnings: [] });
  });
});
