import { z } from 'zod';
import { isJsonObject, type JsonObject } from './json.ts';

export const Timestamp = z.iso.datetime();

/** Accepts any UUID version in either case, so that an id of another version results in 404 rather than 400. */
export function isUuid(value: string): boolean {
  return z.regexes.guid.test(value);
}

/** Returns the input object without copying it, which preserves keys such as `__proto__`. */
export const AnyObject = z.custom<JsonObject>(isJsonObject, 'must be a JSON object').meta({ type: 'object' });

/** Returns a schema for a string of at most `maxLength` code points. */
export function createTextSchema(maxLength: number): z.ZodString {
  return z
    .string()
    .refine(
      (value) => value.length <= maxLength || Array.from(value).length <= maxLength,
      `must be at most ${maxLength} characters`,
    )
    .meta({ maxLength });
}

export function createHttpUrlSchema(maxLength: number): z.ZodString {
  return createTextSchema(maxLength).refine(
    // Validates the stored form, in which U+0000 is replaced by U+FFFD.
    (value) => /^https?:$/.test(URL.parse(value.replaceAll('\0', '\uFFFD'))?.protocol ?? ''),
    'must be an http or https URL',
  );
}

export function createLimitSchema(max: number, defaultLimit: number): z.ZodDefault<z.ZodCoercedNumber<number>> {
  return z.coerce.number<number>().int().min(1).max(max).default(defaultLimit);
}

export const QueryFlag = z.enum(['true', 'false']);

export const Cursor = z.string().optional().describe('The `next_cursor` of the previous page');

export const Pagination = z.object({ next_cursor: z.string().nullable(), has_more: z.boolean() });
export type Pagination = z.infer<typeof Pagination>;
