import { toSingleLine } from '@trawl/contract/text';
import type { CompiledMapping } from '@trawl/extract/mapping/compile-mapping';
import type { Collection } from '@trawl/extract/mapping/stored-rows';
import { describeStatus } from '@trawl/extract/pagination/describe-status';
import { getCellTexts } from '@trawl/extract/pagination/record-accumulator';
import { findUnseenRows, type UnseenRowGroup } from '@trawl/extract/pagination/unseen-rows';
import type { CollectOutcome } from './outcome.ts';

const MAX_MESSAGE_CHARS = 500;
const MAX_UNSEEN_GROUPS = 3;

/** Returns what the caller is told if the rows of `outcome` are used in the accepted result. */
export function getJobWarnings(outcome: CollectOutcome): NonNullable<Collection['warnings']> {
  const { status, failures, dropsFailedRows, validRows, paginator, discardedValues, repeatedRowCount } = outcome;
  const [firstFailure] = failures.values();
  const warnings = [
    status.kind === 'possibly_incomplete' && {
      code: 'possibly_incomplete',
      message: `The list may have more than these ${validRows.length} rows: ${describeStatus(status)}.`,
    },
    paginator.firstPageNumber > 1 && {
      code: 'possibly_incomplete',
      message: `The list starts at page ${paginator.firstPageNumber}; earlier pages were not read.`,
    },
    repeatedRowCount > 0 && {
      code: 'duplicate_rows',
      message: `${repeatedRowCount} rows repeat earlier rows, as they do on the page.`,
    },
    dropsFailedRows &&
      firstFailure && {
        code: 'rows_dropped',
        message: `${failures.size} rows were dropped. In the first, ${firstFailure.reason.replace(/ \(.*\)$/, '')}.`,
      },
    ...[...Map.groupBy(discardedValues, ({ columnName }) => columnName)].map(([columnName, values]) => ({
      code: 'values_dropped',
      message: `${values.length} values of ${columnName} could not be converted and count as absent, such as "${toSingleLine(values[0]?.text ?? '', 160)}".`,
    })),
    ...describeMissingPages(outcome).map((message) => ({ code: 'values_not_found', message })),
    ...findUnmappedUnseenRows(outcome).map(({ records }) => ({
      code: 'unusual_rows',
      message: `${records.length} rows differ from those of the first page, such as "${describeFirstRecord(records)}".`,
    })),
  ];
  return warnings.flatMap((warning) =>
    warning ? { ...warning, message: toSingleLine(warning.message, MAX_MESSAGE_CHARS) } : [],
  );
}

/** Returns one message if any detail page answered 404 or 410. */
export function describeMissingPages({ detailPages }: CollectOutcome): string[] {
  const missingPageCount = detailPages.getAllPages().filter((page) => page === null).length;
  return missingPageCount > 0 ? [`${missingPageCount} rows link to a page that no longer exists.`] : [];
}

export function getMappedFields({ outputs }: CompiledMapping): Set<string> {
  return new Set(outputs.flatMap(({ rule }) => rule.from ?? []));
}

/** A field that the mapping reads is no surprise to the model. */
export function findUnmappedUnseenRows({ paginator, convertedRows, mapping }: CollectOutcome): UnseenRowGroup[] {
  const mappedFields = getMappedFields(mapping);
  const keptRecords = convertedRows.map(({ record }) => record);
  return findUnseenRows(paginator.records, keptRecords, paginator.fields)
    .filter(({ fieldName }) => !mappedFields.has(fieldName))
    .slice(0, MAX_UNSEEN_GROUPS);
}

export function describeFirstRecord([record]: UnseenRowGroup['records']): string {
  return toSingleLine(getCellTexts(record?.cells ?? []).join(' | '), 200);
}
