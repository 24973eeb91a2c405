import { expect, test } from '@jest/globals';
import { findChromium } from '../src/find-chromium.ts';

test('TRAWL_CHROMIUM accepts a command name or a path, and has no fallback', () => {
  expect(findChromium({ TRAWL_CHROMIUM: 'sh', PATH: '/nowhere:/bin' })).toBe('/bin/sh');
  expect(findChromium({ TRAWL_CHROMIUM: '/bin/sh' })).toBe('/bin/sh');
  expect(findChromium({ TRAWL_CHROMIUM: '/bin' })).toBeNull();
});
