import { expect, test } from '@jest/globals';
import { parseRobotsRules } from '../../src/robots/rules.ts';

const ORIGIN = 'https://shop.test';

test.each([
  ['Disallow: /private', '/%70rivate', false],
  ['Disallow: /%70rivate', '/private', false],
  ['Disallow: /a/b', '/a%2Fb', true],
  ['Disallow: /größe', '/gr%c3%b6%c3%9fe', false],
  ['Disallow: /*?f[0]=a|b', '/list?f[0]=a|b', false],
  ["Disallow: /?q='", "/?q='", false],
  ['Disallow: /file-%2A.html', '/file-*.html', false],
  ['Disallow: /*.pdf$', '/a.pdf', false],
  ['Disallow: /*.pdf$', '/a.pdf?page=2', true],
  ['Disallow: /a\nAllow: /a', '/a', true],
  ['Disallow: /', '/robots.txt', true],
  ['Disallow:', '/', true],
  ['Sitemap: https://shop.test/map.xml\nUser-agent: other\nDisallow: /a', '/a', false],
  ['Crawl-delay: 1\nUser-agent: other\nDisallow: /a', '/a', false],
  ['Disallow: /\nUser-agent: TRAWL\nDisallow:', '/a', true],
])('with %j, isAllowed(%s) is %s', (records, path, expected) => {
  expect(parseRobotsRules(ORIGIN, `User-agent: *\n${records}`).isAllowed(ORIGIN + path)).toBe(expected);
});

test.each([
  ['User-agent: *\nCrawl-delay: 0.5 # seconds', 500],
  ['User-agent: *\nCrawl-delay: 9\nUser-agent: Trawl\nCrawl-delay: 2', 2000],
  ['User-agent: other\nCrawl-delay: 9\nUser-agent: *\nDisallow: /a', 0],
  ['User-agent: *\nCrawl-delay: -1', 0],
])('%j has a crawlDelayMs of %i', (contents, expected) => {
  expect(parseRobotsRules(ORIGIN, contents).crawlDelayMs).toBe(expected);
});

test('parses a group with 15,000 crawlers and 15,000 rules without copying each rule for each crawler', () => {
  const contents = 'User-agent: *\n'.repeat(15_000) + 'Disallow: /a\n'.repeat(15_000);
  expect(parseRobotsRules(ORIGIN, contents).isAllowed(`${ORIGIN}/a`)).toBe(false);
});
