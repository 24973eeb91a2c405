import { useQuery } from '@tanstack/react-query';
import type { Webhook } from '@trawl/contract/webhooks';
import { KeyRound, Pause, Pencil, Play, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useParams } from 'react-router';
import { useSession } from '../session/session.ts';
import { useDeleteAction } from '../ui/actions.ts';
import { ConfirmButton } from '../ui/dialog.tsx';
import { Timestamp } from '../ui/format.tsx';
import { Notice, ErrorNotice } from '../ui/notices.tsx';
import { StatList, Page } from '../ui/page.tsx';
import { ResourceBoundary } from '../ui/resource-boundary.tsx';
import { HTTPS_ONLY_MESSAGE, isHttpsUrl, UrlDialog, SecretDialog, WebhookBadge } from './components.tsx';
import { DeliveryLog } from './delivery-log.tsx';
import { useWebhookAction, WEBHOOK_REFETCH_MS } from './queries.ts';

const BACK_LINK = { to: '/webhooks', label: 'Webhooks' };

export function WebhookPage(): ReactNode {
  const { trawl } = useSession();
  const { id = '' } = useParams();
  const query = useQuery({
    queryKey: ['webhooks', id],
    queryFn: ({ signal }) => trawl.webhooks.get(id, { signal }),
    refetchInterval: ({ state }) => state.data && WEBHOOK_REFETCH_MS,
  });
  return (
    <ResourceBoundary title="Webhook" back={BACK_LINK} query={query}>
      {(webhook) => <LoadedWebhook webhook={webhook} refetchError={query.error} />}
    </ResourceBoundary>
  );
}

function LoadedWebhook({ webhook, refetchError }: { webhook: Webhook; refetchError: Error | null }): ReactNode {
  const { trawl, hasPermission } = useSession();
  const [isEditing, setIsEditing] = useState(false);
  const { id, active } = webhook;
  const updateUrlMutation = useWebhookAction((url: string) => trawl.webhooks.update(id, { url }));
  const toggleMutation = useWebhookAction(() => trawl.webhooks.update(id, { active: !active }));
  const rotateMutation = useWebhookAction(() => trawl.webhooks.rotateSecret(id));
  const deleteMutation = useDeleteAction('webhooks', id, () => trawl.webhooks.delete(id));

  const actions = hasPermission('trawl.webhook.manage') && (
    <>
      <button type="button" className="button" onClick={() => setIsEditing(true)}>
        <Pencil /> Change URL
      </button>
      <button type="button" className="button" onClick={() => toggleMutation.mutate()}>
        {active ? <Pause /> : <Play />} {active ? 'Disable' : 'Enable'}
      </button>
      <ConfirmButton
        icon={<KeyRound />}
        label="Rotate secret"
        question="Replace the signing secret?"
        onConfirm={() => rotateMutation.mutate()}
      >
        From that moment, deliveries are signed with the new secret alone. Your receiver will reject them until it has
        it.
      </ConfirmButton>
      <ConfirmButton
        icon={<Trash2 />}
        label="Delete"
        question="Delete this webhook?"
        onConfirm={() => deleteMutation.mutate()}
      >
        Its delivery log goes with it, and jobs that name it will notify nobody. To pause it, disable it instead.
      </ConfirmButton>
    </>
  );
  const subtitle = (
    <>
      <span role="status">
        <WebhookBadge webhook={webhook} />
      </span>
      <code>{id}</code>
    </>
  );

  return (
    <Page title={webhook.url} back={BACK_LINK} subtitle={subtitle} actions={actions}>
      <ErrorNotice error={deleteMutation.error ?? rotateMutation.error ?? toggleMutation.error ?? refetchError} />
      {!isHttpsUrl(webhook.url) && <Notice tone="error">{HTTPS_ONLY_MESSAGE} Every attempt to this one fails.</Notice>}
      {!active && (
        <Notice tone={webhook.auto_disabled_at ? 'error' : 'neutral'}>
          {webhook.auto_disabled_at && 'Trawl disabled this webhook because its deliveries kept failing. '}
          While it is disabled, its events are dropped. The results stay on their jobs.
        </Notice>
      )}
      <StatList
        stats={{
          Created: <Timestamp at={webhook.created_at} />,
          'Last attempt': webhook.last_attempt_at && <Timestamp at={webhook.last_attempt_at} />,
          'Last status': webhook.last_status_code,
          'Failures in a row': webhook.failure_count,
          'Failing since': webhook.first_failure_at && <Timestamp at={webhook.first_failure_at} />,
        }}
      />
      <DeliveryLog webhook={webhook} />
      {isEditing && (
        <UrlDialog
          title="Change the URL"
          url={webhook.url}
          saveMutation={updateUrlMutation}
          onClose={() => setIsEditing(false)}
        />
      )}
      {rotateMutation.data && <SecretDialog secret={rotateMutation.data.secret} onClose={rotateMutation.reset} />}
    </Page>
  );
}
