import { JOB_ERRORS } from '@trawl/contract/errors';
import { Piscina } from 'piscina';
import { SchemaError } from './errors.ts';
import type { ValidationRequest, ValidationResult } from './validation-worker.ts';
import type { Violation } from './violations.ts';

/** Timeout of one validation on the shared thread. */
const SHARED_TIMEOUT_MS = 40;
/** `JSON.parse` cannot be interrupted, so larger values bypass the shared thread. */
const MAX_SHARED_VALUE_CHARS = 2_000_000;

export interface SchemaTextValidator {
  /** Takes JSON text. Throws `SchemaError` if the schema is invalid or its validation times out. */
  validateText: (request: Omit<ValidationRequest, 'timeoutMs'>) => Promise<Violation[]>;
  close(): Promise<void>;
}

/**
 * Validates untrusted schemas in worker threads. Each validation first runs on the shared thread with a timeout of
 * `SHARED_TIMEOUT_MS`. If it times out, it is retried on a dedicated thread, where it blocks no other job.
 */
export function createSchemaTextValidator(): SchemaTextValidator {
  const options = {
    filename: new URL('./validation-worker.ts', import.meta.url).href,
    resourceLimits: { maxOldGenerationSizeMb: 1024 },
    recordTiming: false,
    // A thread that is terminated while it starts can still block in `Atomics.wait`, and `destroy` then never resolves.
    atomics: 'disabled' as const,
  };
  const sharedPool = new Piscina<ValidationRequest, ValidationResult>({ ...options, minThreads: 1, maxThreads: 1 });
  const isolatedPool = new Piscina<ValidationRequest, ValidationResult>({
    ...options,
    minThreads: 0,
    maxThreads: 32,
    idleTimeout: 5000,
  });

  async function validateText(request: Omit<ValidationRequest, 'timeoutMs'>): Promise<Violation[]> {
    const valueChars = request.value?.length ?? 0;
    let result: ValidationResult = { kind: 'timed_out' };
    if (valueChars <= MAX_SHARED_VALUE_CHARS)
      result = await sharedPool.run({ ...request, timeoutMs: SHARED_TIMEOUT_MS });
    if (result.kind === 'timed_out') {
      // Several times the duration of a normal validation of this size.
      const timeoutMs = Math.ceil(1500 + request.schema.length / 20 + valueChars / 1000);
      result = await isolatedPool.run({ ...request, timeoutMs });
    }
    if (result.kind === 'completed') return result.violations;
    const reason = result.kind === 'invalid_schema' ? result.reason : 'a pattern or $ref in it takes too long to check';
    throw new SchemaError(JOB_ERRORS.invalidSchema(reason.slice(0, 500)));
  }

  return {
    validateText,
    async close() {
      await Promise.all([sharedPool.destroy(), isolatedPool.destroy()]);
    },
  };
}
