import { createHmac } from 'node:crypto';

/** Returns the `X-Trawl-Signature` value: an HMAC-SHA256 of `<unixSeconds>.<body>`, keyed with `secret` as UTF-8. */
export function signEvent(secret: string, body: Buffer, signedAt: Date): string {
  const unixSeconds = Math.floor(signedAt.getTime() / 1000);
  return `t=${unixSeconds},v1=${createHmac('sha256', secret).update(`${unixSeconds}.`).update(body).digest('hex')}`;
}
