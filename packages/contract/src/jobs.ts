import { z } from 'zod';
import {
  AnyObject,
  Cursor,
  createHttpUrlSchema,
  Pagination,
  QueryFlag,
  createLimitSchema,
  createTextSchema,
  Timestamp,
} from './fields.ts';
import { isJsonObject } from './json.ts';
import { LIMITS } from './limits.ts';
import { Locale, Timezone } from './locale.ts';

export const JobStatus = z.enum(['queued', 'running', 'succeeded', 'failed', 'cancelled']);
export type JobStatus = z.infer<typeof JobStatus>;

export const JOB_DEFAULTS = { timeout_s: 120, max_steps: 10, model_tier: 'default' } as const;

const MetadataPairs = z
  .array(z.tuple([createTextSchema(LIMITS.metadataKeyChars).min(1), createTextSchema(LIMITS.metadataValueChars)]))
  .max(LIMITS.metadataPairs);

/** Validated as entries, because `z.record` drops a key named `__proto__`. */
export const Metadata = z
  .custom<Record<string, string>>(
    (map) => isJsonObject(map) && MetadataPairs.safeParse(Object.entries(map)).success,
    `must be an object of at most ${LIMITS.metadataPairs} strings, with keys of 1 to ${LIMITS.metadataKeyChars} ` +
      `characters and values of at most ${LIMITS.metadataValueChars}`,
  )
  .meta({ type: 'object', additionalProperties: { type: 'string' }, maxProperties: LIMITS.metadataPairs });
export type Metadata = z.infer<typeof Metadata>;

export const CreateJob = z.object({
  description: createTextSchema(LIMITS.descriptionChars).regex(/\S/, 'must not be empty').describe('What to extract'),
  json_schema: AnyObject.refine(
    (schema) => schema.type === 'object',
    'must have "type": "object" at its top level; to extract a list, put it in a property',
  ).meta({ type: 'object', description: 'The JSON Schema of the result, with "type": "object" at its top level' }),
  suggested_urls: z
    .array(createHttpUrlSchema(LIMITS.seedUrlChars))
    .max(LIMITS.seedUrls)
    .nullish()
    .describe('Public pages to start from. Without any, the agent searches the web'),
  webhook_id: createTextSchema(64)
    .nullish()
    .describe('The id of a webhook in this workspace that receives the outcome'),
  timeout_s: z
    .int()
    .min(1)
    .max(3600)
    .nullish()
    .meta({ default: JOB_DEFAULTS.timeout_s, description: 'Seconds that the job may run' }),
  max_steps: z
    .int()
    .min(1)
    .max(1000)
    .nullish()
    .meta({ default: JOB_DEFAULTS.max_steps, description: 'Stored only: the step budget follows from timeout_s' }),
  model_tier: createTextSchema(32)
    .nullish()
    .meta({ default: JOB_DEFAULTS.model_tier, description: 'default, fast, best or none; any other runs as default' }),
  locale: Locale.nullish().describe('The BCP 47 language tag that pages are requested in, such as de-DE'),
  timezone: Timezone.nullish().describe('The IANA time zone of the browser, such as Europe/Berlin'),
  token_budget: z
    .int()
    .min(1)
    .max(2_000_000_000)
    .nullish()
    .describe('Maximum input plus output tokens. TRAWL_JOB_MAX_TOKENS applies if it is lower'),
  reuse_plans: z.boolean().nullish().meta({
    default: false,
    description: 'Lets a learned plan answer without a model call, and teaches one otherwise',
  }),
  metadata: Metadata.nullish().describe('Key-value pairs, returned unchanged'),
});
export type CreateJob = z.infer<typeof CreateJob>;

export const Usage = z.object({
  method: z.enum(['agent', 'plan', 'structured_data']),
  model: z.string().nullable(),
  model_calls: z.int(),
  input_tokens: z.int(),
  cached_input_tokens: z.int().describe('The part of `input_tokens` that was read from the prompt cache'),
  output_tokens: z.int(),
  search_count: z.int(),
  pages: z.int(),
  cost_usd: z.number().nullable().describe('Null if the price of `model` is unknown'),
});
export type Usage = z.infer<typeof Usage>;

/** Something that a job accepted without verifying it. */
export const Warning = z.object({
  code: z.string(),
  path: z.string().describe('A JSON Pointer into the result. Empty if the warning applies to the whole job'),
  message: z.string(),
});
export type Warning = z.infer<typeof Warning>;

export const Job = z.object({
  id: z.uuid(),
  workspace_id: z.uuid(),
  status: JobStatus,
  json_schema: AnyObject,
  description: z.string(),
  suggested_urls: z.array(z.string()),
  max_steps: z.int(),
  timeout_s: z.int(),
  model_tier: z.string(),
  locale: z.string().nullable(),
  timezone: z.string().nullable(),
  token_budget: z.int().nullable(),
  reuse_plans: z.boolean(),
  webhook_id: z.uuid().nullable(),
  metadata: Metadata.nullable(),
  result: AnyObject.nullable(),
  error: z.string().nullable(),
  warnings: z.array(Warning),
  usage: Usage.nullable(),
  sources: z.array(z.string()).nullable(),
  unfound: z.int().nullable(),
  attempts: z.int(),
  enqueued_at: Timestamp,
  started_at: Timestamp.nullable(),
  completed_at: Timestamp.nullable(),
  created_at: Timestamp,
});
export type Job = z.infer<typeof Job>;

export const MAX_WAIT_S = 60;

export const GetJobQuery = z.object({
  wait: z.coerce
    .number<number>()
    .min(0)
    .optional()
    .describe(`Seconds to wait for a terminal status, capped at ${MAX_WAIT_S}`),
});

export const ListJobsQuery = z.object({
  status: JobStatus.optional(),
  limit: createLimitSchema(100, 20),
  cursor: Cursor,
  metadata: Metadata.optional().describe('Only jobs that match every given `metadata[key]=value` pair'),
  search: createTextSchema(200).optional().describe('Only jobs whose description contains every word, in any case'),
  results: QueryFlag.default('true').describe('With `false`, every `result` is listed as null'),
});

export const JobPage = z.object({ data: z.array(Job), pagination: Pagination });
export type JobPage = z.infer<typeof JobPage>;
