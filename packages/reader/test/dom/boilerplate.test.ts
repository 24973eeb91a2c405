import { describe, expect, test } from '@jest/globals';
import { splitIntoParts } from '../../src/view/view-parts.ts';
import { repeatHtml, useReader } from '../helpers.ts';

const { read } = useReader();
const readText = async (html: string) => (await read(html)).text;
const MENU = repeatHtml(15, (n) => `<li><a href="/c/${n}">Category ${n}</a></li>`);
const ARTICLE = `<main><h1>Rope care</h1><p>${'Rinse it in fresh water and dry it in the shade. '.repeat(8)}</p></main>`;

describe('boilerplate', () => {
  test('is folded, and can be read by its id', async () => {
    const view = await read(`<nav><ul>${MENU}</ul></nav>${ARTICLE}`);
    expect(view.text).toMatch(/^\[F1 navigation: Category 1, Category 2.*…\]\n# Rope care/);
    expect(splitIntoParts(view, { id: 'F1' })![0]).toContain('Category 15[L15]');
  });

  test('retains contact details in the view', async () => {
    const text = await readText(
      `${ARTICLE}<footer><ul>${MENU}</ul><p>Call us</p><p>+44 20 7946 0958</p><a href="mailto:a@b.example">Write</a></footer>`,
    );
    expect(text).toMatch(/\[F1 footer.*\]\nCall us\n\+44 20 7946 0958\nWrite\[L16 mailto:a@b.example\]$/);
  });

  test("retains a consent notice's buttons and pagination links in the view", async () => {
    const text =
      await readText(`${ARTICLE}<nav aria-label="Pagination">${repeatHtml(20, (n) => `<a href="?p=${n}">${n}</a> `)}</nav>
      <div id="cookie-banner"><p>${'We store crumbs. '.repeat(12)}</p><button>Accept</button></div>`);
    expect(text).toMatch(/20\[L20\]\n\[F1 consent notice.*\]\nAccept\[B1\]$/);
  });

  const paragraphs = repeatHtml(12, (n) => `<p>Step ${n}. ${'Rinse it in fresh water and dry it. '.repeat(6)}</p>`);

  test('includes a closing menu with a legal notice, but not a closing list without one', async () => {
    const readClosing = (notice: string) => readText(`<h1>Rope</h1>${paragraphs}<div><ul>${MENU}</ul>${notice}</div>`);
    expect(await readClosing('© Ropeworks')).toMatch(/\[F1 footer: Category 1,[^\n]*$/);
    expect(await readClosing('Ropeworks')).toContain('Category 15[L15]');
  });

  test('includes over 20 consecutive short links beside other content, but not page numbers', async () => {
    const readLinks = (count: number, label: string) =>
      read(`<h1>Rope</h1><ul>${repeatHtml(count, (n) => `<li><a href="/${n}">${label} ${n}</a>`)}</ul>${paragraphs}`);
    const view = await readLinks(21, 'Knot');
    expect(view.text).toMatch(/\[R1 21 records.*\n\[F1 21 links: Knot 1, Knot 2.*…\]\n\[\/R1\]/);
    expect(splitIntoParts(view, { id: 'F1' })![0]).toContain('Knot 21[L21]');
    expect((await readLinks(20, 'Knot')).folds).toEqual([]);
    expect((await readLinks(21, '')).folds).toEqual([]);
  });

  const buildPhoto = (n: number) =>
    `<div class="photo"><p>${repeatHtml(8, (tag) => `<a href="/${n}/${tag}">Sailing knot ${tag}</a> `)}<p>© Studio ${n}</div>`;
  test.each([
    ['a closing list whose items have copyright notices', repeatHtml(4, buildPhoto)],
    ['a closing section with a heading', `<h2>Suppliers</h2><ul>${MENU}</ul>© Ropeworks`],
  ])('excludes %s', async (_name, html) => {
    const view = await read(`<h1>Rope</h1>${paragraphs}<div>${html}</div>`);
    expect(view.folds.map(({ label }) => label)).not.toContain('footer');
  });

  test('excludes a run of short links that is only part of its list', async () => {
    const buildItem = (n: number) => `<li><a href="/${n}">Knot ${n}${n === 23 ? ': the one for a wet rope' : ''}</a>`;
    const view = await read(`<h1>Rope</h1><ul>${repeatHtml(26, buildItem)}</ul>${paragraphs}`);
    expect(view.folds).toEqual([]);
    expect(view.text).toContain('Knot 12[L12]');
  });

  test('is not folded if the page has no other content', async () => {
    const view = await read(
      `<h1>Site map</h1><nav><ul>${repeatHtml(400, (n) => `<li><a href="/p/${n}">Page ${n}</a>`)}</ul></nav>`,
    );
    expect(view.folds).toEqual([]);
    expect(view.recordSets[0]?.records).toHaveLength(400);
  });
});
