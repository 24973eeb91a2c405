ALTER TABLE "jobs" ADD COLUMN "reuse_plans" BOOLEAN NOT NULL DEFAULT false;

CREATE TYPE "plan_status" AS ENUM ('learning', 'active', 'suspended');

CREATE TABLE "plans" (
    "id" UUID NOT NULL,
    "workspace_id" UUID NOT NULL,
    "key_hash" TEXT NOT NULL,
    "origin" TEXT NOT NULL,
    "description" TEXT NOT NULL,
    "json_schema" TEXT NOT NULL,
    "locale" TEXT,
    "status" "plan_status" NOT NULL DEFAULT 'learning',
    "revision" INTEGER NOT NULL DEFAULT 0,
    "format_version" INTEGER NOT NULL DEFAULT 0,
    "data" TEXT NOT NULL DEFAULT 'null',
    "locators" TEXT NOT NULL DEFAULT '[]',
    "lease_job_id" UUID,
    "replay_count" INTEGER NOT NULL DEFAULT 0,
    "fallback_count" INTEGER NOT NULL DEFAULT 0,
    "audit_count" INTEGER NOT NULL DEFAULT 0,
    "failed_audit_count" INTEGER NOT NULL DEFAULT 0,
    "last_failed_audit" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updated_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "plans_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "plans_key_hash_key" ON "plans"("key_hash");
CREATE INDEX "plans_workspace_id_id_idx" ON "plans"("workspace_id", "id");

ALTER TABLE "plans" ADD CONSTRAINT "plans_workspace_id_fkey"
    FOREIGN KEY ("workspace_id") REFERENCES "workspaces"("id") ON DELETE CASCADE ON UPDATE CASCADE;
