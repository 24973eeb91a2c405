import { isDeepStrictEqual } from 'node:util';
import { isJsonObject, type Json, type JsonObject } from '@trawl/contract/json';
import { MONITOR_DEFAULTS, type UpdateMonitor } from '@trawl/contract/monitors';
import type { Db } from '@trawl/db/client';
import type { MonitorRef } from '@trawl/db/monitors/read-monitors';
import type { MonitorDefinition } from '@trawl/db/monitors/write-monitors';
import { sanitizeForPostgres } from '@trawl/db/sanitize';
import type { Guard } from '@trawl/egress/guard';
import { createInvalidFieldError } from '../http/api-error.ts';
import { assertWebhookExists } from '../http/extraction-fields.ts';
import { parseMemberSources } from '../http/json-source.ts';
import type { RawBody } from '../http/read-body.ts';
import type { SchemaChecker } from '../http/schema-checker.ts';
import { buildSubject } from './build-subject.ts';
import { findCronError, getNextTick } from './schedule.ts';

/** The fields of a job or crawl whose change makes its results incomparable with the baseline. */
const QUESTION_FIELDS = [
  'description',
  'suggested_urls',
  'urls',
  'discover',
  'max_pages',
  'locale',
  'timezone',
  'model_tier',
];

export interface DefinitionServices {
  db: Db;
  guard: Guard;
  schemaChecker: SchemaChecker;
}

export interface DefinitionRequest extends MonitorRef {
  body: UpdateMonitor;
  rawBody: RawBody;
}

type Question = Pick<MonitorDefinition, 'kind' | 'request' | 'jsonSchema'>;

/** Applies the body to `stored`, or to the defaults. Throws an `ApiError` for a monitor that cannot run. */
export async function parseDefinition(
  request: DefinitionRequest,
  services: DefinitionServices,
  stored?: MonitorDefinition,
): Promise<MonitorDefinition> {
  const { body, workspaceId } = request;
  if (body.job && body.crawl) throw createInvalidFieldError('body', 'must have either job or crawl, not both');
  const question = body.job || body.crawl ? await parseQuestion(request, services) : stored;
  if (!question) throw createInvalidFieldError('body', 'must have either job or crawl');
  const { kind, jsonSchema } = question;

  const cron = body.schedule?.cron.trim().replace(/\s+/g, ' ') ?? stored!.cron;
  const timezone = (body.schedule ?? stored)?.timezone ?? MONITOR_DEFAULTS.timezone;
  const cronError = findCronError(cron);
  if (cronError) throw createInvalidFieldError('schedule.cron', cronError);

  const key = body.key === undefined ? (stored?.key ?? []) : [body.key ?? []].flat().map(sanitizeForPostgres);
  assertKeyInSchema(key, JSON.parse(jsonSchema) as Json);
  const webhookId =
    body.webhook_id === undefined ? (stored?.webhookId ?? null) : (body.webhook_id?.toLowerCase() ?? null);
  if (webhookId !== stored?.webhookId) await assertWebhookExists(services.db, { workspaceId, webhookId });

  const active = body.active ?? stored?.active ?? true;
  const pendingTick = stored?.cron === cron && stored.timezone === timezone ? stored.nextRunAt : null;
  const nextRunAt = active ? (pendingTick ?? getNextTick({ cron, timezone }, new Date())) : null;
  const budget = body.daily_token_budget === undefined ? stored?.dailyTokenBudget : body.daily_token_budget;
  const dailyTokenBudget = budget ?? MONITOR_DEFAULTS.daily_token_budget;
  return {
    kind,
    request: question.request,
    jsonSchema,
    cron,
    timezone,
    key,
    dailyTokenBudget,
    webhookId,
    active,
    nextRunAt,
  };
}

async function parseQuestion(
  { id, workspaceId, body, rawBody }: DefinitionRequest,
  { db, guard, schemaChecker }: DefinitionServices,
): Promise<Question> {
  const kind = body.job ? 'job' : 'crawl';
  const { json_schema: _schema, ...fields } = body[kind]!;
  const question = {
    kind,
    request: JSON.stringify({ ...fields, reuse_plans: fields.reuse_plans ?? true }),
    jsonSchema: parseMemberSources(rawBody.sources.get(kind)!.text).get('json_schema')!.text,
  };
  await assertWebhookExists(db, buildSubject({ id, workspaceId, ...question }, guard));
  await schemaChecker.assertValidSchema(question.jsonSchema, `${kind}.json_schema`);
  return question;
}

/** A misspelled key would silently be replaced by an inferred one. A schema that leaves its rows open allows any key. */
function assertKeyInSchema(key: string[], schema: Json): void {
  const propertyNames = new Set<string>();
  let hasOpenObject = false;
  function visitSchema(node: Json): void {
    if (typeof node !== 'object' || node === null) return;
    if (isJsonObject(node) && isJsonObject(node.properties))
      for (const name of Object.keys(node.properties)) propertyNames.add(name);
    else if (isJsonObject(node)) hasOpenObject ||= node.type === 'object' || (node.type === 'array' && !node.items);
    Object.values(node).forEach(visitSchema);
  }
  visitSchema(schema);
  const unknownName = key.find((name) => !propertyNames.has(name));
  if (unknownName !== undefined && !hasOpenObject)
    throw createInvalidFieldError(
      'key',
      `names ${JSON.stringify(unknownName)}, which is not a property in json_schema`,
    );
}

export function isSameQuestion(left: Question, right: Question): boolean {
  const listValues = ({ kind, request, jsonSchema }: Question): unknown[] => {
    const fields = { model_tier: 'default', ...(JSON.parse(request) as JsonObject) } as JsonObject;
    return [kind, JSON.parse(jsonSchema), ...QUESTION_FIELDS.map((name) => fields[name] ?? null)];
  };
  return isDeepStrictEqual(listValues(left), listValues(right));
}
