import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { WebhookEvent } from '@trawl/contract/webhooks';
import { cancelJob } from '@trawl/db/cancel-job';
import { requestRedelivery } from '@trawl/db/request-events';
import { replaceWebhookSecret } from '@trawl/db/webhooks';
import { serveHttps, startReceiver } from '@trawl/testkit/receiver';
import { startSite } from '@trawl/testkit/site';
import { waitUntil } from '@trawl/testkit/wait-until';
import Stripe from 'stripe';
import { useDispatcher } from './fixture.ts';

const fixture = useDispatcher();
const verifySignature = ({ body, headers }, secret) =>
  Stripe.webhooks.signature!.verifyHeader(body, headers['x-trawl-signature'], secret, 300);
const LARGE_OUTCOME = { result: { text: 'x'.repeat(8_000_000) } };

describe('a delivery', () => {
  test('of a succeeded job is one signed POST that contains the complete result', async () => {
    const { receiver, webhook } = await fixture.addWebhookWithReceiver();
    const result = { zebra: 'Crème 🦓 \u0000 \ud800', apple: [1.5, null] };
    const job = await fixture.endJob(webhook, { result });
    const { deliveries, state } = await fixture.waitForDeliveries(webhook);

    expect(receiver.received).toHaveLength(1);
    const [request] = receiver.received;
    expect(request.headers).toMatchObject({
      'content-type': 'application/json',
      'user-agent': 'trawl-webhook/1.0',
      'x-trawl-event': 'job.succeeded',
      'x-trawl-event-id': job.event!.id,
      'x-trawl-delivery-attempt': '1',
      'x-trawl-signature': expect.stringMatching(/^t=\d{10},v1=[0-9a-f]{64}$/),
    });
    expect(request.body.toString()).toBe(
      JSON.stringify({
        event: 'job.succeeded',
        occurred_at: (await fixture.store.getJob(job.id)).completedAt,
        workspace_id: fixture.store.workspaceId,
        job: { id: job.id, status: 'succeeded', result, error: null },
      }),
    );
    expect(deliveries).toMatchObject([
      { attemptNumber: 1, statusCode: 200, responseBody: '', errorMessage: null, latencyMs: expect.any(Number) },
    ]);
    expect(state).toMatchObject({ lastStatusCode: 200, lastAttemptAt: deliveries[0].attemptedAt, failureCount: 0 });
    expect(await fixture.registry.metrics()).toContain('trawl_deliveries_total{outcome="delivered"} 1');
  });

  test('of a failed job contains the error and no result', async () => {
    const { receiver, webhook } = await fixture.addWebhookWithReceiver();
    const job = await fixture.endJob(webhook, { error: 'it "broke"' });
    const [request] = await receiver.waitForDeliveries(1);
    expect(request.headers['x-trawl-event']).toBe('job.failed');
    expect(WebhookEvent.parse(request.event).job).toEqual({
      id: job.id,
      status: 'failed',
      result: null,
      error: 'it "broke"',
    });
  });

  test("passes Stripe's verifier with the current secret only", async () => {
    const { receiver, webhook } = await fixture.addWebhookWithReceiver();
    await fixture.endJob(webhook, { result: { name: 'Ünïcode ✓' } });
    const [first] = await receiver.waitForDeliveries(1);
    expect(verifySignature(first, webhook.secret)).toBe(true);
    expect(() => verifySignature({ ...first, body: `${first.body.toString()} ` }, webhook.secret)).toThrow(
      /No signatures/,
    );

    const rotatedSecret = 'ab'.repeat(32);
    await replaceWebhookSecret(
      fixture.store.db,
      { id: webhook.id, workspaceId: webhook.workspaceId },
      fixture.store.sealer.seal(rotatedSecret),
    );
    await fixture.endJob(webhook);
    const [, second] = await receiver.waitForDeliveries(2);
    expect(verifySignature(second, rotatedSecret)).toBe(true);
    expect(() => verifySignature(second, webhook.secret)).toThrow(/No signatures/);
  });

  test('of a test event is a signed sample with a random job id', async () => {
    const { receiver, webhook } = await fixture.addWebhookWithReceiver();
    await fixture.sendTestEvent(webhook);
    await fixture.sendTestEvent(webhook);
    const [first, second] = await receiver.waitForDeliveries(2);
    expect(verifySignature(first, webhook.secret)).toBe(true);
    expect(WebhookEvent.parse(first.event)).toMatchObject({
      event: 'job.succeeded',
      job: { status: 'succeeded', result: { sample: 'This is a Trawl test delivery.' }, error: null },
    });
    expect(first.event.job.id).not.toBe(second.event.job.id);
    expect(first.headers['x-trawl-event-id']).not.toBe(second.headers['x-trawl-event-id']);
  });

  test("is sent only to the job's webhook, and not for a cancelled job", async () => {
    const [target, other] = [await fixture.addWebhookWithReceiver(), await fixture.addWebhookWithReceiver()];
    const cancelled = await fixture.store.addJob({ webhookId: target.webhook.id });
    await cancelJob(fixture.store.db, fixture.store.workspaceId, cancelled.id);
    const job = await fixture.endJob(target.webhook);
    await fixture.waitForDeliveries(target.webhook);
    expect(target.receiver.received.map(({ event }) => event.job.id)).toEqual([job.id]);
    expect(other.receiver.getConnectionCount()).toBe(0);
  });

  test('is repeated only on request, with the same id and body and the next attempt number', async () => {
    const { receiver, webhook } = await fixture.addWebhookWithReceiver(() => 503);
    const { event } = await fixture.endJob(webhook);
    const [failed] = (await fixture.waitForDeliveries(webhook)).deliveries;
    fixture.store.queues.enqueueEvent(event!);

    receiver.handleDelivery = () => 200;
    await requestRedelivery(fixture.store.db, fixture.store.workspaceId, webhook.id, failed.id);
    fixture.store.queues.enqueueEvent(event!);
    const { deliveries } = await fixture.waitForDeliveries(webhook);
    expect(deliveries.map((row) => [row.attemptNumber, row.statusCode])).toEqual([
      [1, 503],
      [2, 200],
    ]);
    const [first, second] = receiver.received;
    expect(second.headers).toMatchObject({ 'x-trawl-event-id': event!.id, 'x-trawl-delivery-attempt': '2' });
    expect(second.body.equals(first.body)).toBe(true);
  });
});

