import { expect, test } from '@jest/globals';
import { unpackTree } from '@trawl/reader/model/packed-tree';
import { getPageText } from '@trawl/reader/model/page-text';
import { assertLoaded, clickLabel, getText, useBrowser } from '../helpers.ts';

const { openSite } = useBrowser();
const ROW_COUNT = 1100;
/** A nested rule makes the browser lay out every row. */
const DISABLE_SAMPLING = '<style>footer { p { margin: 0 } }</style>';

function renderTable(renderCells = (n) => `<td>Item ${n}<td>${n % 97}`, renderAttributes = (_n) => '') {
  const rows = Array.from({ length: ROW_COUNT }, (_, n) => `<tr ${renderAttributes(n)}>${renderCells(n)}`);
  return `<table><thead><tr><th>Name<th>Price<tbody>${rows.join('\n')}</table>`;
}

/** The page states the number of rows that are excluded from layout. */
async function readPage(html) {
  const script = `<script>onload = () => document.title = document.querySelectorAll('[data-trawl-row-group$=skipped]').length</script>`;
  const { firstLoad, site } = await openSite(`<!doctype html>${script}${html}`);
  const { title, text, folds, recordSets, targets } = assertLoaded(firstLoad).view;
  const records = recordSets[0].records;
  const content = [
    text,
    folds,
    records.map(({ text, cells }) => [text, cells]),
    targets.map(({ id, hidden }) => [id, hidden]),
  ];
  return { skippedCount: Number(title), records, content: JSON.stringify(content).replaceAll(site.origin, '') };
}

test('a sampled table has the view of a fully laid out one, whatever hides or strikes its rows', async () => {
  const html = `<style>
      tr:nth-child(odd) > * { background: #eee } tr:nth-child(7n) { display: none } .sold { visibility: hidden }
      #row500 td, [data-price="13"] { text-decoration: line-through } .sold + tr a { position: absolute; left: -9999px }
      .unused::before { content: "x" } *, ::before { box-sizing: border-box }
    </style>${renderTable(
      (n) =>
        `<td> <a href=/item/${n}>Item ${n}</a> <td data-price=${n % 97}>${n % 11 ? n % 97 : ''}${n % 200 ? '' : '<br>net'}`,
      (n) => `id=row${n} ${n % 13 ? '' : 'class=sold'} ${n % 17 ? '' : 'hidden'}`,
    )}`;
  const [sampled, complete] = [await readPage(html), await readPage(DISABLE_SAMPLING + html)];
  expect(sampled.content).toBe(complete.content);
  expect([sampled.skippedCount > ROW_COUNT * 0.8, complete.skippedCount]).toEqual([true, 0]);
  expect(sampled.records.every(({ offset }, index, records) => !index || offset > records[index - 1].offset)).toBe(
    true,
  );
});

test('the rows of a layout table stay on separate lines', async () => {
  const rows = Array.from({ length: ROW_COUNT }, (_, n) => `<tr><td>Line ${n}`).join('');
  const { tree } = assertLoaded((await openSite(`<table role=presentation>${rows}</table>`)).firstLoad).view;
  expect(getPageText(unpackTree(tree)).split('\n')).toHaveLength(ROW_COUNT);
});

test('lays out every row if cells have generated content', async () => {
  const { skippedCount, records } = await readPage(`<style>td + td::before { content: "$" }</style>${renderTable()}`);
  expect([skippedCount, records[500].cells[1].text]).toEqual([0, '$15']);
});

test('applies a rule that a script adds after the sample was taken', async () => {
  const script = `addEventListener('load', () => document.styleSheets[0].insertRule('tr:nth-child(n+201) { display: none }'))`;
  const { records } = await readPage(`<style></style>${renderTable()}<script>${script}</script>`);
  expect(records).toHaveLength(200);
});

test('a skipped row can be measured by a script, and clicked', async () => {
  const table = renderTable((n) => `<td><a href=/item/${n}>Item ${n}</a><td>${n}`);
  const script = `onload = () => out.append(document.links[500].offsetHeight > 0 ? 'Rendered' : 'Collapsed')`;
  expect(getText((await openSite(`<p id=out></p>${table}<script>${script}</script>`)).firstLoad)).toContain('Rendered');
  const { firstLoad } = await openSite({ '/': table, '/item/500': 'Details' });
  expect(getText(await clickLabel(firstLoad, 'Item 500'))).toBe('Details');
});

const renderMarkedRows = () => renderTable(undefined, (n) => `data-state=${n % 3 ? 'new' : 'old'}`);
const runOnLoad = (code) => `<script>addEventListener('load', () => { ${code} })</script>`;

test.each([
  [
    'the first row has a no-break space where others have text',
    renderTable((n) => `<td>Item ${n}<td>${n % 5 ? 'from ' : '&nbsp;'}<b>${n}</b>`),
  ],
  [
    'a script checks a box that hides rows',
    `<style>:checked ~ table [data-state=old] { display: none }</style><input type=checkbox id=box>
      ${renderMarkedRows()}${runOnLoad('box.checked = true')}`,
  ],
  [
    'a script reads the computed style of rows',
    `<p id=out></p>${renderTable()}${runOnLoad(`out.append(getComputedStyle(document.querySelectorAll('tr')[500]).display)`)}`,
  ],
  [
    'some text has the color of its background',
    `<style>tr { background: #fff } .decoy { color: #fff }</style>
      ${renderTable((n) => `<td>Item ${n}<td><span ${n % 100 ? '' : 'class=decoy'}>${n}</span>`)}<p class=decoy>Decoy`,
  ],
])('sampling does not change the view if %s', async (_condition, html) => {
  expect((await readPage(html)).content).toBe((await readPage(DISABLE_SAMPLING + html)).content);
});
