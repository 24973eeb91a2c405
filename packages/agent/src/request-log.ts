import { truncateText } from '@trawl/contract/text';
import { wrapLoader } from '@trawl/extract/wrap-loader';
import type { ActionRequest, LoadResult, PageLoader, Tab } from '@trawl/fetch/page-loader';

const MAX_LIST_CHARS = 600;
const MAX_URL_CHARS = 100;

export interface RequestLog {
  /** The loader whose tabs report to this log. */
  loader: PageLoader;
  /** Returns the requests since the last call, for the summary of a step. */
  takeRequests: () => ActionRequest[];
}

/** Records the non-GET requests of every action, including those that pagination performs. */
export function createRequestLog(loader: PageLoader): RequestLog {
  const requests = new Map<string, ActionRequest>();
  /** Callers compare tabs by identity, so each has one wrapper. */
  const wrappedTabs = new WeakMap<Tab, Tab>();

  function recordResult(result: LoadResult): LoadResult {
    for (const request of result.requests ?? []) {
      const key = [request.method, request.url, request.refusalReason].join(' ');
      requests.set(key, { ...request, count: request.count + (requests.get(key)?.count ?? 0) });
    }
    if (result.kind === 'failed' || !result.tab) return result;
    const { tab } = result;
    const wrappedTab = wrappedTabs.get(tab) ?? {
      performAction: (action) => tab.performAction(action).then(recordResult),
      close: () => tab.close(),
    };
    wrappedTabs.set(tab, wrappedTab);
    return { ...result, tab: wrappedTab };
  }

  return {
    loader: wrapLoader(loader, (url, options) => loader.openPage(url, options).then(recordResult)),
    takeRequests() {
      const recordedRequests = [...requests.values()];
      requests.clear();
      return recordedRequests;
    },
  };
}

/** Formats the non-GET requests of a step as a suffix for its summary. Refused requests come first. */
export function describeRequests(requests: ActionRequest[]): string {
  const entries = requests
    .toSorted((a, b) => Number(!a.refusalReason) - Number(!b.refusalReason))
    .map(({ method, url, count, refusalReason }) => {
      const request = `${method} ${truncateText(url, MAX_URL_CHARS)}${count > 1 ? ` ${count} times` : ''}`;
      return refusalReason ? `refused ${request}, because ${refusalReason}` : `sent ${request}`;
    });
  let charCount = 0;
  const listedEntries = entries.filter((entry) => (charCount += entry.length) <= MAX_LIST_CHARS);
  if (listedEntries.length < entries.length) listedEntries.push(`${entries.length - listedEntries.length} more URLs`);
  return entries.length > 0 ? ` [${listedEntries.join('; ')}]` : '';
}