describe("the receiver's response", () => {
  test('counts as delivered only for 2xx, and is never retried or redirected', async () => {
    const redirectTarget = await fixture.addWebhookWithReceiver();
    for (const status of [200, 204, 299, 301, 307, 404, 429, 500]) {
      const headers = { location: redirectTarget.receiver.url, 'retry-after': '0' };
      const { receiver, webhook } = await fixture.addWebhookWithReceiver((_, response) =>
        response.writeHead(status, headers).end(),
      );
      await fixture.endJob(webhook);
      const { deliveries, state } = await fixture.waitForDeliveries(webhook);
      expect([receiver.received.length, deliveries[0].statusCode, state.failureCount]).toEqual([
        1,
        status,
        status < 300 ? 0 : 1,
      ]);
    }
    expect(redirectTarget.receiver.getConnectionCount()).toBe(0);
  });

  test('is truncated to 1,024 bytes for any content', async () => {
    const getStoredResponseBody = async (body: string | Buffer, headers = {}) => {
      const { webhook } = await fixture.addWebhookWithReceiver((_, response) =>
        response.writeHead(400, headers).end(body),
      );
      await fixture.endJob(webhook);
      return (await fixture.waitForDeliveries(webhook)).deliveries[0].responseBody!;
    };
    expect(await getStoredResponseBody('invalid signature')).toBe('invalid signature');
    expect(await getStoredResponseBody('a'.repeat(5000))).toBe('a'.repeat(1024));
    expect(await getStoredResponseBody('€'.repeat(500))).toBe('€'.repeat(341));
    expect(await getStoredResponseBody(Buffer.alloc(2000))).toBe('\uFFFD'.repeat(341));
    expect(await getStoredResponseBody(gzipSync('a'.repeat(10_000_000)), { 'content-encoding': 'gzip' })).not.toContain(
      'aaaa',
    );
  });

  test('is closed after the first 1,024 bytes', async () => {
    let isClosed = false;
    const { webhook } = await fixture.addWebhookWithReceiver((_, response) =>
      response.on('close', () => (isClosed = true)).write('a'.repeat(2000)),
    );
    await fixture.endJob(webhook);
    expect((await fixture.waitForDeliveries(webhook)).deliveries).toMatchObject([
      { statusCode: 200, responseBody: 'a'.repeat(1024) },
    ]);
    await waitUntil(() => isClosed);
  });

  test('has a 10 s timeout from the DNS lookup to the last byte', async () => {
    const unresponsive = await fixture.addWebhookWithReceiver(() => {});
    const incomplete = await fixture.addWebhookWithReceiver((_, response) => void response.write('so far'));
    const unresolved = await fixture.store.addWebhook();
    fixture.resolveHost = () => new Promise(() => {});
    await Promise.all([unresponsive.webhook, incomplete.webhook, unresolved].map((webhook) => fixture.endJob(webhook)));

    const timedOut = { statusCode: null, latencyMs: null, errorMessage: 'request timed out after 10000ms' };
    expect(await fixture.waitForDeliveries(unresponsive.webhook)).toMatchObject({
      deliveries: [timedOut],
      state: { failureCount: 1 },
    });
    expect((await fixture.waitForDeliveries(unresolved)).deliveries).toMatchObject([timedOut]);
    expect((await fixture.waitForDeliveries(incomplete.webhook)).deliveries).toMatchObject([
      { statusCode: 200, responseBody: 'so far' },
    ]);
  });

  test.each([
    ['after reading the body', (request, response) => request.resume().on('end', () => response.writeHead(413).end())],
    ['immediately', (_, response) => response.writeHead(413).end()],
    ['with Connection: close', (_, response) => response.writeHead(413, { connection: 'close' }).end()],
  ])('of 413 %s is logged with the size of the body', async (_, handler) => {
    const { webhook } = await fixture.addWebhookForServer(await serveHttps(handler));
    await fixture.endJob(webhook, LARGE_OUTCOME);
    expect((await fixture.waitForDeliveries(webhook)).deliveries[0].errorMessage).toMatch(/body of 8000\d{3} bytes/);
    const line = await waitUntil(() => fixture.store.logEntries.find(({ msg }) => msg === 'delivery attempted'));
    expect(line.body_bytes).toBeGreaterThan(8_000_000);
  });

  test.each(['write', 'end'])(
    'may be sent (by %s) before the body is read, without truncating the body',
    async (writeMethod) => {
      let bodyPromise!: Promise<string>;
      const { webhook } = await fixture.addWebhookForServer(
        await serveHttps((request, response) => {
          bodyPromise = text(request);
          response.writeHead(202)[writeMethod]('a'.repeat(2000));
        }),
      );
      await fixture.endJob(webhook, LARGE_OUTCOME);
      expect((await fixture.waitForDeliveries(webhook)).deliveries).toMatchObject([{ statusCode: 202 }]);
      expect(JSON.parse(await bodyPromise).job.result.text).toHaveLength(8_000_000);
    },
  );
});

