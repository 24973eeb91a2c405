import { describe, expect, test } from '@jest/globals';
import {
  renderCard,
  renderCards,
  callCollect,
  collectAndFinish,
  FINISH_UNSATISFIED,
  createItems,
  ITEMS_SCHEMA,
  createListSchema,
  getPageNumber,
  createRange,
  ROWS_RESULT,
  renderScriptedShop,
  renderShop,
  renderTable,
} from '@trawl/testkit/list-fixtures';
import { createToolCall, createFinishCall } from '@trawl/testkit/mock-model';
import { findElementId, useRunner } from '@trawl/testkit/runner';
import { createStaticRoute } from '@trawl/testkit/site';

const { fixture, runJob } = useRunner();

/** Returns the rows of a single collect-and-finish reply, or the step summaries if the job has no result. */
async function collectItems(pages, input = {}) {
  const { outcome, steps } = await runJob({
    pages,
    schema: ITEMS_SCHEMA,
    script: [collectAndFinish(input), FINISH_UNSATISFIED],
  });
  return outcome.result?.items ?? steps.map(({ summary }) => summary);
}

/** Creates `lastPage` pages of four cards each, except the last, which has one. */
const createPaginatedSite = (lastPage, renderPagination) => ({
  '/': (_request, _response, url) => {
    const page = getPageNumber(url);
    return renderShop(
      renderCards(page * 4 - 3, page === lastPage ? page * 4 - 3 : page * 4),
      `<nav>${renderPagination(page)}</nav>`,
    );
  },
});
const createNextLinkRenderer = (lastPage, label) => (page) =>
  page < lastPage ? `<a href="?page=${page + 1}">${label}</a>` : '';
const TABLE_MAPPING = { fields: { name: 'Name', price: 'Price' } };
const respondWithJson = (body) => createStaticRoute(JSON.stringify(body), 'application/json');

