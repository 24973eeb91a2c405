import { expect, test } from '@jest/globals';
import { finishJob } from '@trawl/db/finish-job';
import { requestRedelivery } from '@trawl/db/request-events';
import { USAGE } from '@trawl/testkit/store';
import { useDispatcher } from './fixture.ts';

const fixture = useDispatcher();

test('the event body has metadata only if the job has some', async () => {
  const { store } = fixture;
  const { receiver, webhook } = await fixture.addWebhookWithReceiver();
  for (const [index, metadata] of ['{"order":"7"}', '{}', null].entries()) {
    const { id } = await store.addJob({ status: 'running', webhookId: webhook.id, metadata });
    store.queues.publishJobEnded(await finishJob(store.db, id, { status: 'failed', error: 'x', usage: USAGE }, []));
    await receiver.waitForDeliveries(index + 1);
  }
  const deliveries = await receiver.waitForDeliveries(3);
  expect(deliveries.map(({ event }) => event.job.metadata)).toEqual([{ order: '7' }, undefined, undefined]);
});

test('a crawl event has counts and metadata but no job, and can be redelivered', async () => {
  const { db, queues, workspaceId } = fixture.store;
  const { receiver, webhook } = await fixture.addWebhookWithReceiver();
  const request = { description: 'x', jsonSchema: '{}', firstUrl: '', urlCount: 1, maxPages: 9, timeoutS: 1 };
  const options = { modelTier: 'default', tokenBudget: 1, reusePlans: true, metadata: '{"order":"7"}' };
  const outcome = { status: 'succeeded', succeededCount: 7, skippedCount: 2, stopReason: 'max_pages' };
  const { id } = await db.crawl.create({ data: { workspaceId, ...request, ...options, ...outcome } });
  const event = await db.event.create({ data: { webhookId: webhook.id, jobId: id, type: 'crawl.succeeded' } });
  queues.enqueueEvent(event);
  const { deliveries } = await fixture.waitForDeliveries(webhook);
  await requestRedelivery(db, workspaceId, webhook.id, deliveries[0].id);
  queues.enqueueEvent(event);

  const [first, second] = await receiver.waitForDeliveries(2);
  expect(second.event).toEqual(first.event);
  expect(first.event).toEqual({
    event: 'crawl.succeeded',
    occurred_at: event.occurredAt.toISOString(),
    workspace_id: workspaceId,
    crawl: {
      id,
      status: 'succeeded',
      counts: { pending: 0, succeeded: 7, skipped: 2, failed: 0 },
      error: null,
      stop_reason: 'max_pages',
      metadata: { order: '7' },
    },
  });
});
