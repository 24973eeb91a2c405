import { MAX_FAILED_RUNS, type Monitor, type MonitorRun } from '@trawl/contract/monitors';
import { Pause, Pencil, Play, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router';
import { getDiscoveryFields } from '../crawls/discovery-fields.ts';
import { useSession } from '../session/session.ts';
import { ActionButton, DeleteButton } from '../ui/action-buttons.tsx';
import { useAction, useDeleteAction, useIdempotencyKey } from '../ui/actions.ts';
import { StatusBadge } from '../ui/badge.tsx';
import { ElapsedTime, Timestamp } from '../ui/format.tsx';
import { EmptyState, ErrorNotice, Notice } from '../ui/notices.tsx';
import { Card, Page, StatList, StatusSubtitle } from '../ui/page.tsx';
import { ListRow, PagedList } from '../ui/paged-list.tsx';
import { RequestCard } from '../ui/request-card.tsx';
import { ResourceBoundary } from '../ui/resource-boundary.tsx';
import { UrlList } from '../ui/url-list.tsx';
import { describeRunOutcome, MonitorBadge } from './components.tsx';
import { getMonitorTitle, isRunning, MONITORS_LINK, useMonitor } from './queries.ts';
import { describeSchedule } from './schedule.ts';
import { HistoryCard } from './value-history.tsx';

export function MonitorPage(): ReactNode {
  const query = useMonitor(useParams().id ?? '');
  return (
    <ResourceBoundary title="Monitor" back={MONITORS_LINK} query={query}>
      {(monitor) => <LoadedMonitor monitor={monitor} refetchError={query.error} />}
    </ResourceBoundary>
  );
}

function LoadedMonitor({ monitor, refetchError }: { monitor: Monitor; refetchError: Error | null }): ReactNode {
  const { trawl } = useSession();
  const navigate = useNavigate();
  const { id, active, job, crawl, last_run: lastRun } = monitor;
  const sendWithKey = useIdempotencyKey('monitor run');
  const runAction = useAction(['monitors', id], {
    mutationFn: () =>
      sendWithKey([id, lastRun?.id], (idempotencyKey) => trawl.monitors.startRun(id, { idempotencyKey })),
  });
  const toggleAction = useAction(['monitors', id], {
    mutationFn: () => trawl.monitors.update(id, { active: !active }),
  });
  const deleteAction = useDeleteAction('monitors', id, () => trawl.monitors.delete(id));
  const request = job ?? crawl;
  const urls = crawl?.urls ?? job?.suggested_urls ?? [];
  // Changes with each transition of the last run, and so refetches the runs and the chart.
  const revision = `${lastRun?.id} ${lastRun?.status}`;

  const actions = (
    <>
      <ActionButton permission="trawl.create" disabled={isRunning(monitor)} onClick={() => runAction.mutate()}>
        <RotateCw /> Run now
      </ActionButton>
      <ActionButton permission="trawl.create" onClick={() => toggleAction.mutate()}>
        {active ? <Pause /> : <Play />} {active ? 'Pause' : 'Resume'}
      </ActionButton>
      <ActionButton permission="trawl.create" onClick={() => void navigate('edit')}>
        <Pencil /> Edit
      </ActionButton>
      <DeleteButton noun="monitor" action={deleteAction}>
        Its baseline, runs and changes are deleted permanently. To stop it for a while, pause it instead.
      </DeleteButton>
    </>
  );
  const subtitle = <StatusSubtitle badge={<MonitorBadge monitor={monitor} />} createdAt={monitor.created_at} id={id} />;

  return (
    <Page title={getMonitorTitle(monitor)} back={MONITORS_LINK} subtitle={subtitle} actions={actions}>
      <ErrorNotice error={runAction.error ?? toggleAction.error ?? deleteAction.error ?? refetchError} />
      {!active && monitor.auto_paused_at && (
        <Notice tone="error">Trawl paused this monitor after {MAX_FAILED_RUNS} failed runs in a row.</Notice>
      )}
      <StatList
        stats={{
          'Next run': monitor.next_run_at && <Timestamp at={monitor.next_run_at} />,
          'Last run': lastRun && <Timestamp at={lastRun.created_at} />,
          'Failures in a row': monitor.failure_count,
          Schedule: describeSchedule(monitor.schedule),
        }}
      />
      <HistoryCard monitorId={id} isCrawl={crawl !== null} revision={revision} />
      <Card title="Runs">
        <PagedList
          label="Runs"
          queryKey={['monitors', id, 'runs', revision]}
          fetchPage={(options) => trawl.monitors.fetchRunList(id, options)}
          getRefetchInterval={() => false}
          emptyState={
            <EmptyState title="No runs yet">
              <p>The first run is the baseline that later runs are compared with.</p>
            </EmptyState>
          }
          renderItem={(run) => <RunRow key={run.id} run={run} />}
        />
      </Card>
      {request && (
        <RequestCard
          request={{ ...request, webhook_id: monitor.webhook_id }}
          fields={{
            'Each run is': crawl ? 'A crawl' : 'A job',
            'Starts from': urls.length > 0 ? <UrlList urls={urls} /> : 'A web search',
            ...(crawl && getDiscoveryFields(crawl)),
            'Row key': monitor.key?.join(', ') ?? 'Inferred',
            'Daily token budget': monitor.daily_token_budget.toLocaleString('en'),
          }}
        />
      )}
    </Page>
  );
}

function RunRow({ run }: { run: MonitorRun }): ReactNode {
  const counts = Object.entries(run.counts).flatMap(([type, count]) =>
    count > 0 ? `${count.toLocaleString('en')} ${type}` : [],
  );
  return (
    <ListRow
      badge={<StatusBadge status={run.status} />}
      to={`/monitors/${run.monitor_id}/runs/${run.id}`}
      title={describeRunOutcome(run)}
      subtitle={run.error ?? counts.join(', ')}
    >
      {run.scheduled_at === null && <span>Manual</span>}
      <span className="duration">
        <ElapsedTime from={run.created_at} to={run.completed_at} />
      </span>
      <Timestamp at={run.created_at} />
    </ListRow>
  );
}
