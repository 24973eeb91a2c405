import { describe, expect, test } from '@jest/globals';
import { getRows, repeatHtml, useReader } from './helpers.ts';

const { readAll } = useReader();
const buildCard = (n: number, extra = '') =>
  `<div class="card"><h3><a href="/p/${n}">Lamp ${n}</a></h3>${extra}<span class="price">$${n}.50</span></div>`;

describe('a later page', () => {
  test.each([
    [
      'cards',
      (cards: string[]) => `<div class="grid">${cards.join('')}</div>`,
      (n: number) => buildCard(n, n === 2 ? '<span class="badge">New</span>' : ''),
    ],
    ['terms', (terms: string[]) => `<dl>${terms.join('')}</dl>`, (n: number) => `<dt>Lamp ${n}<dd>$${n}.50`],
    [
      'rows',
      (rows: string[]) => `<table><tr><th>Name<th>Price${rows.join('')}</table>`,
      (n: number) => `<tr><td>Lamp ${n}<td>$${n}.50`,
    ],
    [
      'rows without a header',
      (rows: string[]) => `<table>${rows.join('')}</table>`,
      (n: number) => `<tr><td>Lamp ${n}<td>$${n}.50`,
    ],
  ])('with one record of its %s has the same signature and keys', async (_, page, record) => {
    const [first, last] = (await readAll(page([1, 2, 3, 4].map(record)), page([record(5)]))).map(
      (view) => view.recordSets[0],
    );
    const getFieldKey = (set: typeof first, text: string) =>
      set?.fields[set.records[0]!.cells.findIndex((cell) => cell?.text === text)]?.key;
    expect(last?.signature).toBe(first!.signature);
    expect(last?.records).toHaveLength(1);
    expect([getFieldKey(last, 'Lamp 5'), getFieldKey(last, '$5.50')]).toEqual([
      getFieldKey(first, 'Lamp 1')!,
      getFieldKey(first, '$1.50')!,
    ]);
  });

  test('with a single section keeps the section field', async () => {
    const buildSection = (name: string) => `<section><h2>${name}</h2><div>${repeatHtml(3, buildCard)}</div></section>`;
    const [, last] = await readAll(buildSection('Desk') + buildSection('Wall'), buildSection('Floor'));
    expect(getRows(last?.recordSets[0])[0]?.section).toBe('Floor');
  });

  test('with an empty-state message has no record set', async () => {
    const [, last] = await readAll(
      `<div class="grid">${repeatHtml(4, buildCard)}</div>`,
      '<div class="grid"><div class="empty">No more lamps</div></div>',
    );
    expect(last?.recordSets).toEqual([]);
  });
});
