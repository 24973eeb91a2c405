import type { Crawl, StopReason } from '@trawl/contract/crawls';
import { isTerminal } from '@trawl/contract/status';
import { Ban } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { useSession } from '../session/session.ts';
import { ActionButton, DeleteButton } from '../ui/action-buttons.tsx';
import { useAction, useDeleteAction } from '../ui/actions.ts';
import { StatusBadge } from '../ui/badge.tsx';
import { ElapsedTime, formatUrls } from '../ui/format.tsx';
import { ErrorNotice, Notice, WarningNotices } from '../ui/notices.tsx';
import { Page, StatList, StatusSubtitle } from '../ui/page.tsx';
import { RequestCard } from '../ui/request-card.tsx';
import { ResourceBoundary } from '../ui/resource-boundary.tsx';
import { getUsageStats } from '../ui/usage.ts';
import { CrawlProgress } from './crawl-progress.tsx';
import { getDiscoveryFields } from './discovery-fields.ts';
import { PagesCard } from './pages-card.tsx';
import { CRAWLS_LINK, useCrawl } from './queries.ts';

const STOP_REASONS: Record<StopReason, string> = {
  max_pages: 'its page limit',
  token_budget: 'its token budget',
  url_limit: 'the limit on pages that are scanned only for links',
};

export function CrawlPage(): ReactNode {
  const query = useCrawl(useParams().id ?? '');
  return (
    <ResourceBoundary title="Crawl" back={CRAWLS_LINK} query={query}>
      {(crawl) => <LoadedCrawl crawl={crawl} refetchError={query.error} />}
    </ResourceBoundary>
  );
}

function LoadedCrawl({ crawl, refetchError }: { crawl: Crawl; refetchError: Error | null }): ReactNode {
  const { trawl } = useSession();
  const { id, status, usage, monitor_id: monitorId, stop_reason: stopReason } = crawl;
  const cancelAction = useAction(['crawls', id], { mutationFn: () => trawl.crawls.cancel(id) });
  const deleteAction = useDeleteAction('crawls', id, () => trawl.crawls.delete(id));
  const actions = isTerminal(status) ? (
    <DeleteButton noun="crawl" action={deleteAction}>
      Its pages, results and evidence are deleted permanently.
    </DeleteButton>
  ) : (
    <ActionButton permission="trawl.cancel" onClick={() => cancelAction.mutate()}>
      <Ban /> Cancel crawl
    </ActionButton>
  );
  const subtitle = <StatusSubtitle badge={<StatusBadge status={status} />} createdAt={crawl.created_at} id={id} />;

  return (
    <Page title={crawl.description} back={CRAWLS_LINK} subtitle={subtitle} actions={actions}>
      <ErrorNotice error={cancelAction.error ?? deleteAction.error ?? refetchError} />
      {status === 'failed' && (
        <Notice tone="error">
          <strong>The crawl failed:</strong> {crawl.error}
        </Notice>
      )}
      {status === 'cancelled' && (
        <Notice tone="neutral">The crawl was cancelled. Its results so far remain readable.</Notice>
      )}
      {stopReason && status !== 'failed' && (
        <Notice tone="warning">The crawl stopped at {STOP_REASONS[stopReason]}, so pages may be missing.</Notice>
      )}
      <WarningNotices warnings={crawl.warnings} />
      <CrawlProgress crawl={crawl} />
      <StatList
        stats={{
          Ran: crawl.started_at && <ElapsedTime from={crawl.started_at} to={crawl.completed_at} />,
          'Page loads': usage.pages.toLocaleString('en'),
          ...getUsageStats(usage),
        }}
      />
      <PagesCard crawl={crawl} />
      <RequestCard
        request={crawl}
        fields={{
          'Started from': formatUrls(crawl.first_url, crawl.url_count),
          Monitor: monitorId && <Link to={`/monitors/${monitorId}`}>{monitorId}</Link>,
          ...getDiscoveryFields(crawl),
        }}
      />
    </Page>
  );
}
