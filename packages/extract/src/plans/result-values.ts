import { isJsonObject, type Json, type JsonObject } from '@trawl/contract/json';
import { appendPointerKey, parsePointer } from '@trawl/contract/pointer';
import type { SchemaNode } from '@trawl/schema/schema-node';

/** Returns the scalars, arrays and empty objects of `result` by JSON Pointer. Arrays are not descended into. */
export function flattenResult(result: JsonObject, parentPointer = ''): Record<string, Json> {
  return Object.fromEntries(
    Object.entries(result).flatMap(([key, value]): [string, Json][] => {
      const pointer = appendPointerKey(parentPointer, key);
      return isJsonObject(value) && Object.keys(value).length > 0
        ? Object.entries(flattenResult(value, pointer))
        : [[pointer, value]];
    }),
  );
}

/** The inverse of `flattenResult`. Properties are in the order of `schemaNode`. */
export function assembleResult(
  entries: [pointer: string, value: Json][],
  schemaNode: SchemaNode,
  depth = 0,
): JsonObject {
  const groups = Map.groupBy(entries, ([pointer]) => parsePointer(pointer)[depth] ?? '');
  const keys = new Set([...schemaNode.propertyNames.filter((name) => groups.has(name)), ...groups.keys()]);
  return Object.fromEntries(
    Array.from(keys, (key) => {
      const group = groups.get(key) ?? [];
      const leaf = group.find(([pointer]) => parsePointer(pointer).length === depth + 1);
      return [key, leaf ? leaf[1] : assembleResult(group, schemaNode.getProperty(key), depth + 1)];
    }),
  );
}

export function getSchemaAtPointer(root: SchemaNode, pointer: string): SchemaNode {
  return parsePointer(pointer).reduce((schemaNode, key) => schemaNode.getProperty(key), root);
}

export function getParentPointer(pointer: string): string {
  return pointer.slice(0, pointer.lastIndexOf('/'));
}

/** Returns the leaves among `pointers`, and the properties beside them that the schema declares and no answer had. */
export function listFieldPointers(pointers: string[], root: SchemaNode): string[] {
  const declaredPointers = [...new Set(['', ...pointers.map(getParentPointer)])].flatMap((parent) =>
    getSchemaAtPointer(root, parent).propertyNames.map((name) => appendPointerKey(parent, name)),
  );
  const allPointers = [...new Set([...pointers, ...declaredPointers])];
  return allPointers.filter((pointer) => !allPointers.some((other) => other.startsWith(`${pointer}/`)));
}

export function isObjectArray(value: Json | undefined): value is Json[] {
  return Array.isArray(value) && value.some((member) => typeof member === 'object');
}
