import { measureBacklog } from '@trawl/db/backlog';
import { connectDb, type Db } from '@trawl/db/client';
import { measureCrawlBacklog } from '@trawl/db/frontier/active-crawls';
import { retryWhileUnavailable } from '@trawl/db/unavailable';
import { waitUntil } from '@trawl/testkit/wait-until';
import { auditRun, type AuditReport, type InjectedFault } from './audit.ts';
import { startCluster } from './cluster.ts';
import { blockCrawl, FAULTS, waitUntilBlocked } from './faults.ts';
import { startTraffic } from './traffic.ts';

const DRAIN_TIMEOUT_MS = 180_000;

interface FaultRunOptions {
  jobs: number;
  /** Number of times each fault is injected. */
  rounds: number;
  slotsPerWorker?: number;
  onFault?: (name: string) => void;
}

/** Runs at least `jobs` jobs, and at least one crawl per fault, while injecting every fault, and reports each violated invariant. */
export async function runFaults({ jobs, rounds, slotsPerWorker = 4, onFault }: FaultRunOptions): Promise<AuditReport> {
  await using disposables = new AsyncDisposableStack();
  const cluster = await startCluster(disposables, slotsPerWorker);
  const db = disposables.adopt(connectDb(cluster.postgres.url), (client) => client.$disconnect());
  const traffic = await startTraffic(cluster);
  const injectedFaults: InjectedFault[] = [];

  // Post enough jobs before each fault to fill every slot and leave some queued, and the remainder during the fault.
  const jobsPerFault = Math.ceil(jobs / rounds / FAULTS.length);
  const jobsBeforeFault = Math.max(2 * slotsPerWorker + 2, Math.ceil(jobsPerFault / 2));
  const jobsDuringFault = Math.max(2, jobsPerFault - jobsBeforeFault);

  for (let round = 0; round < rounds; round++) {
    for (const { name, barrierName, failsRunningJobs, inject } of FAULTS) {
      const targetIndex = round % 2;
      await blockCrawl(cluster, traffic, targetIndex);
      const barrier = cluster.barriers[barrierName];
      barrier.close();
      await traffic.postJobs(jobsBeforeFault);
      await waitUntilBlocked(cluster, barrierName);
      const maxFailedJobs = failsRunningJobs ? slotsPerWorker : 0;
      injectedFaults.push({ maxFailedJobs, inFlightJobIds: await listRunningJobIds(db) });
      onFault?.(name);
      const releaseBarrier = (): Promise<void> => {
        barrier.open();
        cluster.barriers.crawlPages.open();
        return traffic.postJobs(jobsDuringFault);
      };
      await inject({ ...cluster, traffic, targetIndex, releaseBarrier });
    }
  }

  // A timeout is ignored here, because `auditRun` reports the unfinished jobs and crawls.
  await waitUntil(() => isBacklogEmpty(db), DRAIN_TIMEOUT_MS).catch(() => {});
  return auditRun(db, cluster, traffic, injectedFaults);
}

async function listRunningJobIds(db: Db): Promise<Set<string>> {
  const jobs = await retryWhileUnavailable(() =>
    db.job.findMany({ where: { status: 'running' }, select: { id: true } }),
  );
  return new Set(jobs.map(({ id }) => id));
}

async function isBacklogEmpty(db: Db): Promise<boolean> {
  if ((await measureCrawlBacklog(db)).crawls > 0) return false;
  return (await measureBacklog(db)).every(({ count }) => count === 0);
}
