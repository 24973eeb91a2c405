import { JOB_ERRORS } from '@trawl/contract/errors';
import type { CreateJob, Job } from '@trawl/contract/jobs';
import { isTerminal } from '@trawl/contract/status';
import { pMapIterable } from 'p-map';
import { ApiError, JobError, TrawlError } from './errors.ts';
import {
  convertSchema,
  type Extraction,
  parseJobResult,
  type ResultOf,
  type Schema,
  toJobRequest,
} from './extraction.ts';
import type { Jobs } from './jobs.ts';
import type { CallOptions } from './transport.ts';

// Outcomes are yielded in input order, so those completed after a slow row are buffered up to this limit.
const MAX_BUFFERED_OUTCOMES = 500;
const MAX_REQUEUE_COUNT = 3;

export interface ManyOptions extends CallOptions {
  /** Batch name. A later run with the same name reuses the existing jobs instead of creating new ones. */
  batch: string;
  /** Maximum number of queued or running jobs. Defaults to 8. */
  concurrency?: number | undefined;
}

/** `job` is null if the API rejected the create request. */
export type Outcome<T> =
  | { ok: true; index: number; job: Job; result: T }
  | { ok: false; index: number; job: Job | null; error: JobError | ApiError };

/** Runs one job per extraction and yields outcomes in input order. Aborting does not cancel jobs, so a rerun resumes. */
export function runBatch<S extends Schema>(
  jobs: Jobs,
  extractions: Iterable<Extraction<S>> | AsyncIterable<Extraction<S>>,
  { batch, concurrency = 8, signal }: ManyOptions,
): AsyncIterable<Outcome<ResultOf<S>>> {
  // Without `batch`, unrelated runs would have the same row hashes and reuse stale results.
  if (!batch) throw new TrawlError('INVALID_INPUT', 'the option `batch` is required');

  async function runOrReuseJob(request: CreateJob): Promise<Job> {
    const rowHash = await hashText(JSON.stringify([batch, request]));
    const metadata = { ...request.metadata, trawl_batch: batch, trawl_row: rowHash };
    let [job] = (await jobs.page({ metadata: { trawl_row: rowHash }, limit: 1, signal })).data;
    if (job && !isTerminal(job.status)) job = await jobs.wait(job.id, { signal });
    if (job && !shouldRerunJob(job)) return job;

    for (let requeueCount = 0; ; requeueCount++) {
      // The idempotency key deduplicates concurrent runs and identical rows.
      const created: Job = await jobs.create(
        { ...request, metadata },
        { idempotencyKey: `${rowHash}:${job?.id ?? 'first'}`, signal },
      );
      job = await jobs.wait(created.id, { signal });
      const neverStarted = job.error === JOB_ERRORS.reaped && job.started_at === null;
      if (!neverStarted || requeueCount === MAX_REQUEUE_COUNT) return job;
    }
  }

  async function runExtraction(extraction: Extraction<S>, index: number): Promise<Outcome<ResultOf<S>>> {
    try {
      const job = await runOrReuseJob(toJobRequest(await convertSchema(extraction)));
      return { ok: true, index, job, result: await parseJobResult(job, extraction.schema) };
    } catch (error) {
      if (error instanceof JobError) return { ok: false, index, job: error.job, error };
      const isRowError = error instanceof ApiError && (error.code === 'INVALID_REQUEST' || error.code === 'TOO_LARGE');
      if (isRowError) return { ok: false, index, job: null, error };
      throw error;
    }
  }

  return pMapIterable(extractions, runExtraction, { concurrency, backpressure: concurrency + MAX_BUFFERED_OUTCOMES });
}

/** Returns true if the job was cancelled, reaped or aborted by a shutdown, or failed without using output tokens. */
function shouldRerunJob({ status, error, usage }: Job): boolean {
  if (status !== 'failed') return status === 'cancelled';
  return error === JOB_ERRORS.reaped || error === JOB_ERRORS.shutDown || !usage?.output_tokens;
}

async function hashText(text: string): Promise<string> {
  const bytes = new Uint8Array(await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text)), 0, 16);
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
