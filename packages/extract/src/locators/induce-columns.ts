import { selectColumnLocators } from './column-locators.ts';
import { type FieldExample, getMembers, reproducesExample } from './fit-field.ts';
import type { Column, ListField } from './list-locator.ts';
import type { LocatedExample } from './locate-examples.ts';
import type { Locator } from './locator.ts';
import { getTagPath } from './node-paths.ts';
import { findCommonAncestor, getAncestry, type IndexedNode, isInScope, type Scope } from './page-index.ts';
import { proposeLocators } from './propose-locators.ts';
import { createGroupReader, NODE_STRATEGY } from './read-rows.ts';
import { findByPaths, generalizePath } from './record-scopes.ts';

/** An example with the record that one candidate segmentation gives it. */
export interface ExampleRecord {
  example: LocatedExample;
  record: Scope;
}

const GROUP_HEADING_TAG = /^(?:h[1-6]|dt|caption|summary|legend|header)$/;

export function getExampleValue(field: ListField, { index }: LocatedExample): FieldExample<Scope>['value'] {
  return field.values[index] ?? null;
}

export function proposeForExamples(examples: FieldExample<Scope>[], { type }: ListField): Locator[] {
  return examples.flatMap(({ source, value }) => (value === null ? [] : proposeLocators(source, value, type)));
}

/** Returns true if every example that has `field` contains its value in its own record. */
export function isOwnField(field: ListField, exampleRecords: ExampleRecord[]): boolean {
  return exampleRecords.every(
    ({ example, record }) => example.occurrences.get(field)?.some((node) => isInScope(node, record)) ?? true,
  );
}

/** Returns the column that reproduces `field` from the examples' own records, or from nodes before them. */
export function induceColumn(
  field: ListField,
  exampleRecords: ExampleRecord[],
  records: Scope[],
  scope: Scope,
): Column | undefined {
  const examples = exampleRecords.map(({ example, record }) => ({
    source: record,
    value: getExampleValue(field, example),
  }));
  const isExpected = examples.every(({ value }) => getMembers(value).length > 0);
  const column = { name: field.name, isExpected };
  if (!isOwnField(field, exampleRecords)) return induceGroupColumn(field, column, exampleRecords, scope);
  const task = {
    candidates: proposeForExamples(examples, field),
    examples,
    records,
    format: field,
    locale: scope.page.locale,
  };
  const locator = selectColumnLocators(task, NODE_STRATEGY);
  return locator && { ...locator, ...column };
}

function induceGroupColumn(
  field: ListField,
  base: Pick<Column, 'name' | 'isExpected'>,
  allExampleRecords: ExampleRecord[],
  scope: Scope,
): Column | undefined {
  const { page } = scope;
  const exampleRecords = allExampleRecords.filter(({ example }) => example.occurrences.has(field));
  const groupNodes = exampleRecords.flatMap((exampleRecord) => findGroupNode(field, exampleRecord) ?? []);
  if (groupNodes.length < exampleRecords.length) return undefined;
  const paths = [...Map.groupBy(groupNodes, getTagPath).values()].map((nodes) => generalizePath(nodes, scope));
  // Headings at different depths could contain each other.
  if (new Set(paths.map(({ length }) => length)).size !== 1) return undefined;
  const candidateNodes = findByPaths(paths, scope);
  const toScope = (node: IndexedNode): Scope => ({ page, nodes: [node] });

  const examples: FieldExample<Scope>[] = [];
  for (const [index, { example, record }] of exampleRecords.entries()) {
    const groupNode = groupNodes[index];
    if (!groupNode) continue;
    // The nodes between a group's heading and its record must have no value, or the record would inherit that.
    const interveningNodes = candidateNodes.filter(
      (node) => node.index > groupNode.index && node.index < (record.nodes.at(-1)?.endIndex ?? 0),
    );
    examples.push({ source: toScope(groupNode), value: getExampleValue(field, example) });
    examples.push(...interveningNodes.slice(-10).map((node) => ({ source: toScope(node), value: null })));
  }
  const task = {
    candidates: proposeForExamples(examples, field),
    examples,
    records: candidateNodes.map(toScope),
    format: field,
    locale: page.locale,
  };
  const locator = selectColumnLocators(task, NODE_STRATEGY);
  if (!locator) return undefined;

  const isDistinct = paths
    .flatMap((path) => path.slice(-1))
    .every(({ tag, markers }) => GROUP_HEADING_TAG.test(tag) || markers.length > 0);
  const group = { paths, isExclusive: isDistinct && examples.every(({ value }) => value !== null) };
  const column = { ...locator, ...base, group };
  const isReproduced = ({ example, record }: ExampleRecord): boolean =>
    reproducesExample(createGroupReader(column, group, scope)(record), getExampleValue(field, example), {
      type: field.type,
      locale: page.locale,
    });
  return exampleRecords.every(isReproduced) ? column : undefined;
}

/** Returns the outermost node that contains the nearest earlier occurrence of `field` and not the record. */
function findGroupNode(field: ListField, { example, record }: ExampleRecord): IndexedNode | undefined {
  const [firstNode] = record.nodes;
  const occurrence = example.occurrences
    .get(field)
    ?.findLast(({ index }) => index < (record.nodes.at(-1)?.endIndex ?? 0));
  if (!occurrence || !firstNode) return undefined;
  const ancestry = getAncestry(occurrence);
  if (isInScope(occurrence, record)) return ancestry.find((node) => isInScope(node, record));
  return ancestry[ancestry.indexOf(findCommonAncestor(occurrence, firstNode)) + 1];
}
