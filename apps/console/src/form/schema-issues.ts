import { findNodeAtLocation, type Node, type NodeType } from 'jsonc-parser';
import leven from 'leven';

export interface SchemaIssue {
  offset: number;
  cause: string;
}

const JSON_SCHEMA_TYPES = ['string', 'number', 'integer', 'boolean', 'object', 'array', 'null'];
const SCHEMA_MAP_KEYWORDS = splitWords('properties patternProperties $defs definitions dependentSchemas');
/** Their subschemas apply to the same value, so they may require properties that the parent declares, or the reverse. */
const IN_PLACE_KEYWORDS = splitWords('anyOf oneOf allOf not if then else');
const SUBSCHEMA_KEYWORDS = splitWords(`items prefixItems additionalItems unevaluatedItems contains propertyNames
  additionalProperties unevaluatedProperties contentSchema`);

/** The JSON types that each keyword's value may have, with their name in a message. */
const VALUE_RULES: [keywords: string[], types: NodeType[], expected: string][] = [
  [SCHEMA_MAP_KEYWORDS, ['object'], 'an object that maps names to schemas'],
  [['required'], ['array'], 'a list of property names, such as ["name"], beside "properties"'],
  [splitWords('enum anyOf oneOf allOf prefixItems'), ['array'], 'a list'],
  [splitWords('title description pattern format $ref $schema $comment'), ['string'], 'a string'],
  [splitWords('uniqueItems nullable readOnly writeOnly deprecated'), ['boolean'], 'true or false'],
  [splitWords('exclusiveMinimum exclusiveMaximum'), ['number', 'boolean'], 'a number'],
  [
    splitWords(`minimum maximum multipleOf minLength maxLength minItems maxItems minContains maxContains
      minProperties maxProperties`),
    ['number'],
    'a number',
  ],
];

const KEYWORDS = new Set([
  ...VALUE_RULES.flatMap(([keywords]) => keywords),
  ...IN_PLACE_KEYWORDS,
  ...SUBSCHEMA_KEYWORDS,
  ...splitWords(`type const default example examples id $id $anchor $dynamicRef $dynamicAnchor $recursiveRef
    $recursiveAnchor dependencies dependentRequired contentEncoding contentMediaType`),
]);

/** Yields the mistakes that can be located in the text. The worker validates the schema in full when it compiles it. */
export function* findSchemaIssues(schema: Node, isInPlace = false): Generator<SchemaIssue, undefined> {
  if (schema.type === 'boolean') return;
  if (schema.type !== 'object') {
    yield { offset: schema.offset, cause: 'a schema such as {"type": "string"} is expected here' };
    return;
  }
  for (const [key, value] of getEntries(schema)) {
    const keyword = key.value as string;
    const [, types, expected] = VALUE_RULES.find(([keywords]) => keywords.includes(keyword)) ?? [];
    if (types && !types.includes(value.type)) yield { offset: value.offset, cause: `"${keyword}" must be ${expected}` };
    else if (!KEYWORDS.has(keyword)) yield* findUnknownKeywordIssue(key, value);
    else if (keyword === 'type') yield* findTypeIssues(value);
    else if (SCHEMA_MAP_KEYWORDS.includes(keyword))
      for (const [, nested] of getEntries(value)) yield* findSchemaIssues(nested, keyword === 'dependentSchemas');
    else if (IN_PLACE_KEYWORDS.includes(keyword) || SUBSCHEMA_KEYWORDS.includes(keyword))
      for (const nested of toNodeArray(value)) yield* findSchemaIssues(nested, IN_PLACE_KEYWORDS.includes(keyword));
  }
  if (!isInPlace) yield* findUndeclaredRequiredNames(schema);
}

/** Other unknown keywords are annotations, which JSON Schema allows. */
function* findUnknownKeywordIssue(key: Node, value: Node): Generator<SchemaIssue> {
  const name = key.value as string;
  const keyword = findSimilarName(name, [...KEYWORDS]);
  const typeName = findNodeAtLocation(value, ['type'])?.value as string;
  if (name.startsWith('x-')) return;
  if (JSON_SCHEMA_TYPES.includes(typeName) && !keyword)
    yield { offset: key.offset, cause: `"${name}" is not a keyword; a property belongs inside "properties"` };
  else if (keyword) yield { offset: key.offset, cause: `"${name}" is not a keyword; did you mean "${keyword}"?` };
}

function* findTypeIssues(type: Node): Generator<SchemaIssue> {
  for (const { offset, value } of toNodeArray(type)) {
    if (JSON_SCHEMA_TYPES.includes(value as string)) continue;
    yield {
      offset,
      cause: `this is not a type; use one of ${JSON_SCHEMA_TYPES.map((name) => `"${name}"`).join(', ')}`,
    };
  }
}

function* findUndeclaredRequiredNames(schema: Node): Generator<SchemaIssue> {
  const getMember = (keyword: string): Node | undefined => findNodeAtLocation(schema, [keyword]);
  const properties = getMember('properties');
  const declaresElsewhere =
    [...IN_PLACE_KEYWORDS, '$ref', 'patternProperties'].some(getMember) ||
    getMember('additionalProperties')?.type === 'object';
  if (!properties || declaresElsewhere) return;
  const names = getEntries(properties).map(([key]) => key.value as string);
  for (const { offset, value } of getMember('required')?.children ?? []) {
    if (names.includes(value as string)) continue;
    const similarName = findSimilarName(String(value), names);
    const suggestion = similarName ? `; did you mean "${similarName}"?` : '';
    yield { offset, cause: `${JSON.stringify(value)} is required, but is not in "properties"${suggestion}` };
  }
}

/** Ignores case and underscores. Allows transposed letters, and one edit for every five characters up to two. */
function findSimilarName(name: string, candidates: string[]): string | undefined {
  const normalizeName = (text: string): string => text.toLowerCase().replaceAll(/[_\s-]/g, '');
  const sortLetters = (text: string): string => text.split('').toSorted().join('');
  const normalized = normalizeName(name);
  const getDistance = (candidate: string): number =>
    sortLetters(normalized) === sortLetters(normalizeName(candidate)) ? 0 : leven(normalized, normalizeName(candidate));
  return candidates
    .filter((candidate) => getDistance(candidate) <= Math.min(2, Math.floor((candidate.length + 1) / 5)))
    .toSorted((a, b) => getDistance(a) - getDistance(b))[0];
}

function getEntries(object: Node): [key: Node, value: Node][] {
  return (object.children ?? []).map(({ children }) => children as [Node, Node]);
}

function toNodeArray(node: Node): Node[] {
  return node.type === 'array' ? (node.children ?? []) : [node];
}

function splitWords(text: string): string[] {
  return text.split(/\s+/);
}
