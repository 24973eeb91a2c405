import type { LeasedEvent } from '@trawl/db/lease-event';
import { signEvent } from './sign-event.ts';

const SAMPLE_RESULT = JSON.stringify({ sample: 'This is a Trawl test delivery.' });

export interface SignedRequest {
  url: string;
  headers: Record<string, string>;
  body: Buffer;
}

export function prepareRequest(event: LeasedEvent, secret: string, attemptedAt: Date): SignedRequest {
  const body = buildEventBody(event);
  const headers = {
    'Content-Type': 'application/json',
    'User-Agent': 'trawl-webhook/1.0',
    'X-Trawl-Event': event.type,
    'X-Trawl-Event-Id': event.id,
    'X-Trawl-Delivery-Attempt': String(event.attempt),
    'X-Trawl-Signature': signEvent(secret, body, attemptedAt),
  };
  return { url: event.url, headers, body };
}

/**
 * Serializes a `WebhookEvent`. Concatenates `resultJson` unparsed, because parsing needs several times its size in
 * memory.
 */
function buildEventBody(event: LeasedEvent): Buffer {
  const { type, occurredAt, workspaceId, jobId, test, resultJson, error, metadataJson, payload } = event;
  const envelope = { event: type, occurred_at: occurredAt, workspace_id: workspaceId };
  if (payload) return Buffer.from(JSON.stringify({ ...envelope, ...payload }));

  const metadataMember = metadataJson === null ? '' : `,"metadata":${metadataJson}`;
  const job = { id: jobId, status: type === 'job.succeeded' ? 'succeeded' : 'failed' };
  const envelopeJson = JSON.stringify({ ...envelope, job });
  return Buffer.concat([
    Buffer.from(`${envelopeJson.slice(0, -'}}'.length)},"result":`),
    resultJson ?? Buffer.from(test ? SAMPLE_RESULT : 'null'),
    Buffer.from(`,"error":${JSON.stringify(error)}${metadataMember}}}`),
  ]);
}
