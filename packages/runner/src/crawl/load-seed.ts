import { wrapLoader } from '@trawl/extract/wrap-loader';
import type { LoadedPage, LoadFailure, PageLoader } from '@trawl/fetch/page-loader';
import type { PageView } from '@trawl/reader/page-view';
import { isRedirected } from '../seed-redirects.ts';
import type { PageRun } from './page-run.ts';
import type { SessionLease } from './session-pool.ts';

/** A crawl page in Chromium. */
export interface BrowserPage {
  kind: 'read';
  seed: LoadedPage;
  /** Returns `seed` for the page's URL, until an action changes it. */
  loader: PageLoader;
  /** The loads of other URLs that failed. */
  failures: LoadFailure[];
}

export interface PageHead extends Pick<PageView, 'url' | 'canonicalUrl' | 'title'> {
  links: string[];
}

export async function loadSeed(run: PageRun, lease: SessionLease): Promise<BrowserPage | LoadFailure> {
  const { page, chosenBy, details } = run;
  // An earlier page of the session may have selected a currency, or used up a quota of free articles.
  const seed = await lease.loader.openPage(page.url, { chosenBy, clearsState: true });
  Object.assign(details, { loader: 'chromium', httpStatus: seed.status ?? null });
  if (seed.kind === 'failed') return seed;
  recordPageHead(run, { ...seed.view, links: listLinks(seed.view) });

  const failures: LoadFailure[] = [];
  const loader = wrapLoader(lease.loader, async (url) => {
    const isSeed = url === page.url;
    if (isSeed && !lease.hasChangedTabs) return seed;
    const result = await lease.loader.openPage(url, { chosenBy: isSeed ? chosenBy : 'agent' });
    if (result.kind === 'failed') failures.push(result);
    return result;
  });
  return { kind: 'read', seed, loader, failures };
}

/** Copies the properties of a loaded page to the run's details. */
export function recordPageHead({ request, page, details, warnings }: PageRun, head: PageHead): void {
  const { url, canonicalUrl = null, title } = head;
  const links = request.collectsLinks || page.kind === 'scan' ? head.links : [];
  Object.assign(details, { finalUrl: url, canonicalUrl, title, links });
  if (page.source === 'caller' && url !== page.url && isRedirected(page.url, url))
    warnings.addWarning({ code: 'seed_redirected', path: '', message: `${page.url} redirects to ${url}` });
}

/** Omits the URLs in structured data, which are mostly images and vocabularies. */
function listLinks({ targets }: PageView): string[] {
  const links = targets.filter(({ kind, nodeIndex, rel }) => kind === 'link' && (nodeIndex ?? rel) !== undefined);
  return [...new Set(links.flatMap(({ url }) => url ?? []))];
}
