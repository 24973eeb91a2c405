import { expect, test } from '@jest/globals';
import { getRawText } from '../../src/dom/inline-text.ts';
import { learnHtmlStyles, listHtmlLinks, readHtmlPage, readHtmlView } from '../../src/html/read-html.ts';
import { createStyleProfile } from '../../src/html/style-profile.ts';
import { getVerbatimText } from '../../src/model/verbatim-text.ts';

const ITEMS = Array.from({ length: 20 }, (_, index) => `<li><a href="aisle-${index}?a&amp;b">Aisle ${index}</a>`);
const MENU = `<ul class="menu" title="a > b">${ITEMS.join('\r\n')}</ul>`;

/** Returns a reader that has learned that `ul` is hidden in `header`, and has read `html` three times. */
function createReader(html) {
  const styles = createStyleProfile();
  const url = 'https://shop.example/';
  learnHtmlStyles({ url, html }, readHtmlView({ url, html: html.replaceAll('<ul', '<ul hidden') }), styles);
  function readPage(pageHtml, path = '') {
    const { htmlTree } = readHtmlPage({ url: url + path, html: pageHtml }, styles);
    const omittedCount = htmlTree.omittedFragments.size;
    return { omittedCount, text: getVerbatimText([htmlTree.root]), links: listHtmlLinks(htmlTree), htmlTree };
  }
  return { readPage, readings: [readPage(html), readPage(html), readPage(html)] };
}

test('omits recurring hidden elements without changing the text or the links', () => {
  const html = `<header>${MENU}<a href="/cart">Cart</a>${MENU.replaceAll('aisle', 'shelf')}</header><h1>Lamp</h1>`;
  const { readPage, readings } = createReader(html);
  expect(readings.map(({ omittedCount }) => omittedCount)).toEqual([0, 0, 2]);
  expect(readings[2]).toMatchObject({ text: 'Cart\nLamp', links: readings[0].links });
  expect(readPage(html, 'de/').links[0]).toBe('https://shop.example/de/aisle-0?a&b');
});

test('parses a recurring element where it is not hidden, or is not an element', () => {
  const { readPage } = createReader(`<header>${MENU}</header><h1>Lamp</h1>`);
  expect(readPage(`<header><!-- ${MENU} --></header>Desk`)).toMatchObject({ text: 'Desk', links: [] });
  expect(readPage(`<main>${MENU}</main>`).text).toContain('Aisle 19');
  expect(readPage(`<header class="open">${MENU}</header>`).text).toContain('Aisle 19');
});

test('parses a recurring hidden element that contains a script', () => {
  const { readings } = createReader(`<header>${MENU.replace('<li>', '<script>run()</script><li>')}</header>Lamp`);
  expect(readings[2].omittedCount).toBe(0);
});

test('decodes character references in text and attributes, but not in scripts', () => {
  const html = '<p>Salt &amp; pepper &copy 2020 &#x20AC;5 <a HREF="?a=1&copy=2&amp;b">x</a><script>"&amp;"</script>';
  const { text, links, htmlTree } = createReader(html).readings[0];
  expect(text).toBe('Salt & pepper © 2020 €5 x');
  expect(links).toEqual(['https://shop.example/?a=1&copy=2&b']);
  expect(htmlTree.metadataElements.map(getRawText)).toEqual(['"&amp;"']);
});
