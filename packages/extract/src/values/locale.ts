import { memoizeByObject } from '@trawl/reader/memoize';
import { LRUCache } from 'lru-cache';

const DIGIT = /\p{Nd}/u;
const NON_ASCII_NUMERIC = /[[\p{Nd}٫٬．／－−]--[0-9\u{10000}-\u{10ffff}]]|(?<=[０-９])，(?=[０-９]{3})/gv;
const ASCII_PUNCTUATION: Record<string, string> = {
  '٫': '.',
  '٬': ',',
  '，': ',',
  '．': '.',
  '／': '/',
  '－': '-',
  '−': '-',
};

/** Converts the digits and numeric punctuation of any script to ASCII. Character offsets are preserved. */
export function normalizeDigits(text: string): string {
  return text.replace(NON_ASCII_NUMERIC, (char) => ASCII_PUNCTUATION[char] ?? String(getDigitValue(char)));
}

/** Unicode encodes the digits 0 to 9 of each script as consecutive code points. */
function getDigitValue(char: string): number {
  let precedingDigitCount = 0;
  while (DIGIT.test(String.fromCharCode(char.charCodeAt(0) - precedingDigitCount - 1))) precedingDigitCount++;
  return precedingDigitCount % 10;
}

/** Normalizes case, character width and whitespace for comparison. */
export function normalizeText(text: string): string {
  return text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
}

const localesByLanguage = new LRUCache<string, { locale: Intl.Locale | null }>({
  max: 100,
  memoMethod: (lang) => ({ locale: createLocale(lang) }),
});

/** Parses the language tag `lang`. Returns null if it is malformed or unsupported by Intl. */
export function parseLocale(lang: string | null): Intl.Locale | null {
  return lang === null ? null : localesByLanguage.memo(lang).locale;
}

function createLocale(lang: string): Intl.Locale | null {
  try {
    const [tag] = Intl.NumberFormat.supportedLocalesOf(lang.trim().replaceAll('_', '-'));
    return tag === undefined ? null : new Intl.Locale(new Intl.Locale(tag).baseName);
  } catch {
    return null;
  }
}

const getLocaleDecimalMark = memoizeByObject((locale: Intl.Locale) =>
  normalizeDigits(new Intl.NumberFormat(locale).format(0.5)).includes(',') ? ',' : '.',
);

export function getDecimalMark(locale: Intl.Locale | null): '.' | ',' | null {
  return locale ? getLocaleDecimalMark(locale) : null;
}

/** Memoizes `build` by language subtag, not by full locale, so that the cache size is bounded. */
export function memoizeByLanguage<T>(build: (languages: string[]) => T): (locale: Intl.Locale | null) => T {
  const cache = new Map<string, T>();
  return (locale) => {
    const language = locale?.language ?? 'en';
    // Pages in any language use English words. The page's language is last, so it takes precedence on a conflict.
    const value = cache.get(language) ?? build(['en', language]);
    cache.set(language, value);
    return value;
  };
}
