import { describe, expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { diffPage } from '../src/monitors/diff/diff-page.ts';
import { findCronError, getFollowingTick, getNextTick } from '../src/monitors/schedule.ts';

const PROPERTY_OPTIONS = { seed: 17, numRuns: 200 };
const EMPTY_SNAPSHOT = { result: null, evidence: [], inferredKeys: {}, hasAllRows: false };

const observe = (result, fields = {}) => ({ result, evidence: [], incompletePaths: [], isPartial: false, ...fields });

/** Returns the differences of each observation after the first. */
function diffRuns(observations, key = []) {
  let snapshot = EMPTY_SNAPSHOT;
  return observations
    .map((observation) => {
      const diff = diffPage(snapshot, observation, key);
      snapshot = JSON.parse(JSON.stringify(diff.snapshot));
      return diff.differences;
    })
    .slice(1);
}
const summarize = (differences) =>
  differences.map(({ type, path, previous, current }) => [type, path, previous, current]);
const diffRows = (previous, current, key?) =>
  summarize(diffRuns([observe({ rows: previous }), observe({ rows: current })], key)[0]);

function reverseDeeply(value) {
  if (Array.isArray(value)) return value.map(reverseDeeply).reverse();
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value)
      .map(([name, member]) => [name, reverseDeeply(member)])
      .reverse(),
  );
}

describe('properties of the diff', () => {
  const looseRow = fc.record(
    {
      id: fc.constantFrom(1, 2, 3, 4, null),
      name: fc.constantFrom('a', 'b', 'c', null),
      price: fc.nat(3),
      tags: fc.array(fc.constantFrom('x', 'y', 'z'), { maxLength: 3 }),
      variants: fc.array(fc.record({ size: fc.constantFrom('S', 'M'), stock: fc.nat(2) }), { maxLength: 3 }),
    },
    { requiredKeys: ['price'] },
  );
  const looseRows = fc.array(looseRow, { maxLength: 8 });
  const anyKey = fc.constantFrom([], ['id'], ['id', 'name'], ['size']);

  test('order is no change, with duplicate, missing and null keys and nested arrays', async () => {
    await fc.assert(
      fc.property(fc.oneof(looseRows, fc.array(fc.jsonValue({ maxDepth: 3 }))), anyKey, (rows, key) => {
        expect(diffRows(rows, reverseDeeply(rows), key)).toEqual([]);
      }),
      PROPERTY_OPTIONS,
    );
  });

  test('added minus removed rows is the change in length, and a repeated run has no changes', async () => {
    await fc.assert(
      fc.property(looseRows, looseRows, anyKey, (previous, current, key) => {
        const [differences, repeated] = diffRuns(
          [previous, current, current].map((rows) => observe({ rows })),
          key,
        );
        const countRows = (type) =>
          differences.filter((entry) => entry.type === type && /^\/rows\/\d+$/.test(entry.path)).length;
        expect(countRows('added') - countRows('removed')).toBe(current.length - previous.length);
        expect(repeated).toEqual([]);
      }),
      PROPERTY_OPTIONS,
    );
  });

  test('an incomplete list removes nothing, and its missing rows stay the baseline', async () => {
    await fc.assert(
      fc.property(looseRows, fc.nat(8), anyKey, (rows, keptCount, key) => {
        const partial = observe({ rows: rows.slice(0, keptCount) }, { incompletePaths: ['/rows'] });
        expect(diffRuns([observe({ rows }), partial, observe({ rows })], key)).toEqual([[], []]);
      }),
      PROPERTY_OPTIONS,
    );
  });

  test('with an inferred key, exactly the edited values are reported', async () => {
    const edits = fc.array(fc.constantFrom('keep', 'reprice', 'remove', 'add'), { maxLength: 12 });
    await fc.assert(
      fc.property(edits, fc.constantFrom('sku', 'url', 'title'), (kinds, keyName) => {
        const buildRow = (index, price) => ({ price, [keyName]: `https://shop.example/p/${index}` });
        const previous = kinds.flatMap((kind, index) => (kind === 'add' ? [] : buildRow(index, 5)));
        const current = kinds.flatMap((kind, index) =>
          kind === 'remove' ? [] : buildRow(index, kind === 'reprice' ? 6 : 5),
        );
        const expectedTypes = kinds.flatMap(
          (kind) => ({ reprice: 'changed', remove: 'removed', add: 'added' })[kind] ?? [],
        );
        expect(
          diffRows(previous, current.reverse())
            .map(([type]) => type)
            .sort(),
        ).toEqual(expectedTypes.sort());
      }),
      PROPERTY_OPTIONS,
    );
  });
});

test('a value keeps its identity when its row moves and a better key becomes distinct', () => {
  const buildRows = (price, ids) =>
    ['Lamp', 'Desk', 'Sofa'].map((name, index) => ({ id: ids[index], name, price: price + index }));
  const runs = [buildRows(1, [7, 7, 7]), buildRows(2, [7, 8, 9]).reverse(), buildRows(3, [7, 8, 9])];
  const identities = diffRuns(runs.map((rows) => observe({ rows }))).map(
    (differences) => differences.find(({ key, path }) => key.name === 'Lamp' && path.endsWith('price')).identity,
  );
  expect(identities[0]).toBe(identities[1]);
});

