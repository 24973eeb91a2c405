import { isUuid } from '@trawl/contract/fields';
import { type Consumer, startQueueConsumer } from '@trawl/queue/consumer';
import { createDeliverer, type DeliveryDependencies } from './deliver-event.ts';
import { createDeliveryScheduler } from './delivery-scheduler.ts';

export function startDispatcher(dependencies: DeliveryDependencies, redisUrl: string): Consumer {
  const { db, log } = dependencies;
  const scheduler = createDeliveryScheduler({ db, deliverEvent: createDeliverer(dependencies), log });
  const consumer = startQueueConsumer('events', {
    redisUrl,
    log,
    concurrency: 1,
    async handleEntry(_eventId, { webhookId }) {
      // Validates `webhookId`, because a manually added queue entry can contain any value.
      if (isUuid(webhookId)) scheduler.scheduleDeliveries(webhookId.toLowerCase());
    },
  });
  return { stop: () => consumer.stop().then(() => scheduler.stop()) };
}
