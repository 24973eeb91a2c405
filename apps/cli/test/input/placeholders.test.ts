import { expect, test } from '@jest/globals';
import { interpolateUrl } from '../../src/input/placeholders.ts';

test.each([
  ['{x}/about', 'https://a.example/en', 'https://a.example/en/about'],
  ['https://{x}/', 'a.example:81', 'https://a.example:81/'],
  ['https://a.example/{x}', 'AC/DC #1?', 'https://a.example/AC/DC%20%231%3F'],
  ['https://a.example/?q={x}', 'R&D/EU', 'https://a.example/?q=R%26D%2FEU'],
])('interpolates %s with "%s"', (template, value, url) => expect(interpolateUrl(template, () => value)).toBe(url));
