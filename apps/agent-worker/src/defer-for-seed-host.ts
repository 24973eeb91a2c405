import { isUuid } from '@trawl/contract/fields';
import type { Db } from '@trawl/db/client';
import { findQueuedJob, markJobDeferred } from '@trawl/db/defer-job';
import { canWait, type HostRateLimiter, MIN_SUSPENSION_MS } from '@trawl/fetch/host-rate-limiter';

/**
 * Returns the time for which job `id` must stay queued because the host of its first seed is paused, or 0. If a backlog
 * were claimed instead, all its timeouts would run while the jobs wait for slots after the pause.
 */
export async function deferForSeedHost(db: Db, rateLimiter: HostRateLimiter, id: string): Promise<number> {
  const job = isUuid(id) ? await findQueuedJob(db, id) : null;
  const url = job?.suggestedUrls[0];
  if (!job || url === undefined || !URL.canParse(url)) return 0;
  const context = { workspaceId: job.workspaceId, deadline: Date.now() + job.timeoutS * 1000 };
  const pauseMs = await rateLimiter.getPauseMs(url, context);
  // The runner reports a pause that is longer than the job's timeout.
  if (pauseMs < MIN_SUSPENSION_MS || !canWait(context, pauseMs)) return 0;
  await markJobDeferred(db, id);
  return pauseMs;
}
