import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { openStore, getDateSecondsAgo, type Store, USAGE } from '@trawl/testkit/store';
import * as fc from 'fast-check';
import { cancelJob } from '../src/cancel-job.ts';
import { claimJob, recordHeartbeats } from '../src/claim-job.ts';
import { finishJob } from '../src/finish-job.ts';
import { readEvidence, readSteps } from '../src/read-trace.ts';
import { reapAbandonedJobs } from '../src/reap-jobs.ts';
import { recordDelivery } from '../src/record-delivery.ts';
import { requestRedelivery, requestTestEvent } from '../src/request-events.ts';
import { writeSteps } from '../src/write-steps.ts';

let store: Store;
beforeAll(async () => void (store = await openStore()));
afterAll(() => store.close());

const buildSuccessOutcome = (fields = {}) => ({
  status: 'succeeded' as const,
  resultJson: '{"é":1}',
  evidence: [],
  sources: [],
  usage: USAGE,
  ...fields,
});
const buildStep = (seq, text = 'x') => ({
  seq,
  at: new Date().toISOString(),
  action: text,
  summary: text,
  input: { text },
  url: text,
  view: text,
});
const buildEvidence = (length) =>
  Array.from({ length }, (_, i) => ({ path: `/${i}`, found: i > 1, url: null, quote: null }));
const findJobEvents = (jobId) => store.db.event.findMany({ where: { jobId } });

describe('a claim', () => {
  test('succeeds for one of 8 concurrent workers, and is idempotent for that worker', async () => {
    const { id } = await store.addJob();
    const claimIds = Array.from({ length: 8 }, () => randomUUID());
    const claims = await Promise.all(claimIds.map((claimId) => claimJob(store.db, id, claimId)));
    expect(claims.filter(Boolean)).toMatchObject([{ id, suggestedUrls: [], timeoutS: 120 }]);
    expect(await claimJob(store.db, id, claimIds[claims.findIndex(Boolean)])).toMatchObject({ id });
    expect(await store.getJob(id)).toMatchObject({ status: 'running', attempts: 0, startedAt: expect.anything() });
  });

  test('records heartbeats only while the job is running', async () => {
    const [running, cancelled] = await store.addJobs(2, { status: 'running', heartbeatAt: getDateSecondsAgo(60) });
    await cancelJob(store.db, store.workspaceId, cancelled.id);
    expect([...(await recordHeartbeats(store.db, [running.id, cancelled.id]))]).toEqual([running.id]);
    expect(await reapAbandonedJobs(store.db)).toEqual([]);
  });
});

describe('finishJob', () => {
  test.each([3, 1000, 2500])('commits the result, the steps, the event and %i evidence entries', async (count) => {
    const webhook = await store.addWebhook();
    const { id } = await store.addJob({ status: 'running', webhookId: webhook.id });
    await writeSteps(store.db, id, [buildStep(1)]);
    const outcome = buildSuccessOutcome({ evidence: buildEvidence(count), sources: ['https://a.example/'] });
    const ended = await finishJob(store.db, id, outcome, [buildStep(1), buildStep(2)]);
    // Simulates a retry after a lost response.
    expect(await finishJob(store.db, id, outcome, [buildStep(1), buildStep(2)])).toEqual({ id, event: null });

    const job = await store.getJob(id);
    expect(job).toMatchObject({ status: 'succeeded', result: '{"é":1}', resultBytes: 8, error: null, attempts: 1 });
    expect(job).toMatchObject({ usage: USAGE, unfound: 2, sources: ['https://a.example/'] });
    expect(await findJobEvents(id)).toMatchObject([
      { ...ended!.event, type: 'job.succeeded', occurredAt: job.completedAt },
    ]);
    expect((await Array.fromAsync(readSteps(store.db, id))).map(({ seq }) => seq)).toEqual([1, 2]);
    const stored = await Array.fromAsync(readEvidence(store.db, id, {}, 0), ({ entry }) => entry);
    expect(JSON.stringify(stored)).toBe(JSON.stringify(outcome.evidence));
  });

  test.each([3, 2500])(
    'after a cancel stores the usage, but no result, event or evidence (%i entries)',
    async (count) => {
      const { id } = await store.addJob({ status: 'running', webhookId: (await store.addWebhook()).id });
      await cancelJob(store.db, store.workspaceId, id);
      expect(await finishJob(store.db, id, buildSuccessOutcome({ evidence: buildEvidence(count) }), [])).toBeNull();
      expect(await store.getJob(id)).toMatchObject({ status: 'cancelled', result: null, attempts: 1, usage: USAGE });
      expect(await findJobEvents(id)).toEqual([]);
      expect(await store.db.evidenceChunk.count({ where: { jobId: id } })).toBe(0);
    },
  );

  test('stores a result that is sent in several parts', async () => {
    const { id } = await store.addJob({ status: 'running' });
    const resultJson = JSON.stringify({ text: 'é"'.repeat(800_000) });
    await finishJob(store.db, id, buildSuccessOutcome({ resultJson }), []);
    const [{ isEqual }] = await store.db
      .$queryRaw`SELECT result = ${resultJson} AS "isEqual" FROM jobs WHERE id = ${id}::uuid`;
    expect(isEqual).toBe(true);
  });

  test('succeeds while the webhook is deleted concurrently', async () => {
    for (let iteration = 0; iteration < 10; iteration++) {
      const webhook = await store.addWebhook();
      const { id } = await store.addJob({ status: 'running', webhookId: webhook.id });
      await Promise.all([
        store.db.webhook.deleteMany({ where: { id: webhook.id } }),
        finishJob(store.db, id, buildSuccessOutcome(), []),
      ]);
      expect((await store.getJob(id)).status).toBe('succeeded');
    }
  });

  test('stores any text', async () => {
    const unit = fc.constantFrom(
      '\0',
      '\ud800',
      '\udc00',
      '🦓',
      '\\',
      '"',
      "'",
      '{',
      ',',
      '\n',
      'NULL',
      '\\u0000',
      '$1',
    );
    await fc.assert(
      fc.asyncProperty(fc.string({ unit }), async (text) => {
        const [succeededJob, other] = await store.addJobs(2, { status: 'running' });
        const resultJson = JSON.stringify({ [text]: text });
        const evidence = [{ path: text, found: true, url: text, quote: text }];
        await finishJob(store.db, succeededJob.id, buildSuccessOutcome({ resultJson, sources: [text], evidence }), [
          buildStep(1, text),
        ]);
        await finishJob(store.db, other.id, { status: 'failed', error: text, usage: { ...USAGE, model: text } }, []);

        const sanitizedText = text.toWellFormed().replaceAll('\0', '\uFFFD');
        expect(await store.getJob(succeededJob.id)).toMatchObject({ result: resultJson, sources: [sanitizedText] });
        expect(await store.getJob(other.id)).toMatchObject({ error: sanitizedText, result: null, unfound: null });
        expect(await Array.fromAsync(readSteps(store.db, succeededJob.id))).toMatchObject([
          { view: sanitizedText, input: { text } },
        ]);
      }),
      { seed: 1, numRuns: 30 },
    );
  });
});

