ALTER TYPE "crawl_page_kind" ADD VALUE 'overflow';

ALTER TABLE "crawls" ADD COLUMN "overflow_count" INTEGER NOT NULL DEFAULT 0,
    ADD COLUMN "exempt_count" INTEGER NOT NULL DEFAULT 0;

CREATE TABLE "crawl_invalidations" (
    "crawl_id" UUID NOT NULL,
    "seq" SERIAL NOT NULL,
    "data" TEXT NOT NULL,

    CONSTRAINT "crawl_invalidations_pkey" PRIMARY KEY ("crawl_id", "seq")
);

ALTER TABLE "crawl_invalidations" ADD CONSTRAINT "crawl_invalidations_crawl_id_fkey"
    FOREIGN KEY ("crawl_id") REFERENCES "crawls"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- A failed verification concerns one origin. The expression is a hash of the URL's host.
CREATE INDEX "crawl_pages_crawl_id_host_fetched_at_idx"
    ON "crawl_pages"("crawl_id", hashtext(split_part("url", '/', 3)), "fetched_at") WHERE (fetched_at IS NOT NULL);
DROP INDEX "crawl_pages_crawl_id_fetched_at_idx";

-- A row over 2 kB is compressed, and the default method then costs as much as the rest of its write.
DO $$
BEGIN
  EXECUTE 'ALTER TABLE "crawl_pages" ALTER COLUMN "evidence" SET COMPRESSION lz4, ALTER COLUMN "result" SET COMPRESSION lz4';
EXCEPTION WHEN feature_not_supported OR syntax_error THEN
  RAISE WARNING 'crawl_pages keeps the default compression: %', SQLERRM;
END $$;
