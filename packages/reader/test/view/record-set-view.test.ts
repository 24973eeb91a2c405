import { expect, test } from '@jest/globals';
import { omitInferredFields } from '../../src/view/record-set-view.ts';
import { splitIntoParts } from '../../src/view/view-parts.ts';
import { repeatHtml, useReader } from '../helpers.ts';

const { read } = useReader();
const buildCard = (n: number, extra = '') =>
  `<div class="card"><h3><a href="/p/${n}">Lamp ${n}</a></h3>${extra}<span class="price">$${n}.50</span></div>`;

test('the samples of a long set include a record with a field that the others lack', async () => {
  const { text } = await read(repeatHtml(900, (n) => buildCard(n, n % 400 === 0 ? '<del class="was">$999</del>' : '')));
  expect(text).toMatch(/Lamp 3.*\n… 396 more records …\n.*Lamp 400.*\$999.*\n… 499 more records …\n.*Lamp 900/);
});

test('a long list is sampled beside a sampled main set, and shown whole without one', async () => {
  const notes = `<ol>${repeatHtml(60, (n) => `<li>Source ${n}: a survey of lamps, second edition, pages ${n}0 to ${n}9`)}</ol>`;
  const readBeside = async (cardCount: number) => (await read(repeatHtml(cardCount, (n) => buildCard(n)) + notes)).text;
  expect(await readBeside(600)).toMatch(/Source 3:.*\n… 56 more records …\n.*Source 60:/);
  expect(await readBeside(150)).toContain('Source 30:');
});

test("a table's header line lists all columns but only 12 subfields, and its rows list all", async () => {
  const buildCell = (n: number) => `<td><a href="/${n}">Team ${n}</a> <span class="score">${n * 7}</span>`;
  const buildRow = (row: number) => `<tr>${repeatHtml(8, (column) => buildCell(row * 10 + column))}`;
  const view = await read(`<table><tr>${repeatHtml(8, (n) => `<th>Heat ${n}`)}${repeatHtml(8, buildRow)}</table>`);
  expect(view.text).toMatch(/^\[R1 8 records: Heat 1=.* Heat 8=.* \| … 4 more\]$/m);
  expect(splitIntoParts(view, { id: 'R1' })?.[0]).toContain('Heat 8.score');
  expect(omitInferredFields(view.text, view.recordSets)).toMatch(/^\[R1 8 records: Heat 1 .* Heat 8\]\nTeam 11/);
});

test('a footnote reference has no id, and a blank table row has no line', async () => {
  const { text } = await read(`<p>Tin<sup><a href="#note-1">[1]</a></sup> and <a href="#lead">lead</a></p>
    <table><tr><td><img src="/gap.gif" width="1"><td></table>`);
  expect(text).toMatch(/^Tin\[1\] and lead\[L\d\]$/);
});

test('a field has +url if any record has a link in it', async () => {
  const buildName = (n: number) => (n === 5 ? `<a href="/${n}">Case ${n}</a>` : `Case ${n}`);
  const table = await read(`<table><tr><th>Name<th>Year${repeatHtml(6, (n) => `<tr><td>${buildName(n)}<td>200${n}`)}`);
  expect(table.text).toContain('[R1 6 records: Name="Case 1"+url | Year]');
  const cards = await read(repeatHtml(6, (n) => `<div class="card"><h3>${buildName(n)}</h3><p>Heard in 200${n}</div>`));
  expect(cards.text).toMatch(/^\[R1 6 records: title="Case 1"\+url \| /);
});

test("a card's separators are distinct from a literal | and from a line break within a field", async () => {
  const buildDetails = (n: number) =>
    `<a href="/p/${n}"><img src="/${n}.png"></a><p class="size">${n} cm | ${n} kg</p><p class="note">Made of<br>brass ${n}</p>`;
  const { text } = await read(repeatHtml(4, (n) => buildCard(n, buildDetails(n))));
  expect(text).toContain('Lamp 2[L2] | [I2] | 2 cm \\| 2 kg | Made of · brass 2 | $2.50');
});

test('a layout table loses its spacer cells and images, and a control its container path', async () => {
  const { text } =
    await read(`<table><tr><td><img src="/gap.gif" height="1" alt="divider"><td><a href="/map">Map</a><td>|<td>
    <input name="main$form$town"><td></table>`);
  expect(text).toBe('Map[L1] | [T1 town]');
});
