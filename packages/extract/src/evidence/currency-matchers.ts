import { findPatternSpans, type PageMatcher } from './matcher.ts';

const CURRENCY_CODES = new Set(Intl.supportedValuesOf('currency'));
/** Without a prefix, these denote the page's own currency, or else USD, GBP and JPY. */
const SHARED_SYMBOLS = /^[$£¥]$/;
const MAX_CACHED_PATTERNS = 500;
const symbolPatterns = new Map<string, RegExp>();

/** Returns a matcher for the symbols of `value` if it is an ISO 4217 code. */
export function createCurrencyMatchers(value: string): PageMatcher[] {
  if (!CURRENCY_CODES.has(value)) return [];
  return [{ findOccurrences: ({ text, locale }) => findPatternSpans(getSymbolPattern(value, locale), text) }];
}

function getSymbolPattern(currency: string, locale: Intl.Locale | null): RegExp {
  const key = `${currency} ${locale?.baseName}`;
  if (symbolPatterns.size >= MAX_CACHED_PATTERNS) symbolPatterns.clear();
  const pattern = symbolPatterns.get(key) ?? buildSymbolPattern(currency, locale);
  symbolPatterns.set(key, pattern);
  return pattern;
}

function buildSymbolPattern(currency: string, locale: Intl.Locale | null): RegExp {
  const getSymbol = (language: string, currencyDisplay: 'symbol' | 'narrowSymbol'): string =>
    new Intl.NumberFormat(language, { style: 'currency', currency, currencyDisplay })
      .formatToParts(1)
      .find(({ type }) => type === 'currency')?.value ?? currency;
  const narrowSymbol = getSymbol('en', 'narrowSymbol');
  const symbols = [
    getSymbol('en', 'symbol'),
    getSymbol(locale?.baseName ?? 'en', 'symbol'),
    SHARED_SYMBOLS.test(narrowSymbol) ? currency.slice(0, 2) + narrowSymbol : narrowSymbol,
  ];
  const sources = [...new Set(symbols)].map((symbol) => {
    const source = symbol.replace(/[$.]/g, '\\$&');
    // A symbol made of letters, such as "kr" or "R", denotes a currency only next to an amount.
    return /\p{Sc}/u.test(symbol)
      ? String.raw`${source}(?<![A-Z]${source})`
      : String.raw`${source}(?<!\p{L}${source})(?!\p{L})(?:(?= ?\d)|(?<=\d ?${source}))`;
  });
  return new RegExp(sources.join('|'), 'gu');
}
