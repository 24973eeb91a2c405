import { normalizeDigits } from '../values/locale.ts';
import { indexCompoundTokens } from './compound-tokens.ts';
import { createContactMatchers } from './contact-matchers.ts';
import { parseContact } from './contacts.ts';
import { createCurrencyMatchers } from './currency-matchers.ts';
import { createDateMatchers } from './date-matchers.ts';
import { isValidMatchContext } from './match-context.ts';
import type { ExcerptMatcher, Matcher, PageMatcher } from './matcher.ts';
import { createAmountMatchers, createNumberMatchers } from './number-matchers.ts';
import { getWordKeys } from './search-keys.ts';
import { findTokenSequence, tokenizeText } from './words.ts';

const SENTENCE_END = /\n+|(?<=[.!?])\s+|(?<=[。！？])/;
/** The minimum word count for matching sentence by sentence. A shorter text can change meaning when split. */
const MIN_WORDS_FOR_SENTENCE_MATCH = 12;
const IBAN = /^[A-Z]{2}\d{2}[A-Z\d]{11,30}$/;
const CONTEXT_CHARS = 20;

/** Returns a matcher for each way in which a page can state `value`, in order of preference. */
export function createValueMatchers(value: string | number): Matcher[] {
  if (typeof value === 'number') return createNumberMatchers(value);
  const contact = parseContact(value);
  if (contact) return createContactMatchers(contact);
  const amountMatchers = createAmountMatchers(normalizeDigits(value));
  // "1,234" is ambiguous, so it also matches as text.
  if (amountMatchers.length > 0 && !/^\d+[.,]\d{3}$/.test(value)) return amountMatchers;
  const textMatcher = createTextMatcher(value);
  if (!textMatcher) return [createSymbolMatcher(value.trim())];
  return [
    ...amountMatchers,
    textMatcher,
    ...createDateMatchers(value),
    ...createCurrencyMatchers(value),
    ...createIbanMatchers(value),
    ...createSentenceMatchers(value),
  ];
}

/** Returns undefined if `value` has no letters or digits. A sentence of a longer text needs no context checks. */
function createTextMatcher(value: string, isSentence = false): ExcerptMatcher | undefined {
  const wordKeys = getWordKeys(normalizeDigits(value.normalize('NFC')));
  if (wordKeys.length === 0) return undefined;
  const tokens = tokenizeText(value);
  return {
    wordKeys: [wordKeys],
    radius: Math.ceil(value.length * 1.5) + CONTEXT_CHARS,
    isCellLocal: tokens.length === 1,
    findSpans(excerpt) {
      const spans = findTokenSequence(tokens, excerpt);
      if (isSentence || spans.length === 0) return spans;
      const isTokenFragment = tokens.length < MIN_WORDS_FOR_SENTENCE_MATCH ? indexCompoundTokens(excerpt) : undefined;
      return spans.filter((span) => isValidMatchContext(value, excerpt, span) && !isTokenFragment?.(span));
    },
  };
}

function createSymbolMatcher(symbols: string): PageMatcher {
  return {
    findOccurrences({ text }) {
      const start = symbols === '' ? -1 : text.indexOf(symbols);
      return start < 0 ? [] : [{ start, end: start + symbols.length }];
    },
  };
}

/** An IBAN is written without spaces, or in groups of four characters. */
function createIbanMatchers(value: string): Matcher[] {
  const iban = value.replace(/\s/g, '');
  if (!IBAN.test(iban)) return [];
  return [iban, iban.replace(/.{4}/g, '$& ')].flatMap((spelling) => createTextMatcher(spelling) ?? []);
}

/** Matches each sentence separately, because a long value may omit captions and advertisements between paragraphs. */
function createSentenceMatchers(value: string): Matcher[] {
  const sentences = value.split(SENTENCE_END);
  if (sentences.length < 2 || tokenizeText(value).length < MIN_WORDS_FOR_SENTENCE_MATCH) return [];
  return [{ parts: sentences.flatMap((sentence) => createTextMatcher(sentence, true) ?? []) }];
}
