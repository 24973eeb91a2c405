import type { IdRegistry } from '../ids.ts';
import type { DocumentBlock, DocumentContent } from './document.ts';
import { buildGridBlocks } from './grid.ts';
import { splitGrid } from './split-grid.ts';
import { parseWorkbook } from './workbook.ts';

/** Returns a heading for each sheet of a workbook, followed by the sheet's tables and notes. */
export function readSheets(bytes: Uint8Array, ids: IdRegistry): DocumentContent {
  const blocks = parseWorkbook(bytes).flatMap(({ name, isHidden, rows }): DocumentBlock[] => {
    const sheetBlocks = splitGrid(rows).flatMap((grid) => buildGridBlocks(grid, { kind: 'csv', label: name }, ids));
    const suffix = `${isHidden ? ' (hidden)' : ''}${sheetBlocks.length > 0 ? '' : ' (no cells)'}`;
    return [{ kind: 'heading', text: `Sheet: ${name}${suffix}` }, ...sheetBlocks];
  });
  return { blocks };
}
