import { SEARCH_WORDS } from '@trawl/lexicon/control-labels';
import {
  PASSWORD_LABEL_PATTERNS,
  PASSWORD_SUBSTRING_PATTERNS,
  PASSWORD_WORDS,
  PAYMENT_LABEL_PATTERNS,
  PAYMENT_SUBSTRING_PATTERNS,
  PAYMENT_WORD_PATTERNS,
} from '@trawl/lexicon/form-fields';
import { LOADING_WORDS } from '@trawl/lexicon/loading';
import { buildAlternation, type Terms } from '@trawl/lexicon/terms';
import type { FieldPatterns } from './in-page/forbidden-field.ts';

// In-page functions cannot import the lexicon, so they receive these regular expression sources as arguments.

/** Builds a pattern for a field's names and labels, which `getForbiddenFieldKind` joins with " | ". */
function buildFieldPattern(substrings: Terms, words: Terms, labels: Terms): string {
  return [
    buildAlternation(substrings),
    `(?:^| )${buildAlternation(words)}(?: |$)`,
    String.raw`(?:^|\| )${buildAlternation(labels)}(?: \||$)`,
  ].join('|');
}

export const FIELD_PATTERNS: FieldPatterns = {
  password: buildFieldPattern(PASSWORD_SUBSTRING_PATTERNS, PASSWORD_WORDS, PASSWORD_LABEL_PATTERNS),
  payment: buildFieldPattern(PAYMENT_SUBSTRING_PATTERNS, PAYMENT_WORD_PATTERNS, PAYMENT_LABEL_PATTERNS),
  search: String.raw`^${buildAlternation(SEARCH_WORDS)}\b`,
};

export const LOADING_TEXT_PATTERN = String.raw`^\W*${buildAlternation(LOADING_WORDS)}(?!\p{Script=Latin})`;
