import { z } from 'zod';
import { AnyObject, Cursor, Pagination, QueryFlag, createLimitSchema, Timestamp } from './fields.ts';
import type { JobStatus } from './jobs.ts';

/** One agent action and the resulting page view. */
export const Step = z.object({
  seq: z.int(),
  at: Timestamp,
  action: z.string(),
  summary: z.string(),
  input: AnyObject.nullable(),
  url: z.string().nullable(),
  view: z.string().nullable(),
});
export type Step = z.infer<typeof Step>;

export const StepList = z.object({ data: z.array(Step) });

/** A job's server-sent events. A `step` event uses its `seq` as the event id; `end` is the last event. */
export type JobEvent = { event: 'step'; data: Step } | { event: 'end'; data: { status: JobStatus } };

/** The source URL and quote of one string or number in a result. `path` is a JSON Pointer into the result. */
export const Evidence = z.object({
  path: z.string(),
  found: z.boolean(),
  url: z.string().nullable(),
  quote: z.string().nullable(),
});
export type Evidence = z.infer<typeof Evidence>;

export const EvidenceQuery = z.object({
  limit: createLimitSchema(10_000, 1000),
  cursor: Cursor,
  found: QueryFlag.optional().describe('Only the values that were found, or only those that were not'),
  path: z
    .string()
    .regex(/^(\/|$)/, 'must be a JSON Pointer, such as /plans/0')
    .optional()
    .describe('Only the value at this JSON Pointer and its descendants'),
});

export const EvidencePage = z.object({ data: z.array(Evidence), pagination: Pagination });
export type EvidencePage = z.infer<typeof EvidencePage>;
