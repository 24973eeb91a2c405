import { isJsonObject, type Json } from '@trawl/contract/json';
import { UnreadableDocumentError } from '../documents/document.ts';
import type { IdRegistry } from '../ids.ts';
import type { JsonEntry } from '../records/json-entry.ts';
import { flattenJson } from '../records/json-records.ts';
import { flattenGraphs } from './entities.ts';
import { mergeEntities } from './merge-entities.ts';
import type { StructuredData } from './page-model.ts';

/** This many entities of one type, or items of one array, form a record set. */
const MIN_RECORDS = 4;
const MAX_DEPTH = 30;
const CONTENT_META_NAMES =
  /^(description|author|date|og:(title|description|image|price:.*|availability)|article:(published_time|modified_time|author)|product:.*|citation_.*|dc\..*)$/;
/** schema.org types that describe site structure, not content. */
const SITE_TYPES = /^(BreadcrumbList|SiteNavigationElement|WP\w+|\w+Action|Web[Ss]ite|ImageObject)$/;
/** Types that usually describe the publisher and are rarely relevant to a job. */
const MINOR_TYPES = /^(Organization|NewsMediaOrganization|Person|InteractionCounter|ContactPage)$/;
const OMITTED_PROPERTIES =
  /^(@context|@id|potentialAction|mainEntityOfPage|isPartOf|breadcrumb|primaryImageOfPage|logo|thumbnailUrl|inLanguage|speakable|publishingPrinciples|isAccessibleForFree)$/;

/** The content of one entity, of a list of entities with the same type, or of the meta tags. */
export interface FlattenedEntity {
  /** The schema.org type, or "meta". The prefix of every entry's path. */
  type: string;
  /** True for a type that usually describes the publisher. */
  isMinor: boolean;
  entries: JsonEntry[];
}

/** Flattens structured data into values and record sets, without site-structure types and properties. */
export function flattenEntities({ jsonLd, microdata, meta }: StructuredData, ids: IdRegistry): FlattenedEntity[] {
  const flattenEntity = (type: string, value: Json): FlattenedEntity => ({
    type,
    isMinor: MINOR_TYPES.test(type),
    entries: getEntries(value, type, ids),
  });
  const getSortRank = (type: string): number => Number(type === 'WebPage' || MINOR_TYPES.test(type));
  const items = mergeEntities(flattenGraphs(jsonLd), microdata).flatMap((item) => pruneValue(item, 0) ?? []);
  const entities = [...Map.groupBy(items, getEntityType)]
    .sort(([a], [b]) => getSortRank(a) - getSortRank(b))
    .flatMap(([type, group]) =>
      (group.length >= MIN_RECORDS ? [group] : group).map((value) => flattenEntity(type, value)),
    );
  const tags = Object.entries(meta).filter(([name]) => CONTENT_META_NAMES.test(name));
  return tags.length > 0 ? [...entities, flattenEntity('meta', Object.fromEntries(tags))] : entities;
}

/** Converts `UnreadableDocumentError` to an entry, so that oversized data does not fail the page. */
function getEntries(value: Json, path: string, ids: IdRegistry): JsonEntry[] {
  try {
    return flattenJson(value, path, { ids, minRecords: MIN_RECORDS });
  } catch (error) {
    if (error instanceof UnreadableDocumentError) return [{ path: `${path}.unread`, value: error.message }];
    throw error;
  }
}

function getEntityType(item: Json): string {
  const type = isJsonObject(item) ? [item['@type']].flat()[0] : undefined;
  return typeof type === 'string' ? type : 'data';
}

function pruneValue(value: Json, depth: number): Json | undefined {
  if (value === null || value === '' || depth > MAX_DEPTH) return undefined;
  if (typeof value === 'string') return value.replace(/^https?:\/\/schema\.org\//, '');
  if (typeof value !== 'object') return value;
  if (Array.isArray(value)) {
    const items = value.flatMap((item) => [pruneValue(item, depth + 1) ?? []].flat());
    return items.length > 1 ? items : items[0];
  }
  if (getEntityType(value) === 'ImageObject' && depth > 0) return value.url ?? value.contentUrl;
  if (SITE_TYPES.test(getEntityType(value))) return undefined;
  const entries = Object.entries(value).flatMap(([key, child]) => {
    if (OMITTED_PROPERTIES.test(key) || (key === '@type' && depth > 0)) return [];
    const prunedChild = pruneValue(key === 'image' ? ([child].flat()[0] ?? null) : child, depth + 1);
    return prunedChild === undefined ? [] : [[key, prunedChild] as const];
  });
  return entries.some(([key]) => key !== '@type') ? Object.fromEntries(entries) : undefined;
}
