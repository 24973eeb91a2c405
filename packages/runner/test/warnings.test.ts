import { expect, test } from '@jest/globals';
import { createWarningCollector } from '../src/warnings.ts';

test('drops duplicates, collapses whitespace and keeps the first 100 warnings', () => {
  const { addWarning, getWarnings } = createWarningCollector();
  for (let index = 0; index < 400; index++) addWarning({ code: 'a', path: `/${index >> 1}`, message: 'one\ntwo' });
  expect(getWarnings()).toEqual(
    Array.from({ length: 100 }, (_, index) => ({ code: 'a', path: `/${index}`, message: 'one two' })),
  );
});
