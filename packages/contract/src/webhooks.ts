import { z } from 'zod';
import { Crawl } from './crawls.ts';
import { AnyObject, createHttpUrlSchema, createLimitSchema, Timestamp } from './fields.ts';
import { Metadata } from './jobs.ts';
import { LIMITS } from './limits.ts';
import { Change, MonitorRun } from './monitors.ts';

const WebhookUrl = createHttpUrlSchema(LIMITS.webhookUrlChars);
const Secret = z.string().regex(/^[0-9a-f]{64}$/);

export const CreateWebhook = z.object({ url: WebhookUrl, active: z.boolean().nullish() });
export type CreateWebhook = z.infer<typeof CreateWebhook>;

export const UpdateWebhook = z.object({ url: WebhookUrl.nullish(), active: z.boolean().nullish() });
export type UpdateWebhook = z.infer<typeof UpdateWebhook>;

const WebhookFields = z.object({
  id: z.uuid(),
  workspace_id: z.uuid(),
  url: z.string(),
  active: z.boolean(),
  failure_count: z.int(),
  last_status_code: z.int().nullable(),
  last_attempt_at: Timestamp.nullable(),
  auto_disabled_at: Timestamp.nullable(),
  first_failure_at: Timestamp.nullable(),
  created_at: Timestamp,
});

export const Webhook = WebhookFields.extend({ secret_set: z.literal(true) });
export type Webhook = z.infer<typeof Webhook>;

export const CreatedWebhook = WebhookFields.extend({ signing_secret: Secret });
export type CreatedWebhook = z.infer<typeof CreatedWebhook>;

export const RotatedSecret = z.object({ id: z.uuid(), secret: Secret });
export const WebhookList = z.object({ data: z.array(Webhook) });
export const Accepted = z.object({ accepted: z.literal(true) });

const JobEventType = z.enum(['job.succeeded', 'job.failed']);
const CrawlEventType = z.enum(['crawl.succeeded', 'crawl.failed']);
const MonitorEventType = z.enum(['monitor.changed', 'monitor.failed']);

export const EventType = z.enum([...JobEventType.options, ...CrawlEventType.options, ...MonitorEventType.options]);
export type EventType = z.infer<typeof EventType>;

export const Delivery = z.object({
  id: z.uuid(),
  webhook_id: z.uuid(),
  job_id: z.uuid().describe("The id of the event's subject: a job, a crawl or a monitor's run"),
  event_id: z.uuid(),
  event_type: EventType,
  test: z.boolean().describe('True for a test event, whose `job_id` is a random UUID'),
  attempt_number: z.int(),
  status_code: z.int().nullable(),
  response_body_truncated: z.string().nullable(),
  error_message: z.string().nullable(),
  latency_ms: z.int().nullable(),
  attempted_at: Timestamp,
});
export type Delivery = z.infer<typeof Delivery>;

export const DeliveriesQuery = z.object({ limit: createLimitSchema(200, 50) });
export const DeliveryList = z.object({ data: z.array(Delivery) });

const EventEnvelope = z.object({ occurred_at: Timestamp, workspace_id: z.uuid() });

export const JobWebhookEvent = EventEnvelope.extend({
  event: JobEventType,
  job: z.object({
    id: z.uuid(),
    status: z.enum(['succeeded', 'failed']),
    result: AnyObject.nullable(),
    error: z.string().nullable(),
    metadata: Metadata.optional().describe('Present only if the job has metadata'),
  }),
});
export type JobWebhookEvent = z.infer<typeof JobWebhookEvent>;

export const CrawlWebhookEvent = EventEnvelope.extend({
  event: CrawlEventType,
  crawl: Crawl.pick({ id: true, counts: true, error: true, stop_reason: true }).extend({
    status: z.enum(['succeeded', 'failed']),
    metadata: Metadata.optional().describe('Present only if the crawl has metadata'),
  }),
});
export type CrawlWebhookEvent = z.infer<typeof CrawlWebhookEvent>;

export const MonitorWebhookEvent = EventEnvelope.extend({
  event: MonitorEventType,
  monitor: z.object({ id: z.uuid(), auto_paused: z.boolean().describe('True if this failed run paused the monitor') }),
  run: MonitorRun,
  changes: z.array(Change).describe("The run's first changes"),
});
export type MonitorWebhookEvent = z.infer<typeof MonitorWebhookEvent>;

/** The request body of a webhook delivery. */
export const WebhookEvent = z.discriminatedUnion('event', [JobWebhookEvent, CrawlWebhookEvent, MonitorWebhookEvent]);
export type WebhookEvent = z.infer<typeof WebhookEvent>;
