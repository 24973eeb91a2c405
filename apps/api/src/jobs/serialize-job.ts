import type { Job, Usage } from '@trawl/contract/jobs';
import { isTerminal } from '@trawl/contract/status';
import { completeUsage } from '@trawl/contract/usage';
import type { JobWithResult } from '@trawl/db/read-results';
import { concatJson, type JsonText } from '../http/respond.ts';

/** Concatenates the stored JSON columns as text, which preserves key order and avoids parsing large results. */
export function serializeJob(job: JobWithResult & { result: string | null }): string;
export function serializeJob(job: JobWithResult): JsonText;
export function serializeJob(job: JobWithResult): JsonText {
  const createdAt = job.createdAt.toISOString();
  const fields: Omit<Job, 'json_schema' | 'metadata' | 'result' | 'warnings'> = {
    id: job.id,
    workspace_id: job.workspaceId,
    status: job.status,
    description: job.description,
    suggested_urls: job.suggestedUrls,
    max_steps: job.maxSteps,
    timeout_s: job.timeoutS,
    model_tier: job.modelTier,
    locale: job.locale,
    timezone: job.timezone,
    token_budget: job.tokenBudget,
    reuse_plans: job.reusePlans,
    webhook_id: job.webhookId,
    error: job.error,
    usage: getUsage(job),
    sources: job.status === 'succeeded' ? job.sources : null,
    unfound: job.unfound,
    attempts: job.attempts,
    enqueued_at: createdAt,
    started_at: job.startedAt?.toISOString() ?? null,
    completed_at: job.completedAt?.toISOString() ?? null,
    created_at: createdAt,
  };
  const storedJsonMembers = `"warnings":${job.warnings ?? '[]'},"metadata":${job.metadata},"json_schema":${job.jsonSchema}`;
  const prefix = `${JSON.stringify(fields).slice(0, -1)},${storedJsonMembers},"result":`;
  const result = job.result ?? 'null';
  return typeof result === 'string' ? `${prefix}${result}}` : concatJson(prefix, result, '}');
}

function getUsage({ status, startedAt, usage, modelTier }: JobWithResult): Usage | null {
  // Only workers write `usage`, so it is null in the row of a job that ended while queued.
  const storedUsage = isTerminal(status) && !startedAt ? {} : (usage as Partial<Usage> | null);
  return storedUsage && completeUsage(storedUsage, modelTier);
}
