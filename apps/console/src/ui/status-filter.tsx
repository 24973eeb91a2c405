import { JobStatus } from '@trawl/contract/jobs';
import { isTerminal } from '@trawl/contract/status';
import type { ReactNode } from 'react';
import { STATUS_LABELS } from './badge.tsx';
import { useListState } from './list-location.ts';
import { REFETCH_INTERVAL_MS } from './paged-list.tsx';
import { ToggleGroup } from './toggle-group.tsx';

export function useStatusFilter(): JobStatus | undefined {
  return JobStatus.safeParse(useListState().filters.get('status')).data;
}

/** Edits the URL's `status` parameter. `labels` has its values. */
export function StatusFilter({ labels = STATUS_LABELS }: { labels?: Record<string, string> }): ReactNode {
  const { filters, setFilters } = useListState();
  const status = filters.get('status') ?? '';
  return (
    <ToggleGroup<string>
      label="Status"
      options={{ '': 'All', ...labels }}
      value={Object.hasOwn(labels, status) ? status : ''}
      onChange={(choice) => setFilters({ status: choice })}
    />
  );
}

export function getStatusRefetchInterval(items: { status: JobStatus }[]): number {
  return REFETCH_INTERVAL_MS[items.every(({ status }) => isTerminal(status)) ? 'idle' : 'busy'];
}
