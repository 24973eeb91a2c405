import type { Db } from './client.ts';
import type { JobSummary } from './read-jobs.ts';
import { createResultStreamer } from './stream-result.ts';

/** A large `result` is an iterable of UTF-8 chunks, which queries Postgres only when it is consumed. */
export type JobWithResult = Omit<JobSummary, 'resultBytes'> & {
  sources: string[];
  result: string | AsyncIterable<Uint8Array> | null;
};

interface ResultReader {
  /** Returns null if the job was deleted since `summary` was read. */
  loadResult(summary: JobSummary): Promise<JobWithResult | null>;
  /** Yields jobs in the order of `summaries`, loading batches of about `LARGE_RESULT_BYTES` to bound memory. */
  loadResults(summaries: JobSummary[], includeResults: boolean): AsyncGenerator<JobWithResult>;
}

const LARGE_RESULT_BYTES = 1024 * 1024;

/** Returns a reader that adds the `result` and `sources` columns to job summaries. */
export function createResultReader(db: Db): ResultReader {
  const streamResult = createResultStreamer(db);

  async function loadResult(summary: JobSummary, includeResult = true): Promise<JobWithResult | null> {
    // Uses the status in `summary`, so the response stays consistent if the job has succeeded since it was read.
    if (summary.status !== 'succeeded') return { ...summary, result: null, sources: [] };
    const isStreamed = includeResult && summary.resultBytes >= LARGE_RESULT_BYTES;
    // Prisma batches `findUnique` calls from the same tick into one query.
    const row = await db.job.findUnique({
      where: { id: summary.id },
      select: { id: true, sources: true, result: includeResult && !isStreamed },
    });
    return (
      row && { ...summary, sources: row.sources, result: isStreamed ? streamResult(summary) : (row.result ?? null) }
    );
  }

  return {
    loadResult,
    async *loadResults(summaries, includeResults) {
      for (const batch of splitIntoBatches(summaries)) {
        const jobs = await Promise.all(batch.map((summary) => loadResult(summary, includeResults)));
        yield* jobs.filter((job) => job !== null);
      }
    },
  };
}

function* splitIntoBatches(summaries: JobSummary[]): Generator<JobSummary[]> {
  let batch: JobSummary[] = [];
  let batchBytes = 0;
  for (const summary of summaries) {
    batch.push(summary);
    batchBytes += summary.resultBytes;
    if (batchBytes < LARGE_RESULT_BYTES) continue;
    yield batch;
    batch = [];
    batchBytes = 0;
  }
  yield batch;
}
