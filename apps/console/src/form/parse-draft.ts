import { addDefaultScheme } from '@trawl/client/default-scheme';
import { schemaFromFields } from '@trawl/client/fields';
import { CreateCrawl } from '@trawl/contract/crawls';
import { describeIssue } from '@trawl/contract/describe-issue';
import { CreateJob, type Metadata } from '@trawl/contract/jobs';
import type { JsonObject } from '@trawl/contract/json';
import type { z } from 'zod';
import { isHttpUrl } from '../ui/http-url.ts';
import type { Draft } from './draft.ts';
import { parseSchema } from './parse-schema.ts';

export type DraftErrors = Partial<Record<keyof Draft, Error>>;

/** `request` is undefined if `errors` has the cause for any input. */
export interface ParsedDraft<Request> {
  request?: Request;
  errors: DraftErrors;
}

const INPUT_NAMES: Record<string, keyof Draft> = {
  json_schema: 'schema',
  suggested_urls: 'urls',
  'schedule.timezone': 'scheduleTimezone',
};

export function parseJobDraft(draft: Draft): ParsedDraft<CreateJob> {
  const { urls, body, errors } = parseCommonInputs(draft);
  if (draft.model_tier === 'none' && urls?.length === 0) {
    errors.urls = new Error('With no model there is no search, so give at least one URL.');
  }
  return validateRequest(CreateJob, { ...body, suggested_urls: urls }, errors);
}

export function parseCrawlDraft(draft: Draft): ParsedDraft<CreateCrawl> {
  const { urls, body, errors } = parseCommonInputs(draft);
  if (urls?.length === 0) errors.urls = new Error('Give at least one URL.');
  const { sitemaps, links } = draft;
  const discover = {
    sitemaps,
    links,
    include: splitLines(draft.include),
    exclude: splitLines(draft.exclude),
    max_depth: links ? parseNumber(draft.max_depth) : undefined,
  };
  const request = { ...body, urls, discover: sitemaps || links ? discover : undefined };
  return validateRequest(CreateCrawl, { ...request, max_pages: parseNumber(draft.max_pages) }, errors);
}

function parseCommonInputs(draft: Draft): { urls: string[] | undefined; body: object; errors: DraftErrors } {
  const errors: DraftErrors = {};
  function tryParseInput<T>(name: keyof Draft, parseValue: () => T): T | undefined {
    try {
      return parseValue();
    } catch (error) {
      errors[name] = error as Error;
      return undefined;
    }
  }
  const body = {
    description: draft.description.trim(),
    json_schema: tryParseInput('schema', () => buildSchema(draft)),
    model_tier: draft.model_tier,
    timeout_s: parseNumber(draft.timeout_s),
    token_budget: parseNumber(draft.token_budget),
    locale: draft.locale.trim().replaceAll('_', '-') || undefined,
    timezone: draft.timezone.trim() || undefined,
    reuse_plans: draft.reuse_plans,
    webhook_id: draft.webhook_id || undefined,
    metadata: tryParseInput('metadata', () => parseMetadata(draft.metadata)),
  };
  return { urls: tryParseInput('urls', () => parseUrls(draft.urls)), body, errors };
}

/** Adds each issue of `body` to `errors`, under the innermost field name of its path. */
export function validateRequest<Request>(
  schema: z.ZodType<Request>,
  body: object,
  errors: DraftErrors,
): ParsedDraft<Request> {
  const parsed = schema.safeParse(body, { error: describeIssue });
  for (const { path, message } of parsed.error?.issues ?? []) {
    const field = path.findLast((key) => typeof key === 'string') ?? '';
    const index = path.at(-1);
    const subject = typeof index === 'number' ? `Entry ${index + 1}` : 'This';
    errors[INPUT_NAMES[path.join('.')] ?? INPUT_NAMES[field] ?? (field as keyof Draft)] ??= new Error(
      `${subject} ${message}.`,
    );
  }
  return { request: Object.keys(errors).length === 0 ? parsed.data : undefined, errors };
}

export function buildSchema(draft: Draft): JsonObject {
  return draft.schemaMode === 'fields'
    ? schemaFromFields(draft.fields, { list: draft.isList })
    : parseSchema(draft.schema);
}

/** Accepts separators between groups of three digits. Returns undefined for empty `text`, and NaN for other text. */
export function parseNumber(text: string): number | undefined {
  return text.trim() === '' ? undefined : Number(text.replaceAll(/(?<=\d)[,._'\s](?=\d{3}(?!\d))/g, ''));
}

function splitLines(text: string): string[] {
  return text.split('\n').flatMap((line) => line.trim() || []);
}

function parseUrls(text: string): string[] {
  const urls = text.split(/\n|[,;]?\s+(?=https?:\/\/)/i).filter((url) => url.trim());
  return urls.map(addDefaultScheme).map((url) => {
    if (!isHttpUrl(url.replaceAll(' ', '%20'))) throw new Error(`"${url}" is not an http or https URL.`);
    return url;
  });
}

export function parseMetadata(text: string): Metadata | undefined {
  const pairs = new Map<string, string>();
  for (const line of splitLines(text)) {
    const [key = '', ...value] = line.split('=');
    if (!key.trim() || value.length === 0) throw new Error(`"${line}" should read key=value.`);
    if (pairs.has(key.trim())) throw new Error(`"${key.trim()}" is given twice.`);
    pairs.set(key.trim(), value.join('=').trim());
  }
  return pairs.size > 0 ? Object.fromEntries(pairs) : undefined;
}
