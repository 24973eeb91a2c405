import type { Step } from '@trawl/contract/trace';
import type { Db } from './client.ts';
import { Prisma } from './generated/client.ts';
import { sanitizeForPostgres } from './sanitize.ts';

/** Idempotent: skips steps whose `seq` is already stored. Writes nothing if the job was cancelled and then deleted. */
export async function writeSteps(db: Db, jobId: string, steps: Step[]): Promise<void> {
  await db.$executeRaw(buildStepsInsert(jobId, steps));
}

export function buildStepsInsert(jobId: string, steps: Step[]): Prisma.Sql {
  const rows = steps.map(({ seq, at, action, summary, input, url, view }) => ({
    seq,
    at,
    action: sanitizeForPostgres(action),
    summary: sanitizeForPostgres(summary),
    input: input && JSON.stringify(input),
    url: url && sanitizeForPostgres(url),
    view: view && sanitizeForPostgres(view),
  }));
  return Prisma.sql`
    INSERT INTO steps (job_id, seq, at, action, summary, input, url, view)
    SELECT ${jobId}::uuid, * FROM json_to_recordset(${JSON.stringify(rows)}::json)
      AS step (seq int, at timestamptz, action text, summary text, input text, url text, view text)
    WHERE EXISTS (SELECT FROM jobs WHERE id = ${jobId}::uuid)
    ON CONFLICT DO NOTHING`;
}
