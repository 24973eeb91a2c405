import { toSingleLine } from '@trawl/contract/text';
import type { OutputColumn } from '@trawl/extract/mapping/compile-mapping';
import { isPlaceholder } from '@trawl/extract/mapping/convert-column';
import { findDetailProperties } from '@trawl/extract/mapping/detail-properties';
import { findTotalRowIndex } from '@trawl/extract/mapping/outlier-rows';
import { RANK } from '@trawl/extract/structured-data/page-properties';
import { describeFirstRecord, describeMissingPages, findUnmappedUnseenRows, getMappedFields } from './job-warnings.ts';
import type { CollectOutcome } from './outcome.ts';

export const MAX_EXAMPLES = 3;
/** Row count above which a value missing only from the last row is an outlier. */
const MIN_SAMPLE_ROWS = 10;
const MAX_LISTED_LABELS = 60;

/** Returns warnings about rows that are schema-valid but may indicate an incorrect mapping. */
export function getCollectWarnings(outcome: CollectOutcome): string[] {
  const { convertedRows, paginator, mapping, status } = outcome;
  if (convertedRows.length === 0)
    return status.kind === 'truncated' ? [] : [`None of the ${paginator.records.length} records passed where.`];
  const warnings = mapping.outputs.flatMap(
    (output) => getSplitFieldWarning(output, outcome) ?? getEmptyColumnWarning(output, outcome) ?? [],
  );
  warnings.push(...getOutlierWarnings(outcome), ...getColumnGroupWarnings(outcome), ...getBoilerplateWarnings(outcome));
  warnings.push(...describeMissingPages(outcome));
  if (paginator.firstPageNumber > 1)
    warnings.push(`Pagination started at page ${paginator.firstPageNumber}; earlier pages were not read.`);
  for (const { fieldName, records } of findUnmappedUnseenRows(outcome)) {
    warnings.push(
      `${records.length} later rows differ from the rows that you saw in the field ${fieldName}, such as "${describeFirstRecord(records)}". If they are not items, exclude them with where.`,
    );
  }
  return warnings;
}

/** Warns about total rows, recommendations and duplicates, which share the markup of list items. */
function getOutlierWarnings({
  convertedRows,
  repeatedRowCount,
  recommendationHeading,
  mapping,
}: CollectOutcome): string[] {
  const totalWarnings = mapping.outputs.flatMap((output) => {
    const totalIndex = findTotalRowIndex(convertedRows, output);
    const rowLabel = totalIndex === 0 ? 'first' : 'last';
    return totalIndex === undefined
      ? []
      : `The ${rowLabel} row's ${output.name} is the sum of the others. If it is a total, exclude it with where.`;
  });
  return [
    totalWarnings[0],
    recommendationHeading &&
      `Some rows have the section "${toSingleLine(recommendationHeading, 80)}". If they are not part of the list, exclude them with where.`,
    repeatedRowCount > 0 &&
      `${repeatedRowCount} rows come a second time. If these are copies, add "unique":true to the call.`,
  ].flatMap((warning) => warning || []);
}

/** No warning if the mapping reads both `name` and `name_2`, because it then covers both column groups. */
function getColumnGroupWarnings({ mergedSetId, mapping }: CollectOutcome): string[] {
  const usedFields = getMappedFields(mapping);
  if (!mergedSetId || [...usedFields].some((name) => usedFields.has(`${name}_2`))) return [];
  return [
    `The table has halves side by side, and these rows are from one. If they are one list, collect ${mergedSetId} instead.`,
  ];
}

function getBoilerplateWarnings({ mapping, detailPages }: CollectOutcome): string[] {
  return mapping.outputs.flatMap(({ name, rule: { detail: label }, readDetail }) =>
    label !== undefined &&
    !readDetail &&
    detailPages.getAllPages().some((page) => page && findDetailProperties(page, label)[0]?.rank === RANK.boilerplate)
      ? `${name} comes from a sidebar, header, footer or cart of the detail pages, and may be about something else.`
      : [],
  );
}

/** Markup that varies between rows can split one value across two fields, such as `price` and `price_2`. */
function getSplitFieldWarning(
  output: OutputColumn,
  { convertedRows, paginator, mapping }: CollectOutcome,
): string | undefined {
  const usedFields = [output.rule.from ?? []].flat();
  const mappedFields = getMappedFields(mapping);
  const emptyRows = convertedRows.filter(({ cells }) => !cells.get(output)?.source.cell);
  const stripSuffix = (name: string): string => name.replace(/_\d+$/, '');
  const siblingField = paginator.fields.find(
    ({ name }, fieldIndex) =>
      !mappedFields.has(name) &&
      usedFields.some((usedField) => stripSuffix(usedField) === stripSuffix(name)) &&
      stripSuffix(name) !== 'text' &&
      emptyRows.some(({ record }) => record.cells[fieldIndex]),
  );
  if (!siblingField) return undefined;
  return `${output.name} is empty in rows that have ${siblingField.name}. If that is the same thing, use from: ${JSON.stringify([...usedFields, siblingField.name])}.`;
}

function getEmptyColumnWarning(
  output: OutputColumn,
  { convertedRows, detailPages }: CollectOutcome,
): string | undefined {
  const { name, rule } = output;
  if (rule.from === undefined && rule.detail === undefined) return undefined;
  const absentTexts = convertedRows.flatMap(({ cells }) =>
    cells.get(output)?.conversion.kind === 'absent' ? [cells.get(output)?.source.cell?.text ?? ''] : [],
  );
  if (absentTexts.length === convertedRows.length && rule.detail !== undefined) {
    const labels = new Set(
      detailPages
        .getAllPages()
        .find(Boolean)
        ?.properties.map((property) => toSingleLine(property.label, 40)),
    );
    return `${name} is on no detail page. The first has: ${[...labels].slice(0, MAX_LISTED_LABELS).join('; ')}. If the wrong link was followed, name its field in "link".`;
  }
  // These options select optional values, so empty results in some rows are expected.
  const allowsAbsence =
    rule.match !== undefined || rule.part !== undefined || rule.value !== undefined || rule.ask !== undefined;
  const unparsedTexts = [...new Set(absentTexts)].filter((text) => !isPlaceholder(text));
  const isOnlyLastRowEmpty =
    absentTexts.length === 1 &&
    convertedRows.length > MIN_SAMPLE_ROWS &&
    convertedRows.at(-1)?.cells.get(output)?.conversion.kind === 'absent';
  if (isOnlyLastRowEmpty)
    return `Only the last row lacks ${name}. If it is a total or a header, exclude it with where.`;
  const examples = unparsedTexts.length > 0 ? `, such as from ${quoteTexts(unparsedTexts.slice(0, MAX_EXAMPLES))}` : '';
  if (absentTexts.length === convertedRows.length) return `${name} is empty in every row${examples}.`;
  return unparsedTexts.length > 0 && !allowsAbsence
    ? `${name} is empty in ${absentTexts.length} rows${examples}. Use map if these mean a value.`
    : undefined;
}

export function quoteTexts(texts: string[]): string {
  return texts.map((text) => `"${toSingleLine(text, 160)}"`).join(', ');
}
