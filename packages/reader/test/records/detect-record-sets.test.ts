import { describe, expect, test } from '@jest/globals';
import { getRows, repeatHtml, useReader } from '../helpers.ts';

const { read } = useReader();
const readMainSet = async (html: string) => (await read(html)).recordSets[0];
const readMainRows = async (html: string) => getRows(await readMainSet(html));
const getValues = (rows: object[]) => rows.map((row) => Object.values(row));

describe('records', () => {
  test.each([
    ['terms and definitions', `<dl>${repeatHtml(4, (n) => `<dt>Name ${n}<dd>About ${n}`)}</dl>`],
    [
      'headings and paragraphs',
      `<h1>All</h1><p>Intro</p>${repeatHtml(4, (n) => `<h3>Name ${n}</h3><p>About ${n}</p>`)}<footer>End</footer>`,
    ],
    [
      'two table rows',
      `<table>${repeatHtml(4, (n) => `<tr class=top><td><td><a href="/${n}">Name ${n}</a><tr><td colspan=2><small>About ${n}</small><tr class=gap>`)}</table>`,
    ],
    ['lines between breaks', `<div>${repeatHtml(4, (n) => `<b>Name ${n}</b> – About ${n}<br>`)}</div>`],
  ])('may span %s', async (_, html) => {
    expect(getValues(await readMainRows(html))).toEqual([1, 2, 3, 4].map((n) => [`Name ${n}`, `About ${n}`]));
  });

  test('may be plain links under group headings', async () => {
    const rows = await readMainRows(
      repeatHtml(
        5,
        (group) =>
          `<h2>Group ${group}</h2><ul>${repeatHtml(4 + group, (n) => `<li><a href="/${group}/${n}">Town ${group}-${n}</a>`)}</ul>`,
      ),
    );
    expect(rows).toHaveLength(35);
  });

  test('of a thread include replies, and a long thread is not sampled', async () => {
    const buildComment = (n: number, replies = '') =>
      `<li class="comment"><b class="author">User ${n}</b><div class="body"><p>${`Thought ${n} goes on. `.repeat(30)}</p></div>${replies && `<ul>${replies}</ul>`}</li>`;
    const view = await read(`<ul>${repeatHtml(20, (n) => buildComment(n * 2 - 1, buildComment(n * 2)))}</ul>`);
    expect(getRows(view.recordSets[0]).map((row) => row.author)).toEqual(
      Array.from({ length: 40 }, (_, index) => `User ${index + 1}`),
    );
    expect(view.text).toContain('Thought 23 goes on.');
  });

  test('of a front page are collected by their linked headlines', async () => {
    const buildHeadline = (n: number) => `<h2><a href="/s/${n}">Something happened, part ${n}</a></h2>`;
    const view =
      await read(`<div class=lead>${buildHeadline(0)}</div><ul>${repeatHtml(5, (n) => `<li>${buildHeadline(n)}<p>More ${n}`)}</ul>
      <section>${repeatHtml(4, (n) => `<article>${buildHeadline(n + 5)}<time>Today</time></article>`)}</section>`);
    expect(getRows(view.recordSets.find((set) => set.signature === 'headlines'))).toHaveLength(10);
  });

  test('are not detected in paragraphs or a short menu', async () => {
    const view = await read(
      `<nav>${repeatHtml(8, (n) => `<a href="/${n}">M${n}</a> `)}</nav>${repeatHtml(9, (n) => `<p>${'Plain words here. '.repeat(20)}<a href="/x${n}">see</a></p>`)}`,
    );
    expect(view.recordSets).toEqual([]);
  });
});
