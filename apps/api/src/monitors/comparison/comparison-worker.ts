import { connectDb, type Db } from '@trawl/db/client';
import type { EndedJob } from '@trawl/db/end-jobs';
import { compareRun } from './compare-run.ts';

/** A job's result and evidence are read and written in one statement each. */
const QUERY_TIMEOUT_MS = 120_000;

export interface ComparisonTask {
  databaseUrl: string;
  runId: string;
}

let db: Db | undefined;

export default function runComparisonTask({ databaseUrl, runId }: ComparisonTask): Promise<EndedJob | null> {
  return compareRun((db ??= connectDb(databaseUrl, QUERY_TIMEOUT_MS)), runId);
}
