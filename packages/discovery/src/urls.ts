import { getHashRoute } from '@trawl/fetch/hash-route';
import { getHostKey } from '@trawl/fetch/hosts';
import { PAGE_PATH_SUFFIX } from '@trawl/lexicon/page-parameters';
import { SESSION_PARAMETER, TRACKING_PARAMETER } from '@trawl/lexicon/tracking-parameters';

const SESSION_PATH_PARAMETER = /;jsessionid=[^/]*/i;
const DIRECTORY_INDEX = /\/(?:index\.html?)?$/;

/**
 * Returns the URL to request for `href`, without its fragment or its tracking and session parameters. Returns undefined
 * unless it is an HTTP URL without credentials.
 */
export function normalizeUrl(href: string, baseUrl?: string): string | undefined {
  const url = URL.parse(href, baseUrl);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) return undefined;
  // `URLSearchParams` would re-encode the remaining parameters, which corrupts bytes that are not UTF-8.
  const query = splitQuery(url)
    .filter((parameter) => !isIgnoredParameter(getParameterName(parameter)))
    .join('&');
  return url.origin + url.pathname.replace(SESSION_PATH_PARAMETER, '') + (query && `?${query}`) + getHashRoute(url);
}

/**
 * Returns a key that is equal for spellings of one URL. They may differ in scheme, `www.`, a trailing slash or
 * `index.html`, percent-encoding, and the order of differently named parameters.
 */
export function getUrlKey(href: string): string {
  const url = new URL(href);
  const path = normalizeEncoding(url.pathname).replace(DIRECTORY_INDEX, '');
  const parameters = splitQuery(url).map((parameter) => normalizeEncoding(parameter.replaceAll('+', '%20')));
  const query = parameters.sort(compareParameterNames).join('&');
  return getHostKey(url.host) + path + (query && `?${query}`) + getHashRoute(url);
}

/** Returns the key of a crawl's page. Without discovery, each listed URL is a page, even if another is probably the same. */
export function getPageKey(href: string, hasDiscovery: boolean): string {
  return hasDiscovery ? getUrlKey(href) : new URL(href).href;
}

/** Returns a key that is equal for the URLs of the pages of one paginated list. */
export function getListKey(href: string): string {
  const { host, pathname } = new URL(href);
  return getHostKey(host) + pathname.replace(PAGE_PATH_SUFFIX, '');
}

/** Returns `url` with each path segment that contains a digit replaced by `*`, and only the names of its parameters. */
export function getUrlPattern(url: URL): string {
  const path = (url.pathname + getHashRoute(url)).replace(/[^/]+/g, (segment) =>
    /\d/.test(segment.replace(/%../g, '')) ? '*' : segment,
  );
  const parameterNames = new Set(splitQuery(url).map((parameter) => getParameterName(parameter).replace(/\d+/g, '*')));
  return getHostKey(url.host) + path + (parameterNames.size > 0 ? `?${[...parameterNames].sort().join('&')}` : '');
}

function splitQuery(url: URL): string[] {
  return url.search.slice(1).split('&').filter(Boolean);
}

function getParameterName(parameter: string): string {
  return parameter.split('=', 1)[0] ?? '';
}

function isIgnoredParameter(name: string): boolean {
  return TRACKING_PARAMETER.test(name) || SESSION_PARAMETER.test(name);
}

function compareParameterNames(left: string, right: string): number {
  const [leftName, rightName] = [getParameterName(left), getParameterName(right)];
  return leftName < rightName ? -1 : Number(leftName > rightName);
}

/** Decodes the characters that are not URL delimiters, and uppercases the remaining escapes. */
function normalizeEncoding(text: string): string {
  return text.replace(/%[\da-f]{2}/gi, (escape) => {
    const character = String.fromCharCode(Number.parseInt(escape.slice(1), 16));
    return /[\w.~!'()*,:@[\]-]/.test(character) ? character : escape.toUpperCase();
  });
}
