import { type Crawl, type CrawlPage, CrawlPageStatus } from '@trawl/contract/crawls';
import { ENDPOINTS } from '@trawl/contract/endpoints';
import { isTerminal } from '@trawl/contract/status';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { summarizeValue } from '../result/layout.ts';
import { useSession } from '../session/session.ts';
import { formatCount, Timestamp } from '../ui/format.tsx';
import { useListState } from '../ui/list-location.ts';
import { EmptyState } from '../ui/notices.tsx';
import { Card } from '../ui/page.tsx';
import { ListRow, PagedList, REFETCH_INTERVAL_MS } from '../ui/paged-list.tsx';
import { StatusFilter } from '../ui/status-filter.tsx';
import { getMethodLabel, PAGE_STATUSES, PageStatusBadge } from './page-status.tsx';

export function PagesCard({ crawl }: { crawl: Crawl }): ReactNode {
  const { trawl } = useSession();
  const status = CrawlPageStatus.safeParse(useListState().filters.get('status')).data;
  const isFinished = isTerminal(crawl.status);
  const filterLabels = Object.entries(PAGE_STATUSES).map(
    ([name, { label }]) => [name, `${label} ${crawl.counts[name as CrawlPageStatus].toLocaleString('en')}`] as const,
  );
  const exportPath = ENDPOINTS.exportCrawl.path.replace(':workspace_id', crawl.workspace_id).replace(':id', crawl.id);
  const exportLinks = crawl.counts.succeeded > 0 && (
    <div className="row">
      {['JSONL', 'CSV'].map((format) => (
        <a
          key={format}
          className="button"
          download
          href={`${exportPath}?format=${format.toLowerCase()}`}
          aria-label={`Export ${format}`}
        >
          <Download /> {format}
        </a>
      ))}
    </div>
  );

  return (
    <Card title="Pages" actions={exportLinks}>
      <div className="toolbar">
        <StatusFilter labels={Object.fromEntries(filterLabels)} />
      </div>
      <PagedList
        label="Pages"
        // `isFinished` causes one more fetch when the crawl ends.
        queryKey={['crawls', crawl.id, 'pages', status, isFinished]}
        fetchPage={(options) => trawl.crawls.fetchPageList(crawl.id, { ...options, status })}
        getRefetchInterval={() => !isFinished && REFETCH_INTERVAL_MS.busy}
        isUnordered
        emptyState={<EmptyState title={`No ${status ?? ''} pages${isFinished ? '' : ' yet'}`} />}
        renderItem={(page) => <PageRow key={page.id} crawlId={crawl.id} page={page} />}
      />
    </Card>
  );
}

function PageRow({ crawlId, page }: { crawlId: string; page: CrawlPage }): ReactNode {
  const { warnings, fetched_at: fetchedAt } = page;
  const methodLabel = getMethodLabel(page);
  return (
    <ListRow
      badge={<PageStatusBadge status={page.status} />}
      to={`/crawls/${crawlId}/pages/${page.id}`}
      title={page.url}
      subtitle={page.result ? summarizeValue(page.result) : page.error}
    >
      {warnings.length > 0 && <span className="warning-text">{formatCount(warnings.length, 'warning')}</span>}
      {methodLabel && <span>{methodLabel}</span>}
      {fetchedAt && <Timestamp at={fetchedAt} />}
    </ListRow>
  );
}