describe('pages', () => {
  test.each([
    'Next »',
    'Nächste Seite',
    '次へ',
    'Следующая',
    '›',
    '<i class="icon-chevron-right" style="padding:9px"></i>',
  ])('a link labelled %s is followed to a last page with one row', async (label) =>
    expect(await collectItems(createPaginatedSite(3, createNextLinkRenderer(3, label)))).toEqual(createItems(1, 9)),
  );

  test('rel=next is followed without a visible pagination control', async () => {
    const renderPagination = (page) => (page < 3 ? `<link rel="next" href="?page=${page + 1}">` : '');
    expect(await collectItems(createPaginatedSite(3, renderPagination))).toEqual(createItems(1, 9));
  });

  test('a window of page numbers is followed, and » is not mistaken for next', async () => {
    const renderLink = (page, label = page) => `<a href="?page=${page}">${label}</a> `;
    const renderPagination = (page) =>
      createRange(Math.max(1, page - 1), Math.min(6, page + 1))
        .map((n) => (n === page ? `<b>${n}</b> ` : renderLink(n)))
        .join('') + renderLink(6, '»');
    expect(await collectItems(createPaginatedSite(6, renderPagination))).toEqual(createItems(1, 21));
  });

  test('a last page that links back to the first ends the list', async () => {
    expect(await collectItems(createPaginatedSite(3, (page) => `<a href="?page=${(page % 3) + 1}">Next</a>`))).toEqual(
      createItems(1, 9),
    );
  });

  test('the model can specify a control that no rule matches', async () => {
    const script = [({ text }) => collectAndFinish({ next: findElementId(text, 'Onward, ho') })];
    const pages = {
      '/': (_request, _response, url) =>
        renderShop(
          renderCards(getPageNumber(url) * 3 - 2, getPageNumber(url) * 3),
          createNextLinkRenderer(3, 'Onward, ho')(getPageNumber(url)),
        ),
    };
    const { outcome } = await runJob({ pages, schema: ITEMS_SCHEMA, script });
    expect(outcome.result.items).toEqual(createItems(1, 9));
  });

  test('next: "none" collects one page, and a limit loads only the required pages', async () => {
    expect(await collectItems(createPaginatedSite(9, createNextLinkRenderer(9, 'Next')), { next: 'none' })).toEqual(
      createItems(1, 4),
    );
    expect(await collectItems(createPaginatedSite(9, createNextLinkRenderer(9, 'Next')), { limit: 6 })).toEqual(
      createItems(1, 6),
    );
    expect(fixture.site.requests.filter(({ path }) => path.includes('page='))).toHaveLength(1);
  });

  test('a button that replaces the rows is clicked, despite a carousel button with the same label', async () => {
    const page = renderScriptedShop(
      renderCards(1, 4),
      '<button id="go">Next</button><aside><button>Next</button></aside>',
      `let page = 1; go.onclick = () => { list.innerHTML = ''; page++; go.disabled = page === 3;
        setTimeout(() => (list.innerHTML = renderCards(page * 4 - 3, page * 4)), 100); };`,
    );
    expect(await collectItems({ '/': page })).toEqual(createItems(1, 12));
  });

  test('numbered buttons that rewrite the same elements are clicked through', async () => {
    const page = renderScriptedShop(
      renderCards(1, 4),
      createRange(1, 3)
        .map((n) => `<button onclick="showPage(${n})">${n}</button>`)
        .join(' '),
      `function showPage(page) { [...list.children].forEach((node, index) => { const n = page * 4 - 3 + index;
        node.querySelector('a').textContent = 'Item ' + n; node.querySelector('span').textContent = '$' + n + '.50'; }); }`,
    );
    expect(await collectItems({ '/': page })).toEqual(createItems(1, 12));
  });

  test('overlapping pages are deduplicated by link, and equal rows without a link are kept', async () => {
    const serveOverlappingPages = (_request, _response, url) =>
      getPageNumber(url) === 1
        ? renderShop(renderCards(1, 4), '<a href="?page=2">Next</a>')
        : renderShop(renderCards(4, 7));
    expect(await collectItems({ '/': serveOverlappingPages })).toEqual(createItems(1, 7));

    const renderRows = (...numbers) =>
      renderTable(
        ['Name', 'Price'],
        numbers.map((n) => [`Item ${n}`, `${n}.50`]),
      );
    const serveEqualRows = (_request, _response, url) =>
      getPageNumber(url) === 1 ? `${renderRows(1, 1, 2)}<a href="?page=2">Next</a>` : renderRows(2, 3, 1);
    expect(await collectItems({ '/': serveEqualRows }, TABLE_MAPPING)).toEqual(
      [1, 1, 2, 2, 3, 1].flatMap((n) => createItems(n, n)),
    );
  });

  test('the table of the next chapter is not treated as a next page', async () => {
    const renderChapter = (title, from) =>
      `<title>${title}</title>${renderTable(
        ['Name', 'Price'],
        createRange(from, from + 2).map((n) => [`Item ${n}`, `${n}.50`]),
      )}`;
    const pages = {
      '/': `${renderChapter('Kettles', 1)}<a href="/teapots">Next</a>`,
      '/teapots': renderChapter('Teapots', 7),
    };
    const { outcome, prompts } = await runJob({
      pages,
      schema: ITEMS_SCHEMA,
      script: [collectAndFinish(TABLE_MAPPING), createFinishCall(ROWS_RESULT)],
    });
    expect(prompts[1]).toContain('may be about something else');
    expect(outcome.result.items).toEqual(createItems(1, 3));
  });

  test('links labelled with row ranges are followed', async () => {
    const renderPagination = () =>
      createRange(1, 3)
        .map((n) => `<a href="?page=${n}">${n * 4 - 3}-${n * 4}</a>`)
        .join(' ');
    expect(await collectItems(createPaginatedSite(3, renderPagination))).toEqual(createItems(1, 9));
  });

  test.each(['Next', 'Show more'])('an unrelated "%s" button that changes a price adds no rows', async (label) => {
    const page = renderShop(
      renderCards(1, 4),
      `<button onclick="document.querySelector('.price').textContent += '1'">${label}</button>`,
    );
    expect(await collectItems({ '/': page })).toEqual(createItems(1, 4));
  });

  test('a JSON document is paginated by its next URL', async () => {
    const pages = {
      '/': respondWithJson({ results: createItems(1, 3), links: { next: '/second' } }),
      '/second': respondWithJson({ results: createItems(4, 4), links: { next: null } }),
    };
    expect(await collectItems(pages, { fields: { name: 'name', price: 'price' } })).toEqual(createItems(1, 4));
  });

  test('a JSON document with only a has_more flag is paginated by a URL template', async () => {
    const pages = {
      '/': (request, response, url) =>
        respondWithJson({
          rows: getPageNumber(url) < 3 ? createItems(getPageNumber(url) * 3 - 2, getPageNumber(url) * 3) : [],
          has_more: getPageNumber(url) < 2,
        })(request, response),
    };
    const fields = { name: 'name', price: 'price' };
    const script = [collectAndFinish({ fields }), collectAndFinish({ fields, next: fixture.site.url('/?page={n}') })];
    const { outcome, prompts } = await runJob({ pages, schema: ITEMS_SCHEMA, script });
    expect(prompts[1]).toContain('has_more: true');
    expect(outcome.result.items).toEqual(createItems(1, 6));
  });

  test('a list whose tab has been closed is opened again', async () => {
    const otherUrls = createRange(1, 7).map((n) => fixture.site.url(`/other?${n}`));
    const script = [createToolCall('open', { urls: otherUrls }), collectAndFinish()];
    const { outcome } = await runJob({
      pages: { ...createPaginatedSite(2, createNextLinkRenderer(2, 'Next')), '/other': '<p>Other' },
      schema: ITEMS_SCHEMA,
      script,
    });
    expect(outcome.result.items).toEqual(createItems(1, 5));
  });
});

