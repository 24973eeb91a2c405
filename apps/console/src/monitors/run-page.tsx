import { useQuery } from '@tanstack/react-query';
import { Change, type MonitorRun } from '@trawl/contract/monitors';
import { isTerminal } from '@trawl/contract/status';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { useSession } from '../session/session.ts';
import { StatusBadge } from '../ui/badge.tsx';
import { useListState } from '../ui/list-location.ts';
import { getPollDelayMs, getWaitSeconds } from '../ui/long-poll.ts';
import { EmptyState, ErrorNotice, Notice, Spinner } from '../ui/notices.tsx';
import { type BackLink, Card, Page, StatusSubtitle } from '../ui/page.tsx';
import { PagedList } from '../ui/paged-list.tsx';
import { ResourceBoundary } from '../ui/resource-boundary.tsx';
import { StatusFilter } from '../ui/status-filter.tsx';
import { CHANGE_TYPES, ChangeRow } from './change-row.tsx';
import { describeRunOutcome } from './components.tsx';

export function RunPage(): ReactNode {
  const { trawl } = useSession();
  const { id = '', runId = '' } = useParams();
  const back: BackLink = { to: `/monitors/${id}`, label: 'Monitor' };
  const query = useQuery({
    queryKey: ['monitors', id, 'run', runId],
    queryFn: ({ client, queryKey, signal }) =>
      trawl.monitors.getRun(id, runId, { wait: getWaitSeconds(client.getQueryData<MonitorRun>(queryKey)), signal }),
    refetchInterval: ({ state }) => getPollDelayMs(state.data, state.error),
  });
  return (
    <ResourceBoundary title="Run" back={back} query={query}>
      {(run) => (
        <Page
          title={`Run: ${describeRunOutcome(run).toLowerCase()}`}
          back={back}
          subtitle={
            <StatusSubtitle badge={<StatusBadge status={run.status} />} createdAt={run.created_at} id={run.id} />
          }
          actions={
            (run.job_id ?? run.crawl_id) && (
              <Link className="button" to={run.job_id ? `/jobs/${run.job_id}` : `/crawls/${run.crawl_id}`}>
                Open its {run.job_id ? 'job' : 'crawl'}
              </Link>
            )
          }
        >
          <ErrorNotice error={query.error} />
          {run.status === 'failed' && (
            <Notice tone="error">
              <strong>The run failed:</strong> {run.error}
            </Notice>
          )}
          <ChangesCard run={run} />
        </Page>
      )}
    </ResourceBoundary>
  );
}

function ChangesCard({ run }: { run: MonitorRun }): ReactNode {
  const { trawl } = useSession();
  const type = Change.shape.type.safeParse(useListState().filters.get('status')).data;
  if (!isTerminal(run.status) || run.change_count === 0) {
    return (
      <Card title="Changes">
        {isTerminal(run.status) ? (
          <EmptyState title={describeRunOutcome(run)}>
            {run.status !== 'succeeded' && <p>The last known values remain the baseline.</p>}
            {run.status === 'succeeded' && run.is_baseline && <p>Later runs are compared with this one.</p>}
          </EmptyState>
        ) : (
          <Spinner>The changes appear when the run ends</Spinner>
        )}
      </Card>
    );
  }
  const filterLabels = Change.shape.type.options.map(
    (name) => [name, `${CHANGE_TYPES[name].label} ${run.counts[name].toLocaleString('en')}`] as const,
  );
  return (
    <Card title="Changes" actions={<StatusFilter labels={Object.fromEntries(filterLabels)} />}>
      <PagedList
        label="Changes"
        queryKey={['monitors', run.monitor_id, 'changes', run.id, type]}
        fetchPage={(options) => trawl.monitors.fetchChangeList(run.monitor_id, { ...options, runId: run.id, type })}
        getRefetchInterval={() => false}
        isUnordered
        emptyState={<EmptyState title={`Nothing was ${type ?? 'found'}`} />}
        renderItem={(change, index) => (
          <ChangeRow key={`${change.value_id} ${index}`} monitorId={run.monitor_id} change={change} />
        )}
      />
    </Card>
  );
}
