import { expect, test } from '@jest/globals';
import { getNodeRange } from '../../src/model/node-range.ts';
import { unpackTree } from '../../src/model/packed-tree.ts';
import { getRangeItems, getRangeText } from '../../src/model/verbatim-text.ts';
import { useReader } from '../helpers.ts';
import { getSectionTexts } from './section-texts.ts';

const { read } = useReader();

async function readSections(html: string) {
  const view = await read(html);
  const sectionTexts = getSectionTexts(unpackTree(view.tree), view.sections);
  return Object.fromEntries(sectionTexts.map(({ heading, text }) => [heading, text]));
}

test('range text keeps bars, indentation and inline code, and has no list markers', async () => {
  const view = await read(`<style>code { padding: 0 6px } .tag { margin-right: 8px }</style>
    <pre>  ls | <a href="/wc">wc</a>\n\n    done<button>Copy</button></pre>
    <p>Returns <code><span>a</span> <span>*</span> <span>(b)</span></code>, or   <code>null</code>s · x | y</p>
    <ul><li>Oak<li>Ash <b>wood</b></ul><p hidden>Draft</p><p><span class="tag">red</span><span class="tag">blue</span>
    <table><tr><td><p>A</p><td><td>C<tr><td><td>2<td>3</table>one<br>two`);
  const tree = unpackTree(view.tree);
  expect(getRangeText(tree, getNodeRange(tree.root)).split('\n')).toEqual([
    '  ls | wc',
    '',
    '    done',
    'Returns a * (b), or nulls · x | y',
    'Oak',
    'Ash wood',
    'red blue',
    'A\t\tC',
    '\t2\t3',
    'one',
    'two',
  ]);
  expect(getRangeItems(tree, getNodeRange(tree.root))).toEqual(['Oak', 'Ash wood']);
});

test('a section includes its subsections and callouts, and ends with its container', async () => {
  const sections = await readSections(`<div><h2>Usage</h2><p>Run it.</p><div><h3>Hint</h3><p>Be brief.</p></div>
    <aside><h2>Aside</h2><p>Unrelated.</p></aside><p>Stop it.</p></div>
    <section><span>Part 2</span><div><h3>Limits</h3></div><pre>None.</pre></section><p>Copyright</p>`);
  expect(sections).toEqual({
    Usage: 'Run it.\nHint\nBe brief.\nAside\nUnrelated.\nStop it.',
    Hint: 'Be brief.',
    Aside: 'Unrelated.',
    Limits: 'None.',
  });
});

test('a section continues past the wrapper of its heading and ends at a heading of any depth', async () => {
  const sections = await readSections(`<div class="heading"><h2>Origin</h2>[<a href="/edit">edit</a>]</div><p>Peru.</p>
    <section><span>Next</span><header><h2>Uses</h2></header><p>Soup.</p></section>`);
  expect(sections).toEqual({ Origin: 'Peru.', Uses: 'Soup.' });
});
