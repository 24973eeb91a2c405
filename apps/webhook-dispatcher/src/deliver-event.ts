import { randomUUID } from 'node:crypto';
import type { Db } from '@trawl/db/client';
import type { LeasedEvent } from '@trawl/db/lease-event';
import { recordDelivery } from '@trawl/db/record-delivery';
import type { Sealer } from '@trawl/db/sealing';
import { retryWhileUnavailable } from '@trawl/db/unavailable';
import type { Log } from '@trawl/service/log';
import { Counter, Histogram, type Registry } from '@trawl/service/metrics';
import type { Mutex } from 'async-mutex';
import { prepareRequest } from './prepare-request.ts';
import type { SendRequest, SendResult } from './send-request.ts';

export interface DeliveryDependencies {
  db: Db;
  sealer: Sealer;
  sendRequest: SendRequest;
  log: Log;
  registry: Registry;
}

/**
 * `recordMutex` serializes one webhook's `recordDelivery` calls, which would otherwise exhaust the pool on its row
 * lock.
 */
export type DeliverEvent = (event: LeasedEvent, recordMutex: Mutex) => Promise<void>;

/** Each call of the returned `DeliverEvent` is one attempt: it signs the request, sends it and records the result. */
export function createDeliverer({ db, sealer, sendRequest, log, registry }: DeliveryDependencies): DeliverEvent {
  const outcomeCounter = new Counter({
    name: 'trawl_deliveries_total',
    help: 'Webhook delivery attempts, by outcome',
    labelNames: ['outcome'],
    registers: [registry],
  });
  const latencyHistogram = new Histogram({
    name: 'trawl_delivery_duration_seconds',
    help: 'Time until the receiver sent response headers',
    registers: [registry],
  });

  return async (event, recordMutex) => {
    const attemptedAt = new Date();
    const request = prepareRequest(event, sealer.unseal(event.sealedSecret), attemptedAt);
    const sendResult = await sendRequest(request);
    const response = 'statusCode' in sendResult ? sendResult : null;
    const isDelivered = sendResult.kind === 'delivered';
    const delivery = {
      id: randomUUID(),
      webhookId: event.webhookId,
      eventId: event.id,
      attemptNumber: event.attempt,
      statusCode: response?.statusCode ?? null,
      responseBody: response?.responseBody ?? null,
      errorMessage: getErrorMessage(sendResult, request.body.length),
      latencyMs: response?.latencyMs ?? null,
      attemptedAt,
    };
    const isWebhookActive = await recordMutex.runExclusive(() =>
      retryWhileUnavailable(() => recordDelivery(db, delivery, isDelivered)),
    );

    outcomeCounter.inc({ outcome: sendResult.kind });
    if (response) latencyHistogram.observe(response.latencyMs / 1000);
    log[isDelivered ? 'info' : 'warn'](
      {
        [`${event.type.split('.')[0]}_id`]: event.jobId,
        event_id: event.id,
        webhook_id: event.webhookId,
        attempt: event.attempt,
        outcome: sendResult.kind,
        status: response?.statusCode,
        error: delivery.errorMessage ?? undefined,
        body_bytes: request.body.length,
        webhook_active: isWebhookActive,
      },
      'delivery attempted',
    );
  };
}

function getErrorMessage(sendResult: SendResult, bodyBytes: number): string | null {
  if ('message' in sendResult) return sendResult.message;
  return sendResult.statusCode === 413 ? `the receiver refused a body of ${bodyBytes} bytes as too large` : null;
}
