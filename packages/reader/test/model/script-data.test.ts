import { describe, expect, test } from '@jest/globals';
import { getRows, repeatHtml, useReader } from '../helpers.ts';

const { read, addJsonRoute } = useReader();
const createStations = (count: number, first = 1) =>
  Array.from({ length: count }, (_, index) => ({ name: `Station ${first + index}x`, docks: 7001 + first + index }));
const renderJson = (value: unknown) => `<script type="application/json">${JSON.stringify(value)}</script>`;
const renderCards = (count: number, getDetail: (n: number) => string) =>
  repeatHtml(count, (n) => `<div class=card><h3>Station ${n}x</h3><p>${getDetail(n)}</p></div>`);
const readScriptSets = async (html: string) => {
  const view = await read(html);
  return { view, sets: view.recordSets.filter(({ isScriptData }) => isScriptData) };
};

describe('an array in embedded JSON', () => {
  const state = { search: { total: 90, stations: createStations(30) } };

  test.each([
    ['a JSON script', renderJson(state)],
    ['an assignment', `<script>window.state = ${JSON.stringify(state)}; window.ready = '}';</script>`],
  ])('is shown with one sample and its total, from %s', async (_, script) => {
    const { view, sets } = await readScriptSets(`<p>See the map.</p>${script}`);
    expect(sets.map((set) => set.records.length)).toEqual([30]);
    expect(view.text).toContain(`[${sets[0]!.id} 30 records: name | docks]\nStation 1x | 7002\n… 29 more records …`);
    expect(view.data.labelledValues).toContainEqual(expect.objectContaining({ label: 'total', value: '90' }));
  });

  test('is shown if the visible list has only its first records', async () => {
    const { view } = await readScriptSets(renderCards(6, (n) => `${7001 + n} docks`) + renderJson(state));
    expect(view.text).toContain('30 records: name | docks');
  });

  test('is folded if it adds only fields, and omitted if it adds nothing', async () => {
    const withFields = await readScriptSets(renderCards(30, () => 'Open') + renderJson(state));
    expect(withFields.view.text).toMatch(/\[F\d+ script data: 30 stations\]/);
    const duplicate = await readScriptSets(renderCards(30, (n) => `${7001 + n} docks`) + renderJson(state));
    expect(duplicate.sets).toEqual([]);
  });
});

describe('JSON responses', () => {
  const renderRequests = (...paths: string[]) =>
    `<p>See the map.</p><script>(async () => { for (const path of ${JSON.stringify(paths)}) await (await fetch(path)).json() })()</script>`;

  test('from one endpoint form one set', async () => {
    addJsonRoute('/stations', ({ search }) => createStations(5, search.endsWith('2') ? 6 : 1));
    const { sets } = await readScriptSets(renderRequests('/stations?page=1', '/stations?page=2'));
    expect(getRows(sets[0]).map(({ name }) => name)).toEqual(createStations(10).map(({ name }) => name));
  });

  test('form no set if one exceeds the size limit', async () => {
    addJsonRoute('/large', ({ search }) => createStations(search.endsWith('2') ? 70_000 : 5));
    const { sets } = await readScriptSets(renderRequests('/large?page=1', '/large?page=2'));
    expect(sets).toEqual([]);
  });
});
