import { isJsonObject, type Json, type JsonObject } from '@trawl/contract/json';

/** Keywords whose keys are user-defined names, so that a property named `id` is not treated as a keyword. */
const SCHEMA_MAP_KEYWORDS = new Set([
  'properties',
  'patternProperties',
  'definitions',
  '$defs',
  'dependencies',
  'dependentSchemas',
]);
const DATA_KEYWORDS = new Set(['enum', 'const', 'default', 'example', 'examples', 'dependentRequired']);

/** Returns `schema` and every schema nested in it, in document order. Does not follow `$ref`. */
export function listSubschemas(schema: JsonObject): JsonObject[] {
  const subschemas: JsonObject[] = [];
  function visitNode(node: Json): void {
    if (Array.isArray(node)) for (const item of node) visitNode(item);
    if (!isJsonObject(node)) return;
    subschemas.push(node);
    for (const [keyword, value] of Object.entries(node)) {
      if (DATA_KEYWORDS.has(keyword)) continue;
      visitNode(SCHEMA_MAP_KEYWORDS.has(keyword) && isJsonObject(value) ? Object.values(value) : value);
    }
  }
  visitNode(schema);
  return subschemas;
}

/** Returns the property names declared at any depth of `schema`, in document order. */
export function listPropertyNames(schema: JsonObject): string[] {
  return listSubschemas(schema).flatMap(({ properties }) => (isJsonObject(properties) ? Object.keys(properties) : []));
}
