import type { PageLoader, LoadResult } from '@trawl/fetch/page-loader';

/** Opens `url`. Retries once after a partial load, a network error, a tab crash or an HTTP 5xx. */
export async function openPageWithRetry(loader: PageLoader, url: string): Promise<LoadResult> {
  const result = await loader.openPage(url, { chosenBy: 'agent' });
  const isRetryable =
    result.kind === 'read'
      ? result.isPartial
      : ['network', 'crashed'].includes(result.reason) || (result.status ?? 0) >= 500;
  if (!isRetryable) return result;
  if (result.kind === 'read') await result.tab?.close();
  return loader.openPage(url, { chosenBy: 'agent' });
}
