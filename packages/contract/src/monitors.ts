import { z } from 'zod';
import { CreateCrawl } from './crawls.ts';
import { createLimitSchema, createTextSchema, Cursor, Pagination, Timestamp } from './fields.ts';
import { CreateJob, JobStatus } from './jobs.ts';
import type { Json } from './json.ts';
import { Timezone } from './locale.ts';
import { Evidence } from './trace.ts';

export const MONITOR_DEFAULTS = { timezone: 'UTC', daily_token_budget: 2_000_000 } as const;
export const MIN_TICK_INTERVAL_MINUTES = 5;
/** A monitor is paused after this many consecutive failed runs. */
export const MAX_FAILED_RUNS = 10;

/** Stable values of a failed run's `error` field. Any other is the error of its job or crawl. */
export const RUN_ERRORS = {
  tokenBudget: 'the monitor exhausted its daily_token_budget',
  comparison: 'the results could not be compared; the API has logged the cause',
} as const;

const PropertyName = createTextSchema(200).min(1);

/** Strict, because a misspelled `timezone` would run the monitor at the wrong time. */
const Schedule = z.strictObject({
  cron: createTextSchema(500).describe('Five fields, such as `0 6 * * *`, or a name such as `@hourly`'),
  timezone: Timezone.nullish().meta({ default: MONITOR_DEFAULTS.timezone, description: 'An IANA time zone name' }),
});

export const CreateMonitor = z.object({
  job: CreateJob.nullish().describe('The job that each run creates. Its `reuse_plans` defaults to true'),
  crawl: CreateCrawl.nullish().describe('The crawl that each run creates, in place of `job`'),
  schedule: Schedule,
  key: z
    .union([z.array(PropertyName).max(10), PropertyName], 'must be a list of at most 10 property names')
    .nullish()
    .describe('The properties that identify a row of a list. Inferred by default'),
  daily_token_budget: CreateJob.shape.token_budget.meta({
    default: MONITOR_DEFAULTS.daily_token_budget,
    description: 'Maximum input plus output tokens of all runs of one UTC day',
  }),
  webhook_id: CreateJob.shape.webhook_id.describe('The webhook that receives `monitor.changed` and `monitor.failed`'),
  active: z.boolean().nullish().meta({ default: true, description: 'If false, the schedule starts no run' }),
});
export type CreateMonitor = z.infer<typeof CreateMonitor>;

/** Each given field replaces the stored one as a whole. */
export const UpdateMonitor = CreateMonitor.partial();
export type UpdateMonitor = z.infer<typeof UpdateMonitor>;

const ChangeCounts = z.object({ added: z.int(), removed: z.int(), changed: z.int() });

export const MonitorRun = z.object({
  id: z.uuid(),
  monitor_id: z.uuid(),
  status: JobStatus,
  job_id: z.uuid().nullable(),
  crawl_id: z.uuid().nullable(),
  is_baseline: z.boolean().describe('True if the run has nothing to be compared with'),
  change_count: z.int(),
  counts: ChangeCounts,
  error: z.string().nullable(),
  scheduled_at: Timestamp.nullable().describe('The tick that started the run. Null for a run that was requested'),
  created_at: Timestamp,
  completed_at: Timestamp.nullable(),
});
export type MonitorRun = z.infer<typeof MonitorRun>;

export const Monitor = z.object({
  id: z.uuid(),
  workspace_id: z.uuid(),
  job: CreateJob.nullable(),
  crawl: CreateCrawl.nullable(),
  schedule: z.object({ cron: z.string(), timezone: z.string() }),
  key: z.array(z.string()).nullable(),
  daily_token_budget: z.int(),
  webhook_id: z.uuid().nullable(),
  active: z.boolean(),
  failure_count: z.int().describe('The number of consecutive failed runs'),
  auto_paused_at: Timestamp.nullable().describe(`Set once ${MAX_FAILED_RUNS} failed runs have paused the monitor`),
  next_run_at: Timestamp.nullable().describe('Null unless the monitor is active'),
  last_run: MonitorRun.nullable(),
  created_at: Timestamp,
});
export type Monitor = z.infer<typeof Monitor>;

const AnyJson = z.custom<Json>().meta({ description: 'Any JSON value' });

export const Change = z.object({
  type: z.enum(['added', 'removed', 'changed']),
  url: z.string().nullable().describe("The crawl's page, or the page on which a job found the value"),
  path: z.string().describe('A JSON Pointer into the current result, or the previous one if removed. Empty for a page'),
  key: AnyJson.describe('The identifying properties of the innermost row that has any, or null'),
  previous: AnyJson,
  current: AnyJson,
  evidence: z.object({ previous: z.array(Evidence), current: z.array(Evidence) }),
  value_id: z.string().describe('The same in every change of this value, row or page, whatever its index'),
  run_id: z.uuid(),
  detected_at: Timestamp,
});
export type Change = z.infer<typeof Change>;

export const ListMonitorsQuery = z.object({ limit: createLimitSchema(100, 20), cursor: Cursor });
export const ListChangesQuery = z.object({
  type: Change.shape.type.optional(),
  value_id: z
    .string()
    .regex(/^[\w-]{1,64}$/, 'must be the value_id of a change')
    .optional()
    .describe('Only the changes of one value'),
  limit: createLimitSchema(1000, 100),
  cursor: Cursor,
});

export const MonitorList = z.object({ data: z.array(Monitor), pagination: Pagination });
export type MonitorList = z.infer<typeof MonitorList>;
export const MonitorRunList = z.object({ data: z.array(MonitorRun), pagination: Pagination });
export type MonitorRunList = z.infer<typeof MonitorRunList>;
export const ChangeList = z.object({ data: z.array(Change), pagination: Pagination });
export type ChangeList = z.infer<typeof ChangeList>;
