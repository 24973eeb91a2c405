import type { Log } from '@trawl/service/log';
import { startPeriodicTask } from '@trawl/service/periodic-task';
import { DelayedError, type Job, WaitingError, Worker } from 'bullmq';
import { MAX_DEFERRAL_MS } from './deferral.ts';
import type { QueuePayloads, QueueName } from './messages.ts';
import { connectRedis } from './redis.ts';

const READINESS_INTERVAL_MS = 2000;
/** Exceeds BullMQ's longest blocking command. Without it, a silently dropped connection would hang for minutes. */
const SOCKET_TIMEOUT_MS = 30_000;

export interface ConsumerOptions<Name extends QueueName> {
  redisUrl: string;
  log: Log;
  concurrency: number;
  /** Must tolerate duplicate entries and entries that an operator added manually. */
  handleEntry: (id: string, payload: QueuePayloads[Name]) => Promise<void>;
  /** While this rejects, the consumer pauses and returns its entries to the queue. */
  checkReady?: () => Promise<void>;
  /** If the result is positive, the entry is delayed by it, up to `MAX_DEFERRAL_MS`, instead of being handled. */
  getDeferralMs?: (id: string) => Promise<number>;
}

export interface Consumer {
  /** Stops fetching entries and resolves once the in-flight entries are handled. Works while Redis is down. */
  stop(): Promise<void>;
}

export function startQueueConsumer<Name extends QueueName>(name: Name, options: ConsumerOptions<Name>): Consumer {
  const { redisUrl, log, concurrency, handleEntry, getDeferralMs, checkReady = async () => {} } = options;
  const connection = connectRedis(redisUrl, { maxRetriesPerRequest: null, socketTimeout: SOCKET_TIMEOUT_MS });
  const inFlight = new Set<Promise<void>>();
  let isStopping = false;

  async function processEntry(entry: Job<QueuePayloads[Name]>, token?: string): Promise<void> {
    try {
      await checkReady();
    } catch {
      await worker.pause(true);
      await entry.moveToWait(token);
      throw new WaitingError();
    }
    const deferralMs = await getDeferralMs?.(entry.id ?? '');
    if (deferralMs) {
      await entry.moveToDelayed(Date.now() + Math.min(deferralMs, MAX_DEFERRAL_MS), token);
      throw new DelayedError();
    }
    // The entry's lock expires, and BullMQ redelivers it to another consumer.
    if (isStopping) return;
    const handlerPromise = handleEntry(entry.id ?? '', entry.data).catch((err: unknown) => {
      log.error({ err, queue: name, id: entry.id }, 'could not handle a queue entry');
    });
    inFlight.add(handlerPromise);
    await handlerPromise;
    inFlight.delete(handlerPromise);
  }

  const worker = new Worker(name, processEntry, {
    connection,
    concurrency,
    // Handlers are idempotent, so a short lock is safe and redelivers a crashed consumer's entries sooner.
    lockDuration: 10_000,
    stalledInterval: 5000,
    runRetryDelay: 500,
    // The version check fails permanently if Redis disconnects while it runs.
    skipVersionCheck: true,
  });
  // Lock and connection errors result from a Redis outage, which `logOutages` reports.
  worker.on('error', (err) => log.debug({ err, queue: name }, 'queue error'));

  const readinessTask = startPeriodicTask(`${name} consumer readiness check`, READINESS_INTERVAL_MS, log, async () => {
    await checkReady();
    if (worker.isPaused()) await worker.resume();
  });

  return {
    async stop() {
      isStopping = true;
      await Promise.all([readinessTask.stop(), worker.close(true), ...inFlight]);
      connection.disconnect();
    },
  };
}
