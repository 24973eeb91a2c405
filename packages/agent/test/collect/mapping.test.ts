import { describe, expect, test } from '@jest/globals';
import {
  renderCards,
  callCollect,
  collectAndFinish,
  FINISH_UNSATISFIED,
  createItems,
  ITEMS_SCHEMA,
  createListSchema,
  createRange,
  ROWS_RESULT,
  renderShop,
  renderTable,
} from '@trawl/testkit/list-fixtures';
import { createToolCall, createFinishCall } from '@trawl/testkit/mock-model';
import { buildObjectSchema, useRunner } from '@trawl/testkit/runner';

const { fixture, runJob } = useRunner();
const [STRING, NUMBER] = [{ type: 'string' }, { type: 'number' }];
const makeNullable = ({ type, ...rest }) => ({ type: [type, 'null'], ...rest });
const TABLE_FIELDS = { name: 'Name', price: 'Price' };
const createPricePages = (texts, lang) => ({
  '/': renderTable(
    ['Name', 'Price'],
    texts.map((text, index) => [`Item ${index + 1}`, text]),
    lang,
  ),
});

async function collectMappedRows(page, properties, input) {
  const { outcome, steps } = await runJob({
    pages: { '/': page },
    schema: createListSchema(properties),
    script: [collectAndFinish(input), FINISH_UNSATISFIED],
  });
  return outcome.result?.items ?? steps.map(({ summary, view }) => `${summary} ${view}`);
}

test('one reply collects a long table, and each value cites its own row', async () => {
  const pages = createPricePages(createRange(1, 2000).map((n) => `${n.toLocaleString('en')}.50`));
  const { outcome } = await runJob({
    pages,
    schema: ITEMS_SCHEMA,
    script: [collectAndFinish({ fields: TABLE_FIELDS })],
  });
  expect(outcome).toMatchObject({
    result: { items: createItems(1, 2000) },
    sources: [fixture.site.url()],
    usage: { model_calls: 1 },
  });
  expect(outcome.evidence.filter(({ found }) => found)).toHaveLength(4000);
  expect(outcome.evidence[2469]).toMatchObject({ path: '/items/1234/price', quote: 'Item 1235 1,235.50' });
});

