import type { JsonObject } from '@trawl/contract/json';
import type { Cell, Field } from '@trawl/reader/page-view';
import {
  findArrayPaths,
  type SchemaNode,
  createSchemaNode,
  type PathSegment,
  resolveSchemaPath,
} from '@trawl/schema/schema-node';
import { normalizeText } from '../values/locale.ts';
import type { DetailPage } from './detail-properties.ts';
import { type Filter, type Mapping, MappingError, type Rule } from './mapping.ts';

/** A mapping rule with the schema of the value that it produces. */
export interface Column {
  name: string;
  rule: Rule;
  /** The schema of the value, or of each item if `isList` is true. */
  schemaNode: SchemaNode;
  isList: boolean;
  /** Applies `rule.match` to a text. Returns null if it does not match. */
  extractMatch?: (text: string) => string | null;
  /** Set if the column was given as an example of a detail page. */
  readDetail?: DetailReader;
  /** The compiled `rule.members`. */
  memberOutputs?: OutputColumn[];
}

/** Reads one value from a detail page. */
export type DetailReader = (page: DetailPage) => { cell: Cell | null; isUncertain?: boolean };

/** A column that is written to the row. An empty `path` means that the value is the row itself. */
export interface OutputColumn extends Column {
  path: PathSegment[];
}

/** A mapping that has been validated against the schema. */
export interface CompiledMapping {
  into: string;
  arrayPath: PathSegment[];
  outputs: OutputColumn[];
  filters: (Filter & { column: Column })[];
  sort?: { column: Column; descending: boolean };
  limit: number;
  /** If true, ambiguous values are treated as absent. */
  isLenient: boolean;
  /** If true, a row that equals an earlier one is omitted. */
  isUnique: boolean;
  /** The field that links to each row's detail page. */
  link?: string;
}

/** `detailReaders` replaces the label lookup of the `detail` rules that have one of its names. */
export async function compileMapping(
  mapping: Mapping,
  schema: JsonObject,
  detailReaders?: Map<string, DetailReader>,
): Promise<CompiledMapping> {
  const { into, arrayPath, itemSchema } = findTargetArray(schema, mapping.into);
  const sortName = mapping.sort?.replace(/^-/, '');
  const referencedNames = new Set([...(mapping.where ?? []).map((filter) => filter.field), sortName]);
  const rules = new Map(Object.entries(mapping.fields));
  const isScalar = itemSchema.type !== 'object' && itemSchema.type !== 'any';

  const outputs: OutputColumn[] = [];
  for (const [name, rule] of rules) {
    const path = isScalar ? (outputs.length === 0 ? [] : undefined) : resolveSchemaPath(itemSchema, name);
    if (path)
      outputs.push({
        ...(await compileColumn(name, rule, [itemSchema, ...path.map((segment) => segment.schemaNode)])),
        path,
        readDetail: detailReaders?.get(name),
        memberOutputs:
          rule.members && (await compileMapping({ into: `${into}.${name}`, fields: rule.members }, schema)).outputs,
      });
    else if (!referencedNames.has(name)) {
      throw new MappingError(
        `The items of ${into} have ${isScalar ? 'one value' : itemSchema.propertyNames.join(', ')}, not "${name}".`,
      );
    }
  }
  if (outputs.length === 0) throw new MappingError(`fields maps nothing into ${into}.`);
  const unmapped = itemSchema.required.filter((key) => !outputs.some(({ path }) => path[0]?.key === key));
  if (unmapped.length > 0) {
    throw new MappingError(`Also map ${unmapped.join(', ')}; use {"value": null} for what the page does not give.`);
  }
  // Rows keep the key order of the schema.
  const getSchemaOrder = ({ path }: OutputColumn): number => itemSchema.propertyNames.indexOf(path[0]?.key ?? '');
  outputs.sort((a, b) => getSchemaOrder(a) - getSchemaOrder(b));

  /** Returns the output column `name` if it has `expectedType`, otherwise a column used only for comparison. */
  async function getComparisonColumn(name: string, expectedType?: JsonObject): Promise<Column> {
    const output = outputs.find((candidate) => candidate.name === name);
    const schemaNode = createSchemaNode(expectedType ?? {});
    if (
      output &&
      (!expectedType ||
        (output.schemaNode.type.replace('integer', 'number') === schemaNode.type &&
          output.schemaNode.format === schemaNode.format))
    ) {
      return output;
    }
    return {
      ...(await compileColumn(name, rules.get(name) ?? { from: name }, [schemaNode])),
      readDetail: output?.readDetail,
    };
  }

  const filters = await Promise.all(
    (mapping.where ?? []).map(async (filter) => ({
      ...filter,
      column: await getComparisonColumn(filter.field, inferComparisonType(filter)),
    })),
  );
  const compiledMapping = {
    into,
    arrayPath,
    outputs,
    filters,
    limit: mapping.limit ?? Infinity,
    isLenient: mapping.failed === 'null',
    isUnique: mapping.unique ?? false,
    link: mapping.link,
  };
  if (sortName === undefined) return compiledMapping;
  const column = await getComparisonColumn(
    sortName,
    outputs.some(({ name }) => name === sortName) ? undefined : { type: 'number' },
  );
  return { ...compiledMapping, sort: { column, descending: sortName !== mapping.sort } };
}

