import { expect, test } from '@jest/globals';
import { getCells, getRows, repeatHtml, useReader } from '../helpers.ts';

const { read } = useReader();
const readMainSet = async (html: string) => (await read(html)).recordSets[0];
const readColumn = async (html: string, field = 'Name') =>
  getCells(await readMainSet(html), field).map((cell) => cell?.text);
const HEADER_ROW = '<tr><th>Name<th>Qty<th>Note';
const buildRow = (name: string, note = 'x') => `<tr><td>${name}<td>5<td>${note}`;
const note = (n: number) => `<sup><a href="#note-${n}">[${n}]</a></sup>`;

test('footnote markers are removed from headers and cells, and exponents are kept', async () => {
  const set = await readMainSet(`<table><tr><th>Land${note(1)}<th>People<sup>a</sup><th>km<sup>2</sup><th>GDP*<th>Source
    <tr><td>Peru${note(2)}<td>34<a href="#b"><sup>7</sup></a><td>1<td>2<td>${note(3)}<tr><td>Chad<td>18<td>3<td>4<td></table>`);
  expect(getRows(set)[0]).toEqual({ Land: 'Peru', People: '34', km2: '1', GDP: '2', Source: '[3]' });
  expect(getCells(set, 'Land')[0]?.url).toBeUndefined();
});

test.each([
  ['a subtotal', `${buildRow('A')}${buildRow('Subtotal')}${buildRow('B')}`],
  [
    'a total with a footnote, above a note row',
    `${buildRow('A')}${buildRow('B')}${buildRow('Total (2)')}<tr><td colspan=3>Source: us`,
  ],
  ['a total in the second column', `${buildRow('A')}${buildRow('B')}<tr><td><td>Total<td>10`],
  ['a header repeated in another style', `${buildRow('A')}<tr><td><b>NAME</b><td>QTY ▲<td>NOTE${buildRow('B')}`],
  ['a title beside empty cells', `<tr><th>Fruit<td><td>${buildRow('A')}<tr><td colspan=2>Nuts<td>${buildRow('B')}`],
])('%s is not a record', async (_what, rows) =>
  expect(await readColumn(`<table>${HEADER_ROW}${rows}</table>`)).toEqual(['A', 'B']),
);

test('a category or company named Total is a record', async () => {
  const rows = `${buildRow('Total')}${buildRow('Men')}${buildRow('<a href="/firm">Total</a>')}`;
  expect(await readColumn(`<table>${HEADER_ROW}${rows}</table>`)).toEqual(['Total', 'Men', 'Total']);
});

test('one long cell does not make a table a layout table', async () => {
  const rows = repeatHtml(5, (n) => buildRow(`N${n}`, n === 3 ? 'Long words. '.repeat(400) : 'x'));
  expect(await readColumn(`<table><tr><th colspan=3>Stock${HEADER_ROW}${rows}</table>`)).toEqual([
    'N1',
    'N2',
    'N3',
    'N4',
    'N5',
  ]);
});

test('a header in a separate table names the columns of the next table', async () => {
  const html = `<div><table><thead>${HEADER_ROW}</table></div><div><table>${buildRow('A')}${buildRow('B')}</table></div>`;
  expect(await readColumn(html)).toEqual(['A', 'B']);
});

test('a table of long texts is sampled', async () => {
  const set = await readMainSet(
    `<table>${HEADER_ROW}${repeatHtml(40, (n) => buildRow(`N${n}`, 'Long words. '.repeat(200)))}</table>`,
  );
  expect(set?.sampled).toBe(true);
});

test('a truncated title is expanded from its title attribute', async () => {
  const buildCard = (n: number) =>
    `<div><h3><a href="/${n}" title="Book ${n} of the sea">Book ${n} of ...</a></h3><p>£${n}</div>`;
  expect(await readColumn(repeatHtml(3, buildCard), 'title')).toEqual([1, 2, 3].map((n) => `Book ${n} of the sea`));
});

test("a carousel's cloned slides are not records", async () => {
  const buildSlide = (n: number, name = '') => `<div class="slick-slide ${name}"><h3>Lamp ${n}</h3><p>£${n}</div>`;
  const html = buildSlide(3, 'slick-cloned') + repeatHtml(3, buildSlide) + buildSlide(1, 'slick-cloned');
  expect(await readColumn(html, 'title')).toEqual(['Lamp 1', 'Lamp 2', 'Lamp 3']);
});
