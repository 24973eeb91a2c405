import type { UseMutationResult } from '@tanstack/react-query';
import type { Webhook } from '@trawl/contract/webhooks';
import { type ReactNode, useState } from 'react';
import { Badge } from '../ui/badge.tsx';
import { CopyButton } from '../ui/copy-button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Field } from '../ui/field.tsx';
import { Notice } from '../ui/notices.tsx';

export function WebhookBadge({ webhook }: { webhook: Webhook }): ReactNode {
  if (!webhook.active) return <Badge tone={webhook.auto_disabled_at ? 'error' : 'neutral'}>Disabled</Badge>;
  if (!isHttpsUrl(webhook.url)) return <Badge tone="error">Not HTTPS</Badge>;
  // A rotation or an activation resets `failure_count`, but not the outcome of the last attempt.
  const isFailing =
    webhook.failure_count > 0 || (webhook.last_attempt_at && !isSuccessStatus(webhook.last_status_code));
  return isFailing ? <Badge tone="warning">Failing</Badge> : <Badge tone="success">Active</Badge>;
}

export function isSuccessStatus(status: number | null): boolean {
  return status !== null && status >= 200 && status < 300;
}

/** The API accepts an http:// URL, but the dispatcher rejects every delivery to it. */
export function isHttpsUrl(url: string): boolean {
  return /^https:\/\//i.test(url.trim());
}

export const HTTPS_ONLY_MESSAGE = 'Deliveries go only to URLs that start with https://.';

interface UrlDialogProps {
  title: string;
  url?: string;
  saveMutation: UseMutationResult<unknown, Error, string>;
  onClose: () => void;
}

export function UrlDialog({ title, url = '', saveMutation, onClose }: UrlDialogProps): ReactNode {
  const [urlInput, setUrlInput] = useState(url);
  const [isSubmitted, setIsSubmitted] = useState(false);
  const validationError = isHttpsUrl(urlInput) ? undefined : HTTPS_ONLY_MESSAGE;

  function closeDialog(): void {
    if (saveMutation.isError) saveMutation.reset();
    onClose();
  }

  return (
    <Dialog title={title} onClose={closeDialog}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          setIsSubmitted(true);
          if (!validationError) saveMutation.mutate(urlInput.trim(), { onSuccess: onClose });
        }}
      >
        <Field
          label="URL"
          hint="It gets one signed POST for each event of a job, crawl or monitor that names this webhook."
          error={isSubmitted ? (validationError ?? saveMutation.error?.message) : undefined}
        >
          {(control) => (
            <input
              {...control}
              inputMode="url"
              autoCapitalize="off"
              placeholder="https://example.com/hooks/trawl"
              value={urlInput}
              onChange={(event) => setUrlInput(event.target.value)}
            />
          )}
        </Field>
        <div className="row justify-end">
          <button className="button primary" disabled={saveMutation.isPending}>
            Save
          </button>
        </div>
      </form>
    </Dialog>
  );
}

export function SecretDialog({ secret, onClose }: { secret: string; onClose: () => void }): ReactNode {
  return (
    <Dialog title="Signing secret" onClose={onClose}>
      <Notice tone="warning">
        Copy it now: it is shown only this once. Your receiver checks each signature with it.
      </Notice>
      <pre>{secret}</pre>
      <form method="dialog" className="row justify-end">
        <CopyButton label="Copy secret" getText={() => secret} />
        <button className="button primary">Done</button>
      </form>
    </Dialog>
  );
}
