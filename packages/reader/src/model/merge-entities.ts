import { isJsonObject, type Json } from '@trawl/contract/json';

/** Entities with the same type and name are distinct if one of these properties differs. */
const DISTINGUISHING_KEYS = ['sku', 'startDate', 'datePublished'];

/** Concatenates `jsonLd` and `microdata`, merging the properties of an entity that appears in both. */
export function mergeEntities(jsonLd: Json[], microdata: Json[]): Json[] {
  const merged = [...jsonLd];
  const unmatched = Map.groupBy(jsonLd.keys(), (index) => getEntityKey(jsonLd[index]));
  for (const item of microdata) {
    const identity = getEntityKey(item);
    const candidateIndexes = (identity !== undefined && unmatched.get(identity)) || [];
    const matchIndex = candidateIndexes.findIndex((index) => !areDistinctEntities(jsonLd[index], item));
    const [index] = matchIndex < 0 ? [] : candidateIndexes.splice(matchIndex, 1);
    if (index === undefined) merged.push(item);
    else merged[index] = mergeProperties(jsonLd[index] ?? null, item);
  }
  return merged;
}

function getEntityKey(item: Json | undefined): string | undefined {
  if (!isJsonObject(item)) return undefined;
  const name = item.name ?? item.headline ?? item.title ?? item.url;
  if (typeof name !== 'string') return undefined;
  return JSON.stringify([[item['@type']].flat()[0], name.toLowerCase().replace(/\s+/g, '')]);
}

function areDistinctEntities(a: Json | undefined, b: Json): boolean {
  const getDistinguishingValue = (item: Json | undefined, key: string): string | undefined => {
    const value = isJsonObject(item) ? item[key] : undefined;
    return typeof value === 'string' ? (key === 'sku' ? value : /^\d{4}-\d\d-\d\d/.exec(value)?.[0]) : undefined;
  };
  return DISTINGUISHING_KEYS.some(
    (key) => new Set([getDistinguishingValue(a, key), getDistinguishingValue(b, key)].filter(Boolean)).size > 1,
  );
}

function mergeProperties(primary: Json, fallback: Json): Json {
  if (!isJsonObject(primary) || !isJsonObject(fallback)) return primary ?? fallback;
  const keys = new Set([...Object.keys(primary), ...Object.keys(fallback)]);
  return Object.fromEntries(
    [...keys].map((key) => [key, mergeProperties(primary[key] ?? null, fallback[key] ?? null)]),
  );
}
