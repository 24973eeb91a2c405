import { isDeepStrictEqual } from 'node:util';
import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { PROPERTY_TEST_OPTIONS } from '../fixtures.ts';
import { createNames } from './in-memory-site.ts';
import { CLICK_PAGERS, simulateList, URL_PAGERS } from './simulated-list.ts';

const siteProperties = {
  rowCount: fc.integer({ min: 2, max: 260 }),
  pageSize: fc.integer({ min: 5, max: 40 }),
  pager: fc.constantFrom(...URL_PAGERS, ...CLICK_PAGERS),
  hasLinks: fc.boolean(),
  statesTotal: fc.boolean(),
  virtualization: fc.option(
    fc.record({
      windowSize: fc.integer({ min: 4, max: 15 }),
      recycling: fc.constantFrom('kept', 'inOrder', 'fresh'),
      hasScriptedScrollbar: fc.boolean(),
    }),
    { freq: 2 },
  ),
};
const faultArbitrary = fc.record({
  batch: fc.integer({ min: 3, max: 14 }),
  kind: fc.constantFrom('status 500', 'error body', 'no effect'),
});

async function collectList(site) {
  const { paginator, counters } = simulateList(site);
  const status = await paginator.collectRecords(Infinity);
  return { status, names: paginator.records.map(({ cells }) => cells[0].text), counters };
}

test('a list is exact and complete under every pager and virtualization', async () => {
  const property = fc.asyncProperty(fc.record(siteProperties), async (site) => {
    const { status, names } = await collectList(site);
    expect(names).toEqual(createNames(1, site.rowCount));
    expect(status).toMatchObject({ kind: 'complete' });
  });
  await fc.assert(property, PROPERTY_TEST_OPTIONS);
});

test('a list with a failing batch is exact or flagged', async () => {
  const property = fc.asyncProperty(fc.record({ ...siteProperties, fault: faultArbitrary }), async (site) => {
    const { status, names } = await collectList(site);
    return status.kind !== 'complete' || isDeepStrictEqual(names, createNames(1, site.rowCount));
  });
  const lastBlockOfOnePage = {
    rowCount: 51,
    pageSize: 5,
    pager: 'block of buttons',
    fault: { batch: 3, kind: 'no effect' },
  };
  await fc.assert(property, {
    ...PROPERTY_TEST_OPTIONS,
    examples: [[lastBlockOfOnePage], [{ ...lastBlockOfOnePage, fault: { batch: 11, kind: 'no effect' } }]],
  });
});

test.each(['load more', 'infinite scroll'])(
  '%s captures each of 10,000 rows a bounded number of times',
  async (pager) => {
    const { status, names, counters } = await collectList({ rowCount: 10_000, pageSize: 20, pager });
    expect(status.kind).toBe('complete');
    expect(names).toEqual(createNames(1, 10_000));
    expect(counters.capturedRowCount).toBeLessThan(10 * 10_000);
  },
);
