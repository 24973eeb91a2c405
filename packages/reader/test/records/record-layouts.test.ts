import { describe, expect, test } from '@jest/globals';
import { getCells, getRows, repeatHtml, useReader } from '../helpers.ts';

const { read, readAll } = useReader();
const NUMBERS = [1, 2, 3, 4, 5, 6];
const SUMMARY = 'The applicant proposes a two-storey extension with a green roof and parking for bicycles. '.repeat(3);
const renderLink = (n: number) => `<a href="/permits/${n}">Permit ${n}</a>`;
const renderLabelRows = (n: number) => `<tr><th>Ward<td>Ward ${n}<tr><th>Fee<td>${n}0 EUR`;

const LAYOUTS: Record<string, (count: number) => string> = {
  'long paragraphs': (count) =>
    `<p>See the <a href="/help">guide</a> first.</p>${repeatHtml(count, (n) => `<p>${renderLink(n)} <i>Ward ${n}</i><br>${SUMMARY}</p>`)}`,
  'blocks between blank lines': (count) =>
    `<div>Applications this week<br><br>${repeatHtml(count, (n) => `Ward ${n}<br>${renderLink(n)}<br>Fee ${n}0<br>\n<br>`)}</div>`,
  'blocks between rules': (count) => `<div>${repeatHtml(count, (n) => `Ward ${n}<br>${renderLink(n)}<hr>`)}</div>`,
  'lines that start with text': (count) => `<p>${repeatHtml(count, (n) => `Ward ${n}: ${renderLink(n)}<br>`)}</p>`,
  'table cells, three to a row': (count) =>
    `<table>${repeatHtml(count, (n) => `${n % 3 === 1 ? '<tr>' : ''}<td>${renderLink(n)}<br>Ward ${n}`)}</table>`,
  'labelled rows of one table': (count) =>
    `<table>${repeatHtml(count, (n) => `<tr><td colspan=2>${renderLink(n)}${renderLabelRows(n)}`)}</table>`,
  'one labelled table each': (count) =>
    repeatHtml(count, (n) => `<h3>${renderLink(n)}</h3><table>${renderLabelRows(n)}</table>`),
  'labelled paragraphs': (count) =>
    repeatHtml(count, (n) => `<p><b>Name:</b> ${renderLink(n)}</p><p><b>Area:</b> Ward ${n}</p>`),
  'one definition list': (count) =>
    `<dl>${repeatHtml(count, (n) => `<dt>Name<dd>${renderLink(n)}<dt>Area<dd>Ward ${n}`)}</dl>`,
  'list items as table cells': (count) =>
    repeatHtml(
      count,
      (n) => `<ul class=row><li>Permit ${n}<li>Ward ${n}<li>${n % 2 ? 'Withdrawn by the applicant' : ''}</ul>`,
    ),
};

describe.each(Object.entries(LAYOUTS))('records in %s', (_, renderList) => {
  test('form one set, with the same fields on a page that has a single record', async () => {
    const [first, last] = await readAll(renderList(6), renderList(1));
    const set = first!.recordSets[0]!;
    const findKey = (text: string) => set.fields[set.records[0]!.cells.findIndex((cell) => cell?.text === text)]?.key;
    const getColumn = ({ fields, records }: typeof set, key?: string) =>
      records.map(({ cells }) => cells[fields.findIndex((field) => field.key === key)]?.text);
    expect(getColumn(set, findKey('Permit 1'))).toEqual(NUMBERS.map((n) => `Permit ${n}`));
    expect(getColumn(set, findKey('Ward 1'))).toEqual(NUMBERS.map((n) => `Ward ${n}`));
    const lastSet = last!.recordSets.find(({ signature }) => signature === set.signature);
    expect(lastSet && getColumn(lastSet, findKey('Permit 1'))).toEqual(['Permit 1']);
  });
});

describe('a value stays with its record', () => {
  const renderDate = (n: number) => `May ${n}, 2026`;
  test.each<[string, (n: number) => string, string?]>([
    ['in the line above its link', (n) => `${renderDate(n)}<br>${renderLink(n)}<br>Town hall<br>`],
    ['in the paragraph above its heading', (n) => `<p>${renderDate(n)}</p><h3>${renderLink(n)}</h3><p>Town hall</p>`],
    ['in a bold paragraph', (n) => `<p><b>${renderDate(n)}</b></p><p>Town hall</p><p>${renderLink(n)}</p>`],
    [
      'in an indented row',
      (n) => `<tr><td>No ${n}<td>${renderLink(n)}<tr><td><td>${renderDate(n)}<tr><td><td>Open`,
      '<table>',
    ],
    [
      'in a spanning row',
      (n) => `<tr><td>${n}<td>${renderLink(n)}<td>Open<tr><td><td colspan=2>${renderDate(n)}`,
      '<table><tr><th>No<th>Name<th>State',
    ],
  ])('%s', async (_, renderRecord, prefix = '') => {
    const rows = getRows((await read(prefix + repeatHtml(6, renderRecord))).recordSets[0]);
    expect(rows.map(Object.values)).toEqual(NUMBERS.map((n) => expect.arrayContaining([renderDate(n), `Permit ${n}`])));
  });
});

