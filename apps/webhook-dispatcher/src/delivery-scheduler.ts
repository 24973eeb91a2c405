import type { Db } from '@trawl/db/client';
import { leaseEvent, findNextDueEvent } from '@trawl/db/lease-event';
import type { Log } from '@trawl/service/log';
import { Mutex, Semaphore } from 'async-mutex';
import type { DeliverEvent } from './deliver-event.ts';

/** Unit of capacity for in-flight bodies. Not bytes, because a semaphore release is linear in the semaphore's value. */
const BLOCK_BYTES = 64 * 1024;
const BLOCKS_PER_MIB = (1024 * 1024) / BLOCK_BYTES;
const TOTAL_CAPACITY_BLOCKS = 128 * BLOCKS_PER_MIB;
const WEBHOOK_CAPACITY_BLOCKS = 32 * BLOCKS_PER_MIB;

interface WebhookQueue {
  capacity: Semaphore;
  recordMutex: Mutex;
  /** True if an event may have become due since the last `findNextDueEvent` query. */
  hasPendingEvents: boolean;
  /** The dispatch loop and the in-flight deliveries. The queue is deleted when this set becomes empty. */
  tasks: Set<Promise<void>>;
  isDispatching: boolean;
}

export interface DeliveryScheduler {
  /** Starts delivering all due events of `webhookId` in the background. */
  scheduleDeliveries(webhookId: string): void;
  /** Stops starting deliveries, and resolves when the in-flight ones are recorded. */
  stop(): Promise<void>;
}

/** Keeps one queue per webhook, so a slow receiver delays only its own events, which stay pending in Postgres. */
export function createDeliveryScheduler({
  db,
  deliverEvent,
  log,
}: {
  db: Db;
  deliverEvent: DeliverEvent;
  log: Log;
}): DeliveryScheduler {
  const webhookQueues = new Map<string, WebhookQueue>();
  const totalCapacity = new Semaphore(TOTAL_CAPACITY_BLOCKS);
  let isStopping = false;

  function trackTask(webhookId: string, queue: WebhookQueue, operation: Promise<void>): void {
    const task = operation
      .catch((err: unknown) =>
        log.warn({ err, webhook_id: webhookId }, 'dispatch failed; the reconciler will enqueue the events again'),
      )
      .then(() => {
        queue.tasks.delete(task);
        if (queue.tasks.size === 0) webhookQueues.delete(webhookId);
      });
    queue.tasks.add(task);
  }

  async function acquireCapacity(queue: WebhookQueue, bytes: number): Promise<() => void> {
    const blockCount = Math.min(Math.floor(bytes / BLOCK_BYTES) + 1, WEBHOOK_CAPACITY_BLOCKS);
    // The 1 MiB minimum bounds per-webhook concurrency. Across webhooks, smaller bodies have higher priority.
    const [, releaseWebhookCapacity] = await queue.capacity.acquire(Math.max(blockCount, BLOCKS_PER_MIB));
    const [, releaseTotalCapacity] = await totalCapacity.acquire(blockCount, -blockCount);
    return () => {
      releaseTotalCapacity();
      releaseWebhookCapacity();
    };
  }

  async function dispatchDueEvents(webhookId: string, queue: WebhookQueue): Promise<void> {
    queue.isDispatching = true;
    try {
      while (queue.hasPendingEvents && !isStopping) {
        queue.hasPendingEvents = false;
        const dueEvent = await findNextDueEvent(db, webhookId);
        if (!dueEvent) continue;
        queue.hasPendingEvents = true;
        const releaseCapacity = await acquireCapacity(queue, dueEvent.resultBytes);
        const leasePromise = isStopping ? Promise.resolve(null) : leaseEvent(db, dueEvent.id);
        trackTask(
          webhookId,
          queue,
          leasePromise
            .then(async (event) => (event ? deliverEvent(event, queue.recordMutex) : undefined))
            .finally(releaseCapacity),
        );
        // `findNextDueEvent` would return the same event until the lease commits.
        await leasePromise;
      }
    } finally {
      queue.isDispatching = false;
    }
  }

  return {
    scheduleDeliveries(webhookId) {
      const queue = webhookQueues.get(webhookId) ?? {
        capacity: new Semaphore(WEBHOOK_CAPACITY_BLOCKS),
        recordMutex: new Mutex(),
        hasPendingEvents: true,
        tasks: new Set(),
        isDispatching: false,
      };
      webhookQueues.set(webhookId, queue);
      queue.hasPendingEvents = true;
      if (!queue.isDispatching) trackTask(webhookId, queue, dispatchDueEvents(webhookId, queue));
    },
    async stop() {
      isStopping = true;
      while (webhookQueues.size > 0)
        await Promise.all(Array.from(webhookQueues.values(), (queue) => Promise.all(queue.tasks)));
    },
  };
}