describe('an attempt that fails before the request is sent', () => {
  async function expectFailure(url: string, message: RegExp) {
    const webhook = await fixture.store.addWebhook({ url });
    await fixture.endJob(webhook);
    expect(await fixture.waitForDeliveries(webhook)).toMatchObject({
      deliveries: [
        { statusCode: null, latencyMs: null, responseBody: null, errorMessage: expect.stringMatching(message) },
      ],
      state: { failureCount: 1, lastStatusCode: null },
    });
  }

  test('is logged for plain HTTP, even to an allowed host', async () => {
    const { receiver } = await fixture.addWebhookWithReceiver();
    await expectFailure(`http://${receiver.host}/`, /must use HTTPS/);
    expect(receiver.getConnectionCount()).toBe(0);
  });

  test('is logged for a host that is not on the allow list, without connecting to it', async () => {
    const { receiver } = await fixture.addWebhookWithReceiver();
    fixture.allowList.clear();
    fixture.resolveHost = async () => ['127.0.0.1'];
    const { port } = new URL(receiver.url);
    for (const host of [
      '127.0.0.1',
      'localhost',
      '2130706433',
      '0x7f.1',
      '[::ffff:127.0.0.1]',
      'hooks.test',
      'hooks.test.',
    ]) {
      await expectFailure(`https://${host}:${port}/`, /private or reserved/);
    }
    expect(receiver.getConnectionCount()).toBe(0);
  });

  test('is logged for an unresolvable host and for a closed port', async () => {
    await expectFailure('https://hooks.test/', /does not resolve/);
    const closedReceiver = await startReceiver();
    fixture.allowList.add(closedReceiver.host);
    await closedReceiver.close();
    await expectFailure(closedReceiver.url, /ECONNREFUSED/);
  });

  test('is logged for a port without TLS', async () => {
    const { receiver } = await fixture.addWebhookForServer({ ...(await startSite()), url: '' });
    await expectFailure(`https://${receiver.host}/`, /^the TLS handshake failed/);
  });

  test('is logged for a certificate with an unknown authority or a mismatched host name', async () => {
    const { receiver } = await fixture.addWebhookWithReceiver();
    const { port } = new URL(receiver.url);
    fixture.allowList.add(`other.test:${port}`);
    fixture.resolveHost = async () => ['127.0.0.1'];
    await expectFailure(`https://other.test:${port}/`, /does not match/);

    await fixture.stopDispatchers();
    await fixture.addDispatcher({ trustTestCa: false });
    await expectFailure(receiver.url, /certificate/);
    expect(receiver.received).toEqual([]);
  });
});

test('a host is resolved once, which prevents DNS rebinding', async () => {
  const { receiver } = await fixture.addWebhookWithReceiver();
  const host = `hooks.test:${new URL(receiver.url).port}`;
  const dnsResults = [['127.0.0.1']];
  let lookupCount = 0;
  fixture.allowList.add(host);
  fixture.resolveHost = async () => dnsResults[lookupCount++] ?? [];
  const webhook = await fixture.store.addWebhook({ url: `https://${host}/` });
  await fixture.endJob(webhook);
  expect((await fixture.waitForDeliveries(webhook)).deliveries).toMatchObject([{ statusCode: 200 }]);
  expect(lookupCount).toBe(1);
});
