import { describe, expect, test } from '@jest/globals';
import {
  callCollect,
  collectAndFinish,
  createItems,
  createRange,
  getPageNumber,
  ITEMS_SCHEMA,
  renderCard,
  renderCards,
  renderScriptedShop,
  renderShop,
  renderTable,
  ROWS_RESULT,
} from '@trawl/testkit/list-fixtures';
import { createFinishCall } from '@trawl/testkit/mock-model';
import { useRunner } from '@trawl/testkit/runner';
import * as fc from 'fast-check';

const { runJob } = useRunner();

/** The mock model accepts the rows, in a second call if a review is requested. */
const acceptRows = (pages, input = {}) =>
  runJob({ pages, schema: ITEMS_SCHEMA, script: [collectAndFinish(input), createFinishCall(ROWS_RESULT)] });

async function expectExactList(pages, rowCount) {
  const { outcome, prompts, steps } = await acceptRows(pages);
  expect(steps.find(({ action }) => action === 'collect').summary).toContain('; complete:');
  expect(outcome).toMatchObject({ result: { items: createItems(1, rowCount) }, warnings: [] });
  expect(prompts).toHaveLength(1);
}

const ROW_HTML = `(n, top) => '<div class="row" style="position:absolute;height:30px;top:' + top + 'px"><b class="title">Item ' + n + '</b> <i class="price">$' + n + '.50</i></div>'`;
const renderBox = (style, script, attributes = '') => `<!doctype html><h1>Shop</h1>
  <div id="box" ${attributes} style="height:300px;${style}"><div id="inner" style="position:relative"></div></div>
  <script>const renderRow = ${ROW_HTML}; const createRange = ${String(createRange)}; ${script}</script>`;

