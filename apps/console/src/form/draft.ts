import { CRAWL_DEFAULTS, type CreateCrawl } from '@trawl/contract/crawls';
import { type CreateJob, JOB_DEFAULTS, type Metadata } from '@trawl/contract/jobs';
import type { JsonObject } from '@trawl/contract/json';
import { convertSchemaToFields } from './field-list.ts';

/** The inputs of the job, crawl and monitor forms. An input that sets one request field has its name. */
export const EMPTY_DRAFT = {
  description: '',
  urls: '',
  /** Selects whether the request's schema is built from `fields` or `schema`. */
  schemaMode: 'fields' as 'fields' | 'schema',
  fields: '',
  /** True if `fields` describes each item of a list. */
  isList: false,
  schema: '',
  model_tier: JOB_DEFAULTS.model_tier as string,
  timeout_s: String(JOB_DEFAULTS.timeout_s),
  token_budget: '',
  locale: '',
  timezone: '',
  reuse_plans: false,
  webhook_id: '',
  metadata: '',

  sitemaps: true,
  links: true,
  include: '',
  exclude: '',
  max_depth: '',
  max_pages: String(CRAWL_DEFAULTS.max_pages),

  monitorKind: 'job' as 'job' | 'crawl',
  cron: '0 6 * * *',
  scheduleTimezone: '',
  key: '',
  daily_token_budget: '',
};
export type Draft = typeof EMPTY_DRAFT;

export function formatSchema(schema: JsonObject): string {
  // Collapses each non-nested object or array of up to 120 characters onto one line.
  return JSON.stringify(schema, null, 2).replace(/[{[]\n[^{}[\]]{0,120}\n *[}\]]/g, (block) =>
    block.replace(/\n */g, ' '),
  );
}

export function formatMetadata(metadata: Metadata): string {
  return Object.entries(metadata)
    .map(([key, value]) => `${key}=${value}`)
    .join('\n');
}

/** Returns the inputs that produce `request`. Fields that `request` omits keep their value in `defaults`. */
export function createDraft(request: CreateJob | CreateCrawl, defaults = EMPTY_DRAFT): Draft {
  const fieldList = convertSchemaToFields(request.json_schema);
  return {
    ...defaults,
    ...(fieldList ?? { schemaMode: 'schema', schema: formatSchema(request.json_schema) }),
    ...('urls' in request ? createCrawlInputs(request) : { urls: request.suggested_urls?.join('\n') ?? '' }),
    description: request.description,
    model_tier: request.model_tier ?? defaults.model_tier,
    timeout_s: String(request.timeout_s ?? defaults.timeout_s),
    token_budget: String(request.token_budget ?? ''),
    locale: request.locale ?? '',
    timezone: request.timezone ?? '',
    reuse_plans: request.reuse_plans ?? defaults.reuse_plans,
    webhook_id: request.webhook_id ?? '',
    metadata: formatMetadata(request.metadata ?? {}),
  };
}

function createCrawlInputs({ urls, discover, max_pages }: CreateCrawl): Partial<Draft> {
  return {
    urls: urls.join('\n'),
    sitemaps: discover ? (discover.sitemaps ?? true) : false,
    links: discover ? (discover.links ?? true) : false,
    include: discover?.include?.join('\n') ?? '',
    exclude: discover?.exclude?.join('\n') ?? '',
    max_depth: String(discover?.max_depth ?? ''),
    max_pages: String(max_pages ?? CRAWL_DEFAULTS.max_pages),
  };
}
