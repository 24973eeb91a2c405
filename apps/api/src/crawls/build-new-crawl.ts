import { CRAWL_DEFAULTS, type CreateCrawl, resolveDiscoverOptions } from '@trawl/contract/crawls';
import { JOB_DEFAULTS } from '@trawl/contract/jobs';
import { computeCrawlPageId } from '@trawl/db/crawl-page-id';
import type { NewCrawl } from '@trawl/db/create-crawl';
import { sanitizeForPostgres } from '@trawl/db/sanitize';
import { createUrlScope } from '@trawl/discovery/scope';
import type { Guard } from '@trawl/egress/guard';
import { v7 as uuidv7 } from 'uuid';
import { createInvalidFieldError } from '../http/api-error.ts';
import { assertSchemaSize, parseSeedUrls } from '../http/extraction-fields.ts';

export interface CrawlRequest {
  workspaceId: string;
  body: CreateCrawl;
  /** The source text of `body.json_schema`. */
  jsonSchema: string;
  monitorId?: string;
}

/** Applies the defaults and selects the seeds. Throws an `ApiError` for a request that cannot run. */
export function buildNewCrawl({ workspaceId, body, jsonSchema, monitorId }: CrawlRequest, guard: Guard): NewCrawl {
  assertSchemaSize(jsonSchema);
  const id = uuidv7();
  const urls = parseSeedUrls(body.urls, 'urls', guard);
  const discover = body.discover ? resolveDiscoverOptions(body.discover) : undefined;
  const maxPages = body.max_pages ?? CRAWL_DEFAULTS.max_pages;

  const seeds = createUrlScope(urls, discover).selectSeeds();
  if (seeds.length === 0 && !discover?.sitemaps) {
    throw createInvalidFieldError('discover', 'leaves none of urls to fetch; check include and exclude');
  }
  const extractSeeds = seeds.filter(({ kind }) => kind === 'extract');
  const overflowSeeds = new Set(extractSeeds.slice(maxPages));
  return {
    id,
    workspaceId,
    description: sanitizeForPostgres(body.description),
    jsonSchema,
    origins: [...new Set(urls.map((url) => new URL(url).origin))],
    firstUrl: urls[0]!,
    urlCount: urls.length,
    discover: discover ? JSON.stringify(discover) : null,
    maxPages,
    timeoutS: body.timeout_s ?? JOB_DEFAULTS.timeout_s,
    modelTier: sanitizeForPostgres(body.model_tier ?? JOB_DEFAULTS.model_tier),
    locale: body.locale ?? null,
    timezone: body.timezone ?? null,
    tokenBudget: body.token_budget ?? CRAWL_DEFAULTS.token_budget,
    reusePlans: body.reuse_plans ?? CRAWL_DEFAULTS.reuse_plans,
    webhookId: body.webhook_id?.toLowerCase() ?? null,
    monitorId: monitorId ?? null,
    metadata: body.metadata ? JSON.stringify(body.metadata) : null,
    pendingCount: extractSeeds.length - overflowSeeds.size,
    scanCount: seeds.length - extractSeeds.length,
    overflowCount: overflowSeeds.size,
    createdAt: new Date(),
    seeds: seeds.map((seed) => ({
      id: computeCrawlPageId(id, seed.key),
      url: seed.url,
      kind: overflowSeeds.has(seed) ? 'overflow' : seed.kind,
      depth: 0,
    })),
  };
}
