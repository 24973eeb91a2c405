import { describe, expect, test } from '@jest/globals';
import { searchView } from '../../src/view/search-view.ts';
import { splitIntoParts } from '../../src/view/view-parts.ts';
import { getRows, repeatHtml, useReader } from '../helpers.ts';

const { read } = useReader();
const readMainSet = async (html: string) => (await read(html)).recordSets[0];
const readMainRows = async (html: string) => getRows(await readMainSet(html));
const getValues = (rows: object[]) => rows.map((row) => Object.values(row));

describe('a table', () => {
  test('has its spans resolved, and keeps column indexes after an empty cell', async () => {
    const view =
      await read(`<table><caption>Fares</caption><tr><th rowspan=2>Route<th rowspan=2>Class<th colspan=2>Fare<tr><th>Peak<th>Other
      <tr><th rowspan=3>North<td>First<td>30<td>20<tr><td>Second<td><td>12<tr><td>Child<td colspan=2>5</table>`);
    expect(view.text).toBe(
      'Fares\n[R1 3 records: Route | Class | Fare / Peak | Fare / Other]\nNorth | First | 30 | 20\nNorth | Second |  | 12\nNorth | Child | 5 | 5\n[/R1]',
    );
    expect(view.recordSets[0]).toMatchObject({ kind: 'table', label: 'Fares', sampled: false });
    expect(getRows(view.recordSets[0])[1]).toEqual({ Route: 'North', Class: 'Second', 'Fare / Other': '12' });
  });

  test('renders titles, repeated headers and totals, but excludes them from the records', async () => {
    const head = '<tr><th>Item<th>Qty';
    const view = await read(
      `<table>${head}<tr><td colspan=2>Fruit<tr><td>Fig | ripe<td>2${head}<tr><td colspan=2>Nuts<tr><td>Pecan<td>3<tfoot><tr><td>All<td>5</table>`,
    );
    expect(getRows(view.recordSets[0])).toEqual([
      { Item: 'Fig | ripe', Qty: '2', section: 'Fruit' },
      { Item: 'Pecan', Qty: '3', section: 'Nuts' },
    ]);
    expect(view.text).toContain('Fruit\nFig \\| ripe | 2');
    expect(view.text).toContain('All | 5');
  });

  test('keeps a struck price and hidden text out of the cell', async () => {
    const rows = await readMainRows(
      `<table><tr><th>Item<th>Price<tr><td>A<span hidden>zz</span><td><s>64</s> 49<tr><td>B<td>20</table>`,
    );
    expect(rows).toMatchObject([{ Item: 'A', Price: '49', 'Price.text_struck': '64' }, { Price: '20' }]);
  });

  test('marks a struck row, and keeps hidden rows searchable', async () => {
    const view = await read(
      `<table><tr><th>Train<th>Time<tr style="text-decoration:line-through"><td>A<td>9:00<tr hidden><td>Ghost<td>9:30<tr><td>B<td>10:00</table>`,
    );
    expect(view.text).toContain('~~A~~ | ~~9:00~~\nB | 10:00');
    expect(searchView(view, 'ghost').matches).toMatchObject([{ text: expect.stringMatching(/^\[hidden\] Ghost/) }]);
  });

  test('may be a CSS grid without row elements', async () => {
    const rows = await readMainRows(
      `<div style="display:grid;grid-template-columns:1fr 1fr">${repeatHtml(6, (n) => `<div>Name ${n}</div><div>$${n}</div>`)}</div>`,
    );
    expect(getValues(rows)).toEqual([1, 2, 3, 4, 5, 6].map((n) => [`Name ${n}`, `$${n}`]));
  });

  test('attaches a detail row to the preceding record', async () => {
    const rows = await readMainRows(
      `<table><tr><th>Item<th>Qty${repeatHtml(3, (n) => `<tr><td>Item ${n}<td>${n}<tr><td colspan=2>About ${n}`)}</table>`,
    );
    expect(rows).toEqual([1, 2, 3].map((n) => ({ Item: `Item ${n}`, Qty: `${n}`, details: `About ${n}` })));
  });

  test('may use ARIA roles, or have a frozen first column in a separate table', async () => {
    const row = (role: string, ...cells: string[]) =>
      `<div role=row>${cells.map((cell) => `<span role=${role}>${cell}</span>`).join('')}</div>`;
    const expected = [
      { Team: 'Ash', Won: '3', Lost: '1' },
      { Team: 'Elm', Won: '2', Lost: '2' },
    ];
    expect(
      await readMainRows(
        `<div role=grid>${row('columnheader', 'Team', 'Won', 'Lost')}${row('gridcell', 'Ash', '3', '1')}${row('gridcell', 'Elm', '2', '2')}</div>`,
      ),
    ).toEqual(expected);
    expect(
      await readMainRows(`<div style="display:flex"><table><tr><th>Team<tr><td>Ash<tr><td>Elm</table>
      <table><tr><th>Won<th>Lost<tr><td>3<td>1<tr><td>2<td>2</table></div>`),
    ).toEqual(expected);
  });

  test('of 5,000 rows is sampled, and every row is available by part and by search', async () => {
    const view = await read(
      `<table><tr><th>Part<th>Bin${repeatHtml(5000, (n) => `<tr><td>Part ${n}<td>B${n * 7}`)}</table><p>End`,
    );
    expect(view.text).toBe(
      '[R1 5000 records: Part | Bin]\nPart 1 | B7\nPart 2 | B14\nPart 3 | B21\n… 4996 more records …\nPart 5000 | B35000\n[/R1]\nEnd',
    );
    expect(splitIntoParts(view, { id: 'R1' })!.flatMap((part) => part.split('\n').slice(1))).toHaveLength(5000);
    expect(searchView(view, 'part 432').matches[0]).toEqual({ id: 'R1', part: 1, text: '432. Part 432 | B3024' });
  });
});
