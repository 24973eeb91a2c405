ALTER TABLE "jobs" ADD COLUMN "monitor_id" UUID, ADD COLUMN "page_state" TEXT;

CREATE TABLE "monitors" (
    "id" UUID NOT NULL,
    "workspace_id" UUID NOT NULL,
    "kind" TEXT NOT NULL,
    "request" TEXT NOT NULL,
    "json_schema" TEXT NOT NULL,
    "cron" TEXT NOT NULL,
    "timezone" TEXT NOT NULL,
    "key" TEXT[],
    "daily_token_budget" INTEGER NOT NULL,
    "webhook_id" UUID,
    "active" BOOLEAN NOT NULL,
    "next_run_at" TIMESTAMPTZ(3),
    "revision" INTEGER NOT NULL DEFAULT 0,
    "failure_count" INTEGER NOT NULL DEFAULT 0,
    "auto_paused_at" TIMESTAMPTZ(3),
    "has_baseline" BOOLEAN NOT NULL DEFAULT false,
    "has_complete_discovery" BOOLEAN NOT NULL DEFAULT false,
    "spent_tokens" INTEGER NOT NULL DEFAULT 0,
    "spent_on" DATE,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "deleted_at" TIMESTAMPTZ(3),

    CONSTRAINT "monitors_pkey" PRIMARY KEY ("id")
);

CREATE INDEX "monitors_workspace_id_id_idx" ON "monitors"("workspace_id", "id");
CREATE INDEX "monitors_next_run_at_idx" ON "monitors"("next_run_at");
CREATE INDEX "monitors_deleted_at_idx" ON "monitors"("deleted_at") WHERE (deleted_at IS NOT NULL);

ALTER TABLE "monitors" ADD CONSTRAINT "monitors_workspace_id_fkey"
    FOREIGN KEY ("workspace_id") REFERENCES "workspaces"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE TABLE "monitor_runs" (
    "id" UUID NOT NULL,
    "monitor_id" UUID NOT NULL,
    "status" "job_status" NOT NULL,
    "job_id" UUID,
    "crawl_id" UUID,
    "is_baseline" BOOLEAN NOT NULL,
    "added_count" INTEGER NOT NULL DEFAULT 0,
    "removed_count" INTEGER NOT NULL DEFAULT 0,
    "changed_count" INTEGER NOT NULL DEFAULT 0,
    "error" TEXT,
    "remaining_tokens" INTEGER NOT NULL,
    "has_paused_monitor" BOOLEAN NOT NULL DEFAULT false,
    "cursor" TEXT,
    "leased_until" TIMESTAMPTZ(3),
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "scheduled_at" TIMESTAMPTZ(3),
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "completed_at" TIMESTAMPTZ(3),

    CONSTRAINT "monitor_runs_pkey" PRIMARY KEY ("id")
);

CREATE INDEX "monitor_runs_monitor_id_id_idx" ON "monitor_runs"("monitor_id", "id");
CREATE INDEX "monitor_runs_created_at_idx" ON "monitor_runs"("created_at");
CREATE UNIQUE INDEX "monitor_runs_monitor_id_key" ON "monitor_runs"("monitor_id") WHERE (status = 'running'::job_status);

ALTER TABLE "monitor_runs" ADD CONSTRAINT "monitor_runs_monitor_id_fkey"
    FOREIGN KEY ("monitor_id") REFERENCES "monitors"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE TABLE "monitor_changes" (
    "seq" BIGSERIAL NOT NULL,
    "run_id" UUID NOT NULL,
    "monitor_id" UUID NOT NULL,
    "type" TEXT NOT NULL,
    "value_id" TEXT NOT NULL,
    "body" TEXT NOT NULL,

    CONSTRAINT "monitor_changes_pkey" PRIMARY KEY ("run_id", "seq")
);

CREATE INDEX "monitor_changes_monitor_id_seq_idx" ON "monitor_changes"("monitor_id", "seq");
CREATE INDEX "monitor_changes_monitor_id_value_id_seq_idx" ON "monitor_changes"("monitor_id", "value_id", "seq");

ALTER TABLE "monitor_changes" ADD CONSTRAINT "monitor_changes_run_id_fkey"
    FOREIGN KEY ("run_id") REFERENCES "monitor_runs"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE TABLE "monitor_pages" (
    "monitor_id" UUID NOT NULL,
    "id" UUID NOT NULL,
    "url" TEXT NOT NULL,
    "depth" INTEGER NOT NULL,
    "outcome" TEXT,
    "outcome_digest" TEXT NOT NULL,
    "snapshot" TEXT,

    CONSTRAINT "monitor_pages_pkey" PRIMARY KEY ("monitor_id", "id")
);

ALTER TABLE "monitor_pages" ADD CONSTRAINT "monitor_pages_monitor_id_fkey"
    FOREIGN KEY ("monitor_id") REFERENCES "monitors"("id") ON DELETE CASCADE ON UPDATE CASCADE;
