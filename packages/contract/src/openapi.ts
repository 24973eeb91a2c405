import { z } from 'zod';
import { Crawl, CrawlList, CrawlPage, CrawlPageList, CreateCrawl } from './crawls.ts';
import { ErrorBody } from './error-body.ts';
import { ERROR_STATUS, type ErrorCode } from './errors.ts';
import { Pagination } from './fields.ts';
import { CreateJob, Job, JobPage, Usage, Warning } from './jobs.ts';
import {
  Change,
  ChangeList,
  CreateMonitor,
  Monitor,
  MonitorList,
  MonitorRun,
  MonitorRunList,
  UpdateMonitor,
} from './monitors.ts';
import { Identity } from './permissions.ts';
import { Plan, PlanList } from './plans.ts';
import { IdempotencyKey, type Route, ROUTES } from './routes.ts';
import { Evidence, EvidencePage, Step, StepList } from './trace.ts';
import * as hooks from './webhooks.ts';

const COMPONENTS = {
  CreateJob,
  Job,
  JobPage,
  CreateCrawl,
  Crawl,
  CrawlList,
  CrawlPage,
  CrawlPageList,
  CreateMonitor,
  UpdateMonitor,
  Monitor,
  MonitorList,
  MonitorRun,
  MonitorRunList,
  Change,
  ChangeList,
  Usage,
  Warning,
  Pagination,
  Step,
  StepList,
  Evidence,
  EvidencePage,
  Plan,
  PlanList,
  CreateWebhook: hooks.CreateWebhook,
  UpdateWebhook: hooks.UpdateWebhook,
  CreatedWebhook: hooks.CreatedWebhook,
  Webhook: hooks.Webhook,
  WebhookList: hooks.WebhookList,
  RotatedSecret: hooks.RotatedSecret,
  Accepted: hooks.Accepted,
  Delivery: hooks.Delivery,
  DeliveryList: hooks.DeliveryList,
  WebhookEvent: hooks.WebhookEvent,
  Identity,
  Error: ErrorBody,
};

const EXAMPLE_JOB: CreateJob = {
  description: 'The heading of the page',
  json_schema: { type: 'object', properties: { heading: { type: 'string' } }, required: ['heading'] },
  suggested_urls: ['https://example.com/'],
};

const EXAMPLE_CRAWL: CreateCrawl = {
  description: EXAMPLE_JOB.description,
  json_schema: EXAMPLE_JOB.json_schema,
  urls: ['https://example.com/'],
  discover: {},
  max_pages: 10,
};

const EXAMPLES = new Map<z.ZodType, object>([
  [CreateJob, EXAMPLE_JOB],
  [CreateCrawl, EXAMPLE_CRAWL],
  [CreateMonitor, { job: EXAMPLE_JOB, schedule: { cron: '0 6 * * *', timezone: 'Europe/Berlin' } }],
  [UpdateMonitor, { active: false }],
]);

const EVENT_HEADERS = {
  'X-Trawl-Event': 'The same as `event` in the body',
  'X-Trawl-Event-Id': 'The same for every delivery of one event',
  'X-Trawl-Delivery-Attempt': '1, and one more for each redelivery',
  'X-Trawl-Signature': '`t=<Unix seconds>,v1=<hex HMAC-SHA256 of "<t>.<body>">`',
};

const STRING_SCHEMA = { type: 'string' };

const CONVERSION_OPTIONS: Pick<z.core.ToJSONSchemaParams, 'io' | 'unrepresentable' | 'override'> = {
  io: 'input',
  // `z.custom` schemas provide their JSON Schema through `meta`.
  unrepresentable: 'any',
  override({ jsonSchema }) {
    // Removes Zod's redundant patterns and bounds, from which Swagger UI generates unreadable examples.
    if (jsonSchema.format) delete jsonSchema.pattern;
    if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
    if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
  },
};

/** Builds the OpenAPI 3.1 document from `ROUTES`. */
export function buildOpenApiDocument(): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const [name, route] of Object.entries<Route>(ROUTES)) {
    (paths[route.path.replaceAll(/:(\w+)/g, '{$1}')] ??= {})[route.method] = buildOperation(name, route);
  }
  return {
    openapi: '3.1.0',
    info: {
      title: 'Trawl API',
      version: '1',
      description: 'Post a question and a JSON Schema. The job ends with JSON that fits the schema, or says why not.',
      license: { name: 'MIT', identifier: 'MIT' },
    },
    servers: [{ url: '/' }],
    tags: ['jobs', 'crawls', 'monitors', 'plans', 'webhooks', 'credentials'].map((name) => ({ name })),
    security: [{ apiKey: [] }],
    paths,
    webhooks: { jobEnded: { post: buildEventOperation() } },
    components: {
      securitySchemes: { apiKey: { type: 'http', scheme: 'bearer', description: 'A workspace key: `pcft_live_…`' } },
      schemas: buildComponentSchemas(),
      responses: Object.fromEntries(Object.values(ERROR_STATUS).map((status) => [status, buildErrorResponse(status)])),
    },
  };
}

