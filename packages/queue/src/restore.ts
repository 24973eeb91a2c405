import type { Queue } from 'bullmq';
import { MAX_DEFERRAL_MS } from './deferral.ts';
import type { EventRef, JobRef } from './messages.ts';
import type { Queues } from './queues.ts';
import { enqueueRoundRobin } from './round-robin.ts';

/** BullMQ scores a delayed entry by its due time in milliseconds, multiplied by this. */
const DELAYED_SCORE_FACTOR = 4096;

// An id is orphaned unless it is in the `prioritized` set or the `wait` list, a consumer holds its lock, or its score in
// the `delayed` set is at most ARGV[1].
const FIND_ORPHANS_SCRIPT = `
  local orphans = {}
  for index = 2, #ARGV do
    local id = ARGV[index]
    local delayedScore = redis.call('ZSCORE', KEYS[4], id)
    if not (redis.call('ZSCORE', KEYS[1], id) or redis.call('EXISTS', KEYS[3] .. id .. ':lock') == 1
        or (delayedScore and tonumber(delayedScore) <= tonumber(ARGV[1])) or redis.call('LPOS', KEYS[2], id)) then
      table.insert(orphans, id)
    end
  end
  return orphans`;

export async function areJobsEnqueued(queues: Queues, jobs: JobRef[]): Promise<boolean> {
  return (await findOrphans(queues, queues.bull.jobs, jobs)).length === 0;
}

/** Re-enqueues the `jobs` whose queue entry is missing or orphaned, and returns their count. */
export async function restoreJobs(queues: Queues, jobs: JobRef[]): Promise<number> {
  const orphanedJobs = await removeOrphans(queues, queues.bull.jobs, jobs);
  if (orphanedJobs.length > 0) await enqueueRoundRobin(queues.redis, queues.bull.jobs, orphanedJobs);
  return orphanedJobs.length;
}

export async function restoreEvents(queues: Queues, events: EventRef[]): Promise<void> {
  for (const event of await removeOrphans(queues, queues.bull.events, events)) queues.enqueueEvent(event);
}

/** Schedules the reaper, unless it has the requested interval and a pending run. */
export async function restoreReaper({ bull: { reaper } }: Queues, intervalMs: number): Promise<void> {
  const [schedule, pendingRunCount] = await Promise.all([
    reaper.getJobScheduler('reap'),
    reaper.getJobCountByTypes('delayed', 'waiting', 'active'),
  ]);
  if (schedule?.every === intervalMs && pendingRunCount > 0) return;
  await reaper.removeJobScheduler('reap');
  await reaper.upsertJobScheduler('reap', { every: intervalMs });
}

async function findOrphans<Ref extends { id: string }>({ redis }: Queues, queue: Queue, refs: Ref[]): Promise<Ref[]> {
  const keys = ['prioritized', 'wait', '', 'delayed'].map((key) => queue.toKey(key));
  // Twice the longest deferral allows for clock skew between hosts.
  const maxDelayedScore = (Date.now() + 2 * MAX_DEFERRAL_MS) * DELAYED_SCORE_FACTOR;
  const args = [String(maxDelayedScore), ...refs.map(({ id }) => id)];
  const orphanedIds = new Set((await redis.eval(FIND_ORPHANS_SCRIPT, keys.length, [...keys, ...args])) as string[]);
  return refs.filter(({ id }) => orphanedIds.has(id));
}

/** Removes each orphaned entry, because BullMQ would discard a new entry with the same id as a duplicate. */
async function removeOrphans<Ref extends { id: string }>(queues: Queues, queue: Queue, refs: Ref[]): Promise<Ref[]> {
  const orphans = await findOrphans(queues, queue, refs);
  await Promise.all(orphans.map(({ id }) => queue.remove(id)));
  return orphans;
}
