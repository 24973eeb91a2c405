import { gzipSync } from 'node:zlib';
import { afterEach, describe, expect, test } from '@jest/globals';
import { createGuard } from '@trawl/egress/guard';
import { createHostRateLimiter } from '@trawl/fetch/host-rate-limiter';
import { createRobotsCache } from '@trawl/fetch/robots/cache';
import { allowedHosts, createRedirectRoute, createStaticRoute, startSite } from '@trawl/testkit/site';
import { discoverUrls } from '../src/discover-urls.ts';
import { parseSitemap } from '../src/parse-sitemap.ts';
import { createUrlScope } from '../src/scope.ts';
import { readSitemap } from '../src/sitemaps.ts';
import { createTrapDetector } from '../src/traps.ts';
import { getUrlKey, normalizeUrl } from '../src/urls.ts';

const ORIGIN = 'https://shop.example';
const sites = [];
afterEach(() => Promise.all(sites.splice(0).map((site) => site.close())));

describe('URLs', () => {
  test.each([
    ['/a?utm_source=x&id=1&fbclid=2#reviews', '/a?id=1'],
    ['/a;jsessionid=AB12?PHPSESSID=9', '/a'],
    ['/b/../a?q=%E9+x&sid=4', '/a?q=%E9+x&sid=4'],
    ['/#/items/7', '/#/items/7'],
    ['/#!/items/7', '/#!/items/7'],
    ['/#/', '/'],
  ])('normalizes %s to %s', (href, expected) => {
    expect(normalizeUrl(href, ORIGIN)).toBe(ORIGIN + expected);
  });

  test.each(['mailto:a@shop.example', 'javascript:void 0', 'https://a:b@shop.example/', 'http://'])(
    'rejects %s',
    (href) => expect(normalizeUrl(href)).toBeUndefined(),
  );

  test.each([
    ['http://www.shop.example/a/', '/a', true],
    [`${ORIGIN}/a/index.html`, '/a/', true],
    [`${ORIGIN}/caf%c3%a9/%7Ex?b=1+2&a=1`, '/café/~x?a=1&b=1%202', true],
    [`${ORIGIN}/A`, '/a', false],
    [`${ORIGIN}/a%2Fb`, '/a/b', false],
    [`${ORIGIN}/?t=1&t=2`, '/?t=2&t=1', false],
    [`${ORIGIN}/?q=c%2B%2B`, '/?q=c++', false],
  ])('%s and %s have one key: %s', (url, path, isEqual) => {
    expect(getUrlKey(url) === getUrlKey(ORIGIN + path)).toBe(isEqual);
  });
});

describe('scope', () => {
  const selectLinks = (discover, hrefs, depth = 0) =>
    createUrlScope([ORIGIN], discover)
      .selectLinks(
        { url: ORIGIN, depth },
        hrefs.map((href) => new URL(href, ORIGIN).href),
      )
      .map(({ kind, url }) => `${kind} ${url.replace(ORIGIN, '')}`);

  test('extracts included pages, scans the others and ignores the rest', () => {
    const ignored = ['/cart/x', '//other.example/p/1', '/p/1#top', '/p/1.jpg', '/manual.pdf', '/en/x/en/x/en/x/en/x'];
    expect(selectLinks({ include: ['/p/*'], exclude: ['/cart/**'] }, ['/p/1', '/list', ...ignored, '/cart'])).toEqual([
      'extract /p/1',
      'scan /list',
    ]);
  });

  test.each([
    ['/p/*', '/p/1/', true],
    ['/p/*/', '/p/1', true],
    ['/p/*', '/p/1?color=red', true],
    ['/p/*', '/p/', false],
    ['/p/*', '/p/1/reviews', false],
    ['p/**', '/p/1/reviews', true],
    ['*.html', '/a/b.html', true],
    [' https://shop.example/p/* ', '/p/1', true],
    ['/wiki/Café_(*)', '/wiki/Caf%C3%A9_(film)', true],
    ['/items/*', '/#/items/7', true],
  ])('the glob %s matches %s: %s', (glob, path, isMatch) => {
    expect(selectLinks({ include: [glob] }, [path])[0].startsWith('extract')).toBe(isMatch);
  });

  test('follows links only with discovery, and only to max_depth', () => {
    expect(selectLinks(undefined, ['/a'])).toEqual([]);
    expect(selectLinks({ links: false }, ['/a'])).toEqual([]);
    expect(selectLinks({ max_depth: 1, include: ['/a'] }, ['/a', '/b'])).toEqual(['extract /a']);
    expect(selectLinks({ max_depth: 1 }, ['/a'], 1)).toEqual([]);
  });
});