describe('a list is exact, without a second call', () => {
  test('under random layouts and pagers', async () => {
    const layouts = {
      cards: renderCards,
      table: (from, to) => renderTable(['title', 'price'], createItems(from, to).map(Object.values)),
      items: (from, to) =>
        `<ul>${createRange(from, to)
          .map((n) => `<li>${renderCard(n)}`)
          .join('')}</ul>`,
    };
    const renderBlock = (page, lastPage, renderControl) => {
      const first = Math.floor((page - 1) / 3) * 3 + 1;
      const numbers = createRange(first, Math.min(first + 2, lastPage)).map((n) =>
        n === page ? `<b>${n}</b>` : renderControl(n, n),
      );
      return `${numbers.join(' ')} ${first + 3 <= lastPage ? renderControl(first + 3, 'Next') : ''}`;
    };
    const renderCursorLink = (page, label) => `<a href="?k=x9Token${page}">${label}</a>`;
    const pagers = {
      blockOfLinks: (page, lastPage) => renderBlock(page, lastPage, (n, label) => `<a href="?page=${n}">${label}</a>`),
      blockOfPostbacks: (page, lastPage) =>
        `<form method="post">${renderBlock(page, lastPage, (n, label) => `<button name="to" value="${n}">${label}</button>`)}</form>`,
      unknownLanguage: (page, lastPage) =>
        `${page > 1 ? renderCursorLink(page - 1, 'Nyuma') : ''} ${page < lastPage ? renderCursorLink(page + 1, 'Mbele') : ''}`,
    };
    const site = fc.record({
      layout: fc.constantFrom(...Object.keys(layouts)),
      pager: fc.constantFrom(...Object.keys(pagers)),
      rowCount: fc.integer({ min: 19, max: 30 }),
    });
    const property = fc.asyncProperty(site, ({ layout, pager, rowCount }) => {
      const handleRequest = async (request, _response, url) => {
        const page = Number(/\d$/.exec(url.search + (await request.toArray()).join(''))?.[0] ?? 1);
        const rowsHtml = layouts[layout](page * 6 - 5, Math.min(page * 6, rowCount));
        return renderShop(rowsHtml, `<div>${pagers[pager](page, Math.ceil(rowCount / 6))}</div>`);
      };
      return expectExactList({ '/': handleRequest }, rowCount);
    });
    const examples = Object.keys(pagers).map((pager) => [{ layout: 'cards', pager, rowCount: 26 }]);
    await fc.assert(property, { seed: 20270109, numRuns: 5, examples, endOnFailure: true });
  });

  test.each([
    [
      'a scripted scrollbar',
      `inner.style.height = '1200px';
      box.onwheel = (event) => { event.preventDefault(); box.scrollTop += event.deltaY; renderWindow(); };
      function renderWindow() { const first = Math.floor(box.scrollTop / 30) + 1;
        inner.innerHTML = createRange(first, Math.min(40, first + 11)).map((n) => renderRow(n, n * 30 - 30)).join(''); }
      renderWindow();`,
    ],
    [
      'a wheel handler and no scroll extent',
      `let first = 1;
      box.onwheel = ({ deltaY }) => { first = Math.max(1, Math.min(31, first + Math.round(deltaY / 30))); renderWindow(); };
      function renderWindow() { inner.innerHTML = createRange(first, first + 9).map((n) => renderRow(n, (n - first) * 30)).join(''); }
      renderWindow();`,
    ],
  ])('in a container with %s', (_description, script) =>
    expectExactList({ '/': renderBox('overflow:hidden', script) }, 40),
  );

  const renderBlockLoader = () =>
    renderBox(
      'overflow:auto',
      `inner.style.height = '1200px'; let loadedCount = 20, request;
      (box.onscroll = function renderWindow() { const first = Math.floor(box.scrollTop / 30) + 1;
        if (first + 11 > loadedCount) request ??= fetch('/rows').then((response) => response.json()).then(({ count }) => { loadedCount = count ?? 20; renderWindow(); });
        inner.innerHTML = createRange(first, Math.min(loadedCount, first + 11)).map((n) => renderRow(n, n * 30 - 30)).join(''); })();`,
    );

  test('when the request for virtualized rows is slow', () => {
    const respondLate = (_request, response) => void setTimeout(() => response.end('{"count":40}'), 1500);
    return expectExactList({ '/': renderBlockLoader(), '/rows': respondLate }, 40);
  });

  test('in a carousel that renders a window of its slides', () => {
    const script = `let first = 1; list.style.cssText = 'display:flex;gap:20px';
      go.onclick = () => { list.innerHTML = renderCards(++first, first + 5); go.disabled = first === 5; };`;
    return expectExactList(
      { '/': renderScriptedShop(renderCards(1, 6), '<button id="go" aria-label="Next slide">›</button>', script) },
      10,
    );
  });

  test('behind a "load more" button that is rendered again with each batch', () => {
    const script = `let count = 30; function loadMore() { list.insertAdjacentHTML('beforeend', renderCards(count + 1, count += 30));
      foot.innerHTML = count < 330 ? foot.innerHTML : ''; }`;
    return expectExactList(
      {
        '/': renderScriptedShop(
          renderCards(1, 30),
          '<p id="foot"><button onclick="loadMore()">Load more</button>',
          script,
        ),
      },
      330,
    );
  });

  test('beside a page size selector, and a "load more" button that stays after the stated total', () => {
    const sizes = [10, 25, 50].map(
      (size) => `<a href="?size=${size}" class="${size === 25 ? 'active' : ''}">${size}</a>`,
    );
    return expectExactList(
      { '/': renderShop(renderCards(1, 7), `<button>Load more</button><p>7 results<p>${sizes.join(' ')}`) },
      7,
    );
  });

  test('in a grid that renders only its visible columns', async () => {
    const script = `inner.style.cssText += 'width:3000px;height:240px';
      (box.onscroll = () => { const columns = createRange(0, 14).filter((column) => column * 200 < box.scrollLeft + box.clientWidth);
        const renderCells = (role, getText) => '<div role="row" style="display:flex;height:30px">' +
          columns.map((column) => '<div role="' + role + '" style="width:200px;flex:none">' + getText(column) + '</div>').join('') + '</div>';
        inner.innerHTML = renderCells('columnheader', (column) => ({ 0: 'title', 14: 'price' })[column] ?? 'note ' + column) +
          createRange(1, 7).map((n) => renderCells('gridcell', (column) => ({ 0: 'Item ' + n, 14: n + '.50' })[column] ?? 'none')).join(''); })();`;
    await expectExactList({ '/': renderBox('overflow:auto', script, 'role="grid"') }, 7);
  });

  test('unless the response for virtualized rows is empty', async () => {
    const { outcome } = await acceptRows({ '/': renderBlockLoader(), '/rows': '{}' });
    expect(outcome.warnings).toMatchObject([{ code: 'possibly_incomplete' }]);
  });
});

