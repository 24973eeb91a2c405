import Papa from 'papaparse';
import type { Json } from './json.ts';

// Matches cells that a spreadsheet would evaluate as a formula. Negative numbers are excluded.
const FORMULA_PREFIX = /^[\t\r]|^(?!-\d+([.,]\d+)?$)\s*[=+\-@＝＋－＠]/;

/** Starts a CSV file, so that Excel detects UTF-8. */
export const BYTE_ORDER_MARK = '\uFEFF';

/** Serializes `rows` as CRLF-terminated lines, with arrays and objects as JSON. */
export function formatCsvRows(rows: (Json | undefined)[][], escapeFormulas: boolean): string {
  if (rows.length === 0) return '';
  const cells = rows.map((row) => row.map((cell) => (cell && typeof cell === 'object' ? JSON.stringify(cell) : cell)));
  return `${Papa.unparse(cells, { escapeFormulae: escapeFormulas && FORMULA_PREFIX })}\r\n`;
}
