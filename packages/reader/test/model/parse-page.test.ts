import { expect, test } from '@jest/globals';
import { getRawText } from '../../src/dom/inline-text.ts';
import { unpackTree } from '../../src/model/packed-tree.ts';
import { findStaticCurrentItems, getPageText } from '../../src/model/page-text.ts';
import { getMainHeadings } from '../../src/model/sections.ts';
import { repeatHtml, useReader } from '../helpers.ts';
import { getSectionTexts } from './section-texts.ts';

const { read } = useReader();
const MENU = `<nav>${repeatHtml(15, (n) => `<a href="/c/${n}">Category ${n}</a> `)}</nav>`;
const CARDS = repeatHtml(4, (n) => `<div class="card"><h3><a href="/p/${n}">Lamp ${n}</a></h3><p>£${n}</p></div>`);

test('the element tree survives JSON serialization with attributes, verbatim text and visibility', async () => {
  const view = await read(
    `<p id="a" data-sku="7">Two  spaces<b hidden>gone</b></p><iframe srcdoc="<i>Framed</i>"></iframe>`,
  );
  const { root, nodes } = unpackTree(JSON.parse(JSON.stringify(view)).tree);
  const paragraph = nodes.find(({ tag }) => tag === 'p')!;
  expect(paragraph.getAttribute('data-sku')).toBe('7');
  expect(paragraph.parent?.tag).toBe('body');
  expect(paragraph.children.map((node) => [getRawText(node), node.visibility])).toEqual([
    ['Two  spaces', undefined],
    ['gone', 'hidden'],
  ]);
  expect(root.frame.url).toBe(view.url);
  expect(nodes.find(({ tag }) => tag === 'i')?.frame.url).toBe('about:srcdoc');
});

test('the model contains no password value', async () => {
  const view = await read('<input type=password value="hunter2"><input value="Hull">');
  expect(JSON.stringify(view.tree)).toContain('Hull');
  expect(JSON.stringify(view)).not.toContain('hunter2');
});

test('records, links and controls refer to their elements in document order', async () => {
  const { tree, targets, recordSets } = await read(`<button>Menu</button><div>${CARDS}</div><button>More</button>`);
  const { nodes } = unpackTree(tree);
  const set = recordSets[0]!;
  expect(set.records.map(({ nodeIndexes }) => getRawText(nodes[nodeIndexes![0]!]!))).toEqual(
    [1, 2, 3, 4].map((n) => `Lamp ${n}£${n}`),
  );
  expect(targets.map(({ nodeIndex }) => getRawText(nodes[nodeIndex!]!))).toEqual(targets.map(({ label }) => label));
  expect(targets.filter(({ nodeIndex }) => nodeIndex! < set.nodeIndex!).map(({ label }) => label)).toEqual(['Menu']);
});

test('a select has its options', async () => {
  const { targets } = await read('<select><option>1<option selected>2<option disabled>3</select>');
  expect(targets[0]?.options).toEqual([
    { text: '1', selected: false, disabled: false },
    { text: '2', selected: true, disabled: false },
    { text: '3', selected: false, disabled: true },
  ]);
});

test('a section extends to the next heading of the same or a lower level', async () => {
  const view = await read(`<h1><a href="/">Shop</a></h1><h1 hidden>Draft</h1><h1>Rope</h1><p>Nylon</p>
    <h2>Care</h2><ul><li>Rinse<li>Dry</ul><h1>Returns</h1>Free`);
  const [, rope, care, returns] = view.sections;
  expect([rope?.endIndex, care?.endIndex]).toEqual([returns?.nodeIndex, returns?.nodeIndex]);
  expect(getMainHeadings(view).map(({ heading, isLink }) => [heading, isLink])).toEqual([
    ['Shop', true],
    ['Rope', false],
    ['Returns', false],
  ]);
  expect(getSectionTexts(unpackTree(view.tree), view.sections)).toEqual([
    { heading: 'Shop', text: '' },
    { heading: 'Rope', text: 'Nylon\nCare\nRinse\nDry' },
    { heading: 'Care', text: 'Rinse\nDry' },
    { heading: 'Returns', text: 'Free' },
  ]);
});

test('page text has no notation, separates cells by tabs, and includes boilerplate only on request', async () => {
  const view = await read(`${MENU}<main><h1>Rope [L1]</h1><p hidden>Draft</p>
    <table><tr><th>Weight<td><a href="/w">2 kg</a><tr><th>Colour<td>Red</table></main>`);
  const tree = unpackTree(view.tree);
  expect(getPageText(tree)).toBe('Rope [L1]\nWeight\t2 kg\nColour\tRed');
  expect(getPageText(tree, { includeBoilerplate: true })).toMatch(/^Category 1 .*Category 15\nRope/);
});

test('a current item is static only if neither it nor the next text is a link', async () => {
  const view = await read('<p><b class="active">1</b> <b>2</b></p><p><b class="active">3</b> <a href="/4">4</a></p>');
  expect(findStaticCurrentItems(unpackTree(view.tree), view.targets)).toEqual([{ text: '1', nextText: '2' }]);
});
