import { describeIssue } from '@trawl/contract/describe-issue';
import { isUuid } from '@trawl/contract/fields';
import type { Request } from 'express';
import { z } from 'zod';
import { createInvalidFieldError, createInvalidFieldsError } from './api-error.ts';

/** Bounds the error response when a large array has an issue for every item. */
const MAX_DETAILS = 10;

/**
 * Throws `INVALID_REQUEST` unless `value` matches `schema`. Issues with an empty path are reported on `rootFieldName`.
 */
export function validateInput<T>(schema: z.ZodType<T>, value: unknown, rootFieldName: string): T {
  const parsed = schema.safeParse(value, { error: describeIssue });
  if (parsed.success) return parsed.data;
  const issues = parsed.error.issues.slice(0, MAX_DETAILS);
  throw createInvalidFieldsError(
    issues.map(({ path, message }) => ({ field: z.core.toDotPath(path) || rootFieldName, message })),
  );
}

/** Validates the path parameters as UUIDs and lowercases them to match the ids in Postgres and Redis. */
export function parsePathIds(req: Request): Record<string, string> {
  const ids = Object.entries(req.params).map(([name, id]): [string, string] => {
    if (typeof id !== 'string' || !isUuid(id)) throw createInvalidFieldError(name, 'must be a UUID');
    return [name, id.toLowerCase()];
  });
  return Object.fromEntries(ids);
}

/** Returns `req.query` with all `metadata[key]=value` parameters merged into one `metadata` object. */
export function parseQuery(req: Request): Record<string, unknown> {
  const { query } = req;
  const metadataEntries = Object.entries(query).filter(([name]) => name.startsWith('metadata[') && name.endsWith(']'));
  if (metadataEntries.length === 0) return query;
  const metadata = Object.fromEntries(
    metadataEntries.map(([name, value]) => [name.slice('metadata['.length, -1), value]),
  );
  return { ...query, metadata };
}
