import { afterAll, describe, expect, test } from '@jest/globals';
import { launchTestBrowser } from '@trawl/testkit/browser';
import { startSite } from '@trawl/testkit/site';
import * as fc from 'fast-check';
import { indexPage } from '../../src/locators/build-page-index.ts';
import { applyListLocator, induceListLocator } from '../../src/locators/list-locators.ts';
import { getPageScope } from '../../src/locators/page-index.ts';
import { readTreeRows } from '../../src/locators/read-rows.ts';
import { applyTransform, proposeTransforms } from '../../src/locators/text-transforms.ts';
import { applyFieldLocator, induceFieldLocator } from '../../src/locators/value-locators.ts';
import { locateRecordSet } from '../../src/mapping/located-record-set.ts';
import { PROPERTY_TEST_OPTIONS } from '../fixtures.ts';

const browser = launchTestBrowser();
const site = await startSite();
const loader = await browser.openSession(new AbortController().signal);
afterAll(() => Promise.all([browser.close(), site.close()]));

async function readPages(...pages) {
  const indexes = [];
  for (const html of pages) {
    const path = `/${loader.pagesLoaded}`;
    site.routes[path] = `<!doctype html>${html}`;
    const { view, tab } = await loader.openPage(site.url(path), { chosenBy: 'caller' });
    await tab.close();
    indexes.push(indexPage(view));
  }
  return indexes;
}
const toJson = (value) => JSON.parse(JSON.stringify(value));

describe('single values', () => {
  const renderProduct = ({ rows, structuredPrice }) =>
    `<script type="application/ld+json">${JSON.stringify({ '@type': 'Product', offers: { price: structuredPrice } })}</script>
    <h1>Kettle</h1><dl>${rows.map(([label, value]) => `<dt>${label}<dd class="${label.toLowerCase()}">${value}`).join('')}</dl>`;

  test('keeps locators of four families, and reports agreement, disagreement and absence', async () => {
    const [example, ...others] = await readPages(
      renderProduct({
        rows: [
          ['Price', '$1,249.50'],
          ['Stock', '7'],
        ],
        structuredPrice: 1249.5,
      }),
      renderProduct({
        rows: [
          ['Price', '$1,300'],
          ['Stock', '2'],
        ],
        structuredPrice: 1300,
      }),
      renderProduct({
        rows: [
          ['Price', '$20.00'],
          ['Stock', '2'],
        ],
        structuredPrice: 15,
      }),
      renderProduct({
        rows: [
          ['Rating', '4'],
          ['Depth', '2'],
        ],
      }),
    );
    const field = toJson(
      induceFieldLocator([{ source: getPageScope(example), value: 1249.5 }], { type: 'number', isArray: false }),
    );
    const [same, conflicting, removed] = others.map((page) => applyFieldLocator(field, getPageScope(page)));
    expect(same).toMatchObject({ kind: 'agreement', value: { conversion: { value: 1300 } } });
    expect(same.value.families.toSorted()).toEqual(['attributes', 'label', 'metadata', 'position']);
    expect(conflicting.values.map(({ conversion }) => conversion.value)).toEqual([20, 15]);
    expect(removed).toEqual({ kind: 'not_found', reason: 'label_missing' });
  });

  test('a transform that strips a prefix and suffix from one text strips them from another', () => {
    const word = fc.stringMatching(/^[A-Z][a-z]{5,9}$/);
    const affixes = fc.constantFrom(['By ', ' | News'], ['Author: ', ''], ['', ' (editor)'], ['No. 12, ', '; 2024']);
    const property = fc.property(word, word, affixes, (example, other, [prefix, suffix]) => {
      fc.pre(example !== 'Author' && example !== 'Editor');
      const [transform] = proposeTransforms(prefix + example + suffix, example, { type: 'text', locale: null });
      expect(applyTransform(prefix + other + suffix, transform, null)).toEqual([other]);
    });
    return fc.assert(property, PROPERTY_TEST_OPTIONS);
  });
});

