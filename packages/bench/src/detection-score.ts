import type { RecordSet } from '@trawl/reader/page-view';
import { normalizeText } from './corpus-pages.ts';

/** A value that all of at least this many records share can be given as a constant, so a row need not contain it. */
const MIN_CONSTANT_RECORDS = 3;
const MONTH_NAMES = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

/** The expected records of a page. A `url` value is a path and query, and a `date` value is in ISO format. */
export interface ExpectedList {
  fields: { name: string; type: 'text' | 'url' | 'date' }[];
  records: Record<string, string | null>[];
}

export interface DetectionScore {
  expectedCount: number;
  /** Expected records that have a row of their own which contains all their values. */
  recalledCount: number;
  /** Rows of the selected sets that match no expected record. */
  extraRowCount: number;
}

interface Row {
  text: string;
  urls: string;
  /** The numbers and month names in the row, as numbers separated by spaces. */
  numbers: string;
}

/** Selects record sets greedily, by the number of unmatched expected records that each one recalls. */
export function scoreDetection(expected: ExpectedList, recordSets: RecordSet[]): DetectionScore {
  const rowLists = new Set(recordSets.map(getRows));
  let unmatched = createMatchers(expected);
  let extraRowCount = 0;
  while (unmatched.length > 0) {
    const results = [...rowLists].map((rows) => ({ rows, remaining: findUnmatched(unmatched, rows) }));
    const [bestResult] = results.sort(
      (a, b) => a.remaining.length - b.remaining.length || a.rows.length - b.rows.length,
    );
    if (!bestResult || bestResult.remaining.length === unmatched.length) break;
    extraRowCount += bestResult.rows.length - (unmatched.length - bestResult.remaining.length);
    rowLists.delete(bestResult.rows);
    unmatched = bestResult.remaining;
  }
  const expectedCount = expected.records.length;
  return { expectedCount, recalledCount: expectedCount - unmatched.length, extraRowCount };
}

type RowMatcher = (row: Row) => boolean;

/** Assigns each row to at most one of `matchers`, those with the fewest matching rows first. */
function findUnmatched(matchers: RowMatcher[], rows: Row[]): RowMatcher[] {
  const usedRows = new Set<Row>();
  return matchers
    .map((matcher) => ({ matcher, candidates: rows.filter(matcher) }))
    .sort((a, b) => a.candidates.length - b.candidates.length)
    .flatMap(({ matcher, candidates }) => {
      const row = candidates.find((candidate) => !usedRows.has(candidate));
      if (row) usedRows.add(row);
      return row ? [] : matcher;
    });
}

function createMatchers({ fields, records }: ExpectedList): RowMatcher[] {
  const isConstant = (name: string): boolean =>
    new Set(records.map((record) => record[name])).size === 1 && records.length >= MIN_CONSTANT_RECORDS;
  const variableFields = fields.filter(({ name }) => !isConstant(name));
  return records.map((record) => {
    const matchers = variableFields.flatMap(({ name, type }) => {
      const value = record[name];
      return value ? createValueMatcher(value, type) : [];
    });
    return (row) => matchers.every((matcher) => matcher(row));
  });
}

function createValueMatcher(value: string, type: ExpectedList['fields'][number]['type']): RowMatcher {
  const normalizedValue = normalizeText(value);
  if (type !== 'date') return (row) => (type === 'url' ? row.urls : row.text).includes(normalizedValue);
  const [year = 0, month, day] = value.split('-').map(Number);
  const forms = [year, year % 100].flatMap((yearForm) => [
    ` ${yearForm} ${month} ${day} `,
    ` ${month} ${day} ${yearForm} `,
    ` ${day} ${month} ${yearForm} `,
  ]);
  return (row) => forms.some((form) => row.numbers.includes(form));
}

function getRows({ fields, records }: RecordSet): Row[] {
  return records.map(({ cells }) => {
    const texts = cells.map((cell) => `${cell?.text ?? ''} ${typeof cell?.value === 'string' ? cell.value : ''}`);
    // The reader moves a label such as "Rating:" into the field name.
    const labelledTexts = cells.map((cell, index) => (cell ? `${fields[index]?.name}${cell.text}` : ''));
    const tokens = texts
      .join(' ')
      .toLowerCase()
      .match(new RegExp(String.raw`\d+|\b(?:${MONTH_NAMES.join('|')})`, 'g'));
    return {
      text: [texts.join(''), ...labelledTexts].map(normalizeText).join(' '),
      urls: cells.map((cell) => normalizeText(cell?.url ?? '')).join(' '),
      numbers: ` ${(tokens ?? []).map((token) => MONTH_NAMES.indexOf(token) + 1 || Number(token)).join(' ')} `,
    };
  });
}
