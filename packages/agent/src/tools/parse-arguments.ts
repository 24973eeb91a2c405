import type { Json, JsonObject } from '@trawl/contract/json';
import { z } from 'zod';
import { ToolError } from './tool-error.ts';

/** Throws `ToolError` if `args` does not match `schema`, even after coercion. */
export function parseArguments<Input>(schema: z.ZodType<Input>, args: JsonObject): Input {
  const initialParse = schema.safeParse(args);
  const parsed = initialParse.success
    ? initialParse
    : schema.safeParse(coerceArguments(args, initialParse.error.issues));
  if (!parsed.success) throw new ToolError(`Its input is wrong: ${z.prettifyError(parsed.error)}`);
  return parsed.data;
}

/** Fixes top-level type errors, which saves a model call: JSON sent as a string, and missing quotes or brackets. */
function coerceArguments(input: JsonObject, issues: z.core.$ZodIssue[]): JsonObject {
  const coerced = { ...input };
  for (const issue of issues) {
    const key = String(issue.path[0]);
    const value = input[key];
    if (issue.code !== 'invalid_type' || issue.path.length !== 1) continue;
    if (typeof value === 'number' && issue.expected === 'string') coerced[key] = String(value);
    if (typeof value === 'string') coerced[key] = tryParseJson(value) ?? (issue.expected === 'array' ? [value] : value);
  }
  return coerced;
}

export function tryParseJson(text: string): Json | undefined {
  try {
    return JSON.parse(text) as Json;
  } catch {
    return undefined;
  }
}