describe('traps', () => {
  /** Crawls the site that `listLinks` defines, restoring the detector from its state for each page. */
  function crawlSite(listLinks, hasRecord) {
    const scope = createUrlScope([ORIGIN], {});
    const pages = new Map(scope.selectSeeds().map((seed) => [seed.key, seed]));
    let traps = createTrapDetector();
    for (const { url, depth } of pages.values()) {
      if (pages.size > 20_000) throw new Error('the crawl does not end');
      traps = createTrapDetector(traps.serialize());
      const page = { url, hasRecord: hasRecord(url) };
      const hrefs = listLinks(new URL(url)).map((href) => new URL(href, url).href);
      const links = traps.filterLinks(page, scope.selectLinks({ url, depth }, hrefs));
      const newLinks = links.filter(({ key }) => !pages.has(key));
      for (const link of newLinks) pages.set(link.key, link);
      traps.recordPage(page, newLinks);
    }
    const recordCount = [...pages.values()].filter(({ url }) => hasRecord(url)).length;
    return { pageCount: pages.size, recordCount, hasDroppedLinks: traps.hasDroppedLinks };
  }

  test('ends a calendar and empty pagination, and finds every record behind 300 list pages', () => {
    const { pageCount, recordCount, hasDroppedLinks } = crawlSite(
      ({ pathname, searchParams }) => {
        const pageNumber = Number(searchParams.get('page'));
        if (pathname === '/list') return [`?page=${pageNumber + 1}`, pageNumber <= 300 ? `/p/${pageNumber}` : '/'];
        const month = Number(/^\/calendar\/(\d+)/.exec(pathname)?.[1]);
        if (!month) return ['/list?page=1', '/calendar/5000'];
        const days = Array.from({ length: 30 }, (_, index) => `/calendar/${month}/${index + 1}`);
        return [`/calendar/${month - 1}`, `/calendar/${month + 1}`, ...days];
      },
      (url) => url.includes('/p/'),
    );
    expect({ recordCount, hasDroppedLinks }).toEqual({ recordCount: 300, hasDroppedLinks: true });
    expect(pageCount).toBeLessThan(1200);
  });

  test('ends a calendar whose days are under another path', () => {
    const { pageCount } = crawlSite(
      ({ pathname }) => {
        const month = Number(/^\/month\/(\d+)/.exec(pathname)?.[1]);
        return month ? [`/month/${month + 1}`, `/day/${month}-1`, `/day/${month}-2`] : ['/month/1'];
      },
      () => false,
    );
    expect(pageCount).toBeLessThan(600);
  });

  test('drops nothing on a site that serves lists and records from one script', () => {
    const result = crawlSite(
      ({ searchParams }) => {
        const pageNumber = Number(searchParams.get('page'));
        return [`/index.php?page=${Math.min(pageNumber + 1, 300)}`, `/index.php?page=${pageNumber}&item=1`];
      },
      (url) => url.includes('item'),
    );
    expect(result).toMatchObject({ recordCount: 301, hasDroppedLinks: false });
  });
});

const buildUrlSet = (urls) => `<urlset>${urls.map((url) => `<url><loc>${url}</loc></url>`).join('')}</urlset>`;

function createContext() {
  const guard = createGuard({ allow: allowedHosts, resolve: async () => [] });
  const network = { guard, rateLimiter: createHostRateLimiter(), robotsCache: createRobotsCache(guard) };
  return { network, userAgent: 'Trawl/test', signal: new AbortController().signal };
}

