import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Json, JsonObject } from '@trawl/contract/json';
import { type CorpusCase, loadCorpus, normalizeText } from '../corpus-pages.ts';
import { NAVIGATING_TAGS } from '../plans/capture-snapshots.ts';
import { loadPages, loadSites } from '../plans/template-corpus.ts';

/** A shorter label can occur in any page by chance. */
const MIN_FACT_CHARS = 4;
const MAX_FACT_RECORDS = 10;

/** A saved page, a task, and the strings of the page that its answer contains. */
export type RealPage = Pick<CorpusCase, 'id' | 'html' | 'description' | 'json_schema' | 'facts'>;

/** A case of the `detection` benchmark. */
interface ListCase extends CorpusCase {
  fields: { name: string; type: string }[];
  records: JsonObject[];
  ground_truth_issue?: string;
}

/** Loads the pages of a `corpus` or `detection` directory, or the first page of each site of a `plans` directory. */
export async function loadRealPages(directory: string): Promise<RealPage[]> {
  if (existsSync(join(directory, 'sites.jsonl'))) return loadTemplatePages(directory);
  const cases: (CorpusCase | ListCase)[] = await loadCorpus(directory);
  return cases.flatMap((page) => {
    if ('records' in page) return page.ground_truth_issue ? [] : convertListCase(page);
    // Both extractors replace URLs with ids, so a request does not show whether a URL was retained.
    return { ...page, facts: page.facts.filter((_fact, index) => page.fact_where[index] !== 'url') };
  });
}

async function loadTemplatePages(directory: string): Promise<RealPage[]> {
  const pages: RealPage[] = [];
  for (const { site: id, description, json_schema } of await loadSites(directory)) {
    const [page] = await loadPages(directory, id);
    if (!page) continue;
    const facts = selectFacts(Object.values(page.expected).flat());
    pages.push({ id, html: Buffer.from(page.html.replace(NAVIGATING_TAGS, '')), description, json_schema, facts });
  }
  return pages;
}

/** The facts are the text fields of evenly spaced records, including the first and the last. */
function convertListCase({ id, html, description, fields, records }: ListCase): RealPage {
  const samples = Array.from(
    { length: MAX_FACT_RECORDS },
    (_, index) => records[Math.round((index * (records.length - 1)) / (MAX_FACT_RECORDS - 1))],
  );
  const textFields = fields.filter(({ type }) => type === 'text');
  const properties = Object.fromEntries(fields.map(({ name }) => [name, { type: ['string', 'null'] }]));
  const items = { type: 'array', items: { type: 'object', properties } };
  return {
    id,
    html,
    description,
    json_schema: { type: 'object', properties: { items }, required: ['items'] },
    facts: selectFacts(samples.flatMap((record) => textFields.map(({ name }) => record?.[name] ?? null))),
  };
}

function selectFacts(labels: Json[]): string[] {
  const texts = labels.filter((label) => typeof label === 'string');
  return [...new Set(texts)].filter((text) => normalizeText(text).length >= MIN_FACT_CHARS);
}
