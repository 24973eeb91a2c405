import { Route } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSession } from '../session/session.ts';
import { formatCount, Timestamp } from '../ui/format.tsx';
import { EmptyState, RequirePermission } from '../ui/notices.tsx';
import { Page } from '../ui/page.tsx';
import { ListRow, PagedList } from '../ui/paged-list.tsx';
import { PlanBadge } from './plan-badge.tsx';

export function PlanListPage(): ReactNode {
  const { trawl } = useSession();
  return (
    <Page title="Plans" subtitle="A plan answers one question on one site without a model call.">
      <RequirePermission action="list plans" permission="trawl.list">
        <div className="card">
          <PagedList
            label="Plans"
            queryKey={['plans', 'list']}
            fetchPage={(options) => trawl.plans.fetchList(options)}
            emptyState={
              <EmptyState icon={<Route />} title="No plans yet">
                <p>
                  Crawls and monitors learn plans from the model's first answers, and so does a job that asks for it.
                </p>
              </EmptyState>
            }
            renderItem={({ id, status, description, origin, counts, updated_at: updatedAt }) => (
              <ListRow
                key={id}
                badge={<PlanBadge status={status} />}
                to={`/plans/${id}`}
                title={description}
                subtitle={origin}
              >
                {counts.failed_audits > 0 && (
                  <span className="warning-text">{formatCount(counts.failed_audits, 'failed audit')}</span>
                )}
                <span>{formatCount(counts.replays, 'replay')}</span>
                <Timestamp at={updatedAt} />
              </ListRow>
            )}
          />
        </div>
      </RequirePermission>
    </Page>
  );
}
