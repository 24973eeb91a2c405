import { isJsonObject, type Json, type JsonObject } from '@trawl/contract/json';
import type { StructuredData } from './page-model.ts';

/** A top-level JSON-LD or microdata item, or the `mainEntity` of one. */
export interface Entity {
  /** The object within `StructuredData`, not a copy, so its identity is stable between calls. */
  properties: JsonObject;
  source: 'jsonLd' | 'microdata';
  /** True if it is the `mainEntity` of another entity. */
  isMainEntity: boolean;
}

/** Lists the entities of JSON-LD, then those of microdata. Of exact duplicates, only the first is returned. */
export function listEntities(data: Pick<StructuredData, 'jsonLd' | 'microdata'>): Entity[] {
  const entitiesByJson = new Map<string, Entity>();
  function addEntities(json: Json, source: Entity['source'], isMainEntity: boolean): void {
    for (const properties of flattenGraphs(json).filter(isJsonObject)) {
      const key = JSON.stringify(properties);
      if (!entitiesByJson.has(key)) entitiesByJson.set(key, { properties, source, isMainEntity });
      if (isJsonObject(properties.mainEntity)) addEntities(properties.mainEntity, source, true);
    }
  }
  addEntities(data.jsonLd, 'jsonLd', false);
  addEntities(data.microdata, 'microdata', false);
  return [...entitiesByJson.values()];
}

/** Replaces arrays and `@graph` containers with their members, recursively. */
export function flattenGraphs(json: Json): Json[] {
  if (Array.isArray(json)) return json.flatMap(flattenGraphs);
  return isJsonObject(json) && json['@graph'] ? flattenGraphs(json['@graph']) : [json];
}

/** Returns the values of `@type` without their vocabulary URL. */
export function getEntityTypes(properties: JsonObject): string[] {
  return [properties['@type']].flat().flatMap((type) => (typeof type === 'string' ? type.replace(/^.*\//, '') : []));
}
