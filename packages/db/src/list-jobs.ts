import type { JobStatus, Metadata } from '@trawl/contract/jobs';
import type { Db } from './client.ts';
import { computeMetadataTags } from './create-job.ts';
import { type Job, Prisma } from './generated/client.ts';
import { type JobSummary, SUMMARY_OMITTED_COLUMNS } from './read-jobs.ts';
import { sanitizeForPostgres } from './sanitize.ts';

export type JobPosition = Pick<Job, 'createdAt' | 'id'>;

interface JobFilter {
  status?: JobStatus;
  metadata?: Metadata;
  /** Whitespace-separated words that the description must contain, in any case. */
  search?: string;
  /** The position of the last job on the previous page. */
  after?: JobPosition;
}

const POSITION_COLUMNS = Prisma.sql`id, created_at AS "createdAt"`;
const NEWEST_FIRST = Prisma.sql`ORDER BY created_at DESC, id DESC`;
const RECENT_SCAN_LIMIT = 2000;

/** Returns up to `limit` jobs, newest first. `lastPosition` is set only if there is a next page. */
export async function listJobSummaries(
  db: Db,
  workspaceId: string,
  { status, metadata, search = '', after }: JobFilter,
  limit: number,
): Promise<{ summaries: JobSummary[]; lastPosition?: JobPosition }> {
  const fetchCount = limit + 1;
  const rangeCondition = Prisma.sql`workspace_id = ${workspaceId}::uuid
    ${status ? Prisma.sql`AND status = ${status}::job_status` : Prisma.empty}
    ${after ? Prisma.sql`AND (created_at, id) < (${after.createdAt}::timestamptz, ${after.id}::uuid)` : Prisma.empty}`;
  const conditions = (sanitizeForPostgres(search).match(/\S+/g) ?? []).map(
    (word) => Prisma.sql`description ~ ${toCaseInsensitivePattern(word)}`,
  );
  if (metadata) conditions.push(Prisma.sql`metadata_tags @> ${computeMetadataTags(workspaceId, metadata)}::text[]`);
  const page =
    conditions.length > 0
      ? await findMatchingJobs(db, rangeCondition, Prisma.join(conditions, ' AND '), fetchCount)
      : await db.$queryRaw<
          JobPosition[]
        >`SELECT ${POSITION_COLUMNS} FROM jobs WHERE ${rangeCondition} ${NEWEST_FIRST} LIMIT ${fetchCount}`;
  const summaries = await db.job.findMany({
    // Filters by `status` again, because it may have changed since the first query.
    where: { id: { in: page.slice(0, limit).map(({ id }) => id) }, status },
    omit: SUMMARY_OMITTED_COLUMNS,
    orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
  });
  return { summaries, lastPosition: page.length > limit ? page[limit - 1] : undefined };
}

/**
 * The planner prefers an ordered scan, which is fast only for frequent matches, so that scan is limited to
 * `RECENT_SCAN_LIMIT` rows. The fallback query uses the GIN indexes; MATERIALIZED stops the planner from choosing the
 * scan.
 */
async function findMatchingJobs(
  db: Db,
  rangeCondition: Prisma.Sql,
  matchCondition: Prisma.Sql,
  fetchCount: number,
): Promise<JobPosition[]> {
  const recentMatches = await db.$queryRaw<JobPosition[]>`
    WITH recent AS (SELECT id, created_at, description, metadata_tags FROM jobs WHERE ${rangeCondition} ${NEWEST_FIRST} LIMIT ${RECENT_SCAN_LIMIT})
    SELECT ${POSITION_COLUMNS} FROM recent WHERE ${matchCondition} ${NEWEST_FIRST} LIMIT ${fetchCount}`;
  if (recentMatches.length === fetchCount) return recentMatches;
  return db.$queryRaw<JobPosition[]>`
    WITH matches AS MATERIALIZED (SELECT id, created_at FROM jobs WHERE ${rangeCondition} AND ${matchCondition})
    SELECT ${POSITION_COLUMNS} FROM matches ${NEWEST_FIRST} LIMIT ${fetchCount}`;
}

/** Returns a regular expression for the literal `word`. ILIKE would fold only ASCII in a database with locale C. */
function toCaseInsensitivePattern(word: string): string {
  return word.replaceAll(/./gu, (char) => {
    const cases = new Set([char, char.toLowerCase(), char.toUpperCase()].filter((text) => text.length === char.length));
    if (cases.size > 1) return `[${[...cases].join('')}]`;
    return /[$()*+.?[\\\]^{|}]/.test(char) ? `\\${char}` : char;
  });
}
