import { createHmac } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { verifyWebhook } from '../src/sdk.ts';

describe('verifyWebhook', () => {
  const body = '{"event":"job.failed"}';
  const buildSignature = (secret, ageS = 0) => {
    const time = Math.floor(Date.now() / 1000) - ageS;
    return `t=${time},v1=${createHmac('sha256', secret).update(`${time}.${body}`).digest('hex')}`;
  };

  test('returns the event that any of the secrets signed', () => {
    expect(
      verifyWebhook({ body: Buffer.from(body), signature: buildSignature('new'), secret: ['old', 'new'] }),
    ).toEqual({
      event: 'job.failed',
    });
  });

  test.each([
    ['a changed body', { body: `${body} ` }, 'does not match'],
    ['an empty secret', { secret: '', signature: buildSignature('') }, 'does not match'],
    ['an old delivery', { signature: buildSignature('key', 301) }, 'within 300 s'],
    ['no header', { signature: undefined }, 'missing'],
    ['a parsed body', { body: {} }, 'raw bytes'],
  ])('rejects %s', (_name, change, expectedMessage) => {
    expect(() => verifyWebhook({ body, signature: buildSignature('key'), secret: 'key', ...change })).toThrow(
      expectedMessage,
    );
  });
});
