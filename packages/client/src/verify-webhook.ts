import { createHmac, timingSafeEqual } from 'node:crypto';
import type { WebhookEvent } from '@trawl/contract/webhooks';
import { TrawlError } from './errors.ts';

export interface SignedDelivery {
  /** The raw request body. */
  body: string | Uint8Array;
  /** Value of the `X-Trawl-Signature` header, from Node's `headers` or `Headers.get`. */
  signature: string | string[] | null | undefined;
  /** The signing secret, or a list of accepted secrets during a rotation. */
  secret: string | string[];
  /** Maximum age of the signature in seconds. Defaults to 300. */
  toleranceS?: number | undefined;
}

/** Returns the parsed event. Throws `INVALID_SIGNATURE` unless `signature` matches `secret` and is within `toleranceS`. */
export function verifyWebhook({ body, signature, secret, toleranceS = 300 }: SignedDelivery): WebhookEvent {
  if (typeof body !== 'string' && !ArrayBuffer.isView(body)) {
    throw new TrawlError('INVALID_INPUT', 'body must be the raw bytes of the request, not parsed JSON');
  }
  const [, sentAt, signatureHex] = /^t=(\d+),v1=([0-9a-f]{64})$/.exec(String(signature)) ?? [];
  if (!sentAt || !signatureHex)
    throw new TrawlError('INVALID_SIGNATURE', 'the X-Trawl-Signature header is missing or malformed');

  const isSignedWith = (key: string): boolean =>
    timingSafeEqual(
      createHmac('sha256', key).update(`${sentAt}.`).update(body).digest(),
      Buffer.from(signatureHex, 'hex'),
    );
  // Empty secrets, typically from an unset environment variable, are ignored because anyone can sign with them.
  if (![secret].flat().filter(Boolean).some(isSignedWith))
    throw new TrawlError('INVALID_SIGNATURE', 'the signature does not match the secret');
  if (!(Math.abs(Date.now() / 1000 - Number(sentAt)) <= toleranceS)) {
    throw new TrawlError('INVALID_SIGNATURE', `the delivery was not signed within ${toleranceS} s of now`);
  }
  return JSON.parse(typeof body === 'string' ? body : new TextDecoder().decode(body)) as WebhookEvent;
}
