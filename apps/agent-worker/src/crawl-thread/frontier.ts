import { hash } from 'node:crypto';
import { computeCrawlPageId } from '@trawl/db/crawl-page-id';
import type { CrawlDefinition } from '@trawl/db/frontier/active-crawls';
import { createDiscoveryWarning, createSitemapPage, type PageRecord } from '@trawl/db/frontier/batch-write';
import { createUrlScope, type DiscoveredUrl } from '@trawl/discovery/scope';
import { listSitemapUrls, MAX_SITEMAP_DEPTH, readSitemap, type SitemapContext } from '@trawl/discovery/sitemaps';
import { createTrapDetector } from '@trawl/discovery/traps';
import { getUrlKey, normalizeUrl } from '@trawl/discovery/urls';
import type { PageDetails } from '@trawl/runner/crawl/types';
import type { BatchWriter } from './batch-writer.ts';
import type { BatchPage } from './protocol.ts';

/** Bounds the memory of the keys that spare Postgres the links that every page repeats. */
const MAX_SEEN_KEYS = 50_000;
const SITEMAP_URLS_PER_WRITE = 2000;
const TRAP_WARNING = 'links into an endless URL space, such as a calendar, were not followed';

/** Adds the URLs that a batch discovers to its writes. */
export interface Frontier {
  addLinks(page: BatchPage, hrefs: string[], hasRecord: boolean): void;
  /** Adds the entries of the sitemap `page` while it downloads, until the frontier is full. Rejects with a `LoadError`. */
  addSitemapEntries(page: BatchPage): Promise<'complete' | 'empty' | 'postponed'>;
  /** Records that the crawl may have missed URLs. */
  addWarning(message: string): void;
  /** Adds a warning if the seed `page` has redirected to a host whose pages are not discovered. */
  checkSeedHost(page: BatchPage, finalUrl: string): void;
  /** Returns the fields by which the succeeded `page` is found to be a duplicate. */
  identifyPage(
    page: BatchPage,
    details: PageDetails,
    resultJson: string,
  ): Pick<PageRecord, 'redirectTargetId' | 'contentKey' | 'isCanonical'>;
}

export function createFrontier(crawl: CrawlDefinition, writer: BatchWriter, sitemapContext: SitemapContext): Frontier {
  const { discover } = crawl;
  const scope = createUrlScope(crawl.origins, discover);
  const traps = createTrapDetector(crawl.trapState);
  const hasDepthLimit = Boolean(discover?.links) && discover?.max_depth !== null;
  /** The least depth at which this batch has added each key. */
  const seenKeys = new Map<string, number>();
  let hasReportedTrap = traps.hasDroppedLinks;
  let isTrapStateStale = false;

  /** Returns the URLs that this batch has not added before, by page id. */
  function addUrls(urls: DiscoveredUrl[]): Map<string, DiscoveredUrl> {
    if (seenKeys.size > MAX_SEEN_KEYS) seenKeys.clear();
    const addedUrls = new Map<string, DiscoveredUrl>();
    for (const discoveredUrl of urls) {
      const { key, url, kind, depth } = discoveredUrl;
      const seenDepth = seenKeys.get(key);
      if (seenDepth !== undefined && (!hasDepthLimit || seenDepth <= depth)) continue;
      seenKeys.set(key, depth);
      const id = computeCrawlPageId(crawl.id, key);
      addedUrls.set(id, discoveredUrl);
      const write = writer.editWrite();
      write.newPages.push({ id, url, kind, depth });
      write.hasDepthLimit = hasDepthLimit;
    }
    return addedUrls;
  }

  function addSitemaps(hrefs: string[], depth: number): void {
    if (depth > MAX_SITEMAP_DEPTH + 1) return;
    for (const url of hrefs.flatMap((href) => normalizeUrl(href) ?? []))
      writer.editWrite().newPages.push(createSitemapPage(crawl.id, url, depth));
  }

  function addWarning(message: string): void {
    writer.editWrite().discoveryWarnings.push(createDiscoveryWarning(message));
  }

  return {
    addWarning,
    checkSeedHost({ url }, finalUrl) {
      if (discover && URL.canParse(finalUrl) && !scope.hasHost(finalUrl))
        addWarning(`${url} redirects to ${finalUrl}, whose host is not crawled unless urls names it`);
    },

    addLinks(page, hrefs, hasRecord) {
      if (!discover?.links) return;
      const visitedPage = { url: page.url, hasRecord };
      const addedUrls = addUrls(traps.filterLinks(visitedPage, scope.selectLinks(page, hrefs)));
      if (traps.hasDroppedLinks && !hasReportedTrap) addWarning(TRAP_WARNING);
      hasReportedTrap = traps.hasDroppedLinks;
      if (isTrapStateStale) writer.editWrite().trapState = traps.serialize();
      isTrapStateStale = false;
      writer.afterWrite((insertedIds) => {
        const newLinks = [...addedUrls].flatMap(([id, link]) => (insertedIds.has(id) ? [link] : []));
        traps.recordPage(visitedPage, newLinks);
        isTrapStateStale = true;
      });
    },

    async addSitemapEntries({ url, depth }) {
      if (depth === 0) {
        const sitemapUrls = await listSitemapUrls(new URL(url).origin, sitemapContext);
        addSitemaps(sitemapUrls, 1);
        // The list always has `/sitemap.xml`.
        return sitemapUrls.length > 1 ? 'complete' : 'empty';
      }
      let hasEntries = false;
      for await (const { pageUrls, sitemapUrls } of readSitemap(url, sitemapContext)) {
        hasEntries = true;
        addSitemaps(sitemapUrls, depth + 1);
        addUrls(scope.selectSitemapUrls(pageUrls));
        if (writer.editWrite().newPages.length < SITEMAP_URLS_PER_WRITE) continue;
        writer.requestSync();
        await new Promise((resolve) => writer.afterWrite(resolve));
        if (writer.isFrontierFull) return 'postponed';
      }
      return hasEntries ? 'complete' : 'empty';
    },

    identifyPage(page, { finalUrl, canonicalUrl, title }, resultJson) {
      // Without discovery, each of the caller's URLs has a result of its own.
      if (!discover) return {};
      const loadedUrl = normalizeUrl(finalUrl ?? '') ?? page.url;
      const loadedKey = getUrlKey(loadedUrl);
      const loadedId = computeCrawlPageId(crawl.id, loadedKey);
      const canonicalKey = getUrlKey(selectCanonicalUrl(loadedUrl, canonicalUrl));
      return {
        redirectTargetId: loadedId === page.id ? undefined : loadedId,
        // The title and the result keep the pages of a site that names one canonical URL for all of them.
        contentKey: hash('sha256', `${canonicalKey}\n${title}\n${resultJson}`, 'base64url').slice(0, 22),
        isCanonical: canonicalKey === loadedKey,
      };
    },
  };
}

/** A page that names the home page as canonical nearly always does so because of a wrong template. */
function selectCanonicalUrl(loadedUrl: string, canonicalHref: string | null): string {
  const canonicalUrl = canonicalHref ? normalizeUrl(canonicalHref, loadedUrl) : undefined;
  if (canonicalUrl === undefined) return loadedUrl;
  const { pathname, search } = new URL(canonicalUrl);
  return pathname === '/' && !search && new URL(loadedUrl).pathname !== '/' ? loadedUrl : canonicalUrl;
}