export function findTargetArray(
  schema: JsonObject,
  requestedPath: string | undefined,
): { into: string; arrayPath: PathSegment[]; itemSchema: SchemaNode } {
  const root = createSchemaNode(schema);
  const arrayPaths = findArrayPaths(root);
  const targetPath = requestedPath ?? (arrayPaths.length === 1 ? arrayPaths[0] : undefined);
  // Models also write the path as a JSON Pointer or with array indexes.
  const dottedPath = targetPath
    ?.replace(/\[\d*\]|[/.]\d+(?=[/.]|$)/g, '')
    .replace(/^\//, '')
    .replaceAll('/', '.');
  const arrayPath =
    targetPath === undefined
      ? undefined
      : (resolveSchemaPath(root, targetPath) ?? resolveSchemaPath(root, dottedPath ?? targetPath));
  const schemaNode = arrayPath?.at(-1)?.schemaNode;
  if (!arrayPath || (schemaNode?.type !== 'array' && schemaNode?.type !== 'any')) {
    throw new MappingError(
      arrayPaths.length > 0 ? `Set into to one of: ${arrayPaths.join(', ')}.` : 'The schema has no array.',
    );
  }
  return { into: arrayPath.map((segment) => segment.key).join('.'), arrayPath, itemSchema: schemaNode.getItems() };
}

function inferComparisonType({ value, op }: Filter): JsonObject | undefined {
  const [sample] = [value].flat();
  if (op === 'has' || op === 'lacks') return undefined;
  if (typeof sample === 'number' || typeof sample === 'boolean') return { type: typeof sample };
  return /^\d{4}-\d\d-\d\d$/.test(sample ?? '') ? { type: 'string', format: 'date' } : undefined;
}

/** `schemaNodes` lists the schemas from the row down to the value. */
async function compileColumn(name: string, rule: Rule, schemaNodes: SchemaNode[]): Promise<Column> {
  if ([rule.from, rule.detail, rule.ask, rule.value].every((source) => source === undefined)) {
    throw new MappingError(`${name} needs from, detail, ask or value.`);
  }
  const leafNode = schemaNodes.at(-1) ?? createSchemaNode({});
  const isList = schemaNodes.some((schemaNode) => schemaNode.type === 'array');
  const extractMatch = rule.match === undefined ? undefined : await compilePattern(rule.match);
  return { name, rule, schemaNode: leafNode.type === 'array' ? leafNode.getItems() : leafNode, isList, extractMatch };
}

/** RE2 matches in linear time, so a pattern supplied by the model cannot block the worker. */
async function compilePattern(pattern: string): Promise<Column['extractMatch']> {
  const { RE2JS } = await import('re2js');
  try {
    const compiled = RE2JS.compile(pattern);
    const group = Math.min(1, compiled.groupCount());
    return (text) => {
      const matcher = compiled.matcher(text);
      return matcher.find() ? matcher.group(group) : null;
    };
  } catch (error) {
    throw new MappingError(`match ${pattern} is not an RE2 pattern: ${error instanceof Error ? error.message : ''}`);
  }
}

/** Returns the index of field `name`, preferring an exact match. Throws `MappingError` if there is none. */
export function getFieldIndex(fields: Field[], name: string): number {
  const exactIndex = fields.findIndex((field) => field.name === name);
  const index =
    exactIndex >= 0 ? exactIndex : fields.findIndex((field) => normalizeText(field.name) === normalizeText(name));
  if (index < 0)
    throw new MappingError(`The set has no field "${name}", only: ${fields.map((field) => field.name).join(' | ')}`);
  return index;
}
