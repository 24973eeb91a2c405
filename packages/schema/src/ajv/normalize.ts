import type { JsonObject } from '@trawl/contract/json';
import { listSubschemas } from '../subschemas.ts';

/** Keywords that can reject null regardless of `type`. */
const NULL_REJECTING_KEYWORDS = ['$ref', 'allOf', 'anyOf', 'oneOf', 'not', 'const'];

/** Returns a copy of `schema` without `$schema` and `$async`, and with OpenAPI's `nullable` converted. */
export function normalizeSchema(schema: JsonObject): JsonObject {
  const copy = structuredClone(schema);
  for (const node of listSubschemas(copy)) {
    delete node.$schema;
    // With `$async`, the validate function returns a promise, which is truthy for invalid values too.
    delete node.$async;
    if (node.nullable === true) allowNull(node);
    if (typeof node.nullable === 'boolean') delete node.nullable;
  }
  return copy;
}

function allowNull(node: JsonObject): void {
  if (node.type !== undefined) node.type = [...new Set([node.type, 'null'].flat())];
  if (Array.isArray(node.enum) && !node.enum.includes(null)) node.enum.push(null);
  const constraints = Object.entries(node).filter(([keyword]) => NULL_REJECTING_KEYWORDS.includes(keyword));
  if (constraints.length === 0) return;
  for (const [keyword] of constraints) delete node[keyword];
  node.anyOf = [Object.fromEntries(constraints), { type: 'null' }];
}

/** Returns a copy without the ids that no `$ref` uses. Schema generators emit duplicate and malformed ones. */
export function removeUnreferencedIds(schema: JsonObject): JsonObject {
  const copy = structuredClone(schema);
  const nodes = listSubschemas(copy);
  const referencedNames = new Set(
    nodes.flatMap(({ $ref }) => (typeof $ref === 'string' ? parseReferenceNames($ref) : [])),
  );
  for (const node of nodes) {
    for (const keyword of ['id', '$id']) {
      const id = node[keyword];
      if (typeof id === 'string' && !parseReferenceNames(id).some((name) => referencedNames.has(name)))
        delete node[keyword];
    }
  }
  return copy;
}

/** Returns the file name and the anchor of a reference or id, ignoring JSON Pointer fragments. */
function parseReferenceNames(reference: string): string[] {
  const [uri = '', fragment = ''] = reference.split('#');
  return [uri.split('/').at(-1) ?? '', fragment].filter((name) => name !== '' && !name.startsWith('/'));
}