describe('mapping', () => {
  const eventsTable = renderTable(
    ['Titel', 'Datum', 'Preis', 'Themen', 'Frei', 'Ort'],
    [
      ['<a href="e/1?x=1">Lesung</a>', '5. März 2024', '1.249,50 €', 'Lyrik, Prosa', 'ja', 'Bonn (NW)'],
      ['<a href="e/2">Konzert</a>', '01.04.2024', 'kostenlos', 'Jazz', 'nein', 'Kiel (SH)'],
      ['<a href="e/3">Markt</a>', '2. Mai 2024', '–', '', 'ja', 'Ulm (BW)'],
    ],
    'de',
  );

  test('values are converted to the schema types and transformed by rules', async () => {
    const properties = {
      url: STRING,
      day: { type: 'string', format: 'date' },
      price: buildObjectSchema({ amount: makeNullable(NUMBER), currency: STRING }),
      topics: { type: 'array', items: STRING },
      open: { type: 'boolean' },
      state: { enum: ['nw', 'sh', 'bw'] },
      label: STRING,
    };
    const fields = {
      label: { from: ['Titel', 'Ort'], join: ' in ', split: '(', part: 0 },
      url: 'Titel',
      day: 'Datum',
      'price.amount': { from: 'Preis', map: { kostenlos: 0 } },
      'price.currency': { value: 'EUR' },
      topics: { from: 'Themen', split: ',' },
      open: 'Frei',
      state: { from: 'Ort', match: String.raw`\((\w+)\)` },
    };
    const createExpectedRow = (path, day, amount, topics, open, state, label) => ({
      url: fixture.site.url(path),
      day,
      price: { amount, currency: 'EUR' },
      topics,
      open,
      state,
      label,
    });
    expect(JSON.stringify(await collectMappedRows(eventsTable, properties, { fields }))).toBe(
      JSON.stringify([
        createExpectedRow('/e/1?x=1', '2024-03-05', 1249.5, ['Lyrik', 'Prosa'], true, 'nw', 'Lesung in Bonn'),
        createExpectedRow('/e/2', '2024-04-01', 0, ['Jazz'], false, 'sh', 'Konzert in Kiel'),
        createExpectedRow('/e/3', '2024-05-02', null, [], true, 'bw', 'Markt in Ulm'),
      ]),
    );
  });

  test.each([
    [{ where: [{ field: 'Datum', op: '>=', value: '2024-04-01' }] }, ['Konzert', 'Markt']],
    [
      {
        where: [
          { field: 'Frei', op: '=', value: true },
          { field: 'Themen', op: 'lacks', value: 'PROSA' },
        ],
      },
      ['Markt'],
    ],
    [{ where: [{ field: 'Preis', op: '>', value: 1000 }] }, ['Lesung']],
    [{ where: [{ field: 'name', op: '!=', value: ['markt', 'lesung'] }] }, ['Konzert']],
    [{ sort: '-name', limit: 2 }, ['Markt', 'Lesung']],
  ])('%j keeps %j', async (input, names) => {
    expect(await collectMappedRows(eventsTable, { name: STRING }, { fields: { name: 'Titel' }, ...input })).toEqual(
      names.map((name) => ({ name })),
    );
  });

  test('rows map into a nested array behind a $ref, an array of strings and an array of objects', async () => {
    const topic = buildObjectSchema({ name: STRING });
    const schema = {
      ...buildObjectSchema({
        season: buildObjectSchema({
          events: { anyOf: [{ type: 'array', items: { $ref: '#/$defs/Event' } }, { type: 'null' }] },
        }),
        titles: { type: 'array', items: STRING },
      }),
      $defs: { Event: buildObjectSchema({ topics: { type: 'array', items: topic } }) },
    };
    const script = [
      [
        callCollect({ into: 'season.events', fields: { 'topics.name': { from: 'Themen', split: ',' } } }),
        callCollect({ into: 'titles', fields: { title: 'Titel' } }),
        createFinishCall({
          season: { events: ROWS_RESULT.items },
          titles: ['Fest', ROWS_RESULT.items],
        }),
      ],
    ];
    const { outcome } = await runJob({ pages: { '/': eventsTable }, schema, script });
    expect(outcome.result).toEqual({
      season: {
        events: [{ topics: [{ name: 'Lyrik' }, { name: 'Prosa' }] }, { topics: [{ name: 'Jazz' }] }, { topics: [] }],
      },
      titles: ['Fest', 'Lesung', 'Konzert', 'Markt'],
    });
    expect(outcome.evidence.filter(({ found }) => !found).map(({ path }) => path)).toEqual(['/titles/0']);
  });

  test('a pattern with catastrophic backtracking does not block the job', async () => {
    const page = renderTable(
      ['Name', 'Price'],
      [
        [`${'a'.repeat(80)}!`, '1'],
        ['aaa', '2'],
        ['aa', '3'],
      ],
    );
    const rows = await collectMappedRows(
      page,
      { name: makeNullable(STRING) },
      { fields: { name: { from: 'Name', match: '^((a+)+)$' } } },
    );
    expect(rows).toEqual([{ name: null }, { name: 'aaa' }, { name: 'aa' }]);
  });

  test.each([
    [{ fields: { name: 'title', price: 'cost' } }, 'no field "cost", only: title | price'],
    [{ fields: { name: 'title' } }, 'Also map price'],
    [{ fields: { name: 'title', price: 'price', colour: 'title' } }, 'not "colour"'],
    [{ fields: { name: { from: 'title', match: '(' }, price: 'price' } }, 'not an RE2 pattern'],
    [{ fields: { name: { from: 'title', code: 'x' }, price: 'price' } }, 'code'],
    [{ into: 'things' }, 'Set into to one of: items'],
    [{ set: 'L1' }, 'not a record set'],
  ])('%j is rejected before any page is opened', async (input, message) => {
    const pages = { '/': renderShop(renderCards(1, 4), '<a href="?page=2">Next</a>') };
    const { prompts } = await runJob({
      pages,
      schema: ITEMS_SCHEMA,
      script: [collectAndFinish(input), FINISH_UNSATISFIED],
    });
    expect(prompts[1]).toContain(message);
    expect(fixture.site.requests.filter(({ path }) => path.includes('page'))).toEqual([]);
  });
});

