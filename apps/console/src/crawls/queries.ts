import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Crawl } from '@trawl/contract/crawls';
import { useSession } from '../session/session.ts';
import { getPollDelayMs, getWaitSeconds } from '../ui/long-poll.ts';

export const CRAWLS_LINK = { to: '/crawls', label: 'Crawls' };

export function useCrawl(id: string): UseQueryResult<Crawl> {
  const { trawl } = useSession();
  return useQuery({
    queryKey: ['crawls', id],
    queryFn: ({ client, queryKey, signal }) =>
      trawl.crawls.get(id, { wait: getWaitSeconds(client.getQueryData<Crawl>(queryKey)), signal }),
    refetchInterval: ({ state }) => getPollDelayMs(state.data, state.error),
  });
}
