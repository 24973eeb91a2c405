import type { CreateJob, Job, Metadata } from '@trawl/contract/jobs';
import type { JsonObject } from '@trawl/contract/json';
import type { FromSchema, JSONSchema } from 'json-schema-to-ts';
import type { z } from 'zod';
import { JobError, TrawlError } from './errors.ts';

/** A Zod 4 object schema, or a JSON Schema. */
export type Schema = z.core.$ZodType | JSONSchema | JsonObject;

/** The result type of schema `S`. For a JSON Schema, inference requires a literal type. */
export type ResultOf<S> = S extends z.core.$ZodType
  ? z.output<S>
  : string extends keyof S
    ? JsonObject
    : S extends { type: 'object' } & JSONSchema
      ? FromSchema<S, { keepDefaultedPropertiesOptional: true }>
      : JsonObject;

export interface Extraction<S extends Schema = Schema> {
  description: string;
  schema: S;
  urls?: string[] | undefined;
  /** `fast`, `default`, `best`, or `none` for no model. */
  tier?: string | undefined;
  timeoutS?: number | undefined;
  /** A BCP 47 language tag, such as `de-DE`. */
  locale?: string | undefined;
  /** An IANA time zone name, such as `Europe/Berlin`. */
  timezone?: string | undefined;
  /** Maximum input plus output tokens. */
  tokenBudget?: number | undefined;
  /** Replays a stored plan without a model call if possible. Otherwise the job's result refines the plan. */
  reusePlans?: boolean | undefined;
  webhookId?: string | undefined;
  metadata?: Metadata | undefined;
}

export function toJobRequest({
  description,
  schema,
  urls,
  tier,
  timeoutS,
  locale,
  timezone,
  tokenBudget,
  reusePlans,
  webhookId,
  metadata,
}: Extraction<JsonObject>): CreateJob {
  return {
    description,
    json_schema: schema,
    suggested_urls: urls,
    model_tier: tier,
    timeout_s: timeoutS,
    locale,
    timezone,
    token_budget: tokenBudget,
    reuse_plans: reusePlans,
    webhook_id: webhookId,
    metadata,
  };
}

/** Returns `extraction` with its schema as JSON Schema. Zod is loaded only for a Zod schema, to reduce startup time. */
export async function convertSchema<E extends { schema: unknown }>(
  extraction: E,
): Promise<Omit<E, 'schema'> & { schema: JsonObject }> {
  const { schema } = extraction;
  if (isZodSchema(schema)) return { ...extraction, schema: (await import('./zod-schema.ts')).toJsonSchema(schema) };
  if (typeof schema === 'object' && schema && 'safeParse' in schema) {
    throw new TrawlError('INVALID_INPUT', "the schema is from Zod 3; import { z } from 'zod/v4', or give JSON Schema");
  }
  return { ...extraction, schema: schema as JsonObject };
}

/** Returns `job.result`, parsed with `schema` if it is Zod, because JSON Schema omits refinements and transforms. */
export async function parseJobResult<S extends Schema>(job: Job, schema: S): Promise<ResultOf<S>> {
  if (job.status !== 'succeeded') throw new JobError(job);
  const untypedSchema: unknown = schema;
  if (!isZodSchema(untypedSchema)) return job.result as ResultOf<S>;
  return (await (await import('./zod-schema.ts')).parseWithZod(job, untypedSchema)) as ResultOf<S>;
}

/** Tests for `_zod`, the property by which Zod documents that its version 4 schemas are recognized. */
function isZodSchema(schema: unknown): schema is z.core.$ZodType {
  return typeof schema === 'object' && schema !== null && '_zod' in schema;
}