describe('group labels', () => {
  const renderItems = (group: number) => repeatHtml(3, (n) => `<li>${renderLink(group * 10 + n)} – Ward ${n}`);
  const renderTable = (group: number) =>
    `<table><tr><th>Name<th>Fee${repeatHtml(3, (n) => `<tr><td>${renderLink(group * 10 + n)}<td>${n}`)}</table>`;

  test.each([
    [
      'a bold line between breaks',
      (n: number) => `<b>Week ${n}</b><br>${repeatHtml(3, (item) => `${renderLink(n * 10 + item)} – Open<br>`)}<br>`,
    ],
    ['a bold line', (n: number) => `<p><b>Week ${n}:</b></p><ul>${renderItems(n)}</ul>`],
    ['a title in the container', (n: number) => `<div><div class=name>Week ${n}</div><ul>${renderItems(n)}</ul></div>`],
    [
      'a title before a table',
      (n: number) => `<div><a href="#${n}">Week ${n}</a><p>Provisional</p>${renderTable(n)}</div>`,
    ],
  ])('are read from %s, also on a page with one group', async (_, renderGroup) => {
    const views = await readAll(repeatHtml(3, renderGroup), renderGroup(4));
    const labels = views.flatMap((view) => getCells(view.recordSets[0], 'group').map((cell) => cell?.text));
    expect(labels).toEqual([1, 2, 3, 4].flatMap((n) => Array(3).fill(`Week ${n}`)));
  });

  test('are read from the heading above the sections, and from a column that is filled once per group', async () => {
    const [sections, table] = await readAll(
      repeatHtml(
        2,
        (year) =>
          `<h2>202${year}</h2>${repeatHtml(2, (n) => `<h3>Term ${n}</h3><ul>${renderItems(year * 2 + n)}</ul>`)}`,
      ),
      `<table><tr><th>Year<th>Name${repeatHtml(12, (n) => `<tr><td>${n % 6 === 1 ? 2021 + (n - 1) / 6 : ''}<td>${renderLink(n)}`)}`,
    );
    for (const view of [sections, table]) {
      expect(getRows(view!.recordSets[0]).map(({ group }) => group)).toEqual(
        ['2021', '2022'].flatMap((year) => Array(6).fill(year)),
      );
    }
  });

  test('are not read from advertisements between records', async () => {
    const renderCard = (n: number) => `<div class=card>${renderLink(n)}<p>Ward ${n}</p></div>`;
    const view = await read(repeatHtml(12, (n) => renderCard(n) + (n % 5 ? '' : `<aside>Advertisement ${n}</aside>`)));
    expect(view.recordSets[0]!.fields.map(({ name }) => name)).not.toContain('group');
  });
});

test('cards with a free-form body are records', async () => {
  const tags = ['blockquote', 'pre', 'address', 'h5', 'figure', 'section'];
  const view = await read(
    repeatHtml(12, (n) => {
      const tag = tags[n % tags.length];
      return `<div class=item><div class=name>Hearing ${n}</div><div class=body><${tag}>${SUMMARY}${n}</${tag}></div></div>`;
    }),
  );
  expect(getRows(view.recordSets[0]).map(({ name }) => name)).toEqual(
    Array.from({ length: 12 }, (_, n) => `Hearing ${n + 1}`),
  );
});

test('a first or last line without its link is a record', async () => {
  const lines = repeatHtml(8, (n) => `${n} May – ${n === 1 || n === 8 ? 'cancelled' : renderLink(n)}<br>`);
  const view = await read(`<p>Dates<br>${lines}All are welcome</p>`);
  expect(view.recordSets[0]!.records).toHaveLength(8);
});

test('verse and a postal address are not records', async () => {
  const view = await read(
    `<p>${repeatHtml(4, () => 'The tide comes in<br>the tide goes out<br><br>')}</p><p><b>Town Hall</b><br>1 High Street<br>Hull</p>`,
  );
  expect(view.recordSets).toEqual([]);
});
