import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { buildDocx, buildWorkbook } from '@trawl/testkit/office';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { getRows } from '../helpers.ts';
import { readView, tryReadDocument } from './read-view.ts';

const readSheetLines = async (rows, merges?) =>
  (await readView(buildWorkbook({ Data: { rows, merges } }))).text.split('\n').slice(1);

describe('a workbook', () => {
  test.each([
    ['a barcode', 4006381333931, { text: '4006381333931', value: 4006381333931 }],
    ['floating-point error', 0.1 + 0.2, { text: '0.3', value: 0.3 }],
    ['a rounded amount', { t: 'n', v: 1234.567, z: '#,##0.00 "€"' }, { text: '1,234.57 €', value: 1234.567 }],
    ['a padded code', { t: 'n', v: 501, z: '00000' }, { text: '00501', value: 501 }],
    ['digits stored as text', '12345678901234567890', { text: '12345678901234567890' }],
    ['a date', { t: 'n', v: 45_323, z: 'dd/mm/yy' }, { text: '2024-02-01', value: '2024-02-01' }],
    ['a time', { t: 'n', v: 0.75, z: 'h:mm AM/PM' }, { text: '18:00:00', value: '18:00:00' }],
    ['a duration', { t: 'n', v: 1.5, z: '[h]:mm' }, { text: '36:00' }],
    ['a boolean', true, { text: 'TRUE', value: true }],
    ['an error', { t: 'e', v: 0x2a }, { text: '#N/A', value: null }],
    ['a formula', { t: 'n', v: 6, f: '2*3' }, { text: '6', value: 6 }],
  ])('yields the typed value of %s', async (_name, cell, expectedCell) => {
    const rows = [
      ['id', 'value'],
      [1, cell],
    ];
    const [set] = (await readView(buildWorkbook({ Data: { rows } }))).recordSets;
    expect(set.records[0].cells[1]).toEqual(expectedCell);
  });

  test('joins plain text and the formatted runs after it', async () => {
    const files = unzipSync(buildWorkbook({ Data: { rows: [['name'], ['fig']] } }));
    const path = 'xl/sharedStrings.xml';
    const richText = '<t>Fig</t><r><rPr><b/></rPr><t xml:space="preserve"> &amp; nut</t></r>';
    files[path] = strToU8(strFromU8(files[path]).replace('<t>fig</t>', richText));
    expect(getRows((await readView(zipSync(files))).recordSets[0])).toEqual([{ name: 'Fig & nut' }]);
  });

  test('applies the 1904 date system', async () => {
    const rows = [['due'], [{ t: 'n', v: 43_861.5, z: 'yyyy-mm-dd hh:mm' }]];
    const { recordSets } = await readView(buildWorkbook({ Data: { rows } }, { date1904: true }));
    expect(getRows(recordSets[0])).toEqual([{ due: '2024-02-01T12:00:00' }]);
  });

  test('separates titles, a merged header, sections, totals and notes from the records', async () => {
    const rows = [
      ['Fares'],
      ['Zone', 'Adult', null, 'Child'],
      [null, 'Peak', 'Off', 'Peak', 'Off'],
      ['Bus'],
      ['North', 5, 4, 3, 2],
      [],
      ['South', 6, 5, 4, 3],
      ['Total', 11, 9, 7, 5],
      ['Source: the operator'],
    ];
    expect(await readSheetLines(rows, ['A1:E1', 'A2:A3', 'B2:C2', 'D2:E2', 'A4:E4'])).toEqual([
      'Fares',
      '[R1 2 records: Zone | Adult / Peak | Adult / Off | Child / Peak | Child / Off | section]',
      'North | 5 | 4 | 3 | 2 | Bus',
      'South | 6 | 5 | 4 | 3 | Bus',
      '[/R1]',
      'Total | 11 | 9 | 7 | 5',
      'Source: the operator',
    ]);
  });

  test.each([
    [
      'two tables side by side',
      [
        ['fruit', 'price', null, 'town', 'people'],
        ['fig', 2, null, 'Hull', 9],
        [null, null, null, 'Rome', 7],
      ],
      [['fig'], ['Hull', 'Rome']],
    ],
    [
      'one table with a spacer column',
      [
        ['fruit', 'price', null, 'origin', 'stock'],
        ['fig', 2, null, 'Peru', 9],
        ['Total', 2, null, null, 9],
      ],
      [['fig']],
    ],
    [
      'a table of text below one of numbers',
      [['fruit', 'price'], ['fig', 2], [], ['town', 'country'], ['Oslo', 'Norway']],
      [['fig'], ['Oslo']],
    ],
    [
      'a last row of sums without a label',
      [
        ['fruit', 'price'],
        ['fig', 2],
        ['nut', 3],
        ['yam', 4],
        [null, 9],
      ],
      [['fig', 'nut', 'yam'], ['9']],
    ],
    [
      'a last row whose name starts with "Total"',
      [
        ['item', 'price'],
        ['fig', 2],
        ['nut', 3],
        ['yam', 4],
        ['Total Care', 5],
      ],
      [['fig', 'nut', 'yam', 'Total Care']],
    ],
  ])('finds the record sets in %s', async (_name, rows, expectedLabels) => {
    const { recordSets } = await readView(buildWorkbook({ Data: { rows } }));
    const sortedSets = recordSets.toSorted((a, b) => a.id.localeCompare(b.id));
    expect(sortedSets.map(({ records }) => records.map(({ cells }) => cells[0].text))).toEqual(expectedLabels);
  });

  test('lists subtotals in a separate set', async () => {
    const rows = [
      ['item', 'price'],
      ['fig', 2],
      ['Subtotal', 2],
      ['nut', 3],
    ];
    const { recordSets } = await readView(buildWorkbook({ Data: { rows } }));
    expect(recordSets.map(({ records }) => records.map(({ cells }) => cells[0].text))).toEqual([
      ['fig', 'nut'],
      ['Subtotal'],
    ]);
  });

  test('does not add a partly merged note to the column names', async () => {
    const rows = [
      ['Draft', 'not for print'],
      ['name', 'size', 'price'],
      ['fig', 1, 2],
    ];
    expect((await readSheetLines(rows, ['B1:C1'])).slice(0, 2)).toEqual([
      'Draft | not for print',
      '[R1 1 record: name | size | price]',
    ]);
  });

  test('yields a record set for each table of each sheet', async () => {
    const stacked = [['fruit', 'price'], ['fig', 2], [], ['town', 'people'], ['Hull', 9]];
    const years = [
      [null, 2023, 2024],
      ['Oslo', 1, 2],
    ];
    const { recordSets } = await readView(buildWorkbook({ A: { rows: stacked }, B: { rows: years } }));
    expect(Object.fromEntries(recordSets.map((set) => [`${set.label} ${set.id}`, getRows(set)]))).toEqual({
      'A R1': [{ fruit: 'fig', price: '2' }],
      'A R2': [{ town: 'Hull', people: '9' }],
      'B R3': [{ 'column 1': 'Oslo', 2023: '1', 2024: '2' }],
    });
  });

  test('is rejected if truncated, or if its declared size exceeds the limit', async () => {
    const bytes = buildWorkbook({ Data: { rows: [['a']] } });
    expect((await tryReadDocument(bytes.subarray(0, 900))).message).toContain('corrupt or truncated');
    // The uncompressed size of the last entry in the central directory.
    bytes.writeUInt32LE(2 ** 30, bytes.lastIndexOf('PK\x01\x02') + 24);
    expect((await tryReadDocument(bytes)).message).toBe('This file is larger than 128 MiB when decompressed.');
  });
});