describe('the model is told what is unverified, and the job has a warning', () => {
  const years = [2031, 2030].map(
    (year, index) => `<a href="?year=${year}" class="${index ? '' : 'active'}">${year}</a>`,
  );
  const feedScript = `onscroll = async () => { onscroll = null; await (await fetch('/rows')).json(); }`;
  const table = renderTable(['title', 'price'], createItems(1, 10).map(Object.values));
  test.each([
    ['other years: 2030', renderShop(renderCards(1, 10), `<p>${years.join(' ')}`)],
    ['"Pakia zaidi"', renderShop(renderCards(1, 10), '<button>Pakia zaidi</button>')],
    ['aria-rowcount=31', table.replace('<table', '<table aria-rowcount="31"')],
    ['11 results', renderShop(renderCards(1, 10), '<p>11 results')],
    ['Quota exceeded', renderScriptedShop(renderCards(1, 10), '', feedScript)],
    [
      'other tabs: Sold',
      `<div role="tablist"><button role="tab" aria-selected="true">For sale</button><button role="tab">Sold</button></div><div role="tabpanel">${renderCards(1, 10)}</div>`,
    ],
  ])('%s', async (expectedText, page) => {
    const { outcome, prompts } = await acceptRows({ '/': page, '/rows': '{"error":"Quota exceeded"}' });
    expect(prompts[1]).toContain(expectedText);
    expect(prompts[1]).not.toContain('started at page');
    expect(outcome.warnings).toEqual([
      { code: 'possibly_incomplete', path: '/items', message: expect.stringContaining(expectedText) },
    ]);
  });

  test('rows of a later page that have an additional field', async () => {
    const advertisement = renderCard(99).replace('<h3>', '<span class="badge">Partner offer</span><h3>');
    const handleRequest = (_request, _response, url) =>
      getPageNumber(url) === 1
        ? renderShop(renderCards(1, 6), '<a href="?page=2">Next</a>')
        : renderShop(renderCards(7, 9) + advertisement);
    const { outcome, prompts } = await acceptRows({ '/': handleRequest });
    expect(prompts[1]).toMatch(/1 later rows differ.*Partner offer/);
    expect(outcome.warnings).toMatchObject([{ code: 'unusual_rows' }]);
  });

  test('dropped rows', async () => {
    const page = renderTable(['title', 'price'], [...createItems(1, 4).map(Object.values), ['Odd', '10–20']]);
    const { outcome } = await acceptRows({ '/': page }, { failed: 'drop' });
    expect(outcome.warnings).toMatchObject([
      { code: 'rows_dropped', path: '/items', message: expect.stringMatching(/^1 rows/) },
    ]);
  });

  test('an ambiguous value that counts as absent, although a filter excludes its row', async () => {
    const page = renderTable(['title', 'price'], [...createItems(1, 4).map(Object.values), ['Odd', '10–20']]);
    const where = [{ field: 'price', op: '>', value: 0 }];
    const { outcome } = await acceptRows({ '/': page }, { failed: 'null', where });
    expect(outcome.result.items).toHaveLength(4);
    expect(outcome.warnings).toMatchObject([
      { code: 'values_dropped', path: '/items', message: expect.stringMatching(/^1 values of price.*10–20/) },
    ]);
  });
});

describe('two sets with the same fields', () => {
  const renderItems = (lastHeader, from, to) =>
    renderTable(
      ['title', 'price', 'stock', lastHeader],
      createItems(from, to).map(({ name, price }) => [name, price, 1, 'x']),
    );
  const pages = { '/': `<h2>Kettles</h2>${renderItems('litres', 1, 6)}<h2>Teapots</h2>${renderItems('cups', 7, 9)}` };
  const finishWithBoth = createFinishCall({ items: [{ $rows: 'R1' }, { $rows: 'R2' }] });

  test('are both named by the hint, and an unused one holds finish back', async () => {
    const script = [
      [callCollect(), callCollect({ set: 'R2' })],
      createFinishCall({ items: { $rows: 'R2' } }),
      finishWithBoth,
    ];
    const { outcome, prompts } = await runJob({ pages, schema: ITEMS_SCHEMA, script });
    expect(prompts[1]).toContain('[{"$rows":"R1"},{"$rows":"R2"}]');
    expect(prompts[2]).toContain('R1: 6 rows for items');
    expect(outcome).toMatchObject({ result: { items: createItems(1, 9) }, warnings: [] });
  });

  test('give a warning if the model omits one after being told', async () => {
    const { outcome, prompts } = await acceptRows(pages);
    expect(prompts[1]).toContain('R2: 3 rows for items');
    expect(outcome.warnings).toMatchObject([{ code: 'rows_unused', path: '/items' }]);
  });
});