test('an id that only numbers the rows is not their key', () => {
  const buildRows = (names) => names.map((name, index) => ({ id: index + 1, name }));
  expect(diffRows(buildRows(['Ada', 'Bo']), buildRows(['Bo', 'Ada'])).map(([, path]) => path)).toEqual([
    '/rows/0/id',
    '/rows/1/id',
  ]);
});

test('rows without a key are paired by their other values', () => {
  const rows = [
    { year: 2020, sales: 5 },
    { year: 2021, sales: 6 },
  ];
  expect(
    diffRows(rows, [
      { year: 2021, sales: 7 },
      { year: 2022, sales: 5 },
    ]),
  ).toEqual([
    ['changed', '/rows/0/sales', 6, 7],
    ['added', '/rows/1', null, { year: 2022, sales: 5 }],
    ['removed', '/rows/0', rows[0], null],
  ]);
});

test('absence, whitespace and tracking parameters are no change', () => {
  const previous = { note: null, name: 'A  lamp', url: 'https://shop.example/a?utm_source=1&id=2', tags: [] };
  expect(diffRows([previous], [{ name: 'A lamp ', url: 'https://shop.example/a?id=2' }])).toEqual([]);
});

test('the first complete list adds nothing to an incomplete baseline', () => {
  const runs = [
    observe({ rows: ['a'] }, { incompletePaths: ['/rows'] }),
    observe({ rows: ['a', 'b'] }),
    observe({ rows: ['a', 'b', 'c'] }),
  ];
  expect(diffRuns(runs).map(summarize)).toEqual([[], [['added', '/rows/2', null, 'c']]]);
});

describe('a string that differs', () => {
  const observeText = (text, quote, sourceLines?, lineHashes?) =>
    observe(
      { text },
      { evidence: [{ path: '/text', found: quote !== null, url: null, quote, sourceLines }], lineHashes },
    );
  const isReported = (...observations) => diffRuns(observations)[0].length === 1;
  const shipping = observeText('Ships in 3 days', null, ['ships'], ['title', 'ships']);

  test('is no change while its source text is the same', () => {
    expect(isReported(observeText('kettle', 'Copper Kettle'), observeText('Copper Kettle', 'Copper Kettle'))).toBe(
      false,
    );
    expect(isReported(shipping, observeText('Sent within 3 days', null, ['ships'], ['banner', 'title', 'ships']))).toBe(
      false,
    );
  });

  test.each([
    ['its quote has changed', observeText('available', 'available'), observeText('not available', 'not available')],
    ['it is another part of the quote', observeText('Small', 'Small Large'), observeText('Large', 'Small Large')],
    ['its source is gone', shipping, observeText('Ships soon', null, ['title'], ['title'])],
    [
      'it draws on a new line',
      shipping,
      observeText('Ships in 3 days, free', null, ['ships', 'free'], ['ships', 'free']),
    ],
    ['it has no source', shipping, observeText('Delayed', null, [], ['title', 'ships', 'strike'])],
    ['its number differs', shipping, observeText('Ships in 4 days', null, ['ships'], ['title', 'ships'])],
  ])('is a change if %s', (_name, previous, current) => expect(isReported(previous, current)).toBe(true));
});

describe('schedules', () => {
  function listTicks(cron, timezone, start, count) {
    const ticks = [getNextTick({ cron, timezone }, new Date(start))];
    while (ticks.length < count) ticks.push(getFollowingTick({ cron, timezone }, ticks.at(-1), ticks.at(-1)));
    return ticks.map((tick) => tick.toISOString().slice(8, 16)).join(' ');
  }

  test.each([
    ['10,40 2 * * *', 'America/New_York', '2027-03-13T12:00Z', '14T07:10 14T07:40 15T06:10'],
    ['30 2,3 * * *', 'America/New_York', '2027-03-13T12:00Z', '14T07:30 15T06:30 15T07:30'],
    ['10,40 1 * * *', 'America/New_York', '2027-11-06T12:00Z', '07T05:10 07T05:40 08T06:10'],
    ['30 1 * * *', 'America/New_York', '2027-11-07T06:10Z', '08T06:30 09T06:30 10T06:30'],
    ['30 * * * *', 'America/New_York', '2027-11-07T05:00Z', '07T05:30 07T06:30 07T07:30'],
    ['30 * * * *', 'Europe/Berlin', '2027-03-28T00:00Z', '28T00:30 28T01:30 28T02:30'],
    ['15 2 * * *', 'Australia/Lord_Howe', '2027-10-01T12:00Z', '01T15:45 02T15:45 03T15:15'],
    ['@daily', 'America/Santiago', '2027-09-03T12:00Z', '04T04:00 05T04:00 06T03:00'],
  ])('%s in %s fires each tick once after %s', (cron, timezone, start, expectedTicks) => {
    expect(listTicks(cron, timezone, start, 3)).toBe(expectedTicks);
  });

  test.each(['*/5 * * * *', '0,58 6 * * *', '0 6 * * MON-FRI', '@hourly'])('%s is accepted', (cron) => {
    expect(findCronError(cron)).toBeUndefined();
  });

  test.each([
    ...['* * * * *', '*/7 * * * *', '0,3 6 * * *', '1,59 0,23 * * *', '@secondly'].map((cron) => [
      cron,
      /within 5 minutes/,
    ]),
    ...['0 0 30 2 *', '61 * * * *'].map((cron) => [cron, /not a cron expression/]),
    ...['', 'daily', '0 0 6 * * *'].map((cron) => [cron, /five fields/]),
  ])('"%s" is rejected', (cron, message) => expect(findCronError(cron)).toMatch(message));
});
