import { buildAlternation, listTerms, type Terms } from './terms.ts';

/** Names of URL and request body parameters that contain a page number. */
const PAGE_PARAMETER_WORDS: Terms = { en: ['page', 'paged', 'pg'], de: ['seite'], it: ['pagina'] };
/** Names of request body parameters that contain a row offset. Analytics requests use `start` for timings. */
const BODY_OFFSET_PARAMETER_WORDS: Terms = { en: ['offset', 'skip'] };
/** Names of URL parameters that contain a row offset. */
export const OFFSET_PARAMETER_WORDS: Terms = { en: [...listTerms(BODY_OFFSET_PARAMETER_WORDS), 'start'] };
/** Names of parameters that contain an opaque cursor. */
const CURSOR_PARAMETER_WORDS: Terms = { en: ['cursor', 'after'] };

const PAGE = buildAlternation(PAGE_PARAMETER_WORDS);
const OFFSET = buildAlternation(OFFSET_PARAMETER_WORDS);
const BODY_OFFSET = buildAlternation(BODY_OFFSET_PARAMETER_WORDS);
const CURSOR = buildAlternation(CURSOR_PARAMETER_WORDS);
const LATER_PAGE_NUMBER = String.raw`(?:[2-9]|[1-9]\d{1,4})\b`;
/** At most five digits, so that a timestamp in a `start` parameter does not match. */
const POSITIVE_OFFSET = String.raw`[1-9]\d{0,4}\b`;

/** Matches only the digits of the page number in a URL's path or query. */
export const PAGE_NUMBER_IN_URL = new RegExp(String.raw`(?<=[?&/_-]${PAGE}[=/_-]?)[1-9]\d{0,5}\b`, 'i');

/** Matches a page number, offset or cursor in a URL's path or query. */
export const PAGINATION_PARAMETER = new RegExp(String.raw`[?&/_-](?:(?:${PAGE}|${OFFSET})[=/_-]?\d|${CURSOR}=)`, 'i');

/** Matches the part of a path that may differ between pages of one list: index name, page number and extension. */
export const PAGE_PATH_SUFFIX = new RegExp(
  String.raw`(?:/index)?(?:[/_-]?(?:${PAGE}|p)?[/_-]?\d+)?/?(?:\.\w{3,4})?$`,
  'i',
);

const LATER_PAGE_URL = new RegExp(
  String.raw`[?&](?:${PAGE}=${LATER_PAGE_NUMBER}|${OFFSET}=${POSITIVE_OFFSET}|${CURSOR}=\w)|^[^?]*/${PAGE}/${LATER_PAGE_NUMBER}`,
);
const LATER_PAGE_BODY = new RegExp(
  String.raw`(?:&${PAGE}=|"${PAGE}":)${LATER_PAGE_NUMBER}|"${BODY_OFFSET}":${POSITIVE_OFFSET}|"${CURSOR}":"\w`,
);

/** Returns true if `url` or the form-encoded or JSON `body` requests a page after the first. */
export function isLaterPageRequest(url: string, body = ''): boolean {
  return LATER_PAGE_URL.test(url) || LATER_PAGE_BODY.test(body);
}
