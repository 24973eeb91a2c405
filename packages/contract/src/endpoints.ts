export interface Endpoint {
  method: 'get' | 'post' | 'patch' | 'delete';
  path: string;
  /** True if the route supports the `Idempotency-Key` header. */
  idempotent?: true;
}

const WORKSPACE = '/v1/workspaces/:workspace_id';
const JOBS = `${WORKSPACE}/jobs`;
const CRAWLS = `${WORKSPACE}/crawls`;
const MONITORS = `${WORKSPACE}/monitors`;
const PLANS = `${WORKSPACE}/plans`;
const WEBHOOKS = `${WORKSPACE}/webhooks`;

/** The part of `ROUTES` that a client needs at run time. It is separate so that a client does not load Zod. */
export const ENDPOINTS = {
  getIdentity: { method: 'get', path: '/v1/me' },
  createSession: { method: 'post', path: '/v1/session' },
  deleteSession: { method: 'delete', path: '/v1/session' },

  createJob: { method: 'post', path: JOBS, idempotent: true },
  listJobs: { method: 'get', path: JOBS },
  getJob: { method: 'get', path: `${JOBS}/:id` },
  cancelJob: { method: 'post', path: `${JOBS}/:id/cancel` },
  deleteJob: { method: 'delete', path: `${JOBS}/:id` },
  listSteps: { method: 'get', path: `${JOBS}/:id/steps` },
  streamEvents: { method: 'get', path: `${JOBS}/:id/events` },
  listEvidence: { method: 'get', path: `${JOBS}/:id/evidence` },

  createCrawl: { method: 'post', path: CRAWLS, idempotent: true },
  listCrawls: { method: 'get', path: CRAWLS },
  getCrawl: { method: 'get', path: `${CRAWLS}/:id` },
  listCrawlPages: { method: 'get', path: `${CRAWLS}/:id/pages` },
  getCrawlPage: { method: 'get', path: `${CRAWLS}/:id/pages/:page_id` },
  listCrawlPageEvidence: { method: 'get', path: `${CRAWLS}/:id/pages/:page_id/evidence` },
  exportCrawl: { method: 'get', path: `${CRAWLS}/:id/export` },
  cancelCrawl: { method: 'post', path: `${CRAWLS}/:id/cancel` },
  deleteCrawl: { method: 'delete', path: `${CRAWLS}/:id` },

  createMonitor: { method: 'post', path: MONITORS, idempotent: true },
  listMonitors: { method: 'get', path: MONITORS },
  getMonitor: { method: 'get', path: `${MONITORS}/:id` },
  updateMonitor: { method: 'patch', path: `${MONITORS}/:id` },
  deleteMonitor: { method: 'delete', path: `${MONITORS}/:id` },
  createMonitorRun: { method: 'post', path: `${MONITORS}/:id/runs`, idempotent: true },
  listMonitorRuns: { method: 'get', path: `${MONITORS}/:id/runs` },
  getMonitorRun: { method: 'get', path: `${MONITORS}/:id/runs/:run_id` },
  listRunChanges: { method: 'get', path: `${MONITORS}/:id/runs/:run_id/changes` },
  listMonitorChanges: { method: 'get', path: `${MONITORS}/:id/changes` },

  listPlans: { method: 'get', path: PLANS },
  getPlan: { method: 'get', path: `${PLANS}/:id` },
  deletePlan: { method: 'delete', path: `${PLANS}/:id` },

  createWebhook: { method: 'post', path: WEBHOOKS, idempotent: true },
  listWebhooks: { method: 'get', path: WEBHOOKS },
  getWebhook: { method: 'get', path: `${WEBHOOKS}/:id` },
  updateWebhook: { method: 'patch', path: `${WEBHOOKS}/:id` },
  deleteWebhook: { method: 'delete', path: `${WEBHOOKS}/:id` },
  testWebhook: { method: 'post', path: `${WEBHOOKS}/:id/test` },
  rotateWebhookSecret: { method: 'post', path: `${WEBHOOKS}/:id/rotate-secret` },
  listDeliveries: { method: 'get', path: `${WEBHOOKS}/:id/deliveries` },
  redeliver: { method: 'post', path: `${WEBHOOKS}/:id/deliveries/:delivery_id/redeliver` },
} as const satisfies Record<string, Endpoint>;
