import { PRIORITY_LIMIT, type Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import type { JobRef } from './messages.ts';

// Round-robin across workspaces. A job's priority is its round number: that of its workspace's previous job plus 1 or,
// if the workspace has no waiting job, that of the queue head minus 1. The counters reset when the queue is empty.
// BullMQ stores the priority in the upper bits of an entry's score.
const ASSIGN_PRIORITIES_SCRIPT = `
  local head = redis.call('ZRANGE', KEYS[1], 0, 0, 'WITHSCORES')[2]
  local current = 2
  if head then
    current = math.max(math.floor(head / 2^32) - 1, tonumber(redis.call('HGET', KEYS[2], 'current') or 1))
    redis.call('HSET', KEYS[2], 'current', current)
  else
    redis.call('DEL', KEYS[2])
  end
  local rounds = {}
  for i, workspace in ipairs(ARGV) do
    rounds[i] = math.max(current, (redis.call('HGET', KEYS[2], workspace) or 0) + 1)
    redis.call('HSET', KEYS[2], workspace, rounds[i])
  end
  return rounds`;

/** Returns the priority of one new entry per item of `refs`. `roundsKey` stores the rounds of `queue`. */
export async function assignPriorities(
  redis: Redis,
  queue: Queue,
  roundsKey: string,
  refs: JobRef[],
): Promise<number[]> {
  const args = [queue.toKey('prioritized'), roundsKey, ...refs.map((ref) => ref.workspaceId)];
  const priorities = (await redis.eval(ASSIGN_PRIORITIES_SCRIPT, 2, args)) as number[];
  if (priorities.every((priority) => priority <= PRIORITY_LIMIT)) return priorities;
  // Priorities overflow after about two million rounds. Draining makes the reconciler re-enqueue with new priorities.
  await queue.drain();
  return [];
}

/** Enqueues `jobs` in FIFO order per workspace, so that one workspace's backlog does not block the others. */
export async function enqueueRoundRobin(redis: Redis, queue: Queue, jobs: JobRef[]): Promise<void> {
  const priorities = await assignPriorities(redis, queue, 'trawl:rounds', jobs);
  await queue.addBulk(
    priorities.map((priority, i) => ({ name: 'job', data: {}, opts: { jobId: jobs[i]?.id, priority } })),
  );
}
