import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { connectRedis } from '@trawl/queue/redis';
import type { TestService, TestStack } from '@trawl/testkit/stack';
import { waitUntil } from '@trawl/testkit/wait-until';
import type { Cluster } from './cluster.ts';
import type { Traffic } from './traffic.ts';

export interface FaultContext extends Cluster {
  traffic: Traffic;
  /** Index (0 or 1) of the process to target in each pair of services. */
  targetIndex: number;
  /** Opens the barrier and posts more jobs while the fault is active. */
  releaseBarrier: () => Promise<void>;
}

export interface Fault {
  name: string;
  /** The barrier that blocks requests until the fault is injected. */
  barrierName: 'work' | 'deliveries';
  /** Set if the jobs in one worker's slots may fail. Other faults must fail no job. */
  failsRunningJobs?: boolean;
  inject: (context: FaultContext) => Promise<unknown>;
}

const CRAWL_START_TIMEOUT_MS = 120_000;

const runTwice = <T>(operation: (index: number) => Promise<T>): Promise<T[]> => Promise.all([0, 1].map(operation));

// Recovery from the first two faults requires a timeout, which elapses while the remaining faults run.
export const FAULTS: Fault[] = [
  {
    name: 'kill -9 a worker',
    barrierName: 'work',
    failsRunningJobs: true,
    inject: ({ replaceService, targetIndex, releaseBarrier }) =>
      replaceService('worker', targetIndex, 'SIGKILL', releaseBarrier),
  },
  {
    name: 'kill -9 both dispatchers',
    barrierName: 'deliveries',
    inject: ({ replaceService, releaseBarrier }) =>
      Promise.all([
        replaceService('dispatcher', 0, 'SIGKILL'),
        replaceService('dispatcher', 1, 'SIGKILL', releaseBarrier),
      ]),
  },
  {
    name: 'crash Postgres',
    barrierName: 'work',
    async inject({ postgres, traffic, releaseBarrier }) {
      await postgres.stop('SIGQUIT');
      const pendingPosts = releaseBarrier();
      assert.deepEqual(await runTwice(() => traffic.postOnce()), [503, 503]);
      await postgres.start();
      await pendingPosts;
    },
  },
  {
    name: 'kill -9 an API',
    barrierName: 'work',
    async inject({ replaceService, targetIndex, releaseBarrier, traffic }) {
      const initialAcceptedCount = traffic.accepted.size;
      const pendingPosts = releaseBarrier();
      await waitUntil(() => traffic.accepted.size > initialAcceptedCount);
      await Promise.all([replaceService('api', targetIndex, 'SIGKILL'), pendingPosts]);
    },
  },
  {
    name: 'kill -9 Chromium',
    barrierName: 'work',
    failsRunningJobs: true,
    async inject({ services, targetIndex, releaseBarrier }) {
      const children = execFileSync('pgrep', ['-P', String(services.worker[targetIndex]!.pid)], { encoding: 'utf8' });
      for (const pid of children.trim().split('\n')) process.kill(Number(pid), 'SIGKILL');
      await releaseBarrier();
    },
  },
  {
    name: 'kill -9 Redis',
    barrierName: 'work',
    async inject({ redis, traffic, releaseBarrier }) {
      await redis.stop('SIGKILL');
      assert.deepEqual(await runTwice(() => traffic.postOnce()), [201, 201]);
      await releaseBarrier();
      await redis.start();
    },
  },
  {
    name: 'flush Redis',
    barrierName: 'work',
    async inject({ redis, releaseBarrier }) {
      const client = connectRedis(redis.url, {});
      await client.flushall().finally(() => client.disconnect());
      await releaseBarrier();
    },
  },
  {
    name: 'SIGTERM one of each service',
    barrierName: 'work',
    async inject({ replaceService, services, targetIndex, releaseBarrier }) {
      const worker = services.worker[targetIndex]!;
      const releaseWhenDraining = (): Promise<void> =>
        waitUntil(() => worker.getOutput().includes('"stopping"')).then(releaseBarrier);
      const exitStatuses = await Promise.all([
        replaceService('worker', targetIndex, 'SIGTERM', releaseWhenDraining),
        replaceService('api', targetIndex, 'SIGTERM'),
        replaceService('dispatcher', targetIndex, 'SIGTERM'),
      ]);
      assert.deepEqual(exitStatuses, ['exit code 0', 'exit code 0', 'exit code 0']);
    },
  },
];

/** Resolves once the barrier blocks a delivery or, for `work`, a job in every slot of both workers. */
export async function waitUntilBlocked(
  { barriers, services, stack, slotsPerWorker }: Cluster,
  barrierName: Fault['barrierName'],
): Promise<void> {
  const isWorkerSaturated = async (worker: TestService): Promise<boolean> =>
    (await readGauge(stack, worker, 'trawl_jobs_in_flight')) === slotsPerWorker;
  if (barrierName === 'deliveries') await waitUntil(() => barriers.deliveries.getBlockedCount() > 0);
  else
    await waitUntil(
      async () =>
        barriers.work.getBlockedCount() >= 2 * slotsPerWorker &&
        (await Promise.all(services.worker.map(isWorkerSaturated))).every(Boolean),
    );
}

/** Posts crawls until worker `targetIndex` holds a batch and the site blocks a page. */
export async function blockCrawl(
  { barriers, services, stack }: Cluster,
  traffic: Traffic,
  targetIndex: number,
): Promise<void> {
  const countBatches = (): Promise<number[]> =>
    Promise.all(services.worker.map((worker) => readGauge(stack, worker, 'trawl_crawl_batches_in_flight')));
  barriers.crawlPages.close();
  for (let postedCount = 1; postedCount === 1 || !(await countBatches())[targetIndex]; postedCount++) {
    await traffic.postCrawl();
    await waitUntil(async () => (await countBatches()).reduce((a, b) => a + b) >= postedCount, CRAWL_START_TIMEOUT_MS);
  }
  await waitUntil(() => barriers.crawlPages.getBlockedCount() > 0, CRAWL_START_TIMEOUT_MS);
}

async function readGauge({ adminToken }: TestStack, { url }: TestService, name: string): Promise<number> {
  const headers = { authorization: `Basic ${btoa(`admin:${adminToken}`)}` };
  const metrics = await (await fetch(`${url}/metrics`, { headers })).text();
  return Number(new RegExp(`^${name} (\\d+)$`, 'm').exec(metrics)?.[1]);
}