test('exactly one of a concurrent finish, cancel and reap ends the job', async () => {
  const webhook = await store.addWebhook();
  for (let iteration = 0; iteration < 15; iteration++) {
    const { id } = await store.addJob({ status: 'running', webhookId: webhook.id, heartbeatAt: getDateSecondsAgo(60) });
    const transitions = [
      () => finishJob(store.db, id, buildSuccessOutcome(), []),
      () => cancelJob(store.db, store.workspaceId, id),
      () => reapAbandonedJobs(store.db).then((reaped) => reaped.length),
    ];
    const results = await Promise.all(transitions.map((_, i) => transitions[(i + iteration) % 3]()));
    const job = await store.getJob(id);
    expect([results.filter(Boolean).length, job.attempts]).toEqual([1, 1]);
    expect((await findJobEvents(id)).map(({ type }) => type)).toEqual(
      job.status === 'cancelled' ? [] : [`job.${job.status}`],
    );
    expect(await claimJob(store.db, id, randomUUID())).toBeNull();
  }
});

test("a workspace can neither cancel another workspace's job nor trigger its webhook", async () => {
  const [job, webhook, otherWorkspaceId] = [await store.addJob(), await store.addWebhook(), randomUUID()];
  expect(await cancelJob(store.db, otherWorkspaceId, job.id)).toBe(false);
  expect(await requestTestEvent(store.db, otherWorkspaceId, webhook.id)).toEqual({ kind: 'webhook_not_found' });
  expect(await requestRedelivery(store.db, otherWorkspaceId, webhook.id, randomUUID())).toEqual({
    kind: 'webhook_not_found',
  });
  expect(await store.db.event.count({ where: { webhookId: webhook.id } })).toBe(0);
});

test("recordDelivery is idempotent, and redelivery is scoped to the delivery's webhook", async () => {
  const [webhook, other] = [await store.addWebhook(), await store.addWebhook()];
  const event = await store.db.event.create({
    data: { webhookId: webhook.id, jobId: randomUUID(), type: 'job.failed' },
  });
  const delivery = {
    id: randomUUID(),
    webhookId: webhook.id,
    eventId: event.id,
    attemptNumber: 1,
    attemptedAt: new Date(),
    statusCode: 500,
    responseBody: '',
    errorMessage: null,
    latencyMs: 1,
  };
  await recordDelivery(store.db, delivery, false);
  await recordDelivery(store.db, delivery, false);
  expect(await store.db.webhook.findUnique({ where: { id: webhook.id } })).toMatchObject({ failureCount: 1 });

  const redeliverTo = (webhookId) => requestRedelivery(store.db, store.workspaceId, webhookId, delivery.id);
  expect(await redeliverTo(other.id)).toEqual({ kind: 'delivery_not_found' });
  expect(await redeliverTo(webhook.id)).toEqual({ kind: 'accepted', event: { id: event.id, webhookId: webhook.id } });
  await store.db.webhook.update({ where: { id: webhook.id }, data: { active: false } });
  expect(await redeliverTo(webhook.id)).toEqual({ kind: 'webhook_inactive' });
});
