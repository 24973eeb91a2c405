import type { HostLimitStore } from '@trawl/fetch/host-limit-store';
import type { Queues } from '@trawl/queue/queues';

const KEY_PREFIX = 'trawl:host:';

// A lock is a key whose value is its cause. Redis expires it, so the workers' clocks do not have to agree.
const TRY_ACQUIRE_SCRIPT = `
  local longest, index = 0, nil
  for i, key in ipairs(KEYS) do
    local remaining = redis.call('PTTL', key)
    if remaining > longest then longest, index = remaining, i end
  end
  if index then return { KEYS[index], longest, redis.call('GET', KEYS[index]) } end
  for i, key in ipairs(KEYS) do
    if tonumber(ARGV[2 * i]) > 0 then redis.call('SET', key, ARGV[2 * i - 1], 'PX', ARGV[2 * i]) end
  end
  return nil`;

const EXTEND_SCRIPT = `
  if tonumber(ARGV[2]) > math.max(redis.call('PTTL', KEYS[1]), 0) then
    redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
  end`;

/** Shares host rate limits between workers. Commands on `redis` must reject immediately while it is down. */
export function createRedisHostLimitStore(redis: Queues['redis']): HostLimitStore {
  return {
    async tryAcquire(locks) {
      const reply = (await redis.eval(TRY_ACQUIRE_SCRIPT, locks.length, [
        ...locks.map(({ key }) => KEY_PREFIX + key),
        ...locks.flatMap(({ cause, durationMs }) => [cause, String(durationMs)]),
      ])) as [key: string, durationMs: number, cause: string] | null;
      return reply && { key: reply[0].slice(KEY_PREFIX.length), durationMs: reply[1], cause: reply[2] };
    },
    async extendLock({ key, cause, durationMs }) {
      await redis.eval(EXTEND_SCRIPT, 1, KEY_PREFIX + key, cause, durationMs);
    },
  };
}
