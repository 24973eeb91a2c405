import { schemaFromFields } from '@trawl/client/fields';
import { isJsonObject, type Json, type JsonObject } from '@trawl/contract/json';

export interface FieldList {
  fields: string;
  isList: boolean;
}

/** The inverse of `schemaFromFields`. Returns undefined unless a field list produces exactly `schema`. */
export function convertSchemaToFields(schema: JsonObject): FieldList | undefined {
  const listItem = getObject(getObject(getObject(schema, 'properties'), 'items'), 'items');
  const isList = listItem.type === 'object';
  const fields = Object.entries(getObject(isList ? listItem : schema, 'properties'))
    .map(([name, property]) => name + formatTypeSuffix(isJsonObject(property) ? property : {}))
    .join(', ');
  try {
    const isEqual = stringifySorted(schemaFromFields(fields, { list: isList })) === stringifySorted(schema);
    return isEqual ? { fields, isList } : undefined;
  } catch {
    return undefined;
  }
}

function formatTypeSuffix(property: JsonObject): string {
  const isArray = property.type === 'array';
  const { type, format } = isArray ? getObject(property, 'items') : property;
  const typeName = format === 'uri' ? 'url' : (format ?? [type].flat()[0]);
  if (typeof typeName !== 'string' || (typeName === 'string' && !isArray)) return '';
  return `:${typeName}${isArray ? '[]' : ''}`;
}

function getObject(parent: JsonObject, key: string): JsonObject {
  const member = parent[key];
  return isJsonObject(member) ? member : {};
}

function stringifySorted(schema: JsonObject): string {
  return JSON.stringify(schema, (_key, value: Json) =>
    isJsonObject(value) ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1))) : value,
  );
}
