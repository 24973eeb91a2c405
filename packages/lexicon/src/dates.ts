import type { Terms } from './terms.ts';

/** The suffix of a day number, as in "5th" and "5.". */
export const ORDINAL_SUFFIX_PATTERNS: Terms = {
  en: ['st', 'nd', 'rd', 'th'],
  fr: ['er'],
  es: [String.raw`\.?[º°]`],
  de: [String.raw`\.`],
};

/** Words between the parts of a date, as in "5 de marzo de 2024". */
export const DATE_CONNECTOR_PATTERNS: Terms = {
  en: [String.raw`of\s`],
  es: [String.raw`del?\s`],
  ca: ["d[’']"],
};

/** Words between the two ends of a date range. */
export const RANGE_CONNECTOR_PATTERNS: Terms = {
  any: ['[-–—~〜～&]'],
  en: ['to', 'and'],
  de: ['bis', 'und'],
  fr: ['au', 'et'],
  es: ['al?'],
  nl: ['tot'],
};

/** Suffixes that identify a number as a time, as in "7.30pm", "20 Uhr", "20h30" and "19時30分". */
export const TIME_SUFFIX_PATTERNS: Terms = {
  en: [String.raw`[ap]\.?m\b`],
  de: ['Uhr'],
  nl: ['uur'],
  fr: ['h(?![a-z])'],
  any: ['[時时시](?![間间半])'],
};

export const NOON_WORDS: Terms = { en: ['noon', 'midday'] };

/** Meridiem markers that precede the time. */
export const AM_PREFIX_WORDS: Terms = { ja: ['午前'], zh: ['上午'], ko: ['오전'] };
export const PM_PREFIX_WORDS: Terms = { ja: ['午後'], zh: ['下午'], ko: ['오후'] };
