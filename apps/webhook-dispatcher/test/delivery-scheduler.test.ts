import { expect, test } from '@jest/globals';
import { leaseEvent } from '@trawl/db/lease-event';
import { getDateSecondsAgo } from '@trawl/testkit/store';
import { waitUntil } from '@trawl/testkit/wait-until';
import { useDispatcher } from './fixture.ts';

const fixture = useDispatcher();
const getEventIds = (receiver) => receiver.received.map(({ headers }) => headers['x-trawl-event-id']);
const countLeasedEvents = ({ id }) =>
  fixture.store.db.event.count({ where: { webhookId: id, leasedUntil: { not: null } } });

async function addStalledWebhook() {
  const { promise, resolve } = Promise.withResolvers<number>();
  return { ...(await fixture.addWebhookWithReceiver(() => promise)), release: () => resolve(200) };
}

async function addOutboxEvents(webhook, count, jobId = crypto.randomUUID()) {
  const data = Array.from({ length: count }, () => ({ webhookId: webhook.id, jobId, type: 'job.succeeded' }));
  for (const event of await fixture.store.db.event.createManyAndReturn({ data }))
    fixture.store.queues.enqueueEvent(event);
}

test('a slow receiver with 200 pending events does not delay other receivers', async () => {
  const [slowWebhook, fastWebhook] = [await addStalledWebhook(), await fixture.addWebhookWithReceiver()];
  await addOutboxEvents(slowWebhook.webhook, 200);
  await slowWebhook.receiver.waitForDeliveries(32);

  await fixture.endJob(fastWebhook.webhook);
  expect((await fixture.waitForDeliveries(fastWebhook.webhook)).deliveries).toMatchObject([{ statusCode: 200 }]);
  expect(await countLeasedEvents(slowWebhook.webhook)).toBe(32);
  expect(await fixture.store.db.delivery.count({ where: { webhookId: slowWebhook.webhook.id } })).toBe(0);

  slowWebhook.release();
  await fixture.waitForDeliveries(slowWebhook.webhook);
  expect(new Set(getEventIds(slowWebhook.receiver)).size).toBe(200);
});

test('large results are loaded only as capacity is released, and do not block other receivers', async () => {
  const [slowWebhook, fastWebhook] = [await addStalledWebhook(), await fixture.addWebhookWithReceiver()];
  const largeJob = await fixture.store.addJob({ status: 'succeeded', result: '{}', resultBytes: 12 * 2 ** 20 });
  await addOutboxEvents(slowWebhook.webhook, 10, largeJob.id);
  await slowWebhook.receiver.waitForDeliveries(2);

  await addOutboxEvents(fastWebhook.webhook, 3, largeJob.id);
  expect((await fixture.waitForDeliveries(fastWebhook.webhook)).deliveries).toHaveLength(3);
  expect(await countLeasedEvents(slowWebhook.webhook)).toBe(2);
  slowWebhook.release();
  expect((await fixture.waitForDeliveries(slowWebhook.webhook)).deliveries).toHaveLength(10);
});

test('two dispatchers send each event once', async () => {
  await fixture.addDispatcher();
  const { receiver, webhook } = await fixture.addWebhookWithReceiver();
  await addOutboxEvents(webhook, 60);
  expect((await fixture.waitForDeliveries(webhook)).deliveries).toHaveLength(60);
  expect([getEventIds(receiver).length, new Set(getEventIds(receiver)).size]).toEqual([60, 60]);
});

test('an event leased by a crashed dispatcher is sent with the same id after the lease expires', async () => {
  await fixture.stopDispatchers();
  const { receiver, webhook } = await fixture.addWebhookWithReceiver();
  const leasedEvent = (await fixture.endJob(webhook)).event!;
  await leaseEvent(fixture.store.db, leasedEvent.id);
  await fixture.addDispatcher();
  const laterEvent = (await fixture.endJob(webhook)).event!;
  await receiver.waitForDeliveries(1);

  await fixture.store.db.event.update({ where: { id: leasedEvent.id }, data: { leasedUntil: getDateSecondsAgo(1) } });
  fixture.store.queues.enqueueEvent(leasedEvent);
  await fixture.waitForDeliveries(webhook);
  expect(getEventIds(receiver)).toEqual([laterEvent.id, leasedEvent.id]);
  expect(receiver.received[1].headers['x-trawl-delivery-attempt']).toBe('1');
});

test('stop waits until the in-flight delivery is recorded', async () => {
  const { receiver, webhook, release } = await addStalledWebhook();
  await fixture.endJob(webhook);
  await receiver.waitForDeliveries(1);
  const stopped = fixture.stopDispatchers();
  release();
  await stopped;
  expect(await fixture.store.db.delivery.count()).toBe(1);
});

test('a webhook deleted during delivery and an invalid queue entry cause no errors', async () => {
  await fixture.store.queues.bull.events.add('event', { webhookId: "'; --" });
  await fixture.store.queues.bull.events.add('event', {});
  const { webhook } = await fixture.addWebhookWithReceiver(() =>
    fixture.store.db.webhook.delete({ where: { id: webhook.id } }).then(() => 200),
  );
  await fixture.endJob(webhook);
  await waitUntil(() => fixture.store.logEntries.some(({ msg }) => msg === 'delivery attempted'));
  expect(fixture.store.logEntries.filter(({ level }) => level !== 'info')).toEqual([]);
});
