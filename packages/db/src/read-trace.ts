import type { JsonObject } from '@trawl/contract/json';
import type { Evidence, Step } from '@trawl/contract/trace';
import type { Db } from './client.ts';

const STEPS_PER_QUERY = 20;
const CHUNKS_PER_QUERY = 4;

/**
 * Yields the steps after `afterSeq` in order. Reads `STEPS_PER_QUERY` at a time, because each may contain a page view.
 */
export async function* readSteps(db: Db, jobId: string, afterSeq = -1): AsyncGenerator<Step> {
  for (;;) {
    const rows = await db.step.findMany({
      where: { jobId, seq: { gt: afterSeq } },
      orderBy: { seq: 'asc' },
      take: STEPS_PER_QUERY,
    });
    for (const { seq, at, action, summary, input, url, view } of rows) {
      const parsedInput = input === null ? null : (JSON.parse(input) as JsonObject);
      yield { seq, at: at.toISOString(), action, summary, input: parsedInput, url, view };
      afterSeq = seq;
    }
    if (rows.length < STEPS_PER_QUERY) return;
  }
}

export interface EvidenceFilter {
  found?: boolean;
  /** A JSON Pointer. Matches the entry at that path and its descendants. */
  path?: string;
}

export function matchesEvidenceFilter(entry: Evidence, { found = entry.found, path = '' }: EvidenceFilter): boolean {
  return entry.found === found && `${entry.path}/`.startsWith(`${path}/`);
}

/**
 * Yields matching entries from `startIndex` onward. `position` is the entry's index in the job's unfiltered evidence.
 */
export async function* readEvidence(
  db: Db,
  jobId: string,
  { found, path = '' }: EvidenceFilter,
  startIndex: number,
): AsyncGenerator<{ position: number; entry: Evidence }> {
  // The substring conditions skip chunks that cannot match; the loop below applies the exact filter.
  const foundText = found === undefined ? '' : `"found":${found}`;
  const pathText = JSON.stringify(path).slice(0, -1);
  for (;;) {
    const chunks = await db.$queryRaw<{ chunkStartIndex: number; entries: string }[]>`
      SELECT first AS "chunkStartIndex", entries FROM evidence_chunks
      WHERE job_id = ${jobId}::uuid
        AND first >= (SELECT max(first) FROM evidence_chunks WHERE job_id = ${jobId}::uuid AND first <= ${startIndex})
        AND strpos(entries, ${foundText}) > 0 AND strpos(entries, ${pathText}) > 0
      ORDER BY first LIMIT ${CHUNKS_PER_QUERY}`;
    for (const { chunkStartIndex, entries } of chunks) {
      for (const [index, entry] of (JSON.parse(entries) as Evidence[]).entries()) {
        const position = chunkStartIndex + index;
        if (position < startIndex) continue;
        startIndex = position + 1;
        if (matchesEvidenceFilter(entry, { found, path })) yield { position, entry };
      }
    }
    if (chunks.length < CHUNKS_PER_QUERY) return;
  }
}
