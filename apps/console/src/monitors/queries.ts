import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Monitor } from '@trawl/contract/monitors';
import { isTerminal } from '@trawl/contract/status';
import { useSession } from '../session/session.ts';
import { getPollDelayMs, getWaitSeconds } from '../ui/long-poll.ts';
import { REFETCH_INTERVAL_MS } from '../ui/paged-list.tsx';

export const MONITORS_LINK = { to: '/monitors', label: 'Monitors' };

export function useMonitor(id: string): UseQueryResult<Monitor> {
  const { trawl } = useSession();
  return useQuery({
    queryKey: ['monitors', id],
    async queryFn({ client, queryKey, signal }) {
      const lastRun = client.getQueryData<Monitor>(queryKey)?.last_run;
      const wait = getWaitSeconds(lastRun);
      // Only a run can be awaited. The next request reports any error, and does not depend on this run still existing.
      if (lastRun && wait) await trawl.monitors.getRun(id, lastRun.id, { wait, signal }).catch(() => {});
      return trawl.monitors.get(id, { signal });
    },
    refetchInterval: ({ state: { data, error } }) =>
      data && (getPollDelayMs(data.last_run, error) || REFETCH_INTERVAL_MS.idle),
  });
}

export function isRunning({ last_run: lastRun }: Monitor): boolean {
  return lastRun !== null && !isTerminal(lastRun.status);
}

export function getMonitorTitle({ job, crawl }: Monitor): string {
  return (job ?? crawl)?.description ?? '';
}