function buildOperation(operationId: string, route: Route): object {
  const errorStatuses = getErrorCodes(route).map((code) => ERROR_STATUS[code]);
  return {
    operationId,
    summary: route.summary,
    description: route.permission ? `Needs the permission \`${route.permission}\`.` : 'Needs no particular permission.',
    tags: [/\/(jobs|crawls|monitors|plans|webhooks)/.exec(route.path)?.[1] ?? 'credentials'],
    parameters: buildParameters(route),
    ...(route.body && { requestBody: { required: true, content: buildJsonContent(route.body) } }),
    responses: {
      [route.status]: buildSuccessResponse(route),
      ...Object.fromEntries(errorStatuses.map((status) => [status, { $ref: `#/components/responses/${status}` }])),
    },
  };
}

function getErrorCodes({ path, body, idempotent, conflict }: Route): ErrorCode[] {
  const codes: ErrorCode[] = ['UNAUTHENTICATED', 'PERMISSION_DENIED', 'RATE_LIMITED', 'INTERNAL', 'UNAVAILABLE'];
  if (path.includes(':')) codes.push('INVALID_REQUEST', 'NOT_FOUND');
  if (body) codes.push('TOO_LARGE');
  if (idempotent) codes.push('IDEMPOTENCY_KEY_REUSE');
  if (idempotent && /\/(jobs|crawls|monitors)$/.test(path)) codes.push('JOB_DELETED');
  if (conflict) codes.push(conflict);
  return codes;
}

function buildParameters({ path, query, idempotent, eventStream }: Route): object[] {
  const parameters: object[] = [];
  for (const [, name] of path.matchAll(/:(\w+)/g)) {
    parameters.push({ name, in: 'path', required: true, schema: { ...STRING_SCHEMA, format: 'uuid' } });
  }
  for (const [name, field] of Object.entries<z.ZodType>(query?.shape ?? {})) {
    const { description, ...schema } = toInlineSchema(field);
    // Without an empty example, Swagger UI sends placeholder pairs, which match no job.
    const deepObjectStyle = schema.type === 'object' && {
      style: 'deepObject',
      explode: true,
      schema: { ...schema, examples: [{}] },
    };
    parameters.push({ name, in: 'query', description, schema, ...deepObjectStyle });
  }
  if (idempotent) {
    const description = 'For 24 hours, a request with the same key and body replays the first response';
    parameters.push({ name: 'Idempotency-Key', in: 'header', description, schema: toInlineSchema(IdempotencyKey) });
  }
  if (eventStream) {
    parameters.push({
      name: 'Last-Event-ID',
      in: 'header',
      description: 'Resume after the step of this `seq`',
      schema: STRING_SCHEMA,
    });
  }
  return parameters;
}

function buildSuccessResponse({ response, idempotent, eventStream, fileTypes }: Route): object {
  if (fileTypes) {
    return {
      description: 'Success',
      content: Object.fromEntries(fileTypes.map((type) => [type, { schema: STRING_SCHEMA }])),
    };
  }
  if (eventStream) {
    const description = 'A `step` event for each Step, then an `end` event that contains the final `status`';
    return { description, content: { 'text/event-stream': { schema: STRING_SCHEMA } } };
  }
  const replayHeader = {
    description: 'Present when this is the stored response to an earlier request',
    schema: { const: 'true' },
  };
  return {
    description: 'Success',
    ...(response && { content: buildJsonContent(response) }),
    ...(idempotent && { headers: { 'Idempotent-Replay': replayHeader } }),
  };
}

function buildErrorResponse(status: number): object {
  const codes = Object.entries(ERROR_STATUS).flatMap(([code, codeStatus]) =>
    codeStatus === status ? `\`${code}\`` : [],
  );
  const retryAfterHeader = { description: 'Seconds to wait before trying again', schema: { type: 'integer' } };
  return {
    description: codes.join(' or '),
    content: buildJsonContent(ErrorBody),
    ...((status === 429 || status === 503) && { headers: { 'Retry-After': retryAfterHeader } }),
  };
}

function buildEventOperation(): object {
  return {
    operationId: 'jobEnded',
    summary: 'What a webhook receives for each event',
    security: [],
    parameters: Object.entries(EVENT_HEADERS).map(([name, description]) => ({
      name,
      in: 'header',
      required: true,
      description,
      schema: STRING_SCHEMA,
    })),
    requestBody: { required: true, content: buildJsonContent(hooks.WebhookEvent) },
    responses: { '2XX': { description: 'Counts as delivered if received within 10 seconds' } },
  };
}

function buildComponentSchemas(): object {
  const registry = z.registry<{ id: string }>();
  for (const [id, schema] of Object.entries(COMPONENTS)) registry.add(schema, { id });
  const { schemas } = z.toJSONSchema(registry, { ...CONVERSION_OPTIONS, uri: getSchemaRef });
  return Object.fromEntries(
    Object.entries(schemas).map(([id, { $id: _id, $schema: _draft, ...schema }]) => [id, schema]),
  );
}

function getSchemaRef(id: string): string {
  return `#/components/schemas/${id}`;
}

function buildJsonContent(zodSchema: z.ZodType): object {
  const [id] = Object.entries(COMPONENTS).find(([, component]) => component === zodSchema) ?? [];
  const schema = id ? { $ref: getSchemaRef(id) } : toInlineSchema(zodSchema);
  return { 'application/json': { schema, example: EXAMPLES.get(zodSchema) } };
}

function toInlineSchema(zodSchema: z.ZodType): z.core.JSONSchema.BaseSchema {
  const { $schema: _draft, ...schema } = z.toJSONSchema(zodSchema, CONVERSION_OPTIONS);
  return schema;
}
