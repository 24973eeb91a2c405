import type { Crawl } from '@trawl/contract/crawls';
import { formatCost } from '@trawl/contract/usage';
import { Network, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSession } from '../session/session.ts';
import { CreateLink } from '../ui/action-buttons.tsx';
import { StatusBadge } from '../ui/badge.tsx';
import { formatCount, formatUrls, Timestamp } from '../ui/format.tsx';
import { EmptyState, RequirePermission } from '../ui/notices.tsx';
import { Page } from '../ui/page.tsx';
import { ListRow, PagedList } from '../ui/paged-list.tsx';
import { getStatusRefetchInterval, StatusFilter, useStatusFilter } from '../ui/status-filter.tsx';

export function CrawlListPage(): ReactNode {
  const { trawl } = useSession();
  const status = useStatusFilter();
  const emptyState = status ? (
    <EmptyState icon={<SearchX />} title="No crawl matches" />
  ) : (
    <EmptyState icon={<Network />} title="No crawls yet">
      <p>A crawl asks one question of many pages: a list of URLs, or a whole site.</p>
      <CreateLink to="/crawls/new">Start your first crawl</CreateLink>
    </EmptyState>
  );
  return (
    <Page title="Crawls" actions={<CreateLink to="/crawls/new">New crawl</CreateLink>}>
      <RequirePermission action="list crawls" permission="trawl.list">
        <div className="row">
          <StatusFilter />
        </div>
        <div className="card">
          <PagedList
            label="Crawls"
            queryKey={['crawls', 'list', status]}
            fetchPage={(options) => trawl.crawls.fetchList({ ...options, status })}
            getRefetchInterval={getStatusRefetchInterval}
            emptyState={emptyState}
            renderItem={(crawl) => <CrawlRow key={crawl.id} crawl={crawl} />}
          />
        </div>
      </RequirePermission>
    </Page>
  );
}

function CrawlRow({ crawl }: { crawl: Crawl }): ReactNode {
  const { counts, usage } = crawl;
  return (
    <ListRow
      badge={<StatusBadge status={crawl.status} />}
      to={`/crawls/${crawl.id}`}
      title={crawl.description}
      subtitle={crawl.error ?? formatUrls(crawl.first_url, crawl.url_count)}
    >
      {crawl.stop_reason && <span className="warning-text">Stopped at a limit</span>}
      {counts.failed > 0 && <span className="warning-text">{counts.failed.toLocaleString('en')} failed</span>}
      <span>{formatCount(counts.succeeded, 'result')}</span>
      {Boolean(usage.cost_usd) && <span>{formatCost(usage.cost_usd ?? 0)}</span>}
      <Timestamp at={crawl.created_at} />
    </ListRow>
  );
}
