import { describe, expect, test } from '@jest/globals';
import { getCells, getRows, repeatHtml, useReader } from '../helpers.ts';

const { read, url } = useReader();
const readMainSet = async (html: string) => (await read(html)).recordSets[0];
const readMainRows = async (html: string) => getRows(await readMainSet(html));
const buildCard = (n: number, extra = '') =>
  `<div class="card"><h3><a href="/p/${n}">Lamp ${n}</a></h3>${extra}<span class="price">$${n}.50</span></div>`;

describe('cards', () => {
  test('stay aligned where one lacks a field or has an extra badge', async () => {
    const set = await readMainSet(
      `<div>${buildCard(1, '<span class="badge">New</span>')}${buildCard(2)}<div class="card sold"><h3><a href="/p/3">Lamp 3</a></h3></div>${buildCard(4)}</div>`,
    );
    expect(getRows(set)).toEqual([
      { title: 'Lamp 1', badge: 'New', price: '$1.50' },
      { title: 'Lamp 2', price: '$2.50' },
      { title: 'Lamp 3' },
      { title: 'Lamp 4', price: '$4.50' },
    ]);
    expect(getCells(set, 'title')[3]?.url).toBe(url('/p/4'));
  });

  test('without classes are aligned by text pattern', async () => {
    const rows = await readMainRows(
      repeatHtml(
        6,
        (n) =>
          `<div>${n % 3 === 1 ? '<div>Sale</div>' : ''}<div>Lamp number ${n}</div>${n === 5 ? '' : `<div>$${n}</div>`}</div>`,
      ),
    );
    expect(rows.map((row) => row.price)).toEqual(['$1', '$2', '$3', '$4', undefined, '$6']);
    expect(new Set(rows.map((row) => Object.keys(row).find((name) => row[name]?.startsWith('Lamp')))).size).toBe(1);
  });

  test('are aligned by their labels', async () => {
    const rows = await readMainRows(
      repeatHtml(
        5,
        (n) =>
          `<article><h3>Flat ${n}</h3><ul>${n === 2 ? '' : `<li>Floor: ${n}`}<li><b>Rooms:</b> ${n + 1}</ul><dl><dt>Agent<dd>A${n}</dl></article>`,
      ),
    );
    expect(rows.slice(0, 2)).toEqual([
      { title: 'Flat 1', Floor: '1', Rooms: '2', Agent: 'A1' },
      { title: 'Flat 2', Rooms: '3', Agent: 'A2' },
    ]);
  });

  test('in row wrappers form one list, including a last row with one card', async () => {
    const rows = await readMainRows(
      repeatHtml(
        4,
        (row) =>
          `<div class="row">${repeatHtml(row === 4 ? 1 : 3, (n) => `<div class="col">${buildCard(row * 3 + n - 3)}</div>`)}</div>`,
      ),
    );
    expect(rows.map((row) => row.title)).toEqual(Array.from({ length: 10 }, (_, index) => `Lamp ${index + 1}`));
  });

  test.each([
    [
      'sections',
      (name: string, cards: string) => `<section><h2>${name}</h2><div class="grid">${cards}</div></section>`,
    ],
    ['one parent', (name: string, cards: string) => `<h2>${name}</h2>${cards}`],
  ])('under several headings in %s form one list with a section field', async (_, buildSection) => {
    const rows = await readMainRows(
      ['Desk', 'Floor', 'Wall']
        .map((name, index) =>
          buildSection(
            name,
            repeatHtml(3, (n) => buildCard(index * 3 + n)),
          ),
        )
        .join(''),
    );
    expect(rows).toHaveLength(9);
    expect(rows[3]).toEqual({ title: 'Lamp 4', price: '$4.50', section: 'Floor' });
  });

  test('exclude advertisements between them', async () => {
    const rows = await readMainRows(
      repeatHtml(8, (n) => buildCard(n) + (n % 2 ? '' : '<div class="ad">Sponsored</div>')),
    );
    expect(rows[1]).toEqual({ title: 'Lamp 2', price: '$2.50' });
  });

  test('include a featured card with many more descendants', async () => {
    const extras = repeatHtml(15, (n) => `<p class="extra-${'abcdefghijklmnop'[n]}">More</p>`);
    expect(await readMainRows(repeatHtml(8, (n) => buildCard(n, n === 1 ? extras : '')))).toHaveLength(8);
  });

  test('have one price field, though a reduced price has other markup', async () => {
    const buildPrice = (n: number) =>
      n === 2 ? '<b class="sale">€12</b><s class="usual">€20</s>' : `<span class="usual">€${n}5</span>`;
    const rows = await readMainRows(
      repeatHtml(3, (n) => `<li><h3>Lamp ${n}</h3><div class="price">${buildPrice(n)}</div></li>`),
    );
    expect(rows.map((row) => row.price)).toEqual(['€15', '€12', '€35']);
  });

  test('with nested lists produce a second record set', async () => {
    const buildDish = (name: string) => `<li><span class="name">${name}</span> <span class="price">$9</span>`;
    const view = await read(
      repeatHtml(
        3,
        (n) =>
          `<section><h2>Course ${n}</h2><p>Served from ${n} pm</p><ul>${repeatHtml(3, (index) => buildDish(`Dish ${n}${index}`))}</ul></section>`,
      ),
    );
    expect(getRows(view.recordSets[1])[3]).toEqual({ name: 'Dish 21', price: '$9', section: 'Course 2' });
  });

  test('in wrapped batches are merged with the unwrapped cards', async () => {
    const buildBatch = (start: number, next = '') =>
      `<section>${repeatHtml(3, (n) => buildCard(start + n))}${next}</section>`;
    const rows = await readMainRows(
      `<div>${repeatHtml(3, buildCard)}${buildBatch(3)}${buildBatch(6, buildBatch(9, '<button>More</button>'))}</div>`,
    );
    expect(rows.map((row) => row.title)).toEqual(Array.from({ length: 12 }, (_, index) => `Lamp ${index + 1}`));
  });

  test('exclude similar cards in a sidebar', async () => {
    const rows = await readMainRows(
      `<main>${repeatHtml(6, buildCard)}</main><aside><h2>Seen lately</h2>${repeatHtml(3, (n) => buildCard(n + 90))}</aside>`,
    );
    expect(rows).toHaveLength(6);
  });

  test('have a list value for repeated sub-items', async () => {
    const set = await readMainSet(
      repeatHtml(4, (n) =>
        buildCard(
          n,
          `<div class="tags">Tags: ${repeatHtml(n - 1, (tag) => `<a class="tag" href="/t/${tag}">red ${tag}</a> `)}</div>`,
        ),
      ),
    );
    const tags = getCells(set, 'Tags');
    expect(tags.map((cell) => cell?.value ?? cell?.text)).toEqual([
      undefined,
      'red 1',
      ['red 1', 'red 2'],
      ['red 1', 'red 2', 'red 3'],
    ]);
  });

  test('join a price split across elements, and have a separate struck price field', async () => {
    const buildPrice = (n: number) =>
      `<p class="price">${n === 2 ? '<s>$64</s> ' : ''}<span>$</span><span>${n}9</span><span>.99</span></p>`;
    const rows = await readMainRows(repeatHtml(4, (n) => `<li><h3>Lamp ${n}</h3>${buildPrice(n)}</li>`));
    expect(rows[1]).toMatchObject({ price: '$29.99', price_struck: '$64' });
    expect(rows[2]).toMatchObject({ price: '$39.99' });
  });

  test('that are links have URL, image and date fields', async () => {
    const set = await readMainSet(
      repeatHtml(
        3,
        (n) =>
          `<a class="post" href="/n/${n}"><img src="/i/${n}.png"><h3>News ${n}</h3><time datetime="2026-01-0${n}">${n} Jan</time></a>`,
      ),
    );
    expect([getCells(set, 'link')[1]?.url, getCells(set, 'image')[1]?.url, getCells(set, 'date')[1]?.value]).toEqual([
      url('/n/2'),
      url('/i/2.png'),
      '2026-01-02',
    ]);
  });

  test('that are rows of similar cells keep their columns', async () => {
    const cells = (...texts: string[]) => texts.map((text) => `<div class="cell">${text}</div>`).join('');
    const set = await readMainSet(
      `<div class="row header">${cells('Name', 'Town', 'Age')}</div>${repeatHtml(5, (n) => `<div class="row">${cells(`Ann ${n}`, n === 2 ? '' : `Hull ${n}`, `3${n}`)}</div>`)}`,
    );
    expect(set?.records).toHaveLength(5);
    expect(set?.records[1]?.cells.slice(-3).map((cell) => cell?.text)).toEqual(['Ann 2', undefined, '32']);
  });

  test('in a scroll container have offsets relative to its content', async () => {
    const set =
      await readMainSet(`<p>Above</p><div id=box style="height:100px;overflow:auto"><div style="height:4000px;position:relative">
      ${repeatHtml(4, (n) => `<div class="row" style="position:absolute;top:${1000 + n * 40}px"><b>Row ${n}</b> <i>${n} kg</i></div>`)}</div></div><script>box.scrollTop = 1040</script>`);
    expect(set?.records.map(({ offset }) => offset)).toEqual([1040, 1080, 1120, 1160]);
  });
});
