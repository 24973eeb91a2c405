import { z } from 'zod';
import {
  AnyObject,
  createHttpUrlSchema,
  createLimitSchema,
  createTextSchema,
  Cursor,
  Pagination,
  QueryFlag,
  Timestamp,
} from './fields.ts';
import { CreateJob, JOB_DEFAULTS, JobStatus, Metadata, Usage, Warning } from './jobs.ts';
import { LIMITS } from './limits.ts';

export const CRAWL_DEFAULTS = { max_pages: 10_000, reuse_plans: true, token_budget: 10_000_000 } as const;

/** Stable values of a failed crawl's `error` field, which clients may match. */
export const CRAWL_ERRORS = {
  tokenBudget: 'the crawl exhausted its token_budget',
  noPageRead: 'no page could be read',
} as const;

/** Rejects the patterns that would silently match nothing. */
const PathGlob = createTextSchema(LIMITS.globChars)
  .regex(/\S/, 'must not be empty')
  .refine((glob) => !glob.startsWith('!'), 'must not start with !; use exclude to leave paths out')
  .refine((glob) => !/^\^|\$$|\/\.[*+]|\\[dw]/.test(glob), 'must be a glob such as /docs/**, not a regular expression')
  .refine((glob) => !/\?[^/]*=/.test(glob), 'must not contain a query, because a glob matches only the URL path')
  .refine((glob) => !/\[[^\]]*$|\{[^}]*$/.test(glob), 'has a [ or { that is not closed');
const PathGlobs = z.array(PathGlob).max(LIMITS.globs);

/** Strict, because a misspelled `exclude` would crawl the pages that it was meant to exclude. */
const Discover = z.strictObject({
  sitemaps: z.boolean().nullish().meta({ default: true, description: "Read the hosts' sitemaps" }),
  links: z.boolean().nullish().meta({ default: true, description: 'Follow links' }),
  include: PathGlobs.nullish().describe('The paths to extract. Other pages are only scanned for links'),
  exclude: PathGlobs.nullish().describe('The paths that are never fetched'),
  max_depth: z.int().min(0).max(1000).nullish().describe('The most links between one of `urls` and a page'),
});
type Discover = z.infer<typeof Discover>;

/** `Discover` with its defaults applied. An empty `include` selects every page. */
export const DiscoverOptions = z.object({
  sitemaps: z.boolean(),
  links: z.boolean(),
  include: z.array(z.string()),
  exclude: z.array(z.string()),
  max_depth: z.int().nullable(),
});
export type DiscoverOptions = z.infer<typeof DiscoverOptions>;

export function resolveDiscoverOptions({ sitemaps, links, include, exclude, max_depth }: Discover): DiscoverOptions {
  return {
    sitemaps: sitemaps ?? true,
    links: links ?? true,
    include: include ?? [],
    exclude: exclude ?? [],
    max_depth: max_depth ?? null,
  };
}

export const CreateCrawl = CreateJob.pick({
  description: true,
  json_schema: true,
  webhook_id: true,
  model_tier: true,
  locale: true,
  timezone: true,
  metadata: true,
}).extend({
  urls: z
    .array(createHttpUrlSchema(LIMITS.seedUrlChars))
    .min(1)
    .max(LIMITS.crawlUrls)
    .describe('The pages to extract or, with `discover`, to start from'),
  discover: Discover.nullish().describe('Finds more pages on the hosts of `urls`'),
  max_pages: z
    .int()
    .min(1)
    .max(LIMITS.crawlPages)
    .nullish()
    .meta({ default: CRAWL_DEFAULTS.max_pages, description: 'The most pages to extract' }),
  timeout_s: CreateJob.shape.timeout_s.meta({
    default: JOB_DEFAULTS.timeout_s,
    description: 'Seconds that one page may take',
  }),
  token_budget: CreateJob.shape.token_budget.meta({
    default: CRAWL_DEFAULTS.token_budget,
    description: 'Maximum input plus output tokens of the whole crawl',
  }),
  reuse_plans: z.boolean().nullish().meta({
    default: CRAWL_DEFAULTS.reuse_plans,
    description: 'Learns a plan from the first pages, which then answers without model calls',
  }),
});
export type CreateCrawl = z.infer<typeof CreateCrawl>;

export const CrawlCounts = z.object({ pending: z.int(), succeeded: z.int(), skipped: z.int(), failed: z.int() });
export type CrawlCounts = z.infer<typeof CrawlCounts>;

const CrawlUsage = Usage.omit({ method: true });

/** `url_limit` is the limit on the URLs that are fetched only for their links. */
export const StopReason = z.enum(['max_pages', 'token_budget', 'url_limit']);
export type StopReason = z.infer<typeof StopReason>;

export const Crawl = z.object({
  id: z.uuid(),
  workspace_id: z.uuid(),
  status: JobStatus,
  description: z.string(),
  json_schema: AnyObject,
  first_url: z.string().describe("The first of the request's `urls`"),
  url_count: z.int().describe("The number of the request's `urls`"),
  discover: DiscoverOptions.nullable(),
  max_pages: z.int(),
  timeout_s: z.int(),
  model_tier: z.string(),
  locale: z.string().nullable(),
  timezone: z.string().nullable(),
  token_budget: z.int(),
  reuse_plans: z.boolean(),
  webhook_id: z.uuid().nullable(),
  monitor_id: z.uuid().nullable(),
  metadata: Metadata.nullable(),
  counts: CrawlCounts,
  usage: CrawlUsage,
  error: z.string().nullable(),
  stop_reason: StopReason.nullable().describe('The limit that ended the crawl, if any'),
  warnings: z.array(Warning),
  created_at: Timestamp,
  started_at: Timestamp.nullable(),
  completed_at: Timestamp.nullable(),
});
export type Crawl = z.infer<typeof Crawl>;

export const ListCrawlsQuery = z.object({
  status: JobStatus.optional(),
  limit: createLimitSchema(100, 20),
  cursor: Cursor,
});

export const CrawlList = z.object({ data: z.array(Crawl), pagination: Pagination });
export type CrawlList = z.infer<typeof CrawlList>;

export const CrawlPageStatus = z.enum(['pending', 'succeeded', 'skipped', 'failed']);
export type CrawlPageStatus = z.infer<typeof CrawlPageStatus>;

/** One URL of a crawl and its outcome. */
export const CrawlPage = z.object({
  id: z.uuid(),
  url: z.string(),
  final_url: z.string().nullable(),
  status: CrawlPageStatus,
  http_status: z.int().nullable(),
  method: Usage.shape.method.nullable(),
  result: AnyObject.nullable(),
  reason: z.string().nullable().describe('A code for why the page was skipped or failed'),
  error: z.string().nullable(),
  warnings: z.array(Warning),
  fetched_at: Timestamp.nullable(),
});
export type CrawlPage = z.infer<typeof CrawlPage>;

export const ListCrawlPagesQuery = z.object({
  status: CrawlPageStatus.optional(),
  limit: createLimitSchema(1000, 100),
  cursor: Cursor,
});

export const CrawlPageList = z.object({ data: z.array(CrawlPage), pagination: Pagination });
export type CrawlPageList = z.infer<typeof CrawlPageList>;

export const ExportCrawlQuery = z.object({
  format: z.enum(['jsonl', 'csv']).default('jsonl'),
  status: z
    .enum([...CrawlPageStatus.options, 'all'])
    .default('succeeded')
    .describe('The pages to export'),
  escape_formulas: QueryFlag.default('true').describe(
    "Prefixes `'` to each CSV cell that a spreadsheet would run as a formula",
  ),
});
