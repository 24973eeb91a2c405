import type { RecordModel, RecordSetModel } from '@trawl/reader/model/page-model';
import { getMembers, getTransformRank } from './fit-field.ts';
import { induceTemplates } from './induce-templates.ts';
import type { Column, ListField, ListLocator, LocatedRow } from './list-locator.ts';
import { type MissingValue, locateExamples } from './locate-examples.ts';
import type { Locator } from './locator.ts';
import { findOmittedSetTexts, findOmittedTexts } from './omitted-records.ts';
import { getPageScope, type PageIndex, type Scope } from './page-index.ts';
import { readTreeRows } from './read-rows.ts';
import { findLocatedSet, induceRecordSetLocator, readRecordSetRows } from './record-set-locator.ts';

export type ListInduction =
  /** `alternativeRowCount` is set if the examples also fit smaller records, of which there are more. */
  | { kind: 'induced'; locator: ListLocator; alternativeRowCount?: number }
  | { kind: 'values_not_found'; missingValues: MissingValue[] }
  /** The values are on the page, but no locator finds them in the same part of each record. */
  | { kind: 'inconsistent'; exampleIndexes: number[]; fieldName: string | undefined }
  /** No locator reproduces the members of the array of objects `fieldName`. */
  | { kind: 'members_not_found'; fieldName: string };

export interface LocatedList {
  rows: LocatedRow<Scope | RecordModel>[];

  /** The texts of records and blocks that may belong to the list but are not among `rows`. */
  omittedTexts: string[];
}

/** A detected set has better row identity and cell cleanup, so it is selected unless the tree is this much better. */
const DETECTED_SET_PREFERENCE = 1.03;
/** The score factor for each unit of `getTrimmingRank`, because another row may word a delimiter differently. */
const TRIMMING_PENALTY = 0.98;

/**
 * Induces a locator for the list that contains the example records of `fields`, from the element tree or from a detected
 * set. `preferredSet` is used if it reproduces the examples. Fields that are null in every example are ignored.
 */
export function induceListLocator(
  page: PageIndex,
  allFields: ListField[],
  preferredSet?: RecordSetModel,
): ListInduction {
  const fields = allFields.filter(({ values }) => values.some((value) => getMembers(value).length > 0));
  if (fields.length === 0) return { kind: 'values_not_found', missingValues: [] };
  const preferredLocator = preferredSet && induceRecordSetLocator(preferredSet, fields, page.locale);
  if (preferredLocator) return { kind: 'induced', locator: preferredLocator };
  const treeInduction = induceTreeLocator(page, fields);
  const inductions = page.model.recordSets.flatMap((set) => {
    const locator = induceRecordSetLocator(set, fields, page.locale);
    return locator ? [{ kind: 'induced' as const, locator }] : [];
  });
  const scored = [...inductions, ...(treeInduction.kind === 'induced' ? [treeInduction] : [])].map((induction) => {
    const { locator } = induction;
    const rows = readListRows(locator, page);
    // A row that lacks a value of every example is more often an unrelated element than an item.
    const expectedNames = fields.flatMap(({ name, values }) => (values.includes(null) ? [] : name));
    const valueCount = rows
      .filter(({ texts }) => expectedNames.every((name) => texts.get(name)?.length))
      .reduce((sum, { texts }) => sum + [...texts.values()].filter(({ length }) => length > 0).length, 0);
    const meanScore = rows.reduce((sum, { score }) => sum + score, 0) / Math.max(1, rows.length);
    const preference = locator.kind === 'tree' ? 1 : DETECTED_SET_PREFERENCE;
    return { induction, score: valueCount * meanScore * preference * TRIMMING_PENALTY ** getTrimmingRank(locator) };
  });
  return scored.sort((a, b) => b.score - a.score)[0]?.induction ?? treeInduction;
}

/** Returns the rows that `locator` finds in `page`, which may be any page with the template of the examples' page. */
export function applyListLocator(locator: ListLocator, page: PageIndex): LocatedList {
  if (locator.kind === 'tree') {
    const located = readTreeRows(locator.templates, getPageScope(page));
    return { rows: located.rows, omittedTexts: findOmittedTexts(located, locator.templates, page) };
  }
  const set = findLocatedSet(locator, page.model);
  if (!set) return { rows: [], omittedTexts: [] };
  const located = readRecordSetRows(locator, set, page.locale);
  return { rows: located.rows, omittedTexts: findOmittedSetTexts(located, page) };
}

function readListRows(locator: ListLocator, page: PageIndex): LocatedList['rows'] {
  if (locator.kind === 'tree') return readTreeRows(locator.templates, getPageScope(page)).rows;
  const set = findLocatedSet(locator, page.model);
  return set ? readRecordSetRows(locator, set, page.locale).rows : [];
}

/** Ranks the trimming of element texts that the examples require, averaged over the templates. Lower is safer. */
function getTrimmingRank(locator: ListLocator): number {
  const templates: { columns: Column<Pick<Locator, 'transform' | 'omittedChildren'>>[] }[] =
    locator.kind === 'tree' ? locator.templates : [locator];
  const ranks = templates
    .flatMap(({ columns }) => columns.flatMap(({ locators, requiredCount }) => locators.slice(0, requiredCount)))
    .map(({ transform, omittedChildren }) => getTransformRank(transform) + Number(omittedChildren !== undefined));
  return ranks.reduce((sum, rank) => sum + rank, 0) / templates.length;
}

export function induceTreeLocator(page: PageIndex, fields: ListField[]): ListInduction {
  const scope = getPageScope(page);
  const { examples, missingValues } = locateExamples(fields, scope);
  if (missingValues.length > 0 || examples.length === 0) return { kind: 'values_not_found', missingValues };
  const { templates, failure, alternativeRowCount } = induceTemplates(fields, examples, scope);
  return failure
    ? { kind: 'inconsistent', ...failure }
    : { kind: 'induced', locator: { kind: 'tree', templates }, alternativeRowCount };
}
