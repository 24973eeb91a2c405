ALTER TABLE "jobs"
    ADD COLUMN "locale" TEXT,
    ADD COLUMN "timezone" TEXT,
    ADD COLUMN "token_budget" INTEGER,
    ADD COLUMN "warnings" TEXT;

ALTER TABLE "idempotency_keys"
    ADD COLUMN "resource_id" UUID,
    ALTER COLUMN "sealed_response" DROP NOT NULL;

CREATE INDEX "idempotency_keys_workspace_id_resource_id_idx" ON "idempotency_keys"("workspace_id", "resource_id");

CREATE INDEX "events_job_id_idx" ON "events"("job_id");

CREATE TABLE "deleted_usage" (
    "workspace_id" UUID NOT NULL,
    "day" DATE NOT NULL,
    "jobs" BIGINT NOT NULL,
    "unpriced_jobs" BIGINT NOT NULL,
    "model_calls" BIGINT NOT NULL,
    "input_tokens" BIGINT NOT NULL,
    "cached_input_tokens" BIGINT NOT NULL,
    "output_tokens" BIGINT NOT NULL,
    "search_count" BIGINT NOT NULL,
    "pages" BIGINT NOT NULL,
    "cost_usd" DECIMAL(20,10) NOT NULL,

    CONSTRAINT "deleted_usage_pkey" PRIMARY KEY ("workspace_id","day")
);

ALTER TABLE "deleted_usage" ADD CONSTRAINT "deleted_usage_workspace_id_fkey" FOREIGN KEY ("workspace_id") REFERENCES "workspaces"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- A key that had every permission keeps every permission.
UPDATE "api_keys" SET "permissions" = array_append("permissions", 'trawl.delete')
WHERE "permissions" @> ARRAY['trawl.create', 'trawl.read', 'trawl.list', 'trawl.cancel', 'trawl.webhook.read', 'trawl.webhook.manage'];
