import { type CreateCrawl, resolveDiscoverOptions } from '@trawl/contract/crawls';

/** Returns the entries of a `RequestCard` that only a crawl has. */
export function getDiscoveryFields({
  discover,
  max_pages,
}: Pick<CreateCrawl, 'discover' | 'max_pages'>): Record<string, string | undefined> {
  const options = discover ? resolveDiscoverOptions(discover) : undefined;
  const sources = [options?.sitemaps && 'Sitemaps', options?.links && 'Links'].filter(Boolean);
  return {
    Discovery: sources.join(', ') || 'None',
    'Extracted paths': options?.include.join('\n'),
    'Excluded paths': options?.exclude.join('\n'),
    'Link depth limit': options?.max_depth?.toString(),
    'Page limit': max_pages?.toLocaleString('en'),
  };
}
