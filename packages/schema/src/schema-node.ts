import { unescape } from 'node:querystring';
import { isJsonObject, type Json, type JsonObject } from '@trawl/contract/json';

/** A subschema with its references and combinators flattened. An approximation: validation is done by Ajv. */
export interface SchemaNode {
  /** The conversion target type, or `any` if the schema declares none. */
  type: 'string' | 'number' | 'integer' | 'boolean' | 'array' | 'object' | 'any';
  nullable: boolean;
  format?: string;
  enumValues: Json[];
  propertyNames: string[];
  required: string[];
  getProperty(name: string): SchemaNode;
  getItems(): SchemaNode;
}

const TYPE_PRECEDENCE = ['array', 'object', 'string', 'number', 'integer', 'boolean'] as const;
const MAX_SEARCH_DEPTH = 6;
const MAX_SEARCH_NODES = 2000;

export function createSchemaNode(root: JsonObject, schemas: (Json | undefined)[] = [root]): SchemaNode {
  const { subschemas, mandatory } = flattenSchemas(root, schemas);
  const enumValues = subschemas.flatMap((subschema) =>
    toArray(subschema.enum).concat(subschema.const === undefined ? [] : [subschema.const]),
  );
  const types = new Set(subschemas.flatMap((subschema) => toArray(subschema.type)));
  if (types.size === 0) {
    for (const enumValue of enumValues) types.add(enumValue === null ? 'null' : typeof enumValue);
    if (subschemas.some((subschema) => subschema.properties)) types.add('object');
    if (subschemas.some((subschema) => subschema.items)) types.add('array');
  }
  // Pydantic declares a decimal as a number or a string with a pattern.
  if (types.has('number') && subschemas.some((subschema) => subschema.pattern)) types.delete('string');
  const properties = subschemas.map((subschema) => subschema.properties).filter(isJsonObject);

  return {
    type: TYPE_PRECEDENCE.find((type) => types.has(type)) ?? 'any',
    nullable: types.size === 0 || types.has('null') || subschemas.some((subschema) => subschema.nullable === true),
    format: subschemas.map((subschema) => subschema.format).find((format) => typeof format === 'string'),
    enumValues: enumValues.filter((enumValue) => enumValue !== null),
    propertyNames: [...new Set(properties.flatMap((declared) => Object.keys(declared)))],
    required: mandatory.flatMap((subschema) => toArray(subschema.required)).filter((name) => typeof name === 'string'),
    getProperty: (name) =>
      createSchemaNode(
        root,
        properties.map((declared) => getOwnProperty(declared, name)),
      ),
    getItems: () =>
      createSchemaNode(
        root,
        subschemas.flatMap((subschema) => toArray(subschema.items)),
      ),
  };
}

/** `mandatory` excludes subschemas that are one of several `anyOf` or `oneOf` alternatives. */
function flattenSchemas(
  root: JsonObject,
  schemas: (Json | undefined)[],
): { subschemas: JsonObject[]; mandatory: JsonObject[] } {
  const isMandatoryBySchema = new Map(schemas.filter(isJsonObject).map((schema) => [schema, true]));
  for (const [schema, mandatory] of isMandatoryBySchema) {
    const alternatives = [...toArray(schema.anyOf), ...toArray(schema.oneOf)].filter(isJsonObject);
    const isOnlyAlternative = alternatives.filter((alternative) => alternative.type !== 'null').length === 1;
    for (const subschema of [resolveRef(root, schema.$ref), ...toArray(schema.allOf)].filter(isJsonObject)) {
      if (!isMandatoryBySchema.has(subschema)) isMandatoryBySchema.set(subschema, mandatory);
    }
    for (const subschema of alternatives)
      if (!isMandatoryBySchema.has(subschema)) isMandatoryBySchema.set(subschema, mandatory && isOnlyAlternative);
  }
  const subschemas = [...isMandatoryBySchema.keys()];
  return { subschemas, mandatory: subschemas.filter((subschema) => isMandatoryBySchema.get(subschema)) };
}

function resolveRef(root: JsonObject, ref: Json | undefined): Json | undefined {
  if (typeof ref !== 'string') return undefined;
  const pointer = ref.slice(ref.indexOf('#') + 1);
  if (pointer !== '' && !pointer.startsWith('/')) {
    const definitions = [root.$defs, root.definitions].filter(isJsonObject).flatMap((group) => Object.values(group));
    return definitions.filter(isJsonObject).find((schema) => schema.$id === ref || schema.$anchor === pointer);
  }
  let schema: Json | undefined = root;
  for (const token of pointer.split('/').slice(1)) {
    const key = unescape(token).replaceAll('~1', '/').replaceAll('~0', '~');
    schema = Array.isArray(schema)
      ? schema[Number(key)]
      : isJsonObject(schema)
        ? getOwnProperty(schema, key)
        : undefined;
  }
  return schema;
}

function getOwnProperty(object: JsonObject, key: string): Json | undefined {
  return Object.hasOwn(object, key) ? object[key] : undefined;
}

function toArray(value: Json | undefined): Json[] {
  return Array.isArray(value) ? value : value === undefined ? [] : [value];
}

/** One property of a dotted path. */
export interface PathSegment {
  key: string;
  schemaNode: SchemaNode;
  required: boolean;
}

/** Resolves a dotted `path`, descending into array items. An object without declared properties accepts any key. */
export function resolveSchemaPath(parent: SchemaNode, path: string): PathSegment[] | undefined {
  const object = parent.type === 'array' ? parent.getItems() : parent;
  const key =
    object.propertyNames.find((name) => name === path) ??
    object.propertyNames.find((name) => path.startsWith(`${name}.`)) ??
    (object.propertyNames.length === 0 && ['object', 'any'].includes(object.type) ? path : undefined);
  if (key === undefined) return undefined;
  const segment = { key, schemaNode: object.getProperty(key), required: object.required.includes(key) };
  const rest = key === path ? [] : resolveSchemaPath(segment.schemaNode, path.slice(key.length + 1));
  return rest && [segment, ...rest];
}

/** Returns the dotted paths of the outermost arrays. The search is bounded, because a schema may be recursive. */
export function findArrayPaths(root: SchemaNode): string[] {
  const arrayPaths: string[] = [];
  const pending = [{ schemaNode: root, path: [] as string[] }];
  for (const { schemaNode, path } of pending) {
    if (schemaNode.type === 'array') arrayPaths.push(path.join('.'));
    else if (path.length < MAX_SEARCH_DEPTH && pending.length < MAX_SEARCH_NODES) {
      for (const name of schemaNode.propertyNames)
        pending.push({ schemaNode: schemaNode.getProperty(name), path: [...path, name] });
    }
  }
  return arrayPaths;
}
