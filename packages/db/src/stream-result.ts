import pLimit from 'p-limit';
import type { Db } from './client.ts';
import type { JobSummary } from './read-jobs.ts';

/** Maximum total size of the results that are held in memory complete. */
const MAX_BUFFERED_BYTES = 64 * 1024 * 1024;
const SLICE_BYTES = 1024 * 1024;

/** Yields the result of a succeeded job as UTF-8. Queries Postgres only when it is consumed. */
type StreamResult = (job: Pick<JobSummary, 'id' | 'resultBytes'>) => AsyncGenerator<Uint8Array>;

/**
 * Bounds the memory that slow clients retain. Readers of one result share a buffer. Past `MAX_BUFFERED_BYTES`, other
 * results are read in slices, which is slower because Postgres decompresses the complete value for each slice.
 */
export function createResultStreamer(db: Db): StreamResult {
  // Limits concurrent large reads, which would otherwise exhaust the connection pool and time out.
  const limitConcurrency = pLimit(2);
  const buffersByJobId = new Map<string, { bytes: Promise<Uint8Array>; readerCount: number }>();
  let bufferedBytes = 0;

  async function readComplete(id: string): Promise<Uint8Array> {
    const { result } = await db.job.findUniqueOrThrow({ where: { id }, select: { result: true } });
    return Buffer.from(result ?? 'null');
  }

  async function readSlice(id: string, offset: number): Promise<Uint8Array> {
    const [row] = await db.$queryRaw<{ base64: string }[]>`
      SELECT encode(substr(convert_to(result, 'UTF8'), ${offset + 1}::int, ${SLICE_BYTES}::int), 'base64') AS base64
      FROM jobs WHERE id = ${id}::uuid`;
    if (!row) throw new Error(`Job ${id} was deleted while its result was being sent`);
    return Buffer.from(row.base64, 'base64');
  }

  return async function* streamResult({ id, resultBytes }) {
    let offset = 0;
    // Checked before each slice, so that a reader switches to a buffer as soon as one is available.
    while (!buffersByJobId.has(id) && bufferedBytes + resultBytes > MAX_BUFFERED_BYTES) {
      yield limitConcurrency(readSlice, id, offset);
      offset += SLICE_BYTES;
      if (offset >= resultBytes) return;
    }

    const buffer = buffersByJobId.get(id) ?? { bytes: limitConcurrency(readComplete, id), readerCount: 0 };
    if (buffer.readerCount++ === 0) {
      buffersByJobId.set(id, buffer);
      bufferedBytes += resultBytes;
    }
    try {
      yield (await buffer.bytes).subarray(offset);
    } finally {
      if (--buffer.readerCount === 0) {
        buffersByJobId.delete(id);
        bufferedBytes -= resultBytes;
      }
    }
  };
}
