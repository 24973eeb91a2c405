// Public exports of `trawl/client`.
export type { Crawl, CrawlCounts, CrawlPage, CrawlPageStatus, CreateCrawl } from '@trawl/contract/crawls';
export type { CreateJob, Job, JobPage, JobStatus, Metadata, Usage, Warning } from '@trawl/contract/jobs';
export type { Json, JsonObject } from '@trawl/contract/json';
export type { Change, CreateMonitor, Monitor, MonitorRun, UpdateMonitor } from '@trawl/contract/monitors';
export type { Identity, Permission } from '@trawl/contract/permissions';
export type { Plan } from '@trawl/contract/plans';
export type { Evidence, JobEvent, Step } from '@trawl/contract/trace';
export type {
  CrawlWebhookEvent,
  CreatedWebhook,
  Delivery,
  JobWebhookEvent,
  MonitorWebhookEvent,
  Webhook,
  WebhookEvent,
} from '@trawl/contract/webhooks';
export { Trawl } from './client.ts';
export { ApiError, JobError, TrawlError, type TrawlErrorCode } from './errors.ts';
export type { Extraction, ResultOf, Schema } from './extraction.ts';
export { schemaFromFields } from './fields.ts';
export { toCsv, toJsonLines, toRecords } from './formats.ts';
export type { ManyOptions, Outcome } from './batch.ts';
export type { CrawlExtraction, CrawlOptions } from './run-crawl.ts';
export type { RunOptions } from './run.ts';
export type { CallOptions, Connection, CreateOptions } from './transport.ts';
export { verifyWebhook } from './verify-webhook.ts';
