/** The properties of a job that determine how it waits for a host. */
export interface JobContext {
  jobId?: string | undefined;
  /** The scope of a long `Retry-After` pause. */
  workspaceId?: string | undefined;
  /** The time at which the job times out, in epoch milliseconds. */
  deadline?: number | undefined;
  /** True for a crawl, which yields a host's capacity to single jobs and retries a failed page itself. */
  isBackground?: boolean | undefined;
}

/** Frees the worker slot of job `jobId` until `wait` settles. */
export type SuspendJob = (jobId: string, wait: Promise<void>) => Promise<void>;