describe('rows that need review', () => {
  test('an ambiguous number is reported to the model, which sets the decimal separator', async () => {
    const script = [
      collectAndFinish({ fields: TABLE_FIELDS }),
      createFinishCall(ROWS_RESULT),
      collectAndFinish({ fields: { ...TABLE_FIELDS, price: { from: 'Price', decimal: ',' } } }),
    ];
    const { outcome, prompts } = await runJob({
      pages: createPricePages(['1,500', '2,500', '7'], ''),
      schema: ITEMS_SCHEMA,
      script,
    });
    expect(prompts[1]).toMatch(/2 rows failed: price has no certain decimal mark.*"1,500"/);
    expect(prompts[2]).toContain('cannot be used');
    expect(outcome.result.items.map(({ price }) => price)).toEqual([1.5, 2.5, 7]);
    expect(outcome.usage.pages).toBe(1);
  });

  test('rows that violate the schema are dropped only with failed: "drop", and are counted in the trace', async () => {
    const script = [
      collectAndFinish({ fields: TABLE_FIELDS }),
      collectAndFinish({ fields: TABLE_FIELDS, failed: 'drop' }),
      createFinishCall(ROWS_RESULT),
    ];
    const { outcome, prompts, steps } = await runJob({
      pages: createPricePages(['1.50', '2.50', 'Ask us']),
      schema: ITEMS_SCHEMA,
      script,
    });
    expect(prompts[1]).toMatch(/1 rows failed: price must be number.*Item 3/);
    expect(outcome.result.items).toEqual(createItems(1, 2));
    expect(steps.map(({ summary }) => summary).join()).toContain('1 dropped');
  });

  test('texts that were converted to null are reported before the rows are used', async () => {
    const schema = createListSchema({ name: STRING, price: makeNullable(NUMBER) });
    const { outcome, prompts } = await runJob({
      pages: createPricePages(['1.50', 'Free', 'n/a']),
      schema,
      script: [collectAndFinish({ fields: TABLE_FIELDS }), createFinishCall(ROWS_RESULT)],
    });
    expect(prompts[1]).toContain('price is empty in 2 rows, such as from "Free".');
    expect(outcome.result.items.map(({ price }) => price)).toEqual([1.5, null, null]);
  });

  test('rows that were never collected cannot be cited', async () => {
    const { prompts } = await runJob({
      pages: createPricePages(['1', '2', '3']),
      schema: ITEMS_SCHEMA,
      script: [createFinishCall(ROWS_RESULT), FINISH_UNSATISFIED],
    });
    expect(prompts[1]).toContain('call collect on it first');
  });
});

describe('an LLM-derived column', () => {
  const schema = createListSchema({ name: STRING, size: { enum: ['small', 'large'] } });
  const fields = { name: 'title', size: { from: 'title', ask: 'Is it small or large?' } };
  const getSize = (n) => (n % 3 ? 'small' : 'large');
  const createAnswers = (text) =>
    [...text.matchAll(/^(\d+)\. Item (\d+)/gm)].map(([, n, item]) => ({ n: Number(n), value: getSize(item) }));
  const isColumnRequest = ({ body }) => body.tools[0].name === 'answer';

  test('is requested in batches, once per row, and has no evidence', async () => {
    const replies = [
      callCollect({ fields }),
      collectAndFinish({ fields, where: [{ field: 'size', op: '=', value: 'large' }] }),
    ];
    const script = (request) =>
      isColumnRequest(request)
        ? createToolCall('answer', { answers: createAnswers(request.text).reverse() })
        : replies.shift();
    const { outcome, requests } = await runJob({ pages: { '/': renderShop(renderCards(1, 120)) }, schema, script });
    expect(outcome.result.items).toEqual(createRange(1, 40).map((n) => ({ name: `Item ${n * 3}`, size: 'large' })));
    expect(requests.filter(isColumnRequest)).toHaveLength(3);
    expect(outcome.usage.model_calls).toBe(5);
    expect(outcome.evidence[1]).toMatchObject({ path: '/items/0/size', found: false });
  });

  test('is rejected if the reply omits a row', async () => {
    const replies = [collectAndFinish({ fields }), FINISH_UNSATISFIED];
    const script = (request) =>
      isColumnRequest(request)
        ? createToolCall('answer', { answers: createAnswers(request.text).slice(1) })
        : replies.shift();
    const { outcome, prompts } = await runJob({ pages: { '/': renderShop(renderCards(1, 5)) }, schema, script });
    expect(prompts.at(-1)).toContain('no complete, valid answer');
    expect(outcome.status).toBe('failed');
  });
});
