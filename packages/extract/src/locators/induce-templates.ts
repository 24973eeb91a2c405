import { type ExampleRecord, induceColumn, isOwnField } from './induce-columns.ts';
import type { Column, ListField, RecordTemplate } from './list-locator.ts';
import type { LocatedExample } from './locate-examples.ts';
import { isInScope, type Scope } from './page-index.ts';
import { readTemplateRows } from './read-rows.ts';
import { buildRecordScopes, matchesMarkers } from './record-scopes.ts';
import { listSegmentations, type Segmentation } from './segmentations.ts';

interface ScoredTemplate {
  template: RecordTemplate;
  examples: LocatedExample[];
  rowCount: number;
  /** The mean `score` of the rows. */
  meanScore: number;
  ownFieldCount: number;
  inheritsValues: boolean;
}

export interface TemplateInduction {
  templates: RecordTemplate[];
  /** The examples that no template reproduces, and the field that failed in the closest attempt. */
  failure?: { exampleIndexes: number[]; fieldName: string | undefined };
  /** Set if the examples also fit smaller records that inherit values, of which there are this many. */
  alternativeRowCount?: number;
}

/** Segmentations are tried from simple to complex, and a later one must be this much better. */
const MIN_IMPROVEMENT_RATIO = 1.05;
/** A row counts for a template by how far its score exceeds this. */
const BASELINE_ROW_SCORE = 0.45;
/** Smaller records are plausible only if their mean score is at most this much lower. */
const MAX_SCORE_LOSS = 0.1;

/** Covers `examples` with as few templates as possible, each being the one that finds the most rows like them. */
export function induceTemplates(fields: ListField[], examples: LocatedExample[], scope: Scope): TemplateInduction {
  const induction: TemplateInduction = { templates: [] };
  let remainingExamples = examples;
  while (remainingExamples.length > 0) {
    const candidates: ScoredTemplate[] = [];
    let best: ScoredTemplate | undefined;
    let fieldName: string | undefined;
    for (const segmentation of listSegmentations(fields, remainingExamples, scope)) {
      if ((best && !canImprove(segmentation, best)) || containsOtherExample(segmentation, examples, scope)) continue;
      const result = buildTemplate(segmentation, fields, scope, getMinOwnFieldCount(segmentation, best));
      if (typeof result === 'string') fieldName ??= result;
      if (typeof result !== 'object') continue;
      candidates.push(result);
      if (!best || isBetter(result, best)) best = result;
    }
    if (!best)
      return { ...induction, failure: { exampleIndexes: remainingExamples.map(({ index }) => index), fieldName } };
    const selected = best;
    const coincidentalColumn = findCoincidentalColumn(selected, induction.templates);
    if (coincidentalColumn) {
      const exampleIndexes = selected.examples.map(({ index }) => index);
      return { ...induction, failure: { exampleIndexes, fieldName: coincidentalColumn.name } };
    }
    const alternative = candidates.find((candidate) => isPlausibleAlternative(candidate, selected));
    induction.templates.push(selected.template);
    induction.alternativeRowCount ??= alternative?.rowCount;
    remainingExamples = remainingExamples.filter((example) => !selected.examples.includes(example));
  }
  return induction;
}

/**
 * Finds a value that a single example inherits from within an earlier text, although other examples contain theirs.
 * That occurrence is a coincidence: the example's own record does not have the value.
 */
function findCoincidentalColumn({ template, examples }: ScoredTemplate, earlier: RecordTemplate[]): Column | undefined {
  const ownNames = earlier.flatMap(({ columns }) => columns.flatMap(({ name, group }) => (group ? [] : name)));
  return template.columns.find(
    ({ name, group, locators }) => examples.length === 1 && group && locators[0]?.transform && ownNames.includes(name),
  );
}

function containsOtherExample({ exampleNodes }: Segmentation, examples: LocatedExample[], { page }: Scope): boolean {
  return [...exampleNodes].some(([owner, node]) =>
    examples.some(
      (example) =>
        example !== owner &&
        [...example.nodes.values()].every((valueNode) => isInScope(valueNode, { page, nodes: [node] })),
    ),
  );
}

