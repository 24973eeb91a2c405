import { describe, expect, test } from '@jest/globals';
import {
  createItems,
  createListSchema,
  createRange,
  FINISH_UNSATISFIED,
  getPageNumber,
  ITEMS_SCHEMA,
  renderCards,
  renderScriptedShop,
  renderShop,
  renderTable,
} from '@trawl/testkit/list-fixtures';
import { createFinishCall, createToolCall } from '@trawl/testkit/mock-model';
import { buildObjectSchema, findElementId, useRunner } from '@trawl/testkit/runner';
import { createStaticRoute } from '@trawl/testkit/site';

const { fixture, runJob } = useRunner();
const STRING = { type: 'string' };
const finishWith = (id) => createFinishCall({ items: { $rows: id } });
const collectExamples = (examples, input = {}) => [
  createToolCall('collect', { examples, ...input }),
  finishWith('examples'),
];
const createHtmlRoute = (render) => (_, response, url) =>
  response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(render(url));

describe('lists by example', () => {
  test('collects runs of lines across pages, with inherited dates, links and evidence', async () => {
    const renderGroup = (day) =>
      `<h2>Filed March ${day}, 2024</h2>${createRange(day * 3 - 2, day * 3)
        .map((n) => `<a href="/case/${n}">Case ${n}</a><br>Fine: $1,${100 + n}.00<br><br>`)
        .join('')}`;
    const route = createHtmlRoute((url) => {
      const page = getPageNumber(url);
      return renderShop(
        renderGroup(page * 2 - 1) + renderGroup(page * 2),
        page < 3 ? `<a href="/?page=${page + 1}">Next</a>` : '',
      );
    });
    const createCase = (n) => ({
      name: `Case ${n}`,
      url: fixture.site.url(`/case/${n}`),
      fine: 1100 + n,
      date: `2024-03-0${Math.ceil(n / 3)}`,
    });
    const { outcome, prompts } = await runJob({
      pages: { '/': route },
      schema: createListSchema({
        name: STRING,
        url: STRING,
        fine: { type: 'number' },
        date: { type: 'string', format: 'date' },
      }),
      script: [collectExamples([1, 2, 6].map((n) => ({ ...createCase(n), url: { $url: `L${n}` } })))],
    });
    expect(outcome).toMatchObject({ result: { items: createRange(1, 18).map(createCase) }, warnings: [] });
    expect(outcome.evidence.every(({ found }) => found)).toBe(true);
    expect(prompts).toHaveLength(1);
  });

  test('follows "load more" from one example', async () => {
    const script = `let n = 4; more.onclick = () => { list.insertAdjacentHTML('beforeend', renderCards(n + 1, n += 4)); if (n === 12) more.remove(); }`;
    const pages = { '/': renderScriptedShop(renderCards(1, 4), '<button id="more">Load more</button>', script) };
    const { outcome } = await runJob({ pages, schema: ITEMS_SCHEMA, script: [collectExamples(createItems(1, 1))] });
    expect(outcome).toMatchObject({ result: { items: createItems(1, 12) } });
  });

  test.each([
    [
      'application/json',
      JSON.stringify({
        data: createItems(1, 30).map(({ name, price }) => ({ title: name, offer: { amount: price } })),
      }),
    ],
    [
      'text/csv',
      `title,amount\n${createItems(1, 30)
        .map(({ name, price }) => `${name},EUR ${price}`)
        .join('\n')}`,
    ],
    [
      'text/plain',
      `# Price list\n\n${createItems(1, 30)
        .map(({ name, price }) => `${name}: costs ${price} euros`)
        .join('\n')}`,
    ],
  ])('finds the examples in %s', async (contentType, body) => {
    const pages = { '/': createStaticRoute(body, contentType) };
    const { outcome } = await runJob({ pages, schema: ITEMS_SCHEMA, script: [collectExamples(createItems(1, 2))] });
    expect(outcome).toMatchObject({ result: { items: createItems(1, 30) } });
  });

  test('names a value that the page does not show, and accepts a rule for it', async () => {
    const examples = createItems(1, 2).map((item) => ({ ...item, currency: 'USD' }));
    const { outcome, prompts } = await runJob({
      pages: { '/': renderShop(renderCards(1, 5)) },
      schema: createListSchema({ name: STRING, price: { type: 'number' }, currency: STRING }),
      script: [collectExamples(examples), collectExamples(examples, { fields: { currency: { value: 'USD' } } })],
    });
    expect(prompts[1]).toContain('does not show currency of example 1, currency of example 2');
    expect(outcome).toMatchObject({
      result: { items: createItems(1, 5).map((item) => ({ ...item, currency: 'USD' })) },
    });
  });

  test('reports an item with other markup, to the model and then to the caller', async () => {
    const pages = {
      '/': renderShop(`${renderCards(1, 3)}<section><b>Item 4</b> for only $4.50</section>${renderCards(5, 8)}`),
    };
    const run = (secondReply) =>
      runJob({ pages, schema: ITEMS_SCHEMA, script: [collectExamples(createItems(1, 2)), secondReply] });
    const accepted = await run(finishWith('examples'));
    expect(accepted.prompts[1]).toMatch(/left out.*Item 4 for only/);
    expect(accepted.outcome.warnings).toMatchObject([{ code: 'possibly_incomplete', path: '/items' }]);
    const corrected = await run(collectExamples([...createItems(1, 2), ...createItems(4, 4)]));
    expect(corrected.outcome).toMatchObject({ result: { items: createItems(1, 8) }, warnings: [] });
  });

  test('shows only the latest report of a corrected list', async () => {
    const pages = {
      '/': renderShop(`${renderCards(1, 3)}<section><b>Item 4</b> for only $4.50</section>${renderCards(5, 8)}`),
    };
    const collectOnly = (examples) => createToolCall('collect', { examples });
    const script = [createItems(1, 2), createItems(3, 4)].map(collectOnly);
    const { prompts } = await runJob({ pages, schema: ITEMS_SCHEMA, script: [...script, finishWith('examples')] });
    expect(prompts[2].match(/Report of collect.*/g)).toEqual(['Report of collect examples for items']);
    expect(prompts[2]).not.toContain('left out');
  });

  test.each([
    [
      'in another part of the page',
      renderShop(renderCards(1, 5), `<h2>Spare parts</h2><div>${renderCards(6, 8)}</div>`),
      [1, 2, 5].flatMap((n) => createItems(n, n)),
    ],
    [
      'lack the name that all examples share',
      renderShop(renderCards(1, 6).replace(/Item [1246]/g, 'Kettle')),
      [1, 2, 6].map((n) => ({ name: 'Kettle', price: n + 0.5 })),
    ],
  ])('warns of extra rows: %s', async (message, html, examples) => {
    const script = [collectExamples(examples), finishWith('examples')];
    const { outcome } = await runJob({ pages: { '/': html }, schema: ITEMS_SCHEMA, script });
    expect(outcome.warnings).toMatchObject([{ code: 'unusual_rows', message: expect.stringContaining(message) }]);
  });

  describe('with an array of objects', () => {
    const createProduct = (n) => ({
      name: `Item ${n}`,
      offers: createRange(1, (n + 1) % 4).map((k) => ({ seller: `Store ${k}`, price: n * 10 + k })),
    });
    const offers = { type: 'array', items: buildObjectSchema({ seller: STRING, price: { type: 'number' } }) };
    const renderOffers = (members) =>
      members.map(({ seller, price }) => `<p class="offer"><b>${seller}</b> <i>$${price}.00</i></p>`).join('');
    const runWithLayout = (renderProduct, examples) =>
      runJob({
        pages: {
          '/': createHtmlRoute((url) => {
            const page = getPageNumber(url);
            const products = createRange(page * 5 - 4, page * 5).map(createProduct);
            return renderShop(products.map(renderProduct).join(''), page < 2 ? '<a href="/?page=2">Next</a>' : '');
          }),
        },
        schema: createListSchema({ name: STRING, offers }),
        script: [collectExamples(examples), FINISH_UNSATISFIED],
      });
    const renderProductCard = ({ name, offers: members }) =>
      `<article><h2>${name}</h2><div>${renderOffers(members)}</div></article>`;

    test.each([
      ['inside each record', renderProductCard],
      ['after each heading', ({ name, offers: members }) => `<h2>${name}</h2>${renderOffers(members)}`],
    ])('collects the members %s, across pages', async (_, renderProduct) => {
      const { outcome } = await runWithLayout(renderProduct, [1, 2, 5].map(createProduct));
      expect(outcome).toMatchObject({ result: { items: createRange(1, 10).map(createProduct) }, warnings: [] });
      expect(outcome.evidence.every(({ found }) => found)).toBe(true);
    });

    test('refuses an example with the members of another record', async () => {
      const examples = [createProduct(1), { ...createProduct(2), offers: createProduct(5).offers }];
      const { prompts } = await runWithLayout(renderProductCard, examples);
      expect(prompts[1]).toContain('does not show offers as the examples have it');
    });
  });
});

