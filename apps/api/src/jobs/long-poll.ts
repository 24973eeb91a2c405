import { type JobStatus, MAX_WAIT_S } from '@trawl/contract/jobs';
import { isTerminal } from '@trawl/contract/status';
import type { RequestContext } from '../http/routes.ts';
import type { JobWatcher } from './job-watcher.ts';

/** Returns the job, crawl or run from `readResource` once it is terminal, or after `query.wait` seconds. */
export async function readAfterWait<Resource extends { status: JobStatus }>(
  watcher: JobWatcher,
  { ids, res, query, reauthorize }: RequestContext<'getJob' | 'getCrawl' | 'getMonitorRun'>,
  readResource: () => Promise<Resource>,
): Promise<Resource> {
  if (!query.wait) return readResource();
  const subscription = watcher.watchJob(ids.id, res);
  const resource = await readResource();
  if (isTerminal(resource.status)) return resource;
  await subscription.waitForChange(Math.min(query.wait, MAX_WAIT_S) * 1000);
  await reauthorize();
  return readResource();
}
