import type { Db } from './client.ts';
import { Prisma } from './generated/client.ts';

const USAGE_COUNTERS = [
  'model_calls',
  'input_tokens',
  'cached_input_tokens',
  'output_tokens',
  'search_count',
  'pages',
] as const;
const TOTAL_COLUMNS = ['jobs', 'crawls', 'unpriced_jobs', ...USAGE_COUNTERS, 'cost_usd'] as const;

/** `day` is the UTC date of completion. `cost_usd` excludes the `unpriced_jobs`: jobs and crawls whose model has no known price. */
export type DailyUsage = Record<'workspace_id' | 'name' | 'day', string> &
  Record<(typeof TOTAL_COLUMNS)[number], number>;

export interface UsageFilter {
  workspaceId?: string;
  /** The first day to include, as `YYYY-MM-DD`. */
  since?: string;
}

function joinColumns(columns: readonly string[], format = (column: string): string => column): Prisma.Sql {
  return Prisma.raw(columns.map(format).join(', '));
}

type UsageTable = 'jobs' | 'crawls';

/** Returns the SQL expression for the usage field `name` of a row of `table`. */
function getUsageExpression(table: UsageTable, name: string): string {
  if (table === 'jobs') return `(usage->>'${name}')`;
  return { search_count: '0', pages: 'page_loads' }[name] ?? name;
}

/** Selects `workspace_id`, `day` and `TOTAL_COLUMNS` from `source`, whose rows are those of `table`. */
function buildTotalsQuery(table: UsageTable, source: Prisma.Sql): Prisma.Sql {
  const cost = Prisma.raw(getUsageExpression(table, 'cost_usd'));
  const modelCalls = Prisma.raw(getUsageExpression(table, 'model_calls'));
  return Prisma.sql`
    SELECT workspace_id, (completed_at AT TIME ZONE 'UTC')::date AS day,
      ${joinColumns(['jobs', 'crawls'], (name) => `${name === table ? 'count(*)' : '0'} AS ${name}`)},
      count(*) FILTER (WHERE ${cost} IS NULL AND ${modelCalls}::int > 0) AS unpriced_jobs,
      ${joinColumns(USAGE_COUNTERS, (name) => `coalesce(sum(${getUsageExpression(table, name)}::bigint), 0) AS ${name}`)},
      coalesce(sum(${cost}::numeric(20, 10)), 0) AS cost_usd
    FROM ${source} GROUP BY 1, 2`;
}

/** Adds the usage of `source`, whose rows are those of `table`, to `deleted_usage`. The row order prevents deadlocks. */
export function buildDeletedUsageInsert(table: UsageTable, source: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`
    INSERT INTO deleted_usage (workspace_id, day, ${joinColumns(TOTAL_COLUMNS)})
    ${buildTotalsQuery(table, source)} ORDER BY 1, 2
    ON CONFLICT (workspace_id, day) DO UPDATE
    SET ${joinColumns(TOTAL_COLUMNS, (name) => `${name} = deleted_usage.${name} + excluded.${name}`)}`;
}

/** Sums the usage of terminal jobs and crawls, including deleted ones, by workspace and day. */
export function listDailyUsage(db: Db, { workspaceId, since = '-infinity' }: UsageFilter): Promise<DailyUsage[]> {
  const inWorkspace = workspaceId === undefined ? Prisma.empty : Prisma.sql`AND workspace_id = ${workspaceId}::uuid`;
  const inRange = Prisma.sql`completed_at >= ${since}::text::timestamp AT TIME ZONE 'UTC' ${inWorkspace}`;
  return db.$queryRaw`
    SELECT workspace_id, name, to_char(day, 'YYYY-MM-DD') AS day,
      ${joinColumns(TOTAL_COLUMNS, (name) => `sum(${name})::float8 AS ${name}`)}
    FROM (
      ${buildTotalsQuery('jobs', Prisma.sql`jobs WHERE ${inRange}`)}
      UNION ALL
      ${buildTotalsQuery('crawls', Prisma.sql`crawls WHERE ${inRange}`)}
      UNION ALL
      SELECT workspace_id, day, ${joinColumns(TOTAL_COLUMNS)} FROM deleted_usage
      WHERE day >= ${since}::text::date ${inWorkspace}
    ) AS totals JOIN workspaces ON workspaces.id = workspace_id
    GROUP BY 1, 2, 3 ORDER BY 3, 2, 1`;
}
