import { z } from 'zod';
import { CRAWL_ROUTES } from './crawl-routes.ts';
import { type Endpoint, ENDPOINTS } from './endpoints.ts';
import type { ErrorCode } from './errors.ts';
import { CreateJob, GetJobQuery, Job, JobPage, ListJobsQuery } from './jobs.ts';
import { MONITOR_ROUTES } from './monitor-routes.ts';
import { Identity, type Permission } from './permissions.ts';
import { ListPlansQuery, Plan, PlanList } from './plans.ts';
import { EvidencePage, EvidenceQuery, StepList } from './trace.ts';
import {
  Accepted,
  CreatedWebhook,
  CreateWebhook,
  DeliveriesQuery,
  DeliveryList,
  RotatedSecret,
  UpdateWebhook,
  Webhook,
  WebhookList,
} from './webhooks.ts';

export interface Route extends Endpoint {
  summary: string;
  /** Null if any valid credential is sufficient. */
  permission: Permission | null;
  status: number;
  query?: z.ZodObject;
  body?: z.ZodObject;
  response?: z.ZodObject;
  eventStream?: true;
  /** The media types of a response that is a file instead of JSON. */
  fileTypes?: readonly string[];
  /** Defaults to `LIMITS.requestBytes`. */
  maxBodyBytes?: number;
  /** The 409 error code for a resource whose state does not allow the operation. */
  conflict?: ErrorCode;
}

export const IdempotencyKey = z
  .string()
  .regex(/^[\w:-]{1,256}$/, 'must be 1 to 256 characters from A-Z, a-z, 0-9, _, - and :');

/** The route table from which the server, the OpenAPI document and the client's types are built. */
export const ROUTES = {
  getIdentity: {
    ...ENDPOINTS.getIdentity,
    summary: "Get the credential's workspace and permissions",
    permission: null,
    status: 200,
    response: Identity,
  },
  createSession: {
    ...ENDPOINTS.createSession,
    summary: 'Exchange the bearer key for a session cookie',
    permission: null,
    status: 201,
    response: Identity,
  },
  deleteSession: { ...ENDPOINTS.deleteSession, summary: 'End the session', permission: null, status: 204 },
  createJob: {
    ...ENDPOINTS.createJob,
    summary: 'Create a job',
    permission: 'trawl.create',
    status: 201,
    body: CreateJob,
    response: Job,
  },
  listJobs: {
    ...ENDPOINTS.listJobs,
    summary: 'List jobs, newest first',
    permission: 'trawl.list',
    status: 200,
    query: ListJobsQuery,
    response: JobPage,
  },
  getJob: {
    ...ENDPOINTS.getJob,
    summary: 'Read a job, or wait for it to end',
    permission: 'trawl.read',
    status: 200,
    query: GetJobQuery,
    response: Job,
  },
  cancelJob: {
    ...ENDPOINTS.cancelJob,
    summary: 'Cancel a queued or running job',
    permission: 'trawl.cancel',
    status: 200,
    response: Job,
    conflict: 'JOB_ALREADY_TERMINAL',
  },
  deleteJob: {
    ...ENDPOINTS.deleteJob,
    summary: 'Delete a terminal job with its result, steps, evidence and webhook events',
    permission: 'trawl.delete',
    status: 204,
    conflict: 'JOB_NOT_TERMINAL',
  },
  listSteps: {
    ...ENDPOINTS.listSteps,
    summary: "List a job's steps",
    permission: 'trawl.read',
    status: 200,
    response: StepList,
  },
  streamEvents: {
    ...ENDPOINTS.streamEvents,
    summary: 'Stream the steps as server-sent events',
    permission: 'trawl.read',
    status: 200,
    eventStream: true,
  },
  listEvidence: {
    ...ENDPOINTS.listEvidence,
    summary: 'List the source of each value of the result',
    permission: 'trawl.read',
    status: 200,
    query: EvidenceQuery,
    response: EvidencePage,
  },
  ...CRAWL_ROUTES,
  ...MONITOR_ROUTES,
  listPlans: {
    ...ENDPOINTS.listPlans,
    summary: 'List plans, newest first',
    permission: 'trawl.list',
    status: 200,
    query: ListPlansQuery,
    response: PlanList,
  },
  getPlan: { ...ENDPOINTS.getPlan, summary: 'Read a plan', permission: 'trawl.read', status: 200, response: Plan },
  deletePlan: {
    ...ENDPOINTS.deletePlan,
    summary: 'Delete a plan, so that it is learned again',
    permission: 'trawl.delete',
    status: 204,
  },
  createWebhook: {
    ...ENDPOINTS.createWebhook,
    summary: 'Create a webhook',
    permission: 'trawl.webhook.manage',
    status: 201,
    body: CreateWebhook,
    response: CreatedWebhook,
  },
  listWebhooks: {
    ...ENDPOINTS.listWebhooks,
    summary: 'List webhooks, newest first',
    permission: 'trawl.webhook.read',
    status: 200,
    response: WebhookList,
  },
  getWebhook: {
    ...ENDPOINTS.getWebhook,
    summary: 'Read a webhook',
    permission: 'trawl.webhook.read',
    status: 200,
    response: Webhook,
  },
  updateWebhook: {
    ...ENDPOINTS.updateWebhook,
    summary: 'Change, mute or re-enable a webhook',
    permission: 'trawl.webhook.manage',
    status: 200,
    body: UpdateWebhook,
    response: Webhook,
  },
  deleteWebhook: {
    ...ENDPOINTS.deleteWebhook,
    summary: 'Delete a webhook and its delivery log',
    permission: 'trawl.webhook.manage',
    status: 204,
  },
  testWebhook: {
    ...ENDPOINTS.testWebhook,
    summary: 'Send a sample event',
    permission: 'trawl.webhook.manage',
    status: 202,
    response: Accepted,
    conflict: 'WEBHOOK_INACTIVE',
  },
  rotateWebhookSecret: {
    ...ENDPOINTS.rotateWebhookSecret,
    summary: 'Replace the signing secret',
    permission: 'trawl.webhook.manage',
    status: 201,
    response: RotatedSecret,
  },
  listDeliveries: {
    ...ENDPOINTS.listDeliveries,
    summary: 'List delivery attempts, newest first',
    permission: 'trawl.webhook.read',
    status: 200,
    query: DeliveriesQuery,
    response: DeliveryList,
  },
  redeliver: {
    ...ENDPOINTS.redeliver,
    summary: "Send a delivery's event again",
    permission: 'trawl.webhook.manage',
    status: 202,
    response: Accepted,
    conflict: 'WEBHOOK_INACTIVE',
  },
} as const satisfies Record<keyof typeof ENDPOINTS, Route>;

export type RouteName = keyof typeof ROUTES;
