import { type CreateJob, JOB_DEFAULTS } from '@trawl/contract/jobs';
import { computeMetadataTags, type NewJob } from '@trawl/db/create-job';
import { sanitizeForPostgres } from '@trawl/db/sanitize';
import type { Guard } from '@trawl/egress/guard';
import { v7 as uuidv7 } from 'uuid';
import { assertSchemaSize, parseSeedUrls } from '../http/extraction-fields.ts';

export interface JobRequest {
  workspaceId: string;
  body: CreateJob;
  /** The source text of `body.json_schema`. */
  jsonSchema: string;
  monitorId?: string;
}

/** Applies the defaults. Throws an `ApiError` for a request that cannot run. */
export function buildNewJob({ workspaceId, body, jsonSchema, monitorId }: JobRequest, guard: Guard): NewJob {
  assertSchemaSize(jsonSchema);
  const suggestedUrls = parseSeedUrls(body.suggested_urls ?? [], 'suggested_urls', guard);
  return {
    id: uuidv7(),
    workspaceId,
    description: sanitizeForPostgres(body.description),
    jsonSchema,
    suggestedUrls,
    maxSteps: body.max_steps ?? JOB_DEFAULTS.max_steps,
    timeoutS: body.timeout_s ?? JOB_DEFAULTS.timeout_s,
    modelTier: sanitizeForPostgres(body.model_tier ?? JOB_DEFAULTS.model_tier),
    locale: body.locale ?? null,
    timezone: body.timezone ?? null,
    tokenBudget: body.token_budget ?? null,
    reusePlans: body.reuse_plans ?? false,
    webhookId: body.webhook_id?.toLowerCase() ?? null,
    monitorId: monitorId ?? null,
    metadata: body.metadata ? JSON.stringify(body.metadata) : null,
    metadataTags: computeMetadataTags(workspaceId, body.metadata ?? {}),
    createdAt: new Date(),
  };
}
