CREATE TABLE "plan_sources" (
    "source_id" UUID NOT NULL,
    "plan_id" UUID NOT NULL,

    CONSTRAINT "plan_sources_pkey" PRIMARY KEY ("source_id", "plan_id")
);

CREATE INDEX "plan_sources_plan_id_idx" ON "plan_sources"("plan_id");

ALTER TABLE "plan_sources" ADD CONSTRAINT "plan_sources_plan_id_fkey"
    FOREIGN KEY ("plan_id") REFERENCES "plans"("id") ON DELETE CASCADE ON UPDATE CASCADE;
