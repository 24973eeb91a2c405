import { describe, expect, test } from '@jest/globals';
import { getCells, getRows, repeatHtml, useReader } from '../helpers.ts';

const { read, url } = useReader();
const renderTable = (cells: string[], footer = '') =>
  `<table><tr><th>Name<th>Value${cells.map((cell, index) => `<tr><td>Row ${index}<td>${cell}`).join('')}${footer}</table>`;
const readValues = async (html: string) =>
  getCells((await read(html)).recordSets[0], 'Value').map((cell) => cell?.text);

async function expectValues(valuesByHtml: Record<string, string | undefined>, style = '') {
  expect(await readValues(style + renderTable(Object.keys(valuesByHtml)))).toEqual(Object.values(valuesByHtml));
}

describe('cell text', () => {
  test('of inline code has no added separators', () =>
    expectValues(
      {
        '<code><span>a</span> <span>+</span> <span>b[0]</span></code>': 'a + b[0]',
        'Call (<code>run</code>).': 'Call (run).',
      },
      '<style>code { font-size: 20px; padding: 4px }</style>',
    ));

  test('of a pre in a card keeps its indentation and first line', async () => {
    const getCode = (n: number) => `while ready:\n    send(${n})  |  wait()`;
    const view = await read(repeatHtml(4, (n) => `<div class=card><h3>Loop ${n}</h3><pre>${getCode(n)}</pre></div>`));
    expect(getRows(view.recordSets[0])).toEqual([1, 2, 3, 4].map((n) => ({ title: `Loop ${n}`, text: getCode(n) })));
  });

  test('of MathML is linear', () =>
    expectValues({
      '<math><mn>2</mn><mfrac><mn>3</mn><mn>16</mn></mfrac></math>': '2 3/16',
      '<math><mfrac><mrow><mi>a</mi><mo>+</mo><mn>1</mn></mrow><mi>b</mi></mfrac></math>': '(a+1)/b',
      '<math><msup><mn>10</mn><mn>3</mn></msup></math>': '10^3',
      '<math><semantics><msqrt><mn>2</mn></msqrt><annotation>sqrt2</annotation></semantics></math>': '√2',
    }));

  test('of a form control is its value', () =>
    expectValues({
      '<select><option>Red<optgroup label=Cold><option selected>Blue</select>': 'Blue',
      '<textarea>Leave at the door</textarea>': 'Leave at the door',
      '<input value=12> kg': '12 kg',
      '<input type=radio name=a> Yes <input type=radio name=a checked> No': 'No',
      '€5 <input value=1>': '€5',
      '<input type=password value=secret>': undefined,
    }));
});

describe('rows in tfoot', () => {
  const renderFooter = (...rows: string[][]) =>
    `<tfoot>${rows.map((cells) => `<tr><td>${cells.join('<td>')}`).join('')}`;

  test.each([
    ['are records if they continue the body', renderFooter(['Row 3', '7'], ['Row 4', '11']), ['7', '11']],
    ['are not records if one is a sum', renderFooter(['All 3', '18']), []],
    ['are not records if one is a mean', renderFooter(['Typical of 3', '6']), []],
    ['are not records beside a total', renderFooter(['Tax 5', '1'], ['Total 2026', '19']), []],
  ])('%s', async (_, footer, expected) => {
    expect(await readValues(renderTable(['2', '4', '12'], footer))).toEqual(['2', '4', '12', ...expected]);
  });
});

test('the image of a card is its real source, also as a CSS background', async () => {
  const box = 'width:120px;height:90px';
  const images = [
    '<img src="/spacer.gif" data-srcset="/0.jpg 1x, /0-large.jpg 2x">',
    '<img src="/grey.png" data-ll-src="/1.jpg">',
    '<picture><source srcset="/2.jpg"><img src="/placeholder.svg"></picture>',
    `<div style="${box};background:linear-gradient(#0000,#0008),url(/3.jpg)"></div>`,
    `<div style="${box}" data-bg="/4.jpg"></div>`,
  ];
  const view = await read(
    images.map((image, n) => `<article class=card>${image}<h3>Tent ${n}</h3></article>`).join(''),
  );
  const urls = view.recordSets[0]!.records.map(({ cells }) => cells.find((cell) => cell?.url)?.url);
  expect(urls).toEqual(images.map((_, n) => url(`/${n}.jpg`)));
});

test('a data table in a header is shown, and the menu beside it is folded', async () => {
  const renderLinks = (name: string) => repeatHtml(12, (n) => `<a href="/${name}/${n}">${name} number ${n}</a> `);
  const rows = repeatHtml(6, (n) => `<tr><td><a href="/ferry/${n}">Ferry to island ${n}</a><td>0${n}:30`);
  const view = await read(
    `<header><nav>${renderLinks('Menu')}</nav><table>${rows}</table></header><main><h1>Port</h1></main>`,
  );
  expect(view.text).toContain('06:30');
  expect(view.text).not.toContain('Menu number 12');
});

test('microdata follows itemref, and ends at a cycle', async () => {
  const { data } = await read(`<div itemscope itemtype="https://schema.org/Event" itemref="venue when"></div>
    <p id=venue itemprop=location itemscope itemref=venue><span itemprop=name>Old Mill</span></p>
    <p id=when>On <time itemprop=startDate datetime=2026-05-01>1 May</time></p>`);
  expect(data.microdata).toEqual([{ '@type': 'Event', location: { name: 'Old Mill' }, startDate: '2026-05-01' }]);
});
