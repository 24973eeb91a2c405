import { useQuery } from '@tanstack/react-query';
import type { CrawlPage } from '@trawl/contract/crawls';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { ResultCard } from '../result/result-card.tsx';
import { useSession } from '../session/session.ts';
import { ExternalLink } from '../ui/external-link.tsx';
import { Timestamp } from '../ui/format.tsx';
import { ErrorNotice, Notice, WarningNotices } from '../ui/notices.tsx';
import { Page, StatList } from '../ui/page.tsx';
import { REFETCH_INTERVAL_MS } from '../ui/paged-list.tsx';
import { ResourceBoundary } from '../ui/resource-boundary.tsx';
import { getMethodLabel, PageStatusBadge } from './page-status.tsx';

/** The outcome of one page of a crawl. */
export function PageResultPage(): ReactNode {
  const { trawl } = useSession();
  const { id = '', pageId = '' } = useParams();
  const back = { to: `/crawls/${id}`, label: 'Crawl' };
  const query = useQuery({
    queryKey: ['crawls', id, 'page', pageId],
    queryFn: ({ signal }) => trawl.crawls.getPage(id, pageId, { signal }),
    refetchInterval: ({ state }) => state.data?.status === 'pending' && REFETCH_INTERVAL_MS.idle,
  });

  function renderPage(page: CrawlPage): ReactNode {
    const { status, method, fetched_at: fetchedAt } = page;
    const subtitle = (
      <>
        <PageStatusBadge status={status} />
        <ExternalLink url={page.final_url ?? page.url} />
      </>
    );
    return (
      <Page title={page.url} back={back} subtitle={subtitle}>
        <ErrorNotice error={query.error} />
        {status === 'pending' && <Notice tone="neutral">This page has not been extracted.</Notice>}
        {status !== 'pending' && page.error && (
          <Notice tone={status === 'failed' ? 'error' : 'neutral'}>
            <strong>{status === 'failed' ? 'The page failed:' : 'The page was skipped:'}</strong> {page.error}
          </Notice>
        )}
        <WarningNotices warnings={page.warnings} />
        <StatList
          stats={{
            Method: getMethodLabel(page),
            'HTTP status': page.http_status,
            Fetched: fetchedAt && <Timestamp at={fetchedAt} />,
          }}
        />
        {page.result && (
          <ResultCard
            result={page.result}
            source={{
              id: page.id,
              fetchedAt,
              method,
              listEvidence: (filter) => trawl.crawls.listEvidence(id, page.id, filter),
            }}
          />
        )}
      </Page>
    );
  }

  return (
    <ResourceBoundary title="Page" back={back} query={query}>
      {renderPage}
    </ResourceBoundary>
  );
}
