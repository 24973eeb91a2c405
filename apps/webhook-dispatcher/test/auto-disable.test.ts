import { expect, test } from '@jest/globals';
import { updateWebhook } from '@trawl/db/webhooks';
import { getDateSecondsAgo } from '@trawl/testkit/store';
import { waitUntil } from '@trawl/testkit/wait-until';
import { useDispatcher } from './fixture.ts';

const fixture = useDispatcher();
const DAY_S = 86_400;
const setActive = ({ id, workspaceId }, active) => updateWebhook(fixture.store.db, { id, workspaceId }, { active });

test('20 consecutive failures disable a webhook, and later events are discarded until it is activated', async () => {
  await fixture.addDispatcher();
  const sharedResponse = Promise.withResolvers<number>();
  const { receiver, webhook } = await fixture.addWebhookWithReceiver(() => sharedResponse.promise);
  await Promise.all(Array.from({ length: 19 }, () => fixture.endJob(webhook)));
  await receiver.waitForDeliveries(19);
  sharedResponse.resolve(500);
  const initialDeliveries = await fixture.waitForDeliveries(webhook);
  expect(initialDeliveries.state).toMatchObject({
    active: true,
    failureCount: 19,
    autoDisabledAt: null,
    lastStatusCode: 500,
  });

  await fixture.sendTestEvent(webhook);
  expect((await fixture.waitForDeliveries(webhook)).state).toMatchObject({
    active: false,
    failureCount: 20,
    autoDisabledAt: expect.anything(),
    firstFailureAt: initialDeliveries.state.firstFailureAt,
  });

  expect((await fixture.endJob(webhook)).event).toBeNull();
  receiver.handleDelivery = () => 200;
  await setActive(webhook, true);
  await fixture.endJob(webhook);
  const finalDeliveries = await fixture.waitForDeliveries(webhook);
  expect(finalDeliveries.state).toMatchObject({
    active: true,
    failureCount: 0,
    autoDisabledAt: null,
    firstFailureAt: null,
  });
  expect([finalDeliveries.deliveries.length, receiver.received.length]).toEqual([21, 21]);
});

test('a successful delivery resets the failure count', async () => {
  const { webhook } = await fixture.addWebhookWithReceiver(() => 204, {
    failureCount: 19,
    firstFailureAt: getDateSecondsAgo(2 * DAY_S),
  });
  await fixture.endJob(webhook);
  expect((await fixture.waitForDeliveries(webhook)).state).toMatchObject({
    active: true,
    failureCount: 0,
    firstFailureAt: null,
  });
});

test.each([
  [DAY_S - 300, true],
  [DAY_S + 1, false],
])('a failure %i s after the first failure sets active to %s', async (ageS, active) => {
  const { webhook } = await fixture.addWebhookWithReceiver(() => 500, {
    failureCount: 1,
    firstFailureAt: getDateSecondsAgo(ageS),
  });
  await fixture.endJob(webhook);
  const { state } = await fixture.waitForDeliveries(webhook);
  expect([state.active, state.autoDisabledAt === null, state.failureCount]).toEqual([active, active, 2]);
});

test('a pending event of an inactive webhook is discarded without a delivery row', async () => {
  await fixture.stopDispatchers();
  const { receiver, webhook } = await fixture.addWebhookWithReceiver();
  await fixture.endJob(webhook);
  await setActive(webhook, false);
  await fixture.addDispatcher();
  expect(await fixture.waitForDeliveries(webhook)).toMatchObject({
    deliveries: [],
    state: { failureCount: 0, autoDisabledAt: null },
  });
  expect(receiver.getConnectionCount()).toBe(0);
});

test('a failure recorded after deactivation does not set autoDisabledAt', async () => {
  const { webhook } = await fixture.addWebhookWithReceiver(() => setActive(webhook, false).then(() => 500), {
    failureCount: 19,
  });
  await fixture.endJob(webhook);
  expect((await fixture.waitForDeliveries(webhook)).state).toMatchObject({ active: false, autoDisabledAt: null });
});

test('lastStatusCode is from the attempt that started last, regardless of completion order', async () => {
  const slowResponse = Promise.withResolvers<number>();
  const { receiver, webhook } = await fixture.addWebhookWithReceiver(() => slowResponse.promise);
  await fixture.endJob(webhook);
  await receiver.waitForDeliveries(1);
  receiver.handleDelivery = () => 200;
  await fixture.endJob(webhook);
  await waitUntil(() => fixture.store.db.delivery.count());
  slowResponse.resolve(500);
  const { deliveries, state } = await fixture.waitForDeliveries(webhook);
  expect(state).toMatchObject({ lastStatusCode: 200, lastAttemptAt: deliveries[1].attemptedAt });
});
