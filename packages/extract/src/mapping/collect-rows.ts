import { createPaginator, type Paginator, type PaginatorOptions } from '../pagination/paginator.ts';
import type { PaginationStatus } from '../pagination/status.ts';
import { assembleRow, type ConvertedRow, type DiscardedValue } from './assemble-row.ts';
import type { LlmColumnResolver } from './column-sources.ts';
import type { CompiledMapping } from './compile-mapping.ts';
import { convertRows } from './convert-rows.ts';
import { createDetailPageCache, type DetailPageCache } from './detail-pages.ts';
import { findRecommendationHeading } from './outlier-rows.ts';
import { countRepeatedRows } from './repeated-rows.ts';
import type { Row } from './stored-rows.ts';

/** The pages loaded for one list. Collecting it again with another mapping reuses them. */
export interface ListSource {
  paginator: Paginator;
  detailPages: DetailPageCache;
}

/** A cell whose text has no unambiguous value of its column's type. */
export interface AmbiguousCell {
  rowIndex: number;
  columnName: string;
  text: string | undefined;
  reason: string;
  suggestedFix: string;
}

export interface CollectedRows {
  status: PaginationStatus;
  convertedRows: ConvertedRow[];
  /** `rows[i]` is assembled from `convertedRows[i]`. Rows are not yet validated against the schema. */
  rows: Row[];
  /** In row order. */
  ambiguousCells: AmbiguousCell[];
  discardedValues: DiscardedValue[];
  /** Set if some rows are in a section of recommendations. */
  recommendationHeading: string | undefined;
  /** See `countRepeatedRows`. */
  repeatedRowCount: number;
}

/** Loads nothing until `collectRows` is called. */
export function openList(options: PaginatorOptions): ListSource {
  return { paginator: createPaginator(options), detailPages: createDetailPageCache(options.loader, options.deadline) };
}

/** Paginates as far as `mapping` requires, and converts the records to JSON rows with citations. */
export async function collectRows(
  { paginator, detailPages }: ListSource,
  mapping: CompiledMapping,
  resolveLlmColumn: LlmColumnResolver,
): Promise<CollectedRows> {
  const columnSources = { detailPages, resolveLlmColumn, link: mapping.link };
  const { status, convertedRows, discardedValues } = await convertRows(paginator, mapping, columnSources);
  const rows = convertedRows.map((convertedRow) => assembleRow(convertedRow, mapping.outputs));
  return {
    status,
    convertedRows,
    discardedValues,
    rows,
    repeatedRowCount: countRepeatedRows(rows, convertedRows, paginator.fields),
    ambiguousCells: findAmbiguousCells(convertedRows),
    recommendationHeading: findRecommendationHeading(convertedRows, paginator.fields),
  };
}

function findAmbiguousCells(convertedRows: ConvertedRow[]): AmbiguousCell[] {
  const ambiguousCells: AmbiguousCell[] = [];
  for (const [rowIndex, { cells }] of convertedRows.entries()) {
    for (const [{ name: columnName }, { source, conversion }] of cells) {
      if (conversion.kind !== 'ambiguous') continue;
      const { reason, suggestedFix } = conversion;
      ambiguousCells.push({ rowIndex, columnName, text: source.cell?.text, reason, suggestedFix });
    }
  }
  return ambiguousCells;
}
