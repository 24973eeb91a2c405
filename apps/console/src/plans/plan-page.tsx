import { useQuery } from '@tanstack/react-query';
import type { Plan } from '@trawl/contract/plans';
import { Fragment, type ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { formatPointer } from '../result/pointer.ts';
import { useSession } from '../session/session.ts';
import { DeleteButton } from '../ui/action-buttons.tsx';
import { useDeleteAction } from '../ui/actions.ts';
import { ExternalLink } from '../ui/external-link.tsx';
import { Timestamp } from '../ui/format.tsx';
import { EmptyState, ErrorNotice, Notice } from '../ui/notices.tsx';
import { Card, Page, StatList, StatusSubtitle } from '../ui/page.tsx';
import { REFETCH_INTERVAL_MS } from '../ui/paged-list.tsx';
import { RequestCard } from '../ui/request-card.tsx';
import { ResourceBoundary } from '../ui/resource-boundary.tsx';
import { PlanBadge } from './plan-badge.tsx';

const BACK_LINK = { to: '/plans', label: 'Plans' };

export function PlanPage(): ReactNode {
  const { trawl } = useSession();
  const { id = '' } = useParams();
  const query = useQuery({
    queryKey: ['plans', id],
    queryFn: ({ signal }) => trawl.plans.get(id, { signal }),
    refetchInterval: ({ state }) => state.data && REFETCH_INTERVAL_MS.idle,
  });
  return (
    <ResourceBoundary title="Plan" back={BACK_LINK} query={query}>
      {(plan) => <LoadedPlan plan={plan} refetchError={query.error} />}
    </ResourceBoundary>
  );
}

function LoadedPlan({ plan, refetchError }: { plan: Plan; refetchError: Error | null }): ReactNode {
  const { trawl } = useSession();
  const { id, status, counts, last_failed_audit: failedAudit } = plan;
  const deleteAction = useDeleteAction('plans', id, () => trawl.plans.delete(id));
  return (
    <Page
      title={plan.description}
      back={BACK_LINK}
      subtitle={<StatusSubtitle badge={<PlanBadge status={status} />} createdAt={plan.created_at} id={id} />}
      actions={
        <DeleteButton noun="plan" action={deleteAction}>
          The model answers this question on {plan.origin} until a new plan is learned.
        </DeleteButton>
      }
    >
      <ErrorNotice error={deleteAction.error ?? refetchError} />
      {failedAudit && (
        <Notice tone={status === 'suspended' ? 'warning' : 'neutral'}>
          <strong>
            An audit failed on <Timestamp at={failedAudit.at} />:
          </strong>{' '}
          {failedAudit.reason}{' '}
          {failedAudit.crawl_id ? (
            <Link to={`/crawls/${failedAudit.crawl_id}`}>Open the crawl</Link>
          ) : (
            <Link to={`/jobs/${failedAudit.job_id}`}>Open the job</Link>
          )}
          {status === 'suspended' && <p>The model answers until the plan has been learned again.</p>}
        </Notice>
      )}
      <StatList
        stats={{
          Replays: counts.replays.toLocaleString('en'),
          Fallbacks: counts.fallbacks.toLocaleString('en'),
          Audits: counts.audits.toLocaleString('en'),
          'Failed audits': counts.failed_audits.toLocaleString('en'),
          Updated: <Timestamp at={plan.updated_at} />,
        }}
      />
      <div className="columns">
        <LocatorsCard locators={plan.locators} />
        <RequestCard request={plan} fields={{ Site: <ExternalLink url={plan.origin} /> }} />
      </div>
    </Page>
  );
}

function LocatorsCard({ locators }: Pick<Plan, 'locators'>): ReactNode {
  const templates = [...Map.groupBy(locators, ({ template }) => template)];
  return (
    <Card title="Locators">
      {templates.length === 0 && (
        <EmptyState title="No locators yet">
          <p>They appear once the model's answers on several pages agree on where the values are.</p>
        </EmptyState>
      )}
      {templates.map(([template, templateLocators]) => (
        <Fragment key={template}>
          {templates.length > 1 && <h3 className="group-heading">Page template {template}</h3>}
          <dl className="locators">
            {[...Map.groupBy(templateLocators, ({ path }) => path)].map(([path, valueLocators]) => (
              <div key={path}>
                <dt>{formatPointer(path) || 'Before reading'}</dt>
                {valueLocators.map(({ locator }, index) => (
                  <dd key={index}>
                    <code>{locator}</code>
                  </dd>
                ))}
              </div>
            ))}
          </dl>
        </Fragment>
      ))}
    </Card>
  );
}