describe('sitemaps', () => {
  async function* splitBytes(content, chunkSize) {
    const bytes = Buffer.from(content);
    for (let offset = 0; offset < bytes.length; offset += chunkSize) yield bytes.subarray(offset, offset + chunkSize);
  }
  const parsePageUrls = async (content) =>
    (await Array.fromAsync(parseSitemap(splitBytes(content, 5), ORIGIN))).flatMap(({ pageUrls }) => pageUrls);

  test.each([
    ['XML', buildUrlSet([`\n ${ORIGIN}/é?a=1&amp;b=2 `])],
    ['gzip', gzipSync(buildUrlSet([`<![CDATA[${ORIGIN}/é?a=1&b=2]]>`]))],
    [
      'prefixed XML with an image',
      '\uFEFF\n<?xml version="1.0"?><s:urlset><s:url><i:image><i:loc>/x</i:loc></i:image><s:loc>/é?a=1&b=2</s:loc></s:url></s:urlset>',
    ],
    ['text', `\uFEFF${ORIGIN}/é?a=1&b=2\r\n\r\nnot a URL`],
    ['RSS', '<rss><channel><link>/</link><item><link>/é?a=1&amp;b=2</link></item></channel></rss>'],
    ['Atom', '<feed><entry><link href="/é?a=1&amp;b=2"/><link rel="edit" href="/x"/></entry></feed>'],
  ])('parses %s', async (_format, content) => {
    expect(await parsePageUrls(content)).toEqual([`${ORIGIN}/%C3%A9?a=1&b=2`]);
  });

  test('finds no entry in an HTML page, and rejects a truncated sitemap', async () => {
    expect(await parsePageUrls('<!doctype html><html><p>Not found<br>')).toEqual([]);
    await expect(parsePageUrls('<urlset><url><loc>/a</loc></url><url><loc>/b')).rejects.toThrow('closing tag');
  });

  test('yields the first entries before it reads the rest', async () => {
    const body = splitBytes(buildUrlSet(Array.from({ length: 10_000 }, (_, index) => `/p/${index}`)), 4096);
    const { value } = await parseSitemap(body, ORIGIN).next();
    expect(value.pageUrls.length).toBeLessThan(3000);
    expect((await body.next()).done).toBe(false);
  });

  test('distinguishes a missing sitemap from an unreadable one, and guards redirects', async () => {
    const blockedSite = await startSite({}, { allowed: false });
    const site = await startSite({
      '/error': createStaticRoute('', 'text/plain', 500),
      '/moved': createRedirectRoute(blockedSite.url()),
      '/cut': createStaticRoute(gzipSync(buildUrlSet(['/a'])).subarray(0, 20), 'application/gzip'),
    });
    sites.push(site, blockedSite);
    const readEntries = (path) => Array.fromAsync(readSitemap(site.url(path), createContext()));
    expect(await readEntries('/missing')).toEqual([]);
    await expect(readEntries('/error')).rejects.toMatchObject({ reason: 'http', details: { status: 500 } });
    await expect(readEntries('/cut')).rejects.toMatchObject({ reason: 'network' });
    await expect(readEntries('/moved')).rejects.toMatchObject({ reason: 'guard' });
    expect(blockedSite.connectionCount).toBe(0);
  });
});

test('discoverUrls combines sitemap indexes and links, under robots.txt and maxPages', async () => {
  const site = await startSite({
    '/robots.txt': createStaticRoute('User-agent: *\nDisallow: /p/private\nSitemap: /moved', 'text/plain'),
    '/moved': createRedirectRoute('/index.xml'),
    '/index.xml':
      '<sitemapindex><sitemap><loc>/index.xml</loc></sitemap><sitemap><loc>/a.gz</loc></sitemap></sitemapindex>',
    '/a.gz': createStaticRoute(gzipSync(buildUrlSet(['/p/1', '/p/private', `${ORIGIN}/p/9`])), 'application/gzip'),
    '/sitemap.xml': buildUrlSet(['/p/1/', '/p/2']),
  });
  sites.push(site);
  const linksByPath = { '/': ['/list'], '/list': ['/p/2', '/p/3'] };
  const loadLinks = async (url) => ({
    finalUrl: url,
    links: linksByPath[new URL(url).pathname]?.map((path) => site.url(path)) ?? [],
  });
  const listUrls = (maxPages) =>
    Array.fromAsync(
      discoverUrls(
        { urls: [site.url()], discover: { include: ['/p/*'] }, maxPages },
        { sitemapContext: createContext(), loadLinks },
      ),
    );
  expect(await listUrls(10)).toEqual(['/p/1/', '/p/2', '/p/3'].map((path) => site.url(path)));
  expect(await listUrls(1)).toHaveLength(1);
});
