import type { Warning } from '@trawl/contract/jobs';
import { wrapLoader } from '@trawl/extract/wrap-loader';
import type { PageLoader } from '@trawl/fetch/page-loader';
import { TRACKING_PARAMETER } from '@trawl/lexicon/tracking-parameters';

/** Matches "/", "/en-gb/", "/home" and "/index.html". */
const HOME_PATH = /^(?:\/[a-z]{2}(?:[-_][a-z]{2})?)?(?:\/(?:home|index|default)(?:\.\w+)?)?\/?$/i;
/** Matches a product id or SKU. A shorter number is a size or a version. */
const IDENTIFIER = /[a-z]*\d[a-z\d]{2,}/g;

/** Returns a loader that calls `addWarning` when one of `seeds` is redirected. */
export function reportSeedRedirects(
  loader: PageLoader,
  seeds: string[],
  addWarning: (warning: Warning) => void,
): PageLoader {
  return wrapLoader(loader, async (url, options) => {
    const loadResult = await loader.openPage(url, options);
    if (loadResult.kind === 'read' && seeds.includes(url) && isRedirected(url, loadResult.view.url))
      addWarning({ code: 'seed_redirected', path: '', message: `${url} redirects to ${loadResult.view.url}` });
    return loadResult;
  });
}

/** Ignores the scheme, "www.", a trailing slash, the fragment, added parameters and removed tracking parameters. */
export function isRedirected(seed: string, finalUrl: string): boolean {
  const [from, to] = [new URL(seed), URL.parse(finalUrl)];
  if (!to) return false;
  return (
    getSite(from) !== getSite(to) ||
    listSegments(from).join('/') !== listSegments(to).join('/') ||
    listParameters(from).some(([name, value]) => !to.searchParams.getAll(name).includes(value))
  );
}

export function leadsToHomePage(seed: string, finalUrl: string): boolean {
  const [from, to] = [new URL(seed), new URL(finalUrl)];
  const isSeedHome = HOME_PATH.test(from.pathname) && listParameters(from).length === 0;
  // A page such as "/?product=7" is identified by its query.
  return !isSeedHome && HOME_PATH.test(to.pathname) && !keepsIdentity(seed, finalUrl, []);
}

/** Returns true if the last path segment or the id of `seed` recurs in `finalUrl` or among the page's `identifiers`. */
export function keepsIdentity(seed: string, finalUrl: string, identifiers: string[]): boolean {
  const [from, to] = [new URL(seed), new URL(finalUrl)];
  const getSlug = (text: string): string =>
    text
      .toLowerCase()
      .replace(/\.(?:html?|php|aspx?)$/, '')
      .replace(/[^\p{L}\d]+/gu, '-');
  const fromValues = listParameters(from).map(([, value]) => getSlug(value));
  const toSlugs = [...listSegments(to), ...to.searchParams.values(), ...identifiers].map(getSlug);
  const toTokens = new Set(toSlugs.flatMap((slug) => slug.split('-')));
  const lastSegment = getSlug(listSegments(from).at(-1) ?? '');
  const ids = [lastSegment, ...fromValues].flatMap((slug) => slug.match(IDENTIFIER) ?? []);
  if (ids.length > 0)
    return (
      ids.every((id) => toTokens.has(id)) &&
      (/^\d+$/.test(lastSegment) ||
        fromValues.length > 0 ||
        ids.some((id) => id.length > 4) ||
        toSlugs.includes(lastSegment))
    );
  if (fromValues.length > 0) return fromValues.every((value) => toSlugs.includes(value));
  return toSlugs.includes(lastSegment);
}

/** Returns true if `seed` is a home page or a short link, neither of which names a product. */
export function isOpaqueSeed(seed: string, finalUrl: string): boolean {
  const [from, to] = [new URL(seed), new URL(finalUrl)];
  const isShortLink = getSite(from) !== getSite(to) && /^\/(?:\w\/)?[a-zA-Z\d]{4,12}$/.test(from.pathname);
  return from.search === '' && (HOME_PATH.test(from.pathname) || isShortLink);
}

function getSite({ hostname }: URL): string {
  return hostname.replace(/^www\./, '');
}

function listSegments({ pathname }: URL): string[] {
  return pathname.split('/').filter((segment) => segment !== '' && !/^index\.\w+$/.test(segment));
}

function listParameters({ searchParams }: URL): [string, string][] {
  return [...searchParams].filter(([name]) => name !== 'ref' && !TRACKING_PARAMETER.test(name));
}
