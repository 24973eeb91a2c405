import type { Json, JsonObject } from '@trawl/contract/json';
import { appendPointerKey } from '@trawl/contract/pointer';
import type { SchemaNode } from '@trawl/schema/schema-node';
import type { CitationMap } from '../evidence/citations.ts';
import type { Row } from '../mapping/stored-rows.ts';
import { getEntityProperties } from './entity-properties.ts';
import { findProperties, RANK } from './page-properties.ts';
import { getNestedProperties, type PropertyScope } from './property-scope.ts';
import { type CitedValue, resolveScalar, resolveScalarList } from './resolve-scalar.ts';
import { UnresolvedFieldError } from './unresolved-field-error.ts';

/** Resolves an array to the rows of a matching record set, or else to one scope per item. */
export type ListResolver = (
  path: string[],
  array: SchemaNode,
) => Promise<{ rows: Row[] } | { items: PropertyScope[] } | undefined>;

export interface SchemaMapper {
  citations: CitationMap;
  mapObject(schemaNode: SchemaNode, scopes: PropertyScope[], path: string[], pointer: string): Promise<JsonObject>;
}

/** Bounds the traversal of recursive schemas. */
const MAX_DEPTH = 6;

export function createSchemaMapper(resolveList: ListResolver): SchemaMapper {
  const citations: CitationMap = new Map();

  async function mapObject(
    schemaNode: SchemaNode,
    scopes: PropertyScope[],
    path: string[],
    pointer: string,
  ): Promise<JsonObject> {
    const entries: [string, Json][] = [];
    for (const name of schemaNode.propertyNames) {
      const property = schemaNode.getProperty(name);
      const required = schemaNode.required.includes(name);
      const value = await mapValue(property, scopes, [...path, name], appendPointerKey(pointer, name));
      if (value !== undefined) entries.push([name, value]);
      else if (property.nullable) entries.push([name, null]);
      else if (required)
        throw new UnresolvedFieldError([[...path, name].join('.')], 'the page has no structured data by that name');
    }
    return Object.fromEntries(entries);
  }

  async function mapValue(
    schemaNode: SchemaNode,
    scopes: PropertyScope[],
    path: string[],
    pointer: string,
  ): Promise<Json | undefined> {
    if (path.length > MAX_DEPTH) return undefined;
    if (schemaNode.type === 'array') return mapArray(schemaNode, scopes, path, pointer);
    if (schemaNode.type !== 'object') {
      const scalar = resolveScalar(schemaNode, scopes, path);
      return scalar && citeValue(pointer, scalar);
    }
    const name = path.at(-1) ?? '';
    const childScopes = scopes.map((scope) => ({
      ...scope,
      properties: getNestedProperties(scope.properties, name, schemaNode),
    }));
    const hasData = schemaNode.propertyNames.some(
      (key) =>
        childScopes.some(({ properties }) => findProperties(properties, key).length > 0) ||
        schemaNode.getProperty(key).type === 'array',
    );
    return hasData ? mapObject(schemaNode, childScopes, path, pointer) : undefined;
  }

  async function mapArray(
    schemaNode: SchemaNode,
    scopes: PropertyScope[],
    path: string[],
    pointer: string,
  ): Promise<Json | undefined> {
    const item = schemaNode.getItems();
    const scalars = item.type === 'object' ? [] : resolveScalarList(item, scopes, path);
    if (scalars.length > 0) return scalars.map((scalar, index) => citeValue(appendPointerKey(pointer, index), scalar));
    const entities = scopes.flatMap((scope) =>
      findProperties(scope.properties, path.at(-1) ?? '').flatMap(({ entity }) =>
        entity ? { ...scope, properties: getEntityProperties(entity, RANK.mainEntity) } : [],
      ),
    );
    // Structured data often contains only a sample, such as 3 of a product's 90 reviews.
    const [total] = scopes.flatMap(({ properties }) => findProperties(properties, `${path.at(-1)} count`));
    if (entities.length > 0 && Number(total?.cell.text) > entities.length) {
      throw new UnresolvedFieldError([path.join('.')], `the page gives only ${entities.length} of ${total?.cell.text}`);
    }
    // Only an array that is not nested in another array can map to a record set.
    const isNestedArray = /\/\d+(?:\/|$)/.test(pointer);
    const list = isNestedArray || entities.length > 0 ? undefined : await resolveList(path, schemaNode);
    if (list && 'rows' in list) {
      for (const [index, row] of list.rows.entries()) citations.set(appendPointerKey(pointer, index), row.citations);
      return list.rows.map((row) => row.value);
    }
    const items: Json[] = [];
    for (const scope of list?.items ?? entities)
      items.push(await mapObject(item, [scope], path, appendPointerKey(pointer, items.length)));
    return items.length > 0 ? items : undefined;
  }

  function citeValue(pointer: string, { value, url, quote }: CitedValue): Json {
    citations.set(pointer, { '': { url, quote } });
    return value;
  }

  return { citations, mapObject };
}
