import type { RecordModel } from '../model/page-model.ts';
import { stripNotation } from './notation.ts';

const MAX_SINGLE_LINE_CHARS = 700;
export const HEADING_PREFIX = /(?<=^|^\[collapsed\])#{1,6} /gm;
const IMAGE_LINK = /(?<=\])\s(\[L\d+\])/g;
const LABELLED_LINK = /(?<=[^\s\]\\])\[L\d+\]/g;
/** A `|` with which the page separates items. Alone in a line or cell, it is not a value. */
const ESCAPED_SEPARATOR = '\\|';

/** Joins the lines of a short record with ` | `, or with ` · ` within one field, as in a table cell. */
export function joinRecordLines(text: string, record: RecordModel | undefined): string {
  if (text.length > MAX_SINGLE_LINE_CHARS || text.includes('```')) return `${text}\n`;
  const lines = removeRepeatedLinks(text)
    .replace(HEADING_PREFIX, '')
    .split('\n')
    .filter((line) => line !== '' && line !== ESCAPED_SEPARATOR);
  const multilineTexts = record?.cells.flatMap((cell) => (cell?.text.includes('\n') ? cell.text : [])) ?? [];
  if (multilineTexts.length === 0) return lines.join(' | ');
  const plainLines = lines.map(stripNotation);
  const continuesField = (index: number): boolean =>
    multilineTexts.some((cellText) => cellText.includes(`${plainLines[index - 1]}\n${plainLines[index]}`));
  return lines.map((line, index) => (index === 0 ? '' : continuesField(index) ? ' · ' : ' | ') + line).join('');
}

/** Removes the link marker after an image if a text of the same record has that link. */
export function removeRepeatedLinks(recordText: string): string {
  if (!recordText.includes('[I')) return recordText;
  const labelledMarkers = new Set(recordText.match(LABELLED_LINK));
  return recordText.replace(IMAGE_LINK, (match, marker: string) => (labelledMarkers.has(marker) ? '' : match));
}

/** Removes the cells that align nothing: empty ones at the end of `rowText`, and the separators of a one-row menu. */
export function removeSpacerCells(rowText: string, isOnlyRow: boolean): string {
  const cells = rowText.split(/(?<= )\|(?= )/).map((cell) => cell.trim());
  const hasContent = (cell: string): boolean => cell !== '' && cell !== ESCAPED_SEPARATOR;
  const filledCells = cells.filter(hasContent);
  // One row of values can be aligned with the rows of other tables.
  const isMenu = isOnlyRow && filledCells.every((cell) => cell.endsWith(']'));
  return (isMenu ? filledCells : cells.slice(0, cells.findLastIndex(hasContent) + 1)).join(' | ');
}
