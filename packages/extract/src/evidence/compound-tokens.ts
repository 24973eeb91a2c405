import { GROUPED_PHONE_NUMBER } from '@trawl/lexicon/phone-numbers';
import type { Span } from './quote.ts';

/** Matches a proper fraction with a usual denominator. A rating such as "4/5" or "7/10" is two numbers. */
export const FRACTION =
  /(?<![\d/.,])(?:(\d{1,2}) )?(1(?=.2)|[12](?=.3)|[1-3](?=.4)|[1-7](?=.8)|\d?[13579](?=.(?:16|32|64)))[/⁄]([2348]|16|32|64)(?![\d/])/g;
const TIME = /(?<![\d:])(?:\d\d?:[0-5]\d)(?::[0-5]\d)?(?!\d)/g;
const DATE = /\b(?:\d{4}([-/])\d\d?\1\d\d?(?!\d)|\d\d?([-/])\d\d?\2\d{2,4}\b)/g;
const URL_OR_EMAIL = /https?:\/\/\S+|(?<![\w.+-])[\w.+-]{1,64}@[\w.-]+\w/g;
const TOKEN = /[a-z\d]+(?:[-_][a-z\d]+)*/gi;
/** Matches "X-129b", "A129", "m2" and hex hashes, but not "top-10", "129kg" or "1920x1080px". */
const CODE = /^[A-Z]+(?:[-_][A-Z]+)*[-_]?\d|^[a-wyz]\d|^[ck]?m[23]$|^(?=.*[a-f])[\da-f]{8}/;
const CURRENCY_AMOUNT = new RegExp(String.raw`^(?:RM|${Intl.supportedValuesOf('currency').join('|')})-?\d+$`);
/** Four or more digits are a year or an id, and count as a value even inside a weakly bound token. */
const STANDALONE_NUMBER = /^\d{4,}$/;

/** Returns a predicate: whether a span is a fragment of a time, phone number, date, fraction, URL, email address or code. */
export function indexCompoundTokens(text: string): (span: Span) => boolean {
  const [WEAK_BINDING, STRONG_BINDING] = [1, 2];
  const bindings = new Uint8Array(text.length + 1);
  const markToken = ({ 0: tokenText, index }: RegExpExecArray, binding: number): unknown =>
    bindings.fill(binding, index + 1, index + tokenText.length);

  for (const match of text.matchAll(TOKEN)) {
    const [token] = match;
    const end = match.index + token.length;
    const isAmount = CURRENCY_AMOUNT.test(token) || /^[.,]\d/.test(text.slice(end, end + 2));
    if (CODE.test(token) && !isAmount) markToken(match, WEAK_BINDING);
  }
  for (const pattern of [DATE, URL_OR_EMAIL, FRACTION])
    for (const match of text.matchAll(pattern)) markToken(match, WEAK_BINDING);
  for (const pattern of [TIME, GROUPED_PHONE_NUMBER])
    for (const match of text.matchAll(pattern)) markToken(match, STRONG_BINDING);

  return ({ start, end }) => {
    const binding = Math.max(bindings[start] ?? 0, bindings[end] ?? 0);
    return binding === STRONG_BINDING || (binding === WEAK_BINDING && !STANDALONE_NUMBER.test(text.slice(start, end)));
  };
}
