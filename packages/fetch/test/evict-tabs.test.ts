import { expect, jest, test } from '@jest/globals';
import { evictTabs } from '../src/evict-tabs.ts';

test.each([
  [4, 0],
  [3, 0],
  [1, 2],
  [0, 3],
])('with a limit of %i, closes the first %i of three tabs and ignores close errors', (maxOpenTabs, evictedCount) => {
  const tabs = [1, 2, 3].map(() => ({
    performAction: jest.fn(),
    close: jest.fn(() => Promise.reject(new Error('already closed'))),
  }));
  const expectedTabs = tabs.slice(0, evictedCount);
  expect(evictTabs(tabs, maxOpenTabs)).toEqual(expectedTabs);
  expect(tabs.filter(({ close }) => close.mock.calls.length > 0)).toEqual(expectedTabs);
});
