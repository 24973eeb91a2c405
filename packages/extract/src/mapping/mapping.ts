import { z } from 'zod';

const Scalar = z.union([z.string(), z.number(), z.boolean(), z.null()]);
const MAX_PATTERN_CHARS = 300;

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

const ValueRule = z.strictObject({
  from: z.union([z.string(), z.array(z.string())]).optional(),
  join: z.string().optional(),
  detail: z.string().optional(),
  ask: z.string().optional(),
  take: z.enum(['text', 'url']).optional(),
  match: z.string().max(MAX_PATTERN_CHARS).optional(),
  split: z.string().min(1).optional(),
  part: z.int().optional(),
  map: z.record(z.string(), Scalar).optional(),
  value: z.union([Scalar, z.array(Scalar)]).optional(),
  decimal: z.enum(['.', ',']).optional(),
  date: z.enum(['dmy', 'mdy', 'ymd']).optional(),
  zone: z.string().refine(isTimeZone, 'must be an IANA time zone').optional(),
});

/** Derives one property of each row. `docs/lists.md` describes the options. */
export const Rule = ValueRule.extend({
  /** The rules for the properties of an array of objects that was given by example. */
  members: z.record(z.string(), ValueRule).optional(),
});
export type Rule = z.infer<typeof Rule>;

export const Filter = z.strictObject({
  field: z.string(),
  op: z.enum(['=', '!=', '<', '<=', '>', '>=', 'has', 'lacks']),
  value: z.union([Scalar, z.array(Scalar)]),
});
export type Filter = z.infer<typeof Filter>;

/** Maps a record set to an array of the schema. A mapping is declarative data and is never executed. */
export const Mapping = z.object({
  into: z.string().optional(),
  fields: z.record(
    z.string(),
    z.preprocess((rule) => (typeof rule === 'string' ? { from: rule } : rule), Rule),
  ),
  where: z.array(Filter).optional(),
  sort: z.string().optional(),
  limit: z.int().min(1).optional(),
  unique: z.boolean().optional(),
  link: z.string().optional(),
  failed: z.enum(['drop', 'null']).optional(),
});
export type Mapping = z.infer<typeof Mapping>;

/** An invalid mapping. The message tells the model what to change. */
export class MappingError extends Error {}
