// Entry point of the validation worker threads.
import { hash } from 'node:crypto';
import { createContext, Script } from 'node:vm';
import type { Json, JsonObject } from '@trawl/contract/json';
import { LRUCache } from 'lru-cache';
import { compileSchema, type ValidateFunction } from './ajv/compile.ts';
import { loadDrafts } from './ajv/drafts.ts';
import type { Violation } from './violations.ts';

export interface ValidationRequest {
  /** `schema` and `value` are JSON text, which is faster to copy between threads than objects. */
  schema: string;
  /** Absent when the schema is only to be compiled. */
  value?: string;
  timeoutMs: number;
}

export type ValidationResult =
  | { kind: 'completed'; violations: Violation[] }
  | { kind: 'invalid_schema'; reason: string }
  | { kind: 'timed_out' };

/** A timeout counts only if the validation's CPU time reached this fraction of `timeoutMs`. */
const MIN_CPU_FRACTION = 0.1;

const drafts = loadDrafts();
const validators = new LRUCache<string, ValidateFunction>({
  max: 200,
  maxSize: 2_000_000,
  sizeCalculation: (_, schema) => schema.length,
});
/** Digests of recently timed-out requests, so that a burst of identical requests incurs the timeout once. */
const timedOutDigests = new LRUCache<string, true>({ max: 1000, ttl: 2000 });

// A `vm` timeout is the only way to interrupt a regular expression without terminating the thread.
const context = createContext({});
const validationScript = new Script('work()');

function findViolations({ schema, value }: ValidationRequest): Violation[] {
  const validator = validators.get(schema) ?? compileSchema(JSON.parse(schema) as JsonObject, drafts);
  validators.set(schema, validator);
  return value === undefined ? [] : validator(JSON.parse(value) as Json);
}

/** Returns undefined on timeout. */
function validateWithTimeout(request: ValidationRequest, timeout: number): ValidationResult | undefined {
  context.work = () => findViolations(request);
  try {
    return { kind: 'completed', violations: validationScript.runInContext(context, { timeout }) as Violation[] };
  } catch (error) {
    if (error instanceof RangeError)
      return { kind: 'invalid_schema', reason: 'its $ref entries form a cycle with no end' };
    const { code, message } = error as NodeJS.ErrnoException;
    return code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? undefined : { kind: 'invalid_schema', reason: message };
  } finally {
    context.work = undefined;
  }
}

export default function handleRequest(request: ValidationRequest): ValidationResult {
  const { schema, value, timeoutMs } = request;
  const digest = hash('sha1', [timeoutMs, schema, value].join('\n'));
  for (let timeout = timeoutMs; !timedOutDigests.has(digest); timeout *= 2) {
    const cpuUsageBefore = process.threadCpuUsage();
    const result = validateWithTimeout(request, timeout);
    if (result) return result;
    // Under CPU contention a timeout does not imply a slow schema, so it is retried with twice the timeout.
    const { user, system } = process.threadCpuUsage(cpuUsageBefore);
    if ((user + system) / 1000 >= timeoutMs * MIN_CPU_FRACTION) timedOutDigests.set(digest, true);
  }
  return { kind: 'timed_out' };
}
