import type { Terms } from './terms.ts';

/** Singular unit names in a field name such as `prep_time_minutes`. */
export const TIME_UNIT_WORDS: Readonly<Record<'day' | 'hour' | 'minute' | 'second', Terms>> = {
  day: { en: ['day'] },
  hour: { en: ['hour', 'hr'] },
  minute: { en: ['minute', 'min'] },
  second: { en: ['second', 'sec'] },
};

/** Units in a duration such as "1 hr 30 min". */
export const HOUR_PATTERNS: Terms = { en: ['h', 'hrs?', 'hours?'], de: [String.raw`std\.?`] };
export const MINUTE_PATTERNS: Terms = { en: ['m', 'mins?', 'minutes?'], de: ['minuten'] };
