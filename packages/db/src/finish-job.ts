import type { Usage, Warning } from '@trawl/contract/jobs';
import type { Evidence, Step } from '@trawl/contract/trace';
import type { Db } from './client.ts';
import { type EndedJob, INSERT_OUTBOX_EVENTS, SET_TERMINAL_COLUMNS } from './end-jobs.ts';
import { Prisma } from './generated/client.ts';
import { sanitizeForPostgres } from './sanitize.ts';
import { MAX_PARAMETER_CHARS, stageText } from './stage-text.ts';
import { buildStepsInsert } from './write-steps.ts';

const EVIDENCE_PER_CHUNK = 1000;
const TRANSACTION_TIMEOUT_MS = 600_000;

export type JobOutcome = { usage: Usage; warnings?: Warning[] } & (
  | { status: 'succeeded'; resultJson: string; evidence: Evidence[]; sources: string[]; pageState?: string | undefined }
  | { status: 'failed'; error: string }
);

/**
 * Atomically stores `outcome`, `lastSteps` and the webhook event of the running job `id`. If the job was already
 * cancelled or reaped, stores only the steps and the usage, and returns null. Idempotent.
 */
export async function finishJob(db: Db, id: string, outcome: JobOutcome, lastSteps: Step[]): Promise<EndedJob | null> {
  const evidence = outcome.status === 'succeeded' ? outcome.evidence : [];
  const resultJson = outcome.status === 'succeeded' ? outcome.resultJson : null;
  const isLargeResult = resultJson !== null && resultJson.length > MAX_PARAMETER_CHARS;

  // Inserts evidence in chunks to bound memory, and before the job update so that its row lock does not block
  // heartbeats.
  async function finishInChunks(tx: Prisma.TransactionClient): Promise<EndedJob[]> {
    for (let startIndex = EVIDENCE_PER_CHUNK; startIndex < evidence.length; startIndex += EVIDENCE_PER_CHUNK) {
      await tx.$executeRaw`${buildChunkInsert(id, evidence, startIndex)} FROM jobs WHERE id = ${id}::uuid ON CONFLICT DO NOTHING`;
    }
    const result = isLargeResult ? await stageText(tx, resultJson) : resultJson;
    const ended = await tx.$queryRaw<EndedJob[]>(buildFinishStatement(id, outcome, result, lastSteps));
    await tx.evidenceChunk.deleteMany({ where: { jobId: id, job: { status: { not: 'succeeded' } } } });
    return ended;
  }

  const [ended] = await (isLargeResult || evidence.length > EVIDENCE_PER_CHUNK
    ? db.$transaction(finishInChunks, { timeout: TRANSACTION_TIMEOUT_MS })
    : db.$queryRaw<EndedJob[]>(buildFinishStatement(id, outcome, resultJson, lastSteps)));
  if (ended) return ended;

  // If the row already matches `outcome`, an earlier call committed and its response was lost.
  const [alreadyEndedJob] = await db.$queryRaw<EndedJob[]>`
    WITH usage_update AS (UPDATE jobs SET usage = ${JSON.stringify(outcome.usage)}::json WHERE id = ${id}::uuid AND usage IS NULL)
    SELECT id, NULL AS event FROM jobs
    WHERE id = ${id}::uuid AND status = ${outcome.status}::job_status AND error IS NOT DISTINCT FROM ${getErrorMessage(outcome)}`;
  return alreadyEndedJob ?? null;
}

function getErrorMessage(outcome: JobOutcome): string | null {
  return outcome.status === 'failed' ? sanitizeForPostgres(outcome.error) : null;
}

function buildFinishStatement(
  id: string,
  outcome: JobOutcome,
  result: Prisma.Sql | string | null,
  lastSteps: Step[],
): Prisma.Sql {
  const success = outcome.status === 'succeeded' ? outcome : null;
  return Prisma.sql`
    WITH ended AS (
      UPDATE jobs SET ${SET_TERMINAL_COLUMNS},
        status = ${outcome.status}::job_status,
        result = ${result},
        result_bytes = ${Buffer.byteLength(success?.resultJson ?? '')},
        error = ${getErrorMessage(outcome)},
        page_state = ${success?.pageState ?? null},
        warnings = ${outcome.warnings?.length ? JSON.stringify(outcome.warnings) : null},
        usage = ${JSON.stringify(outcome.usage)}::json,
        sources = ${success?.sources.map(sanitizeForPostgres) ?? []}::text[],
        unfound = ${success?.evidence.filter((entry) => !entry.found).length ?? null}
      WHERE id = ${id}::uuid AND status = 'running'
      RETURNING id, status, webhook_id, completed_at
    ),
    steps_insert AS (${buildStepsInsert(id, lastSteps)}),
    evidence_insert AS (${buildChunkInsert(id, success?.evidence ?? [], 0)} FROM ended WHERE status = 'succeeded'),
    ${INSERT_OUTBOX_EVENTS}`;
}

function buildChunkInsert(id: string, evidence: Evidence[], startIndex: number): Prisma.Sql {
  const entries = JSON.stringify(evidence.slice(startIndex, startIndex + EVIDENCE_PER_CHUNK));
  return Prisma.sql`INSERT INTO evidence_chunks (job_id, first, entries) SELECT ${id}::uuid, ${startIndex}, ${entries}`;
}
