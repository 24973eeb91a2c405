import { expect, test } from '@jest/globals';
import { memoizeByObject, memoizeByObjectWeakly } from '../src/memoize.ts';

test.each([memoizeByObject, memoizeByObjectWeakly])('%p computes one result per key identity', (memoize) => {
  let callCount = 0;
  const getResult = memoize(() => ({ callNumber: ++callCount }));
  const [firstKey, secondKey] = [{}, {}];

  const firstResult = getResult(firstKey);

  expect(getResult(secondKey)).toEqual({ callNumber: 2 });
  expect(getResult(firstKey)).toBe(firstResult);
  expect(callCount).toBe(2);
});