describe('lists', () => {
  const names = ['Maple', 'Walnut Grove', 'Oak', 'Red Spruce', 'Larch', 'Pine Hill', 'Rowan', 'Yew'];
  const records = names.map((name, index) => ({
    name,
    code: `T-${310 + index * 7}`,
    group: index < 3 ? 'North wing' : index < 4 ? 'Annex' : 'South wing',
  }));
  const renderGroups = (render) =>
    [...Map.groupBy(records, ({ group }) => group)].map(([group, members]) => render(group, members)).join('');
  const renderEach = (render) => records.map(render).join('');

  test.each([
    ['paragraphs', renderEach(({ name, code, group }) => `<p>${name}, room ${code} (${group})</p>`)],
    ['runs of plain lines', renderEach(({ name, code, group }) => `${name}<br>${code}<br>${group}<br><br>`)],
    [
      'a grid',
      `<table>${renderEach(({ name, code, group }, index) => `${index % 3 ? '' : '<tr>'}<td><b>${name}</b><br>${code}<br>${group}`)}</table>`,
    ],
    [
      'pairs of table rows',
      `<table>${renderEach(({ name, code, group }) => `<tr><td colspan="2"><a href="/${code}">${name}</a><tr><td>${code}<td>${group}`)}</table>`,
    ],
    [
      'groups under headings',
      renderGroups(
        (group, members) =>
          `<b>${group}</b><ul>${members.map(({ name, code }) => `<li>${name} - ${code}`).join('')}</ul>`,
      ),
    ],
    [
      'groups whose headings differ in markup',
      renderGroups((group, members) => {
        const tag = group === 'North wing' ? 'p' : 'h4';
        return `<${tag}>${group}</${tag}><ul>${members.map(({ name, code }) => `<li>${name} - ${code}`).join('')}</ul>`;
      }),
    ],
    [
      'two kinds of markup',
      renderEach(({ name, code, group }, index) =>
        index < 3
          ? `<section><h2>${name}</h2><p>${code}, ${group}</p></section>`
          : `<div><h3>${name}</h3><i>${code}</i> <u>${group}</u></div>`,
      ),
    ],
  ])('finds all records in %s from the first two and the last', async (_, html) => {
    const [page] = await readPages(`<h1>Rooms</h1><div>${html}</div>`);
    const examples = [records[0], records[1], records.at(-1)];
    const { rows, omittedTexts } = applyListLocator(toJson(induceTreeLocator(page, examples)), page);
    expect(rows.map(({ texts }) => Object.fromEntries([...texts].map(([name, [text]]) => [name, text])))).toEqual(
      records,
    );
    expect(omittedTexts).toEqual([]);
  });

  const createFields = (examples) =>
    Object.keys(examples[0]).map((name) => ({
      name,
      type: 'text',
      isArray: false,
      values: examples.map((example) => example[name]),
    }));

  /** Without detected sets, the element tree alone must give the result. */
  function induceTreeLocator(page, examples) {
    return induceListLocator({ ...page, model: { ...page.model, recordSets: [] } }, createFields(examples)).locator;
  }

  test('reports the items that a row of another template contains', async () => {
    const [page] = await readPages(
      renderGroups(
        (group, members) =>
          `<div><h2>${group}</h2><ul>${members.map(({ name, code }) => `<li>${name} - ${code}`).join('')}</ul></div>`,
      ),
    );
    const templates = [[records[0], records[3]], records.slice(0, 2)].flatMap(
      (examples) => induceTreeLocator(page, examples).templates,
    );
    const { rows, rejectedRows } = readTreeRows(templates, getPageScope(page));
    expect(rows).toHaveLength(3);
    expect(rejectedRows).toHaveLength(5);
  });

  const renderRooms = (members) =>
    members
      .map(({ name, code }) => `<div class="room"><h3><a href="/${code}">${name}</a></h3><p>${code}</p></div>`)
      .join('');
  const renderRoomTable = (members) =>
    `<table><tr><th>Room<th>Code${members.map(({ name, code }) => `<tr><td>${name}<td>${code}`).join('')}</table>`;
  const roomExamples = records.slice(0, 2).map(({ name, code }) => ({ name, code }));

  test.each([
    ['reports cards', renderRooms, 'section', 'Booked', 2],
    ['reports a table with the same header', renderRoomTable, 'section', 'Booked', 2],
    ['ignores recommendations', renderRooms, 'section', 'You may also like', 0],
    ['ignores a menu', renderRooms, 'nav', 'Booked', 0],
  ])('in another container, %s', async (_, renderList, tag, heading, omittedCount) => {
    const [page] = await readPages(
      `<div><h2>Free</h2><div>${renderList(records.slice(0, 6))}</div></div><p>${'Book a room online. '.repeat(20)}</p>
      <${tag}><h2>${heading}</h2><div><span>${renderList(records.slice(6))}</span></div></${tag}>`,
    );
    const { set, omittedTexts } = locateRecordSet(induceTreeLocator(page, roomExamples), page.model);
    expect(set.records).toHaveLength(6);
    expect(omittedTexts).toEqual(records.slice(6, 6 + omittedCount).map(({ name }) => expect.stringContaining(name)));
  });

  test('a note among the rows is not reported as an item', async () => {
    const note = '<p>These rooms are closed during the holidays</p>';
    const [page] = await readPages(
      `<div>${renderRooms(records.slice(0, 4))}${note}${renderRooms(records.slice(4))}</div>`,
    );
    expect(applyListLocator(induceTreeLocator(page, roomExamples), page).omittedTexts).toEqual([]);
  });

  test('a detected set is preferred to a tree locator whose further rows lack values', async () => {
    const renderRow = ({ name, code }) => `<p><a href="/${code}">${name}</a> <b>${code}</b></p>`;
    const [page] = await readPages(
      `<div><div class="help"><p class="note"><a href="/reader">Reader</a></p></div><div>${renderEach(renderRow)}</div></div>`,
    );
    const { locator } = induceListLocator(page, createFields(roomExamples));
    expect(applyListLocator(locator, page).rows.map(({ texts }) => texts.get('name')[0])).toEqual(names);
  });

  test('an example is located in its own record, not in one that quotes it', async () => {
    const renderRow = ({ name, code }, note = 'None') => `<tr><td>${name}<td><p>${note}</p><td>${code}`;
    const { name, code } = records.at(-1);
    const quotingRow = renderRow({ name: 'Elm', code: 'T-100' }, `Replaces ${name}, ${code}`);
    const [page] = await readPages(`<table>${renderEach((record) => renderRow(record))}${quotingRow}</table>`);
    const { rows } = applyListLocator(induceTreeLocator(page, [...roomExamples, { name, code }]), page);
    expect(rows.map(({ texts }) => texts.get('name')[0])).toEqual([...names, 'Elm']);
  });

  /** Returns the texts of all rows, given the first `exampleCount` of `values` as examples. */
  async function locateValues(html, values, exampleCount) {
    const [page] = await readPages(html);
    const examples = values.slice(0, exampleCount).map((value) => ({ value }));
    const { rows } = applyListLocator(induceTreeLocator(page, examples), page);
    return rows.map(({ texts }) => texts.get('value')[0]);
  }

  test('a value keeps a comma that also delimits it', async () => {
    const values = ['Oak Press', 'Elm House', 'Ash Books, Maps, and Prints', 'Fir Media', 'Yew Print'];
    const html = `<ul>${values.map((value, index) => `<li>${value}, est. 19${50 + index}`).join('')}</ul>`;
    expect(await locateValues(html, values, 2)).toEqual(values);
  });

  test('a prefix that the examples include is not required of other values', async () => {
    const values = ['Opens: Monday', 'Opens: Friday', 'Always open', 'Opens: Sunday'];
    const html = values.map((value, index) => `<div><h3>${names[index]}</h3><p class="hours">${value}</p></div>`);
    expect(await locateValues(html.join(''), values, 2)).toEqual(values);
  });
});
