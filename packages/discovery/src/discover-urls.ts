import type { UrlSource } from '@trawl/fetch/page-loader';
import { createUrlScope, type DiscoveredUrl, type DiscoverOptions } from './scope.ts';
import { listSitemapUrls, MAX_SITEMAP_DEPTH, readSitemap, type SitemapContext } from './sitemaps.ts';
import { createTrapDetector } from './traps.ts';
import { getUrlKey } from './urls.ts';

const CONCURRENT_LOADS = 4;

export interface DiscoveryRequest {
  urls: readonly string[];
  discover?: DiscoverOptions | undefined;
  maxPages: number;
}

export interface DiscoveryServices {
  sitemapContext: SitemapContext;
  /** Resolves with undefined if the page cannot be loaded or robots.txt forbids it. */
  loadLinks(url: string, source: UrlSource): Promise<{ finalUrl: string; links: string[] } | undefined>;
  /** Called for each sitemap that cannot be read. */
  onError?(url: string, error: unknown): void;
}

/** Yields the URLs that a crawl would extract, breadth first, with the frontier in memory. */
export async function* discoverUrls(request: DiscoveryRequest, services: DiscoveryServices): AsyncGenerator<string> {
  const { urls, discover, maxPages } = request;
  const scope = createUrlScope(urls, discover);
  const traps = createTrapDetector();
  const seeds = scope.selectSeeds();
  const seedKeys = new Set(seeds.map(({ key }) => key));
  const knownKeys = new Set<string>();
  const frontier: DiscoveredUrl[] = [];
  const hasIncludeGlobs = Boolean(discover?.include?.length);

  function addUrls(candidates: DiscoveredUrl[]): DiscoveredUrl[] {
    const newUrls = candidates.filter(({ key }) => !knownKeys.has(key));
    for (const url of newUrls) {
      knownKeys.add(url.key);
      frontier.push(url);
    }
    return newUrls;
  }

  async function scanPage(page: DiscoveredUrl): Promise<DiscoveredUrl[]> {
    const loaded = await services.loadLinks(page.url, seedKeys.has(page.key) ? 'caller' : 'agent');
    if (!loaded) return [];
    knownKeys.add(getUrlKey(loaded.finalUrl));
    // Nothing is extracted, so only the include globs indicate which pages have records.
    const visitedPage = { url: page.url, hasRecord: hasIncludeGlobs && page.kind === 'extract' };
    const newUrls = addUrls(traps.filterLinks(visitedPage, scope.selectLinks(page, loaded.links)));
    traps.recordPage(visitedPage, newUrls);
    return newUrls;
  }

  async function* findUrls(): AsyncGenerator<DiscoveredUrl> {
    yield* addUrls(seeds);
    if (!discover) return;
    if (discover.sitemaps ?? true) {
      for await (const pageUrls of readSitemaps(urls, services)) yield* addUrls(scope.selectSitemapUrls(pageUrls));
    }
    if (discover.links === false) return;
    for (let index = 0; index < frontier.length;) {
      const pages = frontier.slice(index, index + CONCURRENT_LOADS);
      index += pages.length;
      const scannedPages = pages.filter(({ depth }) => depth < (discover.max_depth ?? Infinity));
      yield* (await Promise.all(scannedPages.map(scanPage))).flat();
    }
  }

  let pageCount = 0;
  for await (const { url, key, kind } of findUrls()) {
    if (kind !== 'extract' || !(seedKeys.has(key) || (await isAllowedByRobots(url, services.sitemapContext)))) continue;
    yield url;
    if (++pageCount >= maxPages) return;
  }
}

/** Yields the page URLs in the sitemaps of the origins of `seedUrls`, in chunks. */
async function* readSitemaps(seedUrls: readonly string[], services: DiscoveryServices): AsyncGenerator<string[]> {
  const { sitemapContext } = services;
  const depthsByUrl = new Map<string, number>();
  for (const origin of new Set(seedUrls.map((url) => new URL(url).origin))) {
    try {
      for (const url of await listSitemapUrls(origin, sitemapContext)) depthsByUrl.set(url, 0);
    } catch (error) {
      services.onError?.(origin, error);
    }
  }
  for (const [url, depth] of depthsByUrl) {
    try {
      for await (const { pageUrls, sitemapUrls } of readSitemap(url, sitemapContext)) {
        for (const childUrl of sitemapUrls) {
          if (depth < MAX_SITEMAP_DEPTH && !depthsByUrl.has(childUrl)) depthsByUrl.set(childUrl, depth + 1);
        }
        yield pageUrls;
      }
    } catch (error) {
      sitemapContext.signal.throwIfAborted();
      services.onError?.(url, error);
    }
  }
}

async function isAllowedByRobots(url: string, { network, userAgent }: SitemapContext): Promise<boolean> {
  const result = await network.robotsCache.fetchRules(new URL(url).origin, { 'user-agent': userAgent });
  return result.kind === 'rules' && result.rules.isAllowed(url);
}
