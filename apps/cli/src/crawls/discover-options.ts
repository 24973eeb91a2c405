import type { CrawlExtraction } from '@trawl/client/run-crawl';

export interface DiscoveryOptions {
  url?: string[];
  discover?: boolean;
  include?: string[];
  exclude?: string[];
  maxDepth?: number;
  sitemaps: boolean;
  links: boolean;
  maxPages?: number;
}

/** Returns undefined if discovery is off, which is the default for a file of URLs with no discovery option. */
export function getDiscoverOptions(options: DiscoveryOptions): CrawlExtraction['discover'] {
  const { url, include, exclude, maxDepth, sitemaps, links } = options;
  const isImplied = (url ?? include ?? exclude ?? maxDepth) !== undefined || !sitemaps || !links;
  return (options.discover ?? isImplied) ? { sitemaps, links, include, exclude, maxDepth } : undefined;
}
