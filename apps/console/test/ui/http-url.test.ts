import { expect, test } from '@jest/globals';
import { isHttpUrl } from '../../src/ui/http-url.ts';

test.each([
  'javascript:alert(1)',
  'data:text/html,x',
  ' https://a.test',
  '//a.test',
  'https://',
  'https://a.test and more',
])('%j is not an HTTP URL', (text) => expect(isHttpUrl(text)).toBe(false));
