import type { Job } from '@trawl/contract/jobs';
import type { JsonObject } from '@trawl/contract/json';
import { z } from 'zod';
import { JobError, TrawlError } from './errors.ts';

export function toJsonSchema(schema: z.core.$ZodType): JsonObject {
  try {
    return z.toJSONSchema(schema, { io: 'input' }) as JsonObject;
  } catch (cause) {
    const message = `cannot convert the Zod schema to JSON Schema: ${(cause as Error).message}`;
    throw new TrawlError('INVALID_INPUT', message, { cause });
  }
}

export async function parseWithZod(job: Job, schema: z.core.$ZodType): Promise<unknown> {
  const parsed = await z.safeParseAsync(schema, job.result);
  if (parsed.success) return parsed.data;
  throw new JobError(job, `the result fails the Zod schema: ${z.prettifyError(parsed.error)}`);
}
