import type { Crawl, CrawlPage, StopReason } from '@trawl/contract/crawls';
import { isTerminal } from '@trawl/contract/status';
import { toCrawlCounts } from '@trawl/db/crawl-counts';
import type { NewCrawl } from '@trawl/db/create-crawl';
import type { CrawlPageRow } from '@trawl/db/read-crawl-pages';
import type { CrawlSummary } from '@trawl/db/read-crawls';

const INITIAL_CRAWL_STATE = {
  status: 'queued' as CrawlSummary['status'],
  succeededCount: 0,
  skippedCount: 0,
  failedCount: 0,
  model: null,
  modelCalls: 0,
  inputTokens: 0,
  cachedInputTokens: 0,
  outputTokens: 0,
  pageLoads: 0,
  costUsd: 0,
  error: null,
  stopReason: null,
  warnings: null,
  startedAt: null,
  completedAt: null,
};

type SerializedColumns = Pick<CrawlSummary, (keyof NewCrawl | keyof typeof INITIAL_CRAWL_STATE) & keyof CrawlSummary>;

export function serializeNewCrawl(crawl: NewCrawl): string {
  return serializeCrawl({ ...crawl, ...INITIAL_CRAWL_STATE });
}

/** Concatenates the stored JSON columns as text, which preserves key order. */
export function serializeCrawl(crawl: SerializedColumns): string {
  const fields: Omit<Crawl, 'json_schema' | 'discover' | 'metadata' | 'warnings'> = {
    id: crawl.id,
    workspace_id: crawl.workspaceId,
    status: crawl.status,
    description: crawl.description,
    first_url: crawl.firstUrl,
    url_count: crawl.urlCount,
    max_pages: crawl.maxPages,
    timeout_s: crawl.timeoutS,
    model_tier: crawl.modelTier,
    locale: crawl.locale,
    timezone: crawl.timezone,
    token_budget: crawl.tokenBudget,
    reuse_plans: crawl.reusePlans,
    webhook_id: crawl.webhookId,
    monitor_id: crawl.monitorId,
    counts: toCrawlCounts(crawl),
    usage: {
      model: crawl.model,
      model_calls: crawl.modelCalls,
      input_tokens: crawl.inputTokens,
      cached_input_tokens: crawl.cachedInputTokens,
      output_tokens: crawl.outputTokens,
      search_count: 0,
      pages: crawl.pageLoads,
      cost_usd: crawl.costUsd,
    },
    error: crawl.error,
    stop_reason:
      isTerminal(crawl.status) && crawl.status !== 'cancelled' ? (crawl.stopReason as StopReason | null) : null,
    created_at: crawl.createdAt.toISOString(),
    started_at: crawl.startedAt?.toISOString() ?? null,
    completed_at: crawl.completedAt?.toISOString() ?? null,
  };
  const storedJsonMembers = `"warnings":${crawl.warnings ?? '[]'},"discover":${crawl.discover},"metadata":${crawl.metadata}`;
  return `${JSON.stringify(fields).slice(0, -1)},${storedJsonMembers},"json_schema":${crawl.jsonSchema}}`;
}

/** Returns one line of JSON. The result is not parsed. */
export function serializeCrawlPage(page: CrawlPageRow): string {
  const fields: Omit<CrawlPage, 'result' | 'warnings'> = {
    id: page.id,
    url: page.url,
    final_url: page.finalUrl,
    status: page.status,
    http_status: page.httpStatus,
    method: page.method as CrawlPage['method'],
    reason: page.reason,
    error: page.error,
    fetched_at: page.fetchedAt?.toISOString() ?? null,
  };
  return `${JSON.stringify(fields).slice(0, -1)},"warnings":${page.warnings ?? '[]'},"result":${page.result}}`;
}
