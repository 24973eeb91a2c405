import type { Delivery, EventType, Webhook } from '@trawl/contract/webhooks';
import type { DeliveryRow, WebhookRow } from '@trawl/db/webhooks';

export function toWebhookFields(webhook: WebhookRow): Omit<Webhook, 'secret_set'> {
  return {
    id: webhook.id,
    workspace_id: webhook.workspaceId,
    url: webhook.url,
    active: webhook.active,
    failure_count: webhook.failureCount,
    last_status_code: webhook.lastStatusCode,
    last_attempt_at: webhook.lastAttemptAt?.toISOString() ?? null,
    auto_disabled_at: webhook.autoDisabledAt?.toISOString() ?? null,
    first_failure_at: webhook.firstFailureAt?.toISOString() ?? null,
    created_at: webhook.createdAt.toISOString(),
  };
}

export function toWebhook(webhook: WebhookRow): Webhook {
  return { ...toWebhookFields(webhook), secret_set: true };
}

export function toDelivery(delivery: DeliveryRow): Delivery {
  return {
    id: delivery.id,
    webhook_id: delivery.webhookId,
    job_id: delivery.event.jobId,
    event_id: delivery.eventId,
    event_type: delivery.event.type as EventType,
    test: delivery.event.test,
    attempt_number: delivery.attemptNumber,
    status_code: delivery.statusCode,
    response_body_truncated: delivery.responseBody,
    error_message: delivery.errorMessage,
    latency_ms: delivery.latencyMs,
    attempted_at: delivery.attemptedAt.toISOString(),
  };
}
