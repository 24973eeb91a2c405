import {
  OFFSET_PARAMETER_WORDS,
  PAGE_NUMBER_IN_URL,
  PAGE_PATH_SUFFIX,
  PAGINATION_PARAMETER,
} from '@trawl/lexicon/page-parameters';
import { listTerms } from '@trawl/lexicon/terms';

const OFFSET_PARAMETERS = listTerms(OFFSET_PARAMETER_WORDS);
/** A number of three or more digits that is not a year, or a long token with a digit or mixed case. */
const CURSOR_VALUE = /^(?!(?:19|20)\d\d$)\d{3,}$|^(?=.*(?:\d|[A-Z].*[a-z].*[A-Z]))\S{6,}$/;
/** A cursor and a direction. */
const MAX_CURSOR_PARAMETERS = 2;

export function parsePageNumber(url: string): number | undefined {
  return Number(PAGE_NUMBER_IN_URL.exec(url)?.[0]) || undefined;
}

export function incrementPageNumber(url: string): string {
  return url.replace(PAGE_NUMBER_IN_URL, (pageNumber) => String(Number(pageNumber) + 1));
}

export function replacePageNumber(url: string, pageNumber: number): string {
  return url.replace(PAGE_NUMBER_IN_URL, String(pageNumber));
}

/** Returns true if `url` contains a page number, an offset or a cursor. */
export function hasPaginationParameter(url: string): boolean {
  return PAGINATION_PARAMETER.test(url);
}

/** Returns true if `toUrl` equals `fromUrl` except for a page number that is one higher. */
export function isNextPageUrl(fromUrl: string, toUrl: string): boolean {
  return (
    parsePageNumber(toUrl) === (parsePageNumber(fromUrl) ?? 1) + 1 &&
    getBasePath(fromUrl) === getBasePath(toUrl) &&
    getQueryWithoutPage(fromUrl) === getQueryWithoutPage(toUrl)
  );
}

/** Returns true if `toUrl` has the base path of `fromUrl` or a pagination parameter. */
export function isSameListUrl(fromUrl: string, toUrl: string): boolean {
  return getBasePath(fromUrl) === getBasePath(toUrl) || hasPaginationParameter(toUrl);
}

/** Returns true if `toUrl` has the base path of `fromUrl` and requests row `offset`, or `pageNumber` through `p`. */
export function isContinuationUrl(
  fromUrl: string,
  toUrl: string,
  { pageNumber, offset }: { pageNumber: number; offset: number },
): boolean {
  const query = getBasePath(toUrl) === getBasePath(fromUrl) ? URL.parse(toUrl)?.searchParams : undefined;
  return query?.get('p') === `${pageNumber}` || OFFSET_PARAMETERS.some((name) => query?.get(name) === `${offset}`);
}

/**
 * Returns true if `toUrl` has the path of `fromUrl` and changes a parameter of any name to an opaque token, an id,
 * `pageNumber` or `offset`. Sort orders and filters have words as values.
 */
export function isCursorUrl(
  fromUrl: string,
  toUrl: string,
  { pageNumber, offset }: { pageNumber: number; offset: number },
): boolean {
  const [from, to] = [URL.parse(fromUrl), URL.parse(toUrl)];
  if (!from || !to || getBasePath(fromUrl) !== getBasePath(toUrl)) return false;
  const changedValues = [...to.searchParams].flatMap(([name, value]) =>
    from.searchParams.get(name) === value ? [] : value,
  );
  const isCursor = (value: string): boolean =>
    [pageNumber, offset, offset + 1].includes(Number(value)) || CURSOR_VALUE.test(value);
  return changedValues.length <= MAX_CURSOR_PARAMETERS && changedValues.some(isCursor);
}

/** Returns the host and path of `url` without a trailing page number, index name or file extension. */
function getBasePath(url: string): string {
  const parsedUrl = URL.parse(url);
  return `${parsedUrl?.host}${parsedUrl?.pathname.replace(PAGE_PATH_SUFFIX, '')}`;
}

function getQueryWithoutPage(url: string): string {
  return [...(URL.parse(url)?.searchParams ?? [])]
    .map((parameter) => `?${parameter.join('=')}`)
    .filter((parameter) => !PAGE_NUMBER_IN_URL.test(parameter))
    .sort()
    .join();
}
