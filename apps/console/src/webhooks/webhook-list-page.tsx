import type { Webhook } from '@trawl/contract/webhooks';
import { Plus, Webhook as WebhookIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { useSession } from '../session/session.ts';
import { useIdempotencyKey } from '../ui/actions.ts';
import { formatCount, Timestamp } from '../ui/format.tsx';
import { EmptyState, Forbidden, QueryBoundary } from '../ui/notices.tsx';
import { Page } from '../ui/page.tsx';
import { UrlDialog, SecretDialog, WebhookBadge } from './components.tsx';
import { useWebhookAction, useWebhooks, WEBHOOK_REFETCH_MS } from './queries.ts';

export function WebhookListPage(): ReactNode {
  const { trawl, hasPermission } = useSession();
  const webhooks = useWebhooks(WEBHOOK_REFETCH_MS);
  const sendWithKey = useIdempotencyKey('webhooks');
  const createMutation = useWebhookAction((url: string) =>
    sendWithKey(url, (idempotencyKey) => trawl.webhooks.create({ url }, { idempotencyKey })),
  );
  const [isAdding, setIsAdding] = useState(false);

  const addButton = hasPermission('trawl.webhook.manage') && (
    <button type="button" className="button primary" onClick={() => setIsAdding(true)}>
      <Plus /> Add webhook
    </button>
  );

  return (
    <Page title="Webhooks" actions={addButton}>
      {hasPermission('trawl.webhook.read') ? (
        <div className="card">
          <QueryBoundary query={webhooks}>
            {(loadedWebhooks) => <WebhookList webhooks={loadedWebhooks} />}
          </QueryBoundary>
        </div>
      ) : (
        <Forbidden action="list webhooks" permission="trawl.webhook.read" />
      )}
      {isAdding && <UrlDialog title="Add a webhook" saveMutation={createMutation} onClose={() => setIsAdding(false)} />}
      {createMutation.data && (
        <SecretDialog secret={createMutation.data.signing_secret} onClose={createMutation.reset} />
      )}
    </Page>
  );
}

function WebhookList({ webhooks }: { webhooks: Webhook[] }): ReactNode {
  if (webhooks.length === 0) {
    return (
      <EmptyState icon={<WebhookIcon />} title="No webhooks yet">
        <p>A webhook sends signed outcomes of jobs, crawls and monitors to your server, so that you need not poll.</p>
      </EmptyState>
    );
  }
  return (
    <ul className="list" aria-label="Webhooks">
      {webhooks.map((webhook) => (
        <li key={webhook.id}>
          <WebhookBadge webhook={webhook} />
          <div>
            <Link className="list-link" to={`/webhooks/${webhook.id}`}>
              {webhook.url}
            </Link>
            <span className="list-subtitle">{webhook.id}</span>
          </div>
          <span className="list-meta">
            {webhook.failure_count > 0 && <span>{formatCount(webhook.failure_count, 'failure')} in a row</span>}
            {webhook.last_attempt_at ? <Timestamp at={webhook.last_attempt_at} /> : 'Nothing sent yet'}
          </span>
        </li>
      ))}
    </ul>
  );
}