describe('lists that grow in place', () => {
  const renderFeed = (loadScript, trailingHtml = '') =>
    renderScriptedShop(
      renderCards(1, 10),
      `<div id="end" style="height:1px"></div>${trailingHtml}`,
      `let batch = 1, busy = false;
      addEventListener('scroll', async () => {
        if (busy || batch === 5 || end.getBoundingClientRect().top > innerHeight + 50) return;
        busy = true; batch++; ${loadScript};
        list.insertAdjacentHTML('beforeend', renderCards(batch * 10 - 9, batch * 10)); busy = false;
      });`,
    );

  test('five batches are loaded by scrolling when the fourth is delayed by 1.5 s', async () => {
    const page = renderFeed('await new Promise((done) => setTimeout(done, batch === 4 ? 1500 : 0))');
    expect(await collectItems({ '/': page })).toEqual(createItems(1, 50));
  });

  test('a feed that also links to its second page yields no duplicates', async () => {
    const stripLinks = (html) => html.replaceAll(/<\/?a\b[^>]*>/g, '');
    const first = stripLinks(renderFeed('', '<link rel="next" href="?page=2">'));
    const pages = {
      '/': (_request, _response, url) =>
        getPageNumber(url) === 1 ? first : stripLinks(renderShop(renderCards(11, 20))),
    };
    expect(await collectItems(pages)).toEqual(createItems(1, 50));
  });

  test.each([
    ['appends', "list.insertAdjacentHTML('beforeend', renderCards(shown - 3, shown))"],
    [
      'adds a container',
      "list.insertAdjacentHTML('afterend', '<div>' + renderCards(shown - 3, shown) + '</div>'); window.list = list.nextElementSibling",
    ],
    [
      'adds a nested container',
      "list.insertAdjacentHTML('beforeend', '<section>' + renderCards(shown - 3, shown) + '</section>')",
    ],
    ['re-renders the list', 'list.innerHTML = renderCards(1, shown)'],
  ])('a "load more" button that %s is clicked until it is removed', async (_description, renderScript) => {
    const script = `let shown = 4; more.onclick = () => { shown += 4; ${renderScript}; if (shown === 16) more.remove(); };`;
    const page = renderScriptedShop(renderCards(1, 4), '<button id="more">Load more</button>', script);
    expect(await collectItems({ '/': page })).toEqual(createItems(1, 16));
  });

  /** Renders 12 of `count` rows at a time. `name` is a JavaScript expression for the number shown in row `n`. */
  const renderVirtualList = ({ count, reusesElements, name = 'n', startRow = 0 }) => `<!doctype html><h1>Shop</h1>
    <div id="box" style="height:300px;overflow:auto"><div id="inner" style="position:relative;height:${count * 30}px"></div></div>
    <script>
      function renderWindow() {
        const first = Math.min(Math.floor(box.scrollTop / 30), ${count - 12});
        if (${!reusesElements} || !inner.children.length) inner.innerHTML = '<div class="row" style="position:absolute;height:30px"><b class="title"></b> <i class="price"></i></div>'.repeat(12);
        for (let n = first + 1; n <= first + 12; n++) {
          const row = inner.children[${reusesElements} ? (n - 1) % 12 : n - first - 1];
          row.style.top = (n - 1) * 30 + 'px';
          row.firstChild.textContent = 'Item ' + (${name});
          row.lastChild.textContent = '$' + (${name}) + '.50';
        }
      }
      box.onscroll = renderWindow; box.scrollTop = ${startRow * 30}; renderWindow();
    </script>`;

  test.each([true, false])(
    '240 rows of a virtualized list are collected once each, in order (elements reused: %s)',
    async (reusesElements) => {
      expect(await collectItems({ '/': renderVirtualList({ count: 240, reusesElements }) })).toEqual(
        createItems(1, 240),
      );
    },
  );

  test('consecutive equal rows of a virtualized list are all kept', async () => {
    const page = renderVirtualList({ count: 60, reusesElements: true, name: 'n < 4 ? n : n < 40 ? 4 : n' });
    expect(await collectItems({ '/': page })).toEqual(
      createRange(1, 60).map((n) => createItems(1, 60)[(n < 4 || n >= 40 ? n : 4) - 1]),
    );
  });

  test.each([20, 48])('a virtualized list scrolled to row %i is collected from its first row', async (startRow) => {
    expect(await collectItems({ '/': renderVirtualList({ count: 60, reusesElements: false, startRow }) })).toEqual(
      createItems(1, 60),
    );
  });

  test('a table virtualized with spacer rows and window scrolling is collected completely', async () => {
    const page = `<!doctype html><table style="border-spacing:0"><thead><tr><th>Name<th>Price<tbody id="rows"></table><script>
      (onscroll = () => {
        const first = Math.max(0, Math.min(Math.floor(scrollY / 40) - 3, 170));
        const renderSpacer = (count) => '<tr style="height:' + count * 40 + 'px"></tr>';
        const renderRow = (_, index) => '<tr style="height:40px"><td>Item ' + (first + index + 1) + '<td>' + (first + index + 1) + '.50';
        rows.innerHTML = renderSpacer(first) + Array.from({ length: 30 }, renderRow).join('') + renderSpacer(170 - first);
      })();</script>`;
    expect(await collectItems({ '/': page }, TABLE_MAPPING)).toEqual(createItems(1, 200));
  });

  test('a feed in an iframe, and pages that lazy-load rows, are collected completely', async () => {
    expect(
      await collectItems({ '/': '<h1>Shop</h1><iframe src="/feed" height="600"></iframe>', '/feed': renderFeed('') }),
    ).toEqual(createItems(1, 50));
    const serveLazyPage = (_request, _response, url) => {
      const first = getPageNumber(url) * 20 - 19;
      const script = `addEventListener('scroll', () => list.insertAdjacentHTML('beforeend', renderCards(${first + 10}, ${first + 19})), { once: true });`;
      return renderScriptedShop(
        renderCards(first, first + 9),
        createNextLinkRenderer(3, 'Next')(getPageNumber(url)),
        script,
      );
    };
    expect(await collectItems({ '/': serveLazyPage })).toEqual(createItems(1, 60));
  });

  test('JSON-LD that contains only the first batch of a feed is reported as truncated', async () => {
    const listItems = createItems(1, 10).map((item) => ({ '@type': 'ListItem', ...item }));
    const data = `<script type="application/ld+json">${JSON.stringify({ '@type': 'ItemList', itemListElement: listItems })}</script>`;
    const script = [callCollect({ set: 'R2', fields: { name: 'name', price: 'price' } }), FINISH_UNSATISFIED];
    const { prompts } = await runJob({ pages: { '/': renderFeed('', data) }, schema: ITEMS_SCHEMA, script });
    expect(prompts[1]).toMatch(/TRUNCATED.*structured data/);
  });

  test('a feed whose request fails is reported as truncated', async () => {
    const page = renderFeed("if (!(await fetch('/batch?page=' + batch)).ok) return");
    const pages = {
      '/': page,
      '/batch': (_request, response, url) => response.writeHead(getPageNumber(url) === 4 ? 500 : 200).end(),
    };
    const { outcome, prompts } = await runJob({
      pages,
      schema: ITEMS_SCHEMA,
      script: [collectAndFinish(), collectAndFinish(), createFinishCall(ROWS_RESULT), FINISH_UNSATISFIED],
    });
    expect(prompts[1]).toMatch(/30 rows.*TRUNCATED.*500/);
    expect(outcome.status).toBe('failed');
  });
});

