import { describe, expect, test } from '@jest/globals';
import { buildPdf } from '@trawl/testkit/pdf';
import { readView } from './read-view.ts';

const COLUMN_POSITIONS = [50, 130, 330];
const HEADER = ['Code', 'Item', 'Price'];

const drawText = (x, y, text) => (text ? `BT /F 10 Tf ${x} ${y} Td (${text}) Tj ET ` : '');
const drawLine = (x1, y1, x2, y2) => `${x1} ${y1} m ${x2} ${y2} l S `;
/** Draws one text line per row, 12 points apart. A "\n" in a cell wraps it, and the cell is drawn before the next. */
function drawRows(rows, top = 700) {
  let y = top;
  return rows
    .map((row) => {
      const cells = row.map((text) => text.split('\n'));
      const content = cells.flatMap((lines, column) =>
        lines.map((text, index) => drawText(COLUMN_POSITIONS[column], y - index * 12, text)),
      );
      y -= Math.max(...cells.map(({ length }) => length)) * 12;
      return content.join('');
    })
    .join('');
}
const readTables = async (...pages) =>
  (await readView(buildPdf(...pages))).recordSets.map(({ fields, records }) => [
    fields.map(({ name }) => name),
    ...records.map(({ cells }) => cells.map((cell) => cell?.text ?? '')),
  ]);
const createRows = (count, start = 0) =>
  Array.from({ length: count }, (_, index) => [`A-${start + index}`, 'Steel bolt', `${start + index}.50`]);

describe('a table without rulings', () => {
  const EXPECTED_TABLE = [
    HEADER,
    ['A1', 'Steel bolt with a nut and Washer', '4.50'],
    ['B2', 'Pin', 'On request'],
    ['C3', '', '7.00'],
  ];

  test.each([
    ['cell by cell', [['A1', 'Steel bolt with a nut and\nWasher', '4.50']]],
    [
      'line by line',
      [
        ['A1', 'Steel bolt with a nut and', '4.50'],
        ['', 'Washer'],
      ],
    ],
  ])('keeps a wrapped cell in its row if drawn %s', async (_name, firstRows) => {
    expect(await readTables(drawRows([HEADER, ...firstRows, ...EXPECTED_TABLE.slice(2)]))).toEqual([EXPECTED_TABLE]);
  });

  test('appears between the surrounding text, with its headings as a column', async () => {
    const rows = [HEADER, ['Bolts:'], ...createRows(2), ['Nuts:'], ...createRows(1, 2)];
    const page = drawText(50, 760, 'Prices') + drawRows(rows) + drawText(50, 560, 'Valid until May');
    expect((await readView(buildPdf(page))).text.split('\n').slice(1)).toEqual([
      'Prices',
      '[R1 3 records: Code | Item | Price | section]',
      'A-0 | Steel bolt | 0.50 | Bolts:',
      'A-1 | Steel bolt | 1.50 | Bolts:',
      'A-2 | Steel bolt | 2.50 | Nuts:',
      '[/R1]',
      'Valid until May',
    ]);
  });

  test('excludes a column of prose beside it', async () => {
    const prose = Array.from({ length: 8 }, (_, index) =>
      drawText(400, 712 - index * 12, 'running text that fills the other column'),
    );
    const rows = [HEADER, ...createRows(4)];
    expect(await readTables(drawRows(rows) + prose.join(''))).toEqual([rows]);
  });

  test('attaches wrapped lines to the row below them if cells are bottom-aligned', async () => {
    const lines = [HEADER, ...['A', 'B', 'C'].flatMap((name) => [[`${name} big pin`], ['set', 'Steel', '1.50']])];
    const tail = [['D big pin'], ['Set of six', 'Steel', '2.50'], ['E big pin'], ['Set', 'Steel', '3.50']];
    const [table] = await readTables(drawRows([...lines, ...tail]));
    expect(table.slice(-2).map(([name]) => name)).toEqual(['D big pin Set of six', 'E big pin Set']);
  });

  test('keeps a widely spaced wrapped line in the last row', async () => {
    const rows = [['Code', 'Item', 'Town'], ...['Ash', 'Elm', 'Oak'].map((name) => [name, 'Depot', 'New'])];
    const page = rows.map(
      (row, index) => drawRows([row], 700 - index * 45) + drawText(330, 682 - index * 45, index && 'York'),
    );
    const [table] = await readTables(page.join(''));
    expect(table.at(-1)).toEqual(['Oak', 'Depot', 'New York']);
  });

  test('lists its subtotals and its last total in a separate set', async () => {
    const totals = [
      ['Subtotal', '', '2.00'],
      ['Total', '', '4.50'],
    ];
    expect(await readTables(drawRows([HEADER, ...createRows(2), totals[0], ...createRows(1, 2), totals[1]]))).toEqual([
      [HEADER, ...createRows(3)],
      [
        ['totals / Code', 'totals / Price'],
        ['Subtotal', '2.00'],
        ['Total', '4.50'],
      ],
    ]);
  });

  test('is not found in the axis labels of a chart', async () => {
    const rows = [5, 4, 3, 2, 1].map((tick) => [`${tick}00`, tick === 3 ? 'Sales' : '', `0.${tick}`]);
    expect(await readTables(drawRows(rows))).toEqual([]);
  });

  test('is not found in a numbered list', async () => {
    expect(await readTables(drawRows(['1.', '2.', '3.', '4.'].map((number) => [number, 'Do this'])))).toEqual([]);
  });
});

test('a ruled table resolves a grouped header and a cell that spans rows', async () => {
  const rulings = [
    ...[712, 672, 632].map((y) => drawLine(45, y, 400, y)),
    ...[692, 652].map((y) => drawLine(125, y, 400, y)),
    ...[45, 125, 400].map((x) => drawLine(x, 712, x, 632)),
    drawLine(325, 692, 325, 632),
  ];
  const rows = [
    ['Zone', 'Fare'],
    ['', 'Peak', 'Off'],
    ['North', '5', '4'],
    ['', '3', '2'],
  ];
  expect(
    await readTables(rulings.join('') + rows.map((row, index) => drawRows([row], 698 - index * 20)).join('')),
  ).toEqual([
    [
      ['Zone', 'Fare / Peak', 'Fare / Off'],
      ['North', '5', '4'],
      ['North', '3', '2'],
    ],
  ]);
});

describe('a table on several pages', () => {
  const drawFooter = (pageNumber) => drawRows([['Acme', '', `Page ${pageNumber}`]], 70);

  test.each([
    ['repeats its header', [HEADER]],
    ['does not repeat its header', []],
  ])('is one record set if it %s', async (_name, repeatedHeader) => {
    const pages = [50, 50, 1].map(
      (count, index) =>
        drawRows([...(index === 0 ? [HEADER] : repeatedHeader), ...createRows(count, index * 50)]) +
        drawFooter(index + 1),
    );
    expect(await readTables(...pages)).toEqual([[HEADER, ...createRows(101)]]);
  });

  test('shares its field names with a part that has a caption and no header', async () => {
    const secondPage = drawText(50, 725, 'Clearance') + drawRows(createRows(4, 20));
    const tables = await readTables(drawRows([HEADER, ...createRows(4)]), secondPage);
    expect(tables.map(([header]) => header)).toEqual([HEADER, HEADER]);
  });

  test('is two record sets if each part has its own caption', async () => {
    const pages = ['Trade prices', 'Retail prices'].map(
      (caption, index) => drawText(50, 725, caption) + drawRows([HEADER, ...createRows(4, index * 20)]),
    );
    expect(await readTables(...pages)).toHaveLength(2);
  });
});
