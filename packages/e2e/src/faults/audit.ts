import type { Db } from '@trawl/db/client';
import type { Cluster } from './cluster.ts';
import { auditCrawls, getSubjectId } from './crawls.ts';
import type { Traffic } from './traffic.ts';

export interface InjectedFault {
  maxFailedJobs: number;
  /** Ids of the jobs that were running when the fault was injected. */
  inFlightJobIds: Set<string>;
}

export interface AuditReport {
  acceptedCount: number;
  succeededCount: number;
  crawlCount: number;
  /** Number of failed jobs by error message. */
  failed: Record<string, number>;
  /** Number of deliveries after the first for the same event. */
  redeliveryCount: number;
  violations: string[];
}

/** Checks the stored jobs and crawls against the requests recorded by the clients, the model and the webhook receiver. */
export async function auditRun(
  db: Db,
  cluster: Cluster,
  { accepted, acceptedCrawlIds }: Traffic,
  injectedFaults: InjectedFault[],
): Promise<AuditReport> {
  const jobs = await db.job.findMany();
  const deliveries = Map.groupBy(cluster.receiver.received, ({ event }) => getSubjectId(event));
  const loggedEventIds = new Set(
    (await db.delivery.findMany({ where: { statusCode: 200 } })).map(({ eventId }) => eventId),
  );
  const violations = [...accepted.keys()]
    .filter((id) => !jobs.some((job) => job.id === id))
    .map((id) => `${id} is lost`);
  const lossyFaults = injectedFaults.filter(({ maxFailedJobs }) => maxFailedJobs > 0);
  const failed: AuditReport['failed'] = {};

  for (const { id, status, attempts, result, error } of jobs) {
    const item = accepted.get(id);
    const received = deliveries.get(id) ?? [];
    const eventIds = [...new Set(received.map(({ headers }) => String(headers['x-trawl-event-id'])))];
    const invariants = {
      'was accepted': item !== undefined,
      'ended exactly once': attempts === 1 && (status === 'succeeded' || status === 'failed'),
      'ran at most once': cluster.modelCalls.filter((calledItem) => calledItem === item).length <= 1,
      'has its own result': status !== 'succeeded' || result === JSON.stringify({ item }),
      'failed only if in flight at a kill':
        status !== 'failed' || lossyFaults.some(({ inFlightJobIds }) => inFlightJobIds.has(id)),
      'was delivered under one event id': eventIds.length === 1,
      'was delivered as it is stored': received.every(({ event }) => event.job.status === status),
      'has its delivery logged': eventIds.every((eventId) => loggedEventIds.has(eventId)),
    };
    for (const [invariant, isSatisfied] of Object.entries(invariants)) {
      if (!isSatisfied) violations.push(`item ${item} (${status}, ${error}) violates the invariant "${invariant}"`);
    }
    if (error !== null) failed[error] = (failed[error] ?? 0) + 1;
  }

  violations.push(...(await auditCrawls(db, acceptedCrawlIds, cluster.receiver.received)));

  const failedDeliveries = await db.delivery.findMany({ where: { statusCode: null } });
  violations.unshift(...failedDeliveries.map(({ errorMessage }) => `a delivery failed: ${errorMessage}`));

  const failedCount = jobs.filter(({ status }) => status === 'failed').length;
  const maxFailedCount = lossyFaults.reduce((sum, { maxFailedJobs }) => sum + maxFailedJobs, 0);
  if (failedCount > maxFailedCount)
    violations.push(`${failedCount} jobs failed, but the killed processes ran at most ${maxFailedCount}`);

  return {
    acceptedCount: accepted.size,
    succeededCount: jobs.filter(({ status }) => status === 'succeeded').length,
    crawlCount: acceptedCrawlIds.size,
    failed,
    redeliveryCount: cluster.receiver.received.length - deliveries.size,
    violations,
  };
}