describe('truncated lists', () => {
  const createFailingSite = (failureCount) => {
    const { '/': page } = createPaginatedSite(4, createNextLinkRenderer(4, 'Next'));
    return {
      '/': (request, response, url) =>
        getPageNumber(url) === 3 && failureCount-- > 0 ? response.writeHead(500).end() : page(request, response, url),
    };
  };

  test('a page that fails once is retried', async () => {
    expect(await collectItems(createFailingSite(1))).toEqual(createItems(1, 13));
  });

  test('after a persistent page failure, finish rejects both the stored rows and a literal subset', async () => {
    const script = [
      collectAndFinish(),
      createFinishCall(ROWS_RESULT),
      createFinishCall({ items: createItems(1, 8) }),
      FINISH_UNSATISFIED,
    ];
    const { outcome, prompts } = await runJob({ pages: createFailingSite(Infinity), schema: ITEMS_SCHEMA, script });
    expect(prompts[2]).toContain('The rows of R1 cannot be used');
    expect(prompts[3]).toContain('only part of its list');
    expect(outcome.status).toBe('failed');
  });

  test('a second collect call resumes at the failed page', async () => {
    const { outcome } = await runJob({
      pages: createFailingSite(2),
      schema: ITEMS_SCHEMA,
      script: [collectAndFinish(), collectAndFinish()],
    });
    expect(outcome.result.items).toEqual(createItems(1, 13));
    expect(fixture.site.requests.filter(({ path }) => path.endsWith('page=2'))).toHaveLength(1);
  });

  test('an infinite list times out and the job fails', async () => {
    const script = ({ index }) =>
      index === 0 ? collectAndFinish() : index === 1 ? createFinishCall(ROWS_RESULT) : FINISH_UNSATISFIED;
    const { outcome } = await runJob({
      pages: createPaginatedSite(Infinity, createNextLinkRenderer(Infinity, 'Next')),
      schema: ITEMS_SCHEMA,
      script,
      timeoutS: 2,
    });
    expect(outcome.status).toBe('failed');
  });

  test('a total above the collected row count skips the finish call', async () => {
    const pages = { '/': renderShop(renderCards(1, 4), '<p>Showing 1–4 of 1,200</p>') };
    expect(String(await collectItems(pages))).toContain('POSSIBLY INCOMPLETE');
  });

  test('a login page in place of a later page truncates the list', async () => {
    const loginPage =
      '<title>Sign in</title><h1>Sign in to continue</h1><form><input name="user"><input type="password"><button>Sign in</button></form>';
    const pages = {
      '/': (_request, _response, url) =>
        getPageNumber(url) === 1 ? renderShop(renderCards(1, 4), '<a href="?page=2">Next</a>') : loginPage,
    };
    expect(String(await collectItems(pages))).toContain('TRUNCATED');
  });

  test('400 links are collected completely after a truncated model reply', async () => {
    const page = `<h1>Reports</h1><ul>${createRange(1, 400)
      .map((n) => `<li><a href="/reports/${n}">Report ${n}</a>`)
      .join('')}</ul>`;
    const truncatedReply = {
      calls: [
        createFinishCall({ items: createRange(1, 150).map((n) => ({ url: fixture.site.url(`/reports/${n}`) })) }),
      ],
      stopReason: 'max_tokens',
    };
    const script = [
      truncatedReply,
      ({ text }) => collectAndFinish({ fields: { url: /\[R1 400 records: (\w+)/.exec(text)[1] } }),
    ];
    const { outcome } = await runJob({
      pages: { '/': page },
      schema: createListSchema({ url: { type: 'string' } }),
      script,
    });
    expect(outcome.result.items).toEqual(createRange(1, 400).map((n) => ({ url: fixture.site.url(`/reports/${n}`) })));
  });
});

describe('detail pages', () => {
  const schema = createListSchema({
    name: { type: 'string' },
    sku: { type: 'string' },
    weight: { type: 'number' },
    care: { type: 'string' },
  });
  const fields = { name: 'title', sku: { detail: 'sku' }, weight: { detail: 'Weight' }, care: { detail: 'Care' } };
  const serveDetailPage = (_request, _response, url) => {
    const n = url.pathname.split('/').at(-1);
    return `<html lang="en"><script type="application/ld+json">{"@type":"Product","sku":"K-${n}"}</script><h1>Item ${n}</h1>
      <dl><dt>Weight (kg)<dd>${n}.25 kg<dt>Colour<dd>Red</dl><h2>Care</h2><p>Rinse ${n} times.</p><h2>Returns</h2><p>None.</p>`;
  };
  const createExpectedRow = (n) => ({ name: `Item ${n}`, sku: `K-${n}`, weight: n + 0.25, care: `Rinse ${n} times.` });
  const getDetailRequests = () => fixture.site.requests.filter(({ path }) => path.startsWith('/item/'));

  test('values are read from structured data, labels and headings, only for rows that pass the filter', async () => {
    const where = [{ field: 'price', op: '>', value: 3 }];
    const script = [collectAndFinish({ fields, where, limit: 6 }), createFinishCall(ROWS_RESULT)];
    const { outcome } = await runJob({
      pages: { '/': renderShop(renderCards(1, 12)), '*': serveDetailPage },
      schema,
      script,
    });
    expect(outcome.result.items).toEqual(createRange(3, 8).map(createExpectedRow));
    expect(getDetailRequests()).toHaveLength(6);
    expect(outcome.evidence).toContainEqual({
      path: '/items/0/weight',
      found: true,
      url: fixture.site.url('/item/3'),
      quote: '3.25 kg',
    });
  });

  test('an unknown label reports the available labels, and no page is loaded twice', async () => {
    const script = [
      collectAndFinish({ fields: { ...fields, weight: { detail: 'Mass' } } }),
      collectAndFinish({ fields }),
      createFinishCall(ROWS_RESULT),
    ];
    const { outcome, prompts } = await runJob({
      pages: { '/': renderShop(renderCards(1, 3)), '*': serveDetailPage },
      schema,
      script,
    });
    expect(prompts[1]).toMatch(/weight is on no detail page.*Weight \(kg\)/);
    expect(outcome.result.items).toEqual(createRange(1, 3).map(createExpectedRow));
    expect(getDetailRequests()).toHaveLength(3);
  });

  test('a failed detail page truncates the list', async () => {
    const pages = {
      '/': renderShop(renderCards(1, 2) + renderCard(77)),
      '*': serveDetailPage,
      '/item/77': createStaticRoute('', 'text/html', 500),
    };
    const { outcome, prompts } = await runJob({
      pages,
      schema,
      script: [callCollect({ fields }), createFinishCall(ROWS_RESULT), FINISH_UNSATISFIED],
    });
    expect(prompts[1]).toContain('detail pages were not read');
    expect(outcome.status).toBe('failed');
  });
});