describe('detail pages', () => {
  const createDetailPages = (render) => ({
    '/': renderShop(renderCards(1, 3)),
    ...Object.fromEntries(
      createRange(1, 3).map((n) => [`/item/${n}`, `<!doctype html><html lang="en"><h1>Item ${n}</h1>${render(n)}`]),
    ),
  });

  test('reads values, arrays and arrays of objects from one example, and shows samples first', async () => {
    const createDetails = (n) => ({
      weight: n * 100,
      tags: createRange(1, n + 1).map((tag) => `Tag ${n}${tag}`),
      story: `Forged in workshop ${n} from copper.\nPolished by hand for ${n} days.`,
      variants: createRange(1, n + 1).map((size) => ({ size: `Size ${size}`, price: n * 10 + size })),
    });
    const pages = createDetailPages((n) => {
      const { weight, tags, story, variants } = createDetails(n);
      return `<dl>${n === 2 ? '<dt>Height<dd>30 cm' : ''}<dt>Weight<dd>${weight} g</dl><ul class="tags"><li>${tags.join('<li>')}</ul>
        <div class="story"><p>${story.replace('\n', '<p>')}</div>
        <div>${variants.map(({ size, price }) => `<div class="variant"><b>${size}</b> <span>$${price}.00</span></div>`).join('')}</div>`;
    });
    const variants = { type: 'array', items: buildObjectSchema({ size: STRING, price: { type: 'number' } }) };
    const example = { ...createDetails(1), story: 'Forged in workshop … for 1 days.' };
    const { outcome, prompts } = await runJob({
      pages,
      schema: createListSchema({
        name: STRING,
        weight: { type: 'number' },
        tags: { type: 'array', items: STRING },
        story: STRING,
        variants,
      }),
      script: [
        createToolCall('open', { urls: [fixture.site.url('/item/1')] }),
        collectExamples([{ name: 'Item 1' }, { name: 'Item 2' }], { detail_examples: [example] }),
        finishWith('examples'),
      ],
    });
    expect(prompts[2]).toContain('weight is on 3 of 3 detail pages; row 1: 100');
    expect(outcome).toMatchObject({
      result: { items: createRange(1, 3).map((n) => ({ name: `Item ${n}`, ...createDetails(n) })) },
      warnings: [],
    });
  });

  test('warns of a detail page that answers 404', async () => {
    const pages = createDetailPages((n) => `<dl><dt>Colour<dd>Shade ${n}</dl>`);
    pages['/item/2'] = (_, response) => response.writeHead(404, { 'content-type': 'text/html' }).end('Not found');
    const { outcome } = await runJob({
      pages,
      schema: createListSchema({ name: STRING, colour: { type: ['string', 'null'] } }),
      script: [
        createToolCall('collect', { set: 'R1', fields: { name: 'title', colour: { detail: 'Colour' } } }),
        finishWith('R1'),
      ],
    });
    expect(outcome.result.items.map(({ colour }) => colour)).toEqual(['Shade 1', null, 'Shade 3']);
    expect(outcome.warnings).toMatchObject([{ code: 'values_not_found', path: '/items' }]);
  });

  test('a label selects verbatim text, its own section, and the items of a list', async () => {
    const pages = createDetailPages(
      () => `<meta name="description" content="Shop online"><dl><dt>SUMMARY<dd>Short<dt>Colors<dd><ul><li>Red<li>Blue</ul></dl>
        <section><h2>Description</h2><pre>cat a.txt | sort\n  uniq</pre><h3>Details</h3><p>More.</p></section>
        <div><h3>Features</h3><ul><li>BPA free<li>Light</ul></div><p>Unrelated</p>`,
    );
    const fields = { text: { detail: 'Description' }, features: { detail: 'Features' }, colors: { detail: 'Colors' } };
    const { outcome } = await runJob({
      pages,
      schema: createListSchema({
        text: STRING,
        features: { type: 'array', items: STRING },
        colors: { type: 'array', items: STRING },
      }),
      script: [createToolCall('collect', { set: 'R1', fields }), finishWith('R1')],
    });
    expect(outcome.result.items[2]).toEqual({
      text: 'cat a.txt | sort\n  uniq\nDetails\nMore.',
      features: ['BPA free', 'Light'],
      colors: ['Red', 'Blue'],
    });
  });
});

