import { utils, write } from '@e965/xlsx';
import { zipSync } from 'fflate';

interface SheetFixture {
  rows: unknown[][];
  /** Ranges such as "A1:B1". */
  merges?: string[];
}

/** Builds an XLSX file. A cell is a plain value or a SheetJS cell object, such as `{ t: 'n', v: 1, z: '0%' }`. */
export function buildWorkbook(sheets: Record<string, SheetFixture>, { date1904 = false } = {}): Buffer {
  const workbook = utils.book_new();
  for (const [name, { rows, merges = [] }] of Object.entries(sheets)) {
    const sheet = utils.aoa_to_sheet(rows);
    sheet['!merges'] = merges.map((range) => utils.decode_range(range));
    utils.book_append_sheet(workbook, sheet, name);
  }
  workbook.Workbook = { WBProps: { date1904 } };
  return write(workbook, { type: 'buffer', bookSST: true }) as Buffer;
}

/** Builds a DOCX file from the WordprocessingML children of `w:body`. */
export function buildDocx(body: string): Uint8Array {
  const namespace = 'http://schemas.openxmlformats.org/wordprocessingml/2006/main';
  return zipSync({
    'word/document.xml': Buffer.from(`<w:document xmlns:w="${namespace}"><w:body>${body}</w:body></w:document>`),
  });
}
