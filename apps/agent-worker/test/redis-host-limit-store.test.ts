import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { createHostRateLimiter } from '@trawl/fetch/host-rate-limiter';
import { connectQueues } from '@trawl/queue/queues';
import { createLog } from '@trawl/service/log';
import { startDedicatedRedis } from '@trawl/testkit/dedicated-servers';
import { waitUntil } from '@trawl/testkit/wait-until';
import { createRedisHostLimitStore } from '../src/redis-host-limit-store.ts';

const INTERVAL_MS = 50;
let server, queues, limiters;

beforeAll(async () => {
  server = await startDedicatedRedis();
  queues = await connectQueues(server.url, createLog('worker', { TRAWL_LOG_LEVEL: 'silent' }));
  limiters = [1, 2].map(() =>
    createHostRateLimiter({
      requestsPerS: 1000 / INTERVAL_MS,
      hostLimitStore: createRedisHostLimitStore(queues.redis),
    }),
  );
});
afterAll(async () => {
  await queues.close();
  await server.close();
});

async function acquireAndRelease(limiter, url, job = {}) {
  const controller = new AbortController();
  await limiter.acquireSlot({ url, job, signal: controller.signal }).finally(() => controller.abort());
}

async function expectSpacedRequests(requestLimiters, url) {
  const startedAt = performance.now();
  await Promise.all(requestLimiters.map((limiter) => acquireAndRelease(limiter, url)));
  expect(performance.now() - startedAt).toBeGreaterThanOrEqual((requestLimiters.length - 1) * INTERVAL_MS);
}

test('workers share one rate limit', () => expectSpacedRequests(Array(6).fill(limiters).flat(), 'http://rate.test/'));

test('a long pause applies to one workspace, and a short pause to all, on every worker', async () => {
  limiters[0].pauseHost('http://long.test/', { workspaceId: 'a' }, { status: 429, delayMs: 3_600_000 });
  await expect(acquireAndRelease(limiters[1], 'http://long.test/', { workspaceId: 'a' })).rejects.toThrow('3600 s');
  await acquireAndRelease(limiters[1], 'http://long.test/', { workspaceId: 'b' });

  limiters[0].pauseHost('http://short.test/', { workspaceId: 'a' }, { status: 503, delayMs: 10_000 });
  const job = { workspaceId: 'b', deadline: Date.now() + 2000 };
  await expect(acquireAndRelease(limiters[1], 'http://short.test/', job)).rejects.toThrow('HTTP 503');
});

test('each worker keeps its limit and pauses while Redis is down', async () => {
  limiters[0].pauseHost('http://paused.test/', {}, { status: 429, delayMs: 600_000 });
  queues.redis.disconnect();
  await waitUntil(() => queues.redis.status === 'end');
  await expectSpacedRequests(Array(6).fill(limiters[0]), 'http://outage.test/');
  await expect(acquireAndRelease(limiters[0], 'http://paused.test/')).rejects.toThrow('HTTP 429');
});
