import { createHostFilter } from '@trawl/fetch/hosts';
import { compilePathGlobs } from '@trawl/fetch/path-globs';
import { isDeletionUrl } from '@trawl/lexicon/deletion-urls';
import { LRUCache } from 'lru-cache';
import { getPageKey, getUrlPattern, normalizeUrl } from './urls.ts';

/** A crawl's `discover` object. */
export interface DiscoverOptions {
  sitemaps?: boolean | undefined;
  links?: boolean | undefined;
  include?: readonly string[] | undefined;
  exclude?: readonly string[] | undefined;
  max_depth?: number | null | undefined;
}

export interface DiscoveredUrl {
  url: string;
  /** Identifies the URL in the frontier. */
  key: string;
  /** A `scan` page is loaded only for its links. */
  kind: 'extract' | 'scan';
  /** The number of links from a seed or a sitemap entry. */
  depth: number;
  pattern: string;
}

/** Selects the URLs that belong to a crawl. Each method returns a key at most once per call. */
export interface UrlScope {
  hasHost: (url: string) => boolean;
  selectSeeds(): DiscoveredUrl[];
  selectSitemapUrls(urls: readonly string[]): DiscoveredUrl[];
  selectLinks(page: { url: string; depth: number }, hrefs: readonly string[]): DiscoveredUrl[];
}

type ClassifiedUrl = Omit<DiscoveredUrl, 'depth'>;

const MAX_URL_LENGTH = 2048;
const MAX_PATH_SEGMENTS = 20;
/** A relative link on a server that answers every path makes the same segments recur. */
const MAX_SEGMENT_OCCURRENCES = 3;
const CACHED_LINK_COUNT = 5000;
/** A name with a namespace prefix, such as a wiki's `File:Map.png`, is a page about the file. */
const BINARY_FILE =
  /\/[^/:]*\.(?:jpe?g|png|gif|webp|avif|svg|ico|bmp|tiff?|mp[34]|m4a|wav|ogg|webm|avi|mov|woff2?|ttf|zip|t?gz|bz2|xz|7z|rar|exe|dmg|msi|apk|deb|rpm|iso)$/i;
const DOCUMENT_FILE = /\.(?:pdf|docx?|xlsx?|pptx?|csv|tsv)$/i;

export function createUrlScope(seedUrls: readonly string[], discover?: DiscoverOptions | null): UrlScope {
  const { links: followsLinks = true, include = [], exclude = [] } = discover ?? {};
  const maxDepth = discover?.max_depth ?? Infinity;
  const hasHost = createHostFilter(seedUrls.map((url) => new URL(url).host));
  const isIncluded = include.length > 0 ? compilePathGlobs(include) : () => true;
  const isExcluded = compilePathGlobs(exclude);
  // Most of a page's links are also on the pages before it.
  const linkCache = new LRUCache<string, ClassifiedUrl | false>({ max: CACHED_LINK_COUNT, memoMethod: classifyLink });

  function classifyUrl(href: string, url = new URL(href)): ClassifiedUrl | false {
    if (isExcluded(url)) return false;
    const key = getPageKey(href, Boolean(discover));
    return { url: href, key, kind: isIncluded(url) ? 'extract' : 'scan', pattern: getUrlPattern(url) };
  }

  function classifyLink(href: string): ClassifiedUrl | false {
    const normalizedUrl = normalizeUrl(href);
    if (!normalizedUrl || isDeletionUrl(normalizedUrl)) return false;
    const url = new URL(normalizedUrl);
    if (!hasHost(normalizedUrl) || BINARY_FILE.test(url.pathname) || hasRunawayPath(url)) return false;
    const link = classifyUrl(normalizedUrl, url);
    return link && (link.kind === 'extract' || !DOCUMENT_FILE.test(url.pathname)) && link;
  }

  function selectUrls(candidates: (ClassifiedUrl | false)[], depth: number): DiscoveredUrl[] {
    const isScanUseful = followsLinks && depth < maxDepth;
    const urlsByKey = new Map<string, DiscoveredUrl>();
    for (const candidate of candidates) {
      if (!candidate || urlsByKey.has(candidate.key) || (candidate.kind === 'scan' && !isScanUseful)) continue;
      urlsByKey.set(candidate.key, { ...candidate, depth });
    }
    return [...urlsByKey.values()];
  }

  return {
    hasHost,
    selectSeeds: () =>
      selectUrls(
        seedUrls.map((url) => classifyUrl(url)),
        0,
      ),
    selectSitemapUrls: (urls) => selectUrls(urls.map(classifyLink), 0),
    selectLinks(page, hrefs) {
      if (!discover || !followsLinks || page.depth >= maxDepth) return [];
      const links = hrefs.map((href) => href.length <= MAX_URL_LENGTH && linkCache.memo(href));
      return selectUrls(links, page.depth + 1);
    },
  };
}

function hasRunawayPath(url: URL): boolean {
  const segments = url.pathname.split('/').filter(Boolean);
  if (url.href.length > MAX_URL_LENGTH || segments.length > MAX_PATH_SEGMENTS) return true;
  const occurrences = Map.groupBy(segments, (segment) => segment);
  return [...occurrences].some(([segment, { length }]) => length > MAX_SEGMENT_OCCURRENCES && /\D./.test(segment));
}
