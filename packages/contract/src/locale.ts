import type { z } from 'zod';
import { createTextSchema } from './fields.ts';

/** Returns the canonical form of the BCP 47 tag `tag`, or undefined if it is invalid. */
export function normalizeLocale(tag: string): string | undefined {
  try {
    const { language, baseName } = new Intl.Locale(tag);
    // The grammar also allows 5 to 8 letters, such as `german`, but no such subtag is registered.
    return language.length <= 3 ? baseName : undefined;
  } catch {
    return undefined;
  }
}

/** Returns ICU's identifier for the IANA time zone `name`, or undefined if it is unknown or a UTC offset. */
export function normalizeTimezone(name: string): string | undefined {
  try {
    const { timeZone } = new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions();
    return /^[a-z]/i.test(timeZone) ? timeZone : undefined;
  } catch {
    return undefined;
  }
}

export const Locale: z.ZodString = createTextSchema(64).refine(
  normalizeLocale,
  'must be a BCP 47 language tag, such as de or de-DE',
);

export const Timezone: z.ZodString = createTextSchema(64).refine(
  normalizeTimezone,
  'must be an IANA time zone name, such as Europe/Berlin',
);
