import { hash } from 'node:crypto';
import type { Metadata } from '@trawl/contract/jobs';
import type { Db } from './client.ts';
import { type Job, Prisma } from './generated/client.ts';
import { type IdempotencyRecord, insertIdempotently } from './idempotency.ts';

export type NewJob = Pick<
  Job,
  | 'id'
  | 'workspaceId'
  | 'description'
  | 'jsonSchema'
  | 'suggestedUrls'
  | 'maxSteps'
  | 'timeoutS'
  | 'modelTier'
  | 'locale'
  | 'timezone'
  | 'tokenBudget'
  | 'reusePlans'
  | 'webhookId'
  | 'monitorId'
  | 'metadata'
  | 'metadataTags'
  | 'createdAt'
>;

/**
 * Returns one digest per `metadata` pair for the GIN index. Includes `workspaceId`, so workspaces share no index
 * entries.
 */
export function computeMetadataTags(workspaceId: string, metadata: Metadata): string[] {
  return Object.entries(metadata).map((pair) =>
    hash('sha256', JSON.stringify([workspaceId, ...pair]), 'base64url').slice(0, 22),
  );
}

/** Inserts `job`. Returns false and writes nothing if the key of `idempotencyRecord` already exists. */
export function createJob(
  db: Pick<Db, '$executeRaw'>,
  job: NewJob,
  idempotencyRecord: IdempotencyRecord | null,
): Promise<boolean> {
  const insert = Prisma.sql`
    INSERT INTO jobs (id, workspace_id, description, json_schema, suggested_urls, max_steps, timeout_s, model_tier,
                      locale, timezone, token_budget, reuse_plans, webhook_id, metadata, metadata_tags, created_at,
                      monitor_id)
    SELECT ${job.id}, ${job.workspaceId}, ${job.description}, ${job.jsonSchema}, ${job.suggestedUrls}, ${job.maxSteps},
           ${job.timeoutS}, ${job.modelTier}, ${job.locale}, ${job.timezone}, ${job.tokenBudget}, ${job.reusePlans},
           ${job.webhookId}, ${job.metadata}, ${job.metadataTags}, ${job.createdAt}, ${job.monitorId}`;
  return insertIdempotently(db, job.id, insert, idempotencyRecord);
}
