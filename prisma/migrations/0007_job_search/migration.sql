-- Without pg_trgm, or the privilege to create it, the search returns the same jobs from a sequential scan.
DO $$
BEGIN
  CREATE EXTENSION IF NOT EXISTS pg_trgm;
  CREATE INDEX "jobs_description_idx" ON "jobs" USING GIN ("description" gin_trgm_ops);
EXCEPTION WHEN undefined_file OR undefined_object OR feature_not_supported OR insufficient_privilege THEN
  RAISE WARNING 'jobs_description_idx was not created: %', SQLERRM;
END $$;
