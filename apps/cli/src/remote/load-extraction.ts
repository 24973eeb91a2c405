import type { Extraction } from '@trawl/client/extraction';
import { schemaFromFields } from '@trawl/client/fields';
import type { JsonObject } from '@trawl/contract/json';
import { createInputError } from '../input/input-error.ts';

export interface ExtractionOptions {
  schema?: string;
  fields?: string;
  list?: true;
  url?: string[];
  urls?: string;
  tier?: string;
  timeout?: number;
  locale?: string;
  timezone?: string;
  tokenBudget?: number;
  reusePlans?: boolean;
  webhook?: string;
  metadata?: Record<string, string>;
}

/**
 * Reads the files that `options` name, and imports their parsers only then. The values of `--url` are returned as
 * typed, because they may be templates.
 */
export async function loadExtraction(
  description: string,
  options: ExtractionOptions,
): Promise<Extraction<JsonObject> & { urls: string[] }> {
  const { tier, timeout: timeoutS, locale, timezone, tokenBudget, reusePlans, webhook: webhookId, metadata } = options;
  const urls = await loadUrls(options);
  const schema = await loadSchema(options);
  return { description, schema, urls, tier, timeoutS, locale, timezone, tokenBudget, reusePlans, webhookId, metadata };
}

export async function loadUrls({ url = [], urls }: ExtractionOptions): Promise<string[]> {
  return [...url, ...(urls === undefined ? [] : await (await import('../input/urls.ts')).readUrlList(urls))];
}

async function loadSchema({ schema, fields, list }: ExtractionOptions): Promise<JsonObject> {
  if (schema !== undefined) return (await import('../input/schema-file.ts')).readSchemaFile(schema);
  if (fields !== undefined) return schemaFromFields(fields, { list });
  throw createInputError('a result schema is required; pass --schema FILE or --fields "name, price:number"');
}
