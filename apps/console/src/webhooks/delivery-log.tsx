import { useQuery } from '@tanstack/react-query';
import type { Delivery, Webhook } from '@trawl/contract/webhooks';
import { RotateCw, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useSession } from '../session/session.ts';
import { Badge } from '../ui/badge.tsx';
import { formatDuration, Timestamp } from '../ui/format.tsx';
import { EmptyState, QueryBoundary, ErrorNotice } from '../ui/notices.tsx';
import { Card } from '../ui/page.tsx';
import { isSuccessStatus } from './components.tsx';
import { useWebhookAction, WEBHOOK_REFETCH_MS } from './queries.ts';

/** The maximum `limit` that the deliveries endpoint accepts. */
const MAX_DELIVERY_COUNT = 200;

export function DeliveryLog({ webhook }: { webhook: Webhook }): ReactNode {
  const { trawl, hasPermission } = useSession();
  const deliveries = useQuery({
    queryKey: ['webhooks', webhook.id, 'deliveries'],
    queryFn: ({ signal }) => trawl.webhooks.deliveries(webhook.id, { limit: MAX_DELIVERY_COUNT, signal }),
    refetchInterval: WEBHOOK_REFETCH_MS,
  });
  const sendMutation = useWebhookAction(async (delivery?: Delivery) => {
    const latestDeliveryId = deliveries.data?.[0]?.id;
    await (delivery ? trawl.webhooks.redeliver(webhook.id, delivery.id) : trawl.webhooks.test(webhook.id));
    return { latestDeliveryId };
  });
  const isDeliveryPending = sendMutation.isSuccess && sendMutation.data.latestDeliveryId === deliveries.data?.[0]?.id;
  const canSend = hasPermission('trawl.webhook.manage') && webhook.active;

  function requestAttempt(delivery?: Delivery): void {
    if (!isDeliveryPending || delivery?.event_id !== sendMutation.variables?.event_id) sendMutation.mutate(delivery);
  }

  const actions = (
    <div className="row">
      <span className="muted" role="status">
        {isDeliveryPending && 'Queued. The attempt will appear here.'}
      </span>
      {canSend && (
        <button type="button" className="button primary" onClick={() => requestAttempt()}>
          <Send /> Send a test
        </button>
      )}
    </div>
  );

  return (
    <Card title="Deliveries" actions={actions}>
      <ErrorNotice error={sendMutation.error} />
      <QueryBoundary query={deliveries}>
        {(attempts) =>
          attempts.length === 0 ? (
            <EmptyState title="Nothing sent yet">
              <p>Every attempt is logged here, with what your receiver answered.</p>
            </EmptyState>
          ) : (
            <ul className="list">
              {attempts.map((attempt) => (
                <DeliveryRow key={attempt.id} delivery={attempt} onRedeliver={canSend ? requestAttempt : undefined} />
              ))}
            </ul>
          )
        }
      </QueryBoundary>
      {deliveries.data?.length === MAX_DELIVERY_COUNT && (
        <p className="card-body muted">These are the latest {MAX_DELIVERY_COUNT} attempts.</p>
      )}
    </Card>
  );
}

function DeliveryRow({
  delivery,
  onRedeliver,
}: {
  delivery: Delivery;
  onRedeliver?: (delivery: Delivery) => void;
}): ReactNode {
  const { status_code: status, latency_ms: latency } = delivery;
  const isDelivered = isSuccessStatus(status);
  return (
    <li>
      <Badge tone={isDelivered ? 'success' : 'error'}>{status === null ? 'No answer' : `HTTP ${status}`}</Badge>
      <div>
        <p>
          <strong>{delivery.event_type}</strong> <span className="muted">attempt {delivery.attempt_number}</span>
        </p>
        <p className="small muted">
          Event {delivery.event_id} · {delivery.test ? 'Test' : <SubjectLink delivery={delivery} />}
        </p>
        {delivery.error_message && <p className="hint error">{delivery.error_message}</p>}
        {delivery.response_body_truncated && <pre tabIndex={0}>{delivery.response_body_truncated}</pre>}
      </div>
      <span className="list-meta">
        <span className="duration">{latency !== null && formatDuration(latency)}</span>
        <Timestamp at={delivery.attempted_at} />
        {onRedeliver && (
          <button type="button" className="button" onClick={() => onRedeliver(delivery)}>
            <RotateCw /> Redeliver
          </button>
        )}
      </span>
    </li>
  );
}

function SubjectLink({ delivery: { event_type: type, job_id: id } }: { delivery: Delivery }): ReactNode {
  // The subject of a monitor's event is a run, whose URL needs the monitor's id too.
  if (type.startsWith('monitor.')) return `Monitor run ${id}`;
  return type.startsWith('crawl.') ? <Link to={`/crawls/${id}`}>Crawl</Link> : <Link to={`/jobs/${id}`}>Job</Link>;
}
