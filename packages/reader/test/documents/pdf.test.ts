import { Worker } from 'node:worker_threads';
import { constants, deflateRawSync } from 'node:zlib';
import { describe, expect, jest, test } from '@jest/globals';
import { buildPdf } from '@trawl/testkit/pdf';
import { readView, tryReadDocument } from './read-view.ts';

describe('a PDF', () => {
  const PRICE_LIST_PDF = buildPdf(
    'BT /F 12 Tf 50 700 Td (Day ticket) Tj 200 0 Td (4.50) Tj -200 -20 Td (Valid all day) Tj ET',
    '',
  );

  test('is parsed into pages, lines and cells regardless of its content type', async () => {
    expect((await readView(PRICE_LIST_PDF, 'application/octet-stream')).text).toBe(
      '# PDF page 1 of 2\nDay ticket | 4.50\nValid all day\n# PDF page 2 of 2 (no text)',
    );
  });

  test.each([
    [buildPdf(''), /no text/],
    ['%PDF-1.4 and nothing more', /cannot be read/],
  ])('reports the cause if it is unreadable (%#)', async (content, cause) => {
    expect(await tryReadDocument(content, 'application/pdf')).toEqual({
      kind: 'unreadable',
      message: expect.stringMatching(cause),
    });
  });

  test('keeps column alignment in a table with empty cells', async () => {
    const renderRow = (y, ...cells) =>
      cells.map((text, index) => `BT /F 10 Tf ${50 + index * 100} ${y} Td (${text}) Tj ET `).join('');
    const table =
      renderRow(700, '', 'Peak', 'Off') + renderRow(680, 'Adult', '5', '4') + renderRow(660, 'Child', '', '2');
    const { text } = await readView(buildPdf(table));
    expect(text.split('\n').slice(1)).toEqual([
      '[R1 2 records: column 1 | Peak | Off]',
      'Adult | 5 | 4',
      'Child |  | 2',
      '[/R1]',
    ]);
  });

  const renderText = (x, y, text, size = 10) => `BT /F ${size} Tf ${x} ${y} Td (${text}) Tj ET `;
  const renderColumn = (x, ...texts) => texts.map((text, index) => renderText(x, 500 - index * 20, text)).join('');
  const prose = ['one', 'two', 'three'].map((word) => `this is line ${word} of it`);
  const readPdfLines = async (pdf) => (await readView(pdf)).text.split('\n').slice(1);

  test.each([
    [
      'a table in column-major order',
      renderColumn(50, 'Bolt', 'Nut', 'Pin') + renderColumn(200, '5', '', '7'),
      ['Bolt | 5', 'Nut', 'Pin | 7'],
    ],
    ['columns of prose', renderColumn(50, ...prose) + renderColumn(300, ...prose), [...prose, ...prose]],
    ['a rotated page', `0 1 -1 0 600 0 cm ${renderColumn(50, 'Bolt') + renderColumn(200, '5')}`, ['Bolt | 5']],
    ['a footnote after a number', renderText(50, 700, 'Sales 120') + renderText(95, 704, '1', 6), ['Sales 120^1']],
    ['overprinted text', renderText(50, 700, '15') + renderText(50.3, 700, '15'), ['15']],
  ])('with %s is parsed in visual order', async (_, content, lines) => {
    expect(await readPdfLines(buildPdf(content))).toEqual(lines);
  });

  test('renders form field values next to their labels', async () => {
    const renderField = (y, entries) =>
      `<</Type/Annot/Subtype/Widget/T(f${y})/Rect[100 ${y} 300 ${y + 14}]${entries}>>`;
    const fields =
      renderField(497, '/FT/Tx/V(Acme)') +
      renderField(477, '/FT/Btn/V/Yes/AS/Yes') +
      renderField(440, '/FT/Tx/V(Hull)');
    const pdf = buildPdf(renderColumn(50, 'Name', 'Exempt', 'Town', '', 'End')).replace(
      '/Type/Page/',
      `/Annots[${fields}]$&`,
    );
    expect(await readPdfLines(`\r\n${pdf}`)).toEqual(['Name | Acme', 'Exempt | ☒', 'Town', 'Hull', 'End']);
  });

  test.each([
    ['Japan1', '90ms-RKSJ-H', '93FA967B8CEA', '日本語'],
    ['GB1', 'GBK-EUC-H', 'BCDBB8F1', '价格'],
    ['Korea1', 'UniKS-UCS2-H', 'D55CAE00', '한글'],
  ])('with a non-embedded %s font is decoded correctly', async (ordering, encoding, codes, text) => {
    const system = `/CIDSystemInfo<</Registry(Adobe)/Ordering(${ordering})/Supplement 2>>`;
    const glyphs = `<</Type/Font/Subtype/CIDFontType0/BaseFont/A${system}/FontDescriptor<</FontName/A/Flags 6>>>>`;
    const font = `/Type0/BaseFont/A/Encoding/${encoding}/DescendantFonts[${glyphs}]`;
    const pdf = buildPdf(`BT /F 12 Tf 50 700 Td <${codes}> Tj ET`).replace('/Type1/BaseFont/Helvetica', font);
    expect((await readView(pdf)).text).toBe(`# PDF page 1 of 1\n${text}`);
  });

  test('is rejected if decompression exceeds the memory limit, even if the worker starts late', async () => {
    jest.spyOn(Worker.prototype, 'getHeapStatistics').mockRejectedValueOnce(new Error('Worker instance not running'));
    const mebibyte = deflateRawSync(Buffer.alloc(2 ** 20, ' '), { finishFlush: constants.Z_FULL_FLUSH });
    const pdf = buildPdf(`x\x9c${mebibyte.toString('latin1').repeat(2000)}\x03\0`);
    const result = await tryReadDocument(
      Buffer.from(pdf.replace('<</Length', '<</Filter/FlateDecode/Length'), 'latin1'),
    );
    expect(result).toEqual({ kind: 'unreadable', message: 'This PDF takes more than 512 MiB to read.' });
  }, 90_000);

  test('is not parsed if the signal is aborted', async () => {
    const reason = new Error('cancelled');
    await expect(tryReadDocument(PRICE_LIST_PDF, 'application/pdf', 'file', AbortSignal.abort(reason))).rejects.toBe(
      reason,
    );
  });
});
