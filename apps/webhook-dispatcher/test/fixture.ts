import { afterEach, beforeEach } from '@jest/globals';
import { finishJob } from '@trawl/db/finish-job';
import { requestTestEvent } from '@trawl/db/request-events';
import { createGuard } from '@trawl/egress/guard';
import { Registry } from '@trawl/service/metrics';
import { type DeliveryHandler, getCertificates, startReceiver } from '@trawl/testkit/receiver';
import { openStore, type Store, USAGE } from '@trawl/testkit/store';
import { waitUntil } from '@trawl/testkit/wait-until';
import { createSender } from '../src/send-request.ts';
import { startDispatcher } from '../src/start-dispatcher.ts';

/**
 * Provides each test with new databases and a running dispatcher. DNS lookups fail unless the test sets `resolveHost`.
 */
export function useDispatcher() {
  const cleanupCallbacks: (() => Promise<unknown>)[] = [];
  const dispatchers: { stop(): Promise<void> }[] = [];
  const fixture = {
    store: undefined as unknown as Store,
    registry: new Registry(),
    allowList: new Set<string>(),
    resolveHost: async (_host: string): Promise<string[]> => [],

    async addDispatcher({ trustTestCa = true } = {}) {
      const guard = createGuard({ allow: fixture.allowList, resolve: (host) => fixture.resolveHost(host) });
      const sendRequest = createSender(guard, trustTestCa ? (await getCertificates()).ca : undefined);
      fixture.registry = new Registry();
      dispatchers.push(
        startDispatcher({ ...fixture.store, sendRequest, registry: fixture.registry }, fixture.store.redisUrl),
      );
    },
    stopDispatchers: () => Promise.all(dispatchers.splice(0).map((dispatcher) => dispatcher.stop())),

    async addWebhookForServer<Server extends { url: string; host: string; close(): Promise<void> }>(
      server: Server,
      fields = {},
    ) {
      cleanupCallbacks.push(() => server.close());
      fixture.allowList.add(server.host);
      return { receiver: server, webhook: await fixture.store.addWebhook({ url: server.url, ...fields }) };
    },
    addWebhookWithReceiver: async (respond?: DeliveryHandler, fields = {}) =>
      fixture.addWebhookForServer(await startReceiver(respond), fields),

    async endJob(webhook: { id: string }, outcome: { result: object } | { error: string } = { result: {} }) {
      const job = await fixture.store.addJob({ status: 'running', webhookId: webhook.id });
      const jobOutcome =
        'error' in outcome
          ? ({ status: 'failed', error: outcome.error } as const)
          : { status: 'succeeded' as const, resultJson: JSON.stringify(outcome.result), evidence: [], sources: [] };
      const ended = (await finishJob(fixture.store.db, job.id, { ...jobOutcome, usage: USAGE }, []))!;
      fixture.store.queues.publishJobEnded(ended);
      return ended;
    },
    async sendTestEvent(webhook: { id: string }) {
      const requested = await requestTestEvent(fixture.store.db, fixture.store.workspaceId, webhook.id);
      if (requested.kind === 'accepted') fixture.store.queues.enqueueEvent(requested.event);
    },

    /** Waits until webhook `id` has no pending events, then returns its deliveries and its row. */
    async waitForDeliveries({ id }: { id: string }) {
      const { db } = fixture.store;
      await waitUntil(
        async () => (await db.event.count({ where: { webhookId: id, pendingSince: { not: null } } })) === 0,
      );
      const deliveries = await db.delivery.findMany({ where: { webhookId: id }, orderBy: { attemptedAt: 'asc' } });
      return { deliveries, state: await db.webhook.findUniqueOrThrow({ where: { id } }) };
    },
  };

  beforeEach(async () => {
    fixture.store = await openStore();
    fixture.allowList.clear();
    fixture.resolveHost = async () => [];
    await fixture.addDispatcher();
  });
  afterEach(async () => {
    await Promise.all([fixture.stopDispatchers(), ...cleanupCallbacks.splice(0).map((cleanup) => cleanup())]);
    await fixture.store.close();
  });
  return fixture;
}
