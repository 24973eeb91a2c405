import type { SuspendJob } from '@trawl/fetch/job-context';
import { Semaphore } from 'async-mutex';

/** A suspended job keeps its thread and browser context, and its timeout runs. */
const MAX_SUSPENDED_PER_SLOT = 3;
/** A resuming job precedes unclaimed ones, because its timeout is already running. */
const RESUME_PRIORITY = 1;

/** Limits the number of active jobs. A job that waits for a host is suspended, and another job uses its slot. */
export interface JobSlots {
  /** Calls `runJob`, which must not reject, when a slot is free. Resolves when the job ends or is first suspended. */
  runInSlot(jobId: string, runJob: () => Promise<void>): Promise<void>;
  suspendJob: SuspendJob;
  /** Skips the jobs that have not started, and resolves when all others have ended. */
  drain(): Promise<void>;
}

interface StartedJob {
  ended: Promise<void>;
  onSuspended: () => void;
  /** Set while the job holds no slot. `resumed` is shared by the job's concurrent loads. */
  suspension?: { resumed?: Promise<void> } | undefined;
}

export function createJobSlots(slotCount: number): JobSlots {
  const semaphore = new Semaphore(slotCount);
  const jobs = new Map<string, StartedJob>();
  let isDraining = false;

  function canSuspend(): boolean {
    return [...jobs.values()].filter(({ suspension }) => suspension).length < slotCount * MAX_SUSPENDED_PER_SLOT;
  }

  async function resumeJob(jobId: string, job: StartedJob): Promise<void> {
    await semaphore.acquire(1, RESUME_PRIORITY);
    if (jobs.get(jobId) === job) job.suspension = undefined;
    else semaphore.release();
  }

  return {
    async runInSlot(jobId, runJob) {
      await semaphore.acquire();
      if (isDraining || jobs.has(jobId)) return semaphore.release();
      const suspended = Promise.withResolvers<void>();
      const job: StartedJob = {
        onSuspended: suspended.resolve,
        ended: Promise.resolve()
          .then(runJob)
          .finally(() => {
            jobs.delete(jobId);
            if (!job.suspension) semaphore.release();
          }),
      };
      jobs.set(jobId, job);
      await Promise.race([job.ended, suspended.promise]);
    },

    async suspendJob(jobId, wait) {
      const job = jobs.get(jobId);
      if (job && !job.suspension && canSuspend()) {
        job.suspension = {};
        semaphore.release();
        job.onSuspended();
      }
      try {
        await wait;
      } finally {
        if (job?.suspension) await (job.suspension.resumed ??= resumeJob(jobId, job));
      }
    },

    async drain() {
      isDraining = true;
      await Promise.all([...jobs.values()].map(({ ended }) => ended));
    },
  };
}
