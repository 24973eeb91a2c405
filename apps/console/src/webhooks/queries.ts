import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Webhook } from '@trawl/contract/webhooks';
import { useSession } from '../session/session.ts';
import { type Action, useAction } from '../ui/actions.ts';

/** Webhook queries poll, because the API has no event stream for deliveries. */
export const WEBHOOK_REFETCH_MS = 2000;

export function useWebhooks(refetchInterval?: number): UseQueryResult<Webhook[]> {
  const { trawl, hasPermission } = useSession();
  return useQuery({
    queryKey: ['webhooks', 'list'],
    queryFn: ({ signal }) => trawl.webhooks.list({ signal }),
    enabled: hasPermission('trawl.webhook.read'),
    refetchInterval,
  });
}

/** False if `id` is empty, or until a fresh list of webhooks has loaded. */
export function useIsWebhookDeleted(id: string | null): boolean {
  const { data, isFetchedAfterMount } = useWebhooks();
  return Boolean(id && isFetchedAfterMount && data?.every((webhook) => webhook.id !== id));
}

export function useWebhookAction<Result, Input = void>(
  mutationFn: (input: Input) => Promise<Result>,
): Action<Result, Input> {
  return useAction(['webhooks'], { mutationFn });
}
