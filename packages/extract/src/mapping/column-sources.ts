import type { Json } from '@trawl/contract/json';
import type { Cell, Field } from '@trawl/reader/page-view';
import type { SourceRecord } from '../pagination/record-accumulator.ts';
import { type Column, getFieldIndex } from './compile-mapping.ts';
import type { CellSource } from './convert-column.ts';
import type { DetailPageCache } from './detail-pages.ts';
import { type DetailPage, findDetailCell } from './detail-properties.ts';
import { MappingError, type Rule } from './mapping.ts';

/** Returns the model's answer to `column.rule.ask` for each of `texts`, in order. */
export type LlmColumnResolver = (column: Column, texts: string[]) => Promise<Json[]>;

/** The data sources from which column values are resolved. */
export interface ColumnSources {
  fields: Field[];
  detailPages: DetailPageCache;
  /** The field that links to each row's detail page. Defaults to the field with the most distinct URLs. */
  link?: string;
  resolveLlmColumn: LlmColumnResolver;
}

/** A cell with the context needed to cite and parse it. */
export interface SourcedCell extends CellSource {
  /** The text to quote, if the cell does not come from the row's record. */
  sourceText?: string;
  /** The language of the detail page, if the cell comes from one. */
  lang?: string | null;
  /** True if the locators of a detail example do not agree on the value. */
  isUncertain?: boolean;
}

const IMAGE_URL = /\.(?:jpe?g|png|gif|webp|avif|svg)(?:\?|$)/i;

export function isExpensiveColumn({ rule }: Column): boolean {
  return rule.detail !== undefined || rule.ask !== undefined;
}

/** Returns the cell of `column` for each of `records`. */
export async function resolveColumnCells(
  records: SourceRecord[],
  column: Column,
  columnSources: ColumnSources,
): Promise<SourcedCell[]> {
  const { from, detail, ask } = column.rule;
  const readCell = createCellReader(column, columnSources.fields);
  const pages = detail === undefined ? [] : await loadDetailPages(records, columnSources);
  const sources = records.map((record, index): SourcedCell => {
    const page = pages[index];
    const recordCell = readCell(record);
    if (recordCell || !page || detail === undefined) return { cell: recordCell, url: record.url };
    const detailValue = column.readDetail?.(page) ?? { cell: findDetailCell(page, detail, column.isList) };
    return detailValue.cell
      ? { ...detailValue, url: page.url, sourceText: detailValue.cell.text, lang: page.lang }
      : { cell: null, url: record.url };
  });
  if (ask === undefined) return sources;

  const texts = records.map(({ cells }, index) =>
    from === undefined && detail === undefined
      ? cells
          .flatMap((cell, fieldIndex) => (cell?.text ? `${columnSources.fields[fieldIndex]?.name}: ${cell.text}` : []))
          .join('; ')
      : (sources[index]?.cell?.text ?? ''),
  );
  const answers = await columnSources.resolveLlmColumn(column, texts);
  return sources.map((source, index) => ({
    ...source,
    cell: createAnswerCell(answers[index] ?? null),
  }));
}

function createAnswerCell(value: Json): Cell | null {
  return value === null ? null : { text: typeof value === 'string' ? value : JSON.stringify(value), value };
}

/** Creates a reader for the first non-empty `rule.from` field, or for all of them with `rule.join` or `isList`. */
function createCellReader({ rule, isList }: Column, fields: Field[]): (record: SourceRecord) => Cell | null {
  const fieldIndexes = [rule.from ?? []].flat().map((name) => getFieldIndex(fields, name));
  return ({ cells }) => {
    const nonEmptyCells = fieldIndexes
      .map((fieldIndex) => cells[fieldIndex])
      .filter((cell): cell is Cell =>
        Boolean(cell?.text || cell?.url || (cell?.value !== undefined && cell?.value !== null)),
      );
    return nonEmptyCells.length > 1 ? combineCells(nonEmptyCells, rule, isList) : (nonEmptyCells[0] ?? null);
  };
}

function combineCells(cells: Cell[], { join }: Rule, isList: boolean): Cell | null {
  if (join === undefined && !isList) return cells[0] ?? null;
  const text = cells.map((cell) => cell.text).join(join ?? '\n');
  return join === undefined
    ? { text, value: cells.flatMap((cell) => (Array.isArray(cell.value) ? cell.value : cell.text || (cell.url ?? []))) }
    : { text };
}

/** Returns the detail page URL of each record. */
export function getDetailUrls(
  records: SourceRecord[],
  { fields, link }: Pick<ColumnSources, 'fields' | 'link'>,
): (string | undefined)[] {
  const getFieldUrls = (fieldIndex: number): (string | undefined)[] =>
    records.map(({ cells, url }) => {
      const cell = cells[fieldIndex];
      const linkUrl =
        cell?.url ??
        (/^(?:https?:\/)?\/\S+$/.test(cell?.text ?? '') ? URL.parse(cell?.text ?? '', url)?.href : undefined);
      return linkUrl?.startsWith('http') && !IMAGE_URL.test(linkUrl) ? linkUrl : undefined;
    });
  if (link !== undefined) return getFieldUrls(getFieldIndex(fields, link));
  // Detail links are distinct per row, while category and author links repeat.
  const countDistinct = (links: (string | undefined)[]): number => new Set(links.filter(Boolean)).size;
  const textFieldIndexes = fields
    .map((_, fieldIndex) => fieldIndex)
    .filter((fieldIndex) => records.some(({ cells }) => cells[fieldIndex]?.text !== cells[fieldIndex]?.url));
  const [links] = [...textFieldIndexes, ...fields.keys()]
    .map(getFieldUrls)
    .sort((a, b) => countDistinct(b) - countDistinct(a));
  if (records.length > 0 && countDistinct(links ?? []) === 0)
    throw new MappingError('The rows have no links, so detail and each cannot be used.');
  return links ?? [];
}

async function loadDetailPages(
  records: SourceRecord[],
  columnSources: ColumnSources,
): Promise<(DetailPage | null | undefined)[]> {
  const links = getDetailUrls(records, columnSources);
  await columnSources.detailPages.loadPages(links.filter((link) => link !== undefined));
  return links.map((link) => (link === undefined ? null : columnSources.detailPages.getPage(link)));
}