test('a DOCX file yields headings, paragraphs and tables, with tracked changes applied', async () => {
  const run = (text) => `<w:r><w:t xml:space="preserve">${text}</w:t></w:r>`;
  const cell = (text, properties = '') => `<w:tc><w:tcPr>${properties}</w:tcPr><w:p>${run(text)}</w:p></w:tc>`;
  const { text, recordSets } = await readView(
    buildDocx(`<w:p><w:pPr><w:pStyle w:val="Heading2"/></w:pPr>${run('Rooms')}</w:p>
      <w:p>${run('From ')}<w:del>${run('May')}</w:del><w:ins>${run('June')}</w:ins></w:p>
      <w:tbl><w:tr>${cell('Floor')}${cell('Room')}${cell('Rate')}</w:tr>
      <w:tr>${cell('Ground', '<w:vMerge w:val="restart"/>')}${cell('Oak &amp; Elm')}${cell('80')}</w:tr>
      <w:tr>${cell('', '<w:vMerge/>')}${cell('Ash')}${cell('95')}</w:tr></w:tbl>`),
  );
  expect(text).toBe(
    '## Rooms\nFrom June\n[R1 2 records: Floor | Room | Rate]\nGround | Oak & Elm | 80\nGround | Ash | 95\n[/R1]',
  );
  expect(recordSets[0].label).toBe('Rooms');
});

describe('a gzip file', () => {
  test('is read as its content', async () => {
    const { recordSets } = await readView(gzipSync('name;price\nfig;2'), 'application/x-gzip', 'prices.csv.gz');
    expect(getRows(recordSets[0])).toEqual([{ name: 'fig', price: '2' }]);
  });

  test.each([
    ['larger than 25 MiB', Buffer.concat(Array(1000).fill(gzipSync(Buffer.alloc(2 ** 20, 'a'))))],
    ['truncated', gzipSync('name,price\n'.repeat(99)).subarray(0, -6)],
  ])('is rejected if it is %s', async (cause, bytes) => {
    expect(await tryReadDocument(bytes)).toEqual({ kind: 'unreadable', message: expect.stringContaining(cause) });
  });
});
