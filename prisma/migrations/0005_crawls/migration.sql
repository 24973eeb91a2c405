ALTER TABLE "deleted_usage" ADD COLUMN "crawls" BIGINT NOT NULL DEFAULT 0;

CREATE TABLE "crawls" (
    "id" UUID NOT NULL,
    "workspace_id" UUID NOT NULL,
    "status" "job_status" NOT NULL DEFAULT 'queued',
    "description" TEXT NOT NULL,
    "json_schema" TEXT NOT NULL,
    "origins" TEXT[],
    "first_url" TEXT NOT NULL,
    "url_count" INTEGER NOT NULL,
    "discover" TEXT,
    "max_pages" INTEGER NOT NULL,
    "timeout_s" INTEGER NOT NULL,
    "model_tier" TEXT NOT NULL,
    "locale" TEXT,
    "timezone" TEXT,
    "token_budget" INTEGER NOT NULL,
    "reuse_plans" BOOLEAN NOT NULL,
    "webhook_id" UUID,
    "monitor_id" UUID,
    "metadata" TEXT,
    "pending_count" INTEGER NOT NULL DEFAULT 0,
    "succeeded_count" INTEGER NOT NULL DEFAULT 0,
    "skipped_count" INTEGER NOT NULL DEFAULT 0,
    "failed_count" INTEGER NOT NULL DEFAULT 0,
    "scan_count" INTEGER NOT NULL DEFAULT 0,
    "model" TEXT,
    "model_calls" INTEGER NOT NULL DEFAULT 0,
    "input_tokens" INTEGER NOT NULL DEFAULT 0,
    "cached_input_tokens" INTEGER NOT NULL DEFAULT 0,
    "output_tokens" INTEGER NOT NULL DEFAULT 0,
    "page_loads" INTEGER NOT NULL DEFAULT 0,
    "cost_usd" DOUBLE PRECISION DEFAULT 0,
    "error" TEXT,
    "stop_reason" TEXT,
    "warnings" TEXT,
    "trap_state" TEXT,
    "is_discovery_complete" BOOLEAN NOT NULL DEFAULT true,
    "verification_failed_at" TIMESTAMPTZ(3),
    "is_closing" BOOLEAN NOT NULL DEFAULT false,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "started_at" TIMESTAMPTZ(3),
    "completed_at" TIMESTAMPTZ(3),
    "deleted_at" TIMESTAMPTZ(3),

    CONSTRAINT "crawls_pkey" PRIMARY KEY ("id")
);

CREATE INDEX "crawls_workspace_id_id_idx" ON "crawls"("workspace_id", "id");
CREATE INDEX "crawls_status_created_at_idx" ON "crawls"("status", "created_at");
CREATE INDEX "crawls_deleted_at_idx" ON "crawls"("deleted_at") WHERE (deleted_at IS NOT NULL);
CREATE INDEX "crawls_is_closing_idx" ON "crawls"("is_closing") WHERE is_closing;

ALTER TABLE "crawls" ADD CONSTRAINT "crawls_workspace_id_fkey"
    FOREIGN KEY ("workspace_id") REFERENCES "workspaces"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE TYPE "crawl_page_kind" AS ENUM ('extract', 'scan', 'sitemap');
CREATE TYPE "crawl_page_source" AS ENUM ('caller', 'discovered');
CREATE TYPE "crawl_page_status" AS ENUM ('pending', 'succeeded', 'skipped', 'failed');

CREATE TABLE "crawl_pages" (
    "id" UUID NOT NULL,
    "crawl_id" UUID NOT NULL,
    "seq" BIGSERIAL NOT NULL,
    "url" TEXT NOT NULL,
    "depth" INTEGER NOT NULL DEFAULT 0,
    "source" "crawl_page_source" NOT NULL,
    "kind" "crawl_page_kind" NOT NULL,
    "status" "crawl_page_status" NOT NULL DEFAULT 'pending',
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "crash_count" INTEGER NOT NULL DEFAULT 0,
    "available_at" TIMESTAMPTZ(3),
    "lease_id" UUID,
    "reextract_count" INTEGER NOT NULL DEFAULT 0,
    "needs_verification" BOOLEAN NOT NULL DEFAULT false,
    "content_key" TEXT,
    "is_unchanged" BOOLEAN NOT NULL DEFAULT false,
    "is_canonical" BOOLEAN NOT NULL DEFAULT true,
    "final_url" TEXT,
    "http_status" INTEGER,
    "reason" TEXT,
    "method" TEXT,
    "loader" TEXT,
    "result" TEXT,
    "evidence" TEXT,
    "error" TEXT,
    "warnings" TEXT,
    "page_state" TEXT,
    "fetched_at" TIMESTAMPTZ(3),

    CONSTRAINT "crawl_pages_pkey" PRIMARY KEY ("id")
);

CREATE INDEX "crawl_pages_crawl_id_kind_status_seq_idx" ON "crawl_pages"("crawl_id", "kind", "status", "seq");
CREATE INDEX "crawl_pages_crawl_id_available_at_seq_idx" ON "crawl_pages"("crawl_id", "available_at", "seq")
    WHERE (status = 'pending'::crawl_page_status);
CREATE INDEX "crawl_pages_crawl_id_fetched_at_idx" ON "crawl_pages"("crawl_id", "fetched_at") WHERE (fetched_at IS NOT NULL);
CREATE INDEX "crawl_pages_content_key_crawl_id_idx" ON "crawl_pages"("content_key", "crawl_id") WHERE (content_key IS NOT NULL);

ALTER TABLE "crawl_pages" ADD CONSTRAINT "crawl_pages_crawl_id_fkey"
    FOREIGN KEY ("crawl_id") REFERENCES "crawls"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE TABLE "crawl_batches" (
    "id" UUID NOT NULL,
    "crawl_id" UUID NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,
    "reserved_tokens" INTEGER NOT NULL DEFAULT 0,
    "write_number" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "crawl_batches_pkey" PRIMARY KEY ("id")
);

CREATE INDEX "crawl_batches_crawl_id_idx" ON "crawl_batches"("crawl_id");

ALTER TABLE "crawl_batches" ADD CONSTRAINT "crawl_batches_crawl_id_fkey"
    FOREIGN KEY ("crawl_id") REFERENCES "crawls"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE TABLE "crawl_checkpoints" (
    "crawl_id" UUID NOT NULL,
    "origin" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "verified_at" TIMESTAMPTZ(3),
    "last_page_id" UUID,
    "last_page_seq" BIGINT,

    CONSTRAINT "crawl_checkpoints_pkey" PRIMARY KEY ("crawl_id", "origin", "kind")
);

ALTER TABLE "crawl_checkpoints" ADD CONSTRAINT "crawl_checkpoints_crawl_id_fkey"
    FOREIGN KEY ("crawl_id") REFERENCES "crawls"("id") ON DELETE CASCADE ON UPDATE CASCADE;

CREATE TABLE "crawl_refutations" (
    "crawl_id" UUID NOT NULL,
    "seq" SERIAL NOT NULL,
    "data" TEXT NOT NULL,

    CONSTRAINT "crawl_refutations_pkey" PRIMARY KEY ("crawl_id", "seq")
);

ALTER TABLE "crawl_refutations" ADD CONSTRAINT "crawl_refutations_crawl_id_fkey"
    FOREIGN KEY ("crawl_id") REFERENCES "crawls"("id") ON DELETE CASCADE ON UPDATE CASCADE;