describe('each', () => {
  const schema = createListSchema({ name: STRING, price: { type: 'number' }, group: STRING });
  const fields = { name: 'title', price: 'price', group: 'source' };
  const expectedItems = createItems(1, 9).map((item, index) => ({
    ...item,
    group: `Group ${Math.floor(index / 3) + 1}`,
  }));

  test('collects every page of a set of links, and names a page without rows', async () => {
    const renderGroup = (n) =>
      renderShop(
        n < 4 ? renderCards(n * 3 - 2, n * 3) : '<p>Nothing here</p>',
        `<a rel="next" href="/group/${n + 1}">Next</a>`,
      );
    const pages = {
      '/': `<h1>Groups</h1><table><tr><th>Name<th>Note${createRange(1, 4)
        .map((n) => `<tr><td><a href="/group/${n}">Group ${n}</a><td>Note ${n}`)
        .join('')}</table>`,
      ...Object.fromEntries(createRange(1, 4).map((n) => [`/group/${n}`, renderGroup(n)])),
    };
    const { outcome, prompts } = await runJob({
      pages,
      schema,
      script: [
        createToolCall('open', { urls: [fixture.site.url('/group/2')] }),
        collectExamples(createItems(4, 5), { each: ['R1'], fields: { group: 'source' } }),
        finishWith('examples'),
      ],
    });
    expect(prompts[2]).toContain('have no such rows: "Group 4"');
    expect(outcome).toMatchObject({ result: { items: expectedItems } });
  });

  async function collectWithSecondList(renderList, secondListHtml) {
    const pages = { '/': renderShop(renderList(1, 4)), '/second': renderShop(renderList(5, 9), secondListHtml) };
    const each = ['/', '/second'].map((path) => fixture.site.url(path));
    const call = createToolCall('collect', { set: 'R1', fields: { name: 'title', price: 'price' }, each });
    return runJob({ pages, schema: ITEMS_SCHEMA, script: [[call, finishWith('R1')], finishWith('R1')] });
  }
  const renderClearance = (html) =>
    `<p>${'Delivery takes a week. '.repeat(20)}</p><section><h2>Clearance</h2><article>${html}</article></section>`;

  test('includes a second list that only one page has', async () => {
    const renderList = (from, to, headers = ['title', 'price', 'stock']) =>
      renderTable(
        headers,
        createItems(from, to).map(({ name, price }) => [name, price, 'Low', 'Boxed'].slice(0, headers.length)),
      );
    const secondList = renderClearance(renderList(10, 13, ['title', 'price', 'stock', 'note']));
    const { outcome, prompts } = await collectWithSecondList(renderList, secondList);
    expect(outcome).toMatchObject({ result: { items: createItems(1, 13) }, warnings: [] });
    expect(prompts[1]).toContain('which are included: "Clearance"');
  });

  test('reports a second list that is too short to be a record set', async () => {
    const { outcome } = await collectWithSecondList(renderCards, renderClearance(renderCards(10, 11)));
    expect(outcome.warnings).toMatchObject([
      { code: 'possibly_incomplete', message: expect.stringContaining('Item 10') },
    ]);
  });

  const showGroup = 'const show = (n) => setTimeout(() => (list.innerHTML = renderCards(n * 3 - 2, n * 3)), 50);';
  test.each([
    [
      'option of a drop-down',
      `<select aria-label="Groups" onchange="show(this.selectedIndex + 1)"><option>Group 1<option>Group 2<option>Group 3</select>`,
      ['Groups'],
    ],
    [
      'tab',
      `<div role="tablist">${createRange(1, 3)
        .map((n) => `<button role="tab" onclick="show(${n})">Group ${n}</button>`)
        .join(' ')}</div>`,
      ['Group 1', 'Group 2', 'Group 3'],
    ],
  ])('collects every %s', async (_, controls, labels) => {
    const { outcome } = await runJob({
      pages: { '/': renderScriptedShop(renderCards(1, 3), controls, showGroup) },
      schema,
      script: [
        ({ text }) => [
          createToolCall('collect', { set: 'R1', fields, each: labels.map((label) => findElementId(text, label)) }),
          finishWith('R1'),
        ],
        FINISH_UNSATISFIED,
      ],
    });
    expect(outcome).toMatchObject({ result: { items: expectedItems } });
  });
});