function canImprove({ exampleNodes, nodes }: Segmentation, best: ScoredTemplate): boolean {
  if (exampleNodes.size !== best.examples.length) return exampleNodes.size > best.examples.length;
  return nodes.length > best.rowCount || best.template.run !== undefined || best.inheritsValues;
}

/** With fewer fields of its own, a template could be neither better than `best` nor a plausible alternative to it. */
function getMinOwnFieldCount({ exampleNodes }: Segmentation, best: ScoredTemplate | undefined): number {
  const isSettled = best && !best.inheritsValues && best.rowCount > 1 && best.examples.length === exampleNodes.size;
  return isSettled ? Math.ceil(best.ownFieldCount / 2) : 1;
}

function isBetter(candidate: ScoredTemplate, best: ScoredTemplate): boolean {
  if (candidate.examples.length !== best.examples.length) return candidate.examples.length > best.examples.length;
  // A card with several links has the same structure as a heading with several records, and is more common.
  if (candidate.inheritsValues !== best.inheritsValues) {
    const selfContained = best.inheritsValues ? candidate : best;
    if (selfContained.rowCount > 1) return selfContained === candidate;
  }
  const getScore = ({ rowCount, meanScore, ownFieldCount }: ScoredTemplate): number =>
    rowCount * ownFieldCount * (meanScore - BASELINE_ROW_SCORE);
  const losesScore = best.rowCount > best.examples.length && candidate.meanScore < best.meanScore - 2 * MAX_SCORE_LOSS;
  return !losesScore && getScore(candidate) > getScore(best) * MIN_IMPROVEMENT_RATIO;
}

function isPlausibleAlternative(candidate: ScoredTemplate, selected: ScoredTemplate): boolean {
  return (
    candidate.inheritsValues &&
    !selected.inheritsValues &&
    candidate.examples.length === selected.examples.length &&
    candidate.rowCount > selected.rowCount &&
    candidate.ownFieldCount * 2 >= selected.ownFieldCount &&
    candidate.meanScore >= selected.meanScore - MAX_SCORE_LOSS
  );
}

/** Returns the template, the name of a field that it cannot reproduce, or undefined if the records are unsuitable. */
function buildTemplate(
  { path, run, exampleNodes, nodes }: Segmentation,
  allFields: ListField[],
  scope: Scope,
  minOwnFieldCount: number,
): ScoredTemplate | string | undefined {
  const recordsByNode = buildRecordScopes(nodes, scope, run);
  const exampleRecords: ExampleRecord[] = [...exampleNodes].flatMap(([example, node]) => {
    const record = recordsByNode.get(node);
    return record ? { example, record } : [];
  });
  if (exampleRecords.length < exampleNodes.size) return undefined;
  const fields = allFields.filter((field) => exampleRecords.some(({ example }) => example.nodes.has(field)));
  const ownFields = fields.filter((field) => isOwnField(field, exampleRecords));
  const inheritedFields = fields.filter((field) => !ownFields.includes(field));
  const isBeforeRecordEnd = (field: ListField): boolean =>
    exampleRecords.every(
      ({ example, record }) => (example.occurrences.get(field)?.[0]?.index ?? 0) < (record.nodes.at(-1)?.endIndex ?? 0),
    );
  if (ownFields.length < minOwnFieldCount || !inheritedFields.every(isBeforeRecordEnd)) return undefined;

  const records = [...recordsByNode].flatMap(([node, record]) => (matchesMarkers(node, path) ? record : []));
  const columns: Column[] = [];
  for (const field of [...inheritedFields, ...ownFields]) {
    const column = induceColumn(field, exampleRecords, records, scope);
    if (!column) return inheritedFields.length > 0 ? undefined : field.name;
    columns.push(column);
  }
  const includesBoilerplate = [...exampleNodes.values()].some(({ domNodes }) => domNodes[0]?.isInBoilerplate);
  const template = { path, ...(run && { run }), columns, includesBoilerplate };
  const { rows } = readTemplateRows(template, scope);
  return {
    template,
    examples: [...exampleNodes.keys()],
    rowCount: rows.length,
    meanScore: rows.reduce((sum, { score }) => sum + score, 0) / Math.max(1, rows.length),
    ownFieldCount: ownFields.length,
    inheritsValues: inheritedFields.length > 0,
  };
}
