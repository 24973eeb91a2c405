import { describe, expect, test } from '@jest/globals';
import { readHtmlView } from '@trawl/reader/html/read-html';
import { indexPage } from '../../src/locators/build-page-index.ts';
import { findDifferences } from '../../src/plans/compare-values.ts';
import { compressPage } from '../../src/plans/example-pages.ts';
import { induceTemplate } from '../../src/plans/induce-template.ts';
import { replayFields } from '../../src/plans/replay-fields.ts';

const TITLES = ['Tidal Atlas', 'Winter Orchard', 'Paper Bridges', 'Salt Roads', 'Quiet Engines', 'Glass Harbour'];
const STRINGS = { type: 'array', items: { type: 'string' } };

/** Learns one field from `[html, value]` pairs. Returns a function that gives a page's value or `{ rejected }`. */
function learnField(name, schema, pairs, { description = 'Get the record.', isOnePage = false } = {}) {
  const readPage = (html, index) =>
    readHtmlView({ url: `https://shop.example/${index}`, html: `<main><h1>${TITLES[index]}</h1>${html}</main>` });
  const examples = pairs.map(([html, value], position) => {
    const index = isOnePage ? 0 : position;
    const page = readPage(html, index);
    const values = { '/title': TITLES[index], [`/${name}`]: value };
    return { url: page.url, values, notices: [], pages: [compressPage(page)] };
  });
  const task = { description, schema: { type: 'object', properties: { title: { type: 'string' }, [name]: schema } } };
  const template = induceTemplate({ steps: [], lists: [], examples }, task);
  return (html) => {
    const page = indexPage(readPage(html, isOnePage ? 0 : TITLES.length - 1));
    const replay = replayFields(template, () => page);
    return replay.kind === 'rejected' ? { rejected: replay.reason } : new Map(replay.entries).get(`/${name}`);
  };
}

const REJECTED = { rejected: expect.any(String) };

describe('an array among other links', () => {
  const renderByline = (...people) =>
    `<p class="byline">by ${people.map((person) => person.replace(/^[^(]*\w/, '<a href="/who">$&</a>')).join(', ')}</p>`;

  test('has the members without a role, and falls back on a new role', () => {
    const replay = learnField('authors', STRINGS, [
      [renderByline('Ann Reed', 'Bo Lund (Editor)'), ['Ann Reed']],
      [renderByline('Cy Moss', 'Di Park'), ['Cy Moss', 'Di Park']],
      [renderByline('Ed Voss'), ['Ed Voss']],
    ]);
    expect(replay(renderByline('Fay Orr', 'Gus Tam (Editor)', 'Hal Ives'))).toEqual(['Fay Orr', 'Hal Ives']);
    expect(replay(renderByline('Fay Orr', 'Gus Tam (With)'))).toEqual(REJECTED);
  });

  test('omits any new role if the role of its members names the field', () => {
    const replay = learnField('authors', STRINGS, [
      [renderByline('Ann Reed (Author)', 'Bo Lund (Editor)'), ['Ann Reed']],
      [renderByline('Cy Moss (Author)', 'Di Park (Author)'), ['Cy Moss', 'Di Park']],
    ]);
    expect(replay(renderByline('Fay Orr (Author)', 'Gus Tam (Narrator)'))).toEqual(['Fay Orr']);
    expect(replay(renderByline('Fay Orr (Author)', 'Gus Tam (Co-author)'))).toEqual(REJECTED);
  });

  test.each([' (Editor)', ''])('does not drop a second member after examples that omitted "Name%s"', (role) => {
    const replay = learnField('authors', STRINGS, [
      [renderByline('Ann Reed', `Bo Lund${role}`), ['Ann Reed']],
      [renderByline('Cy Moss', `Di Park${role}`), ['Cy Moss']],
      [renderByline('Ed Voss'), ['Ed Voss']],
    ]);
    expect(replay(renderByline('Fay Orr'))).toEqual(['Fay Orr']);
    expect(replay(renderByline('Fay Orr', 'Hal Ives'))).toEqual(REJECTED);
  });
});

test('phone numbers are selected among address lines by their pattern', () => {
  const renderOffices = (...offices) =>
    `<section class="offices">${offices.map((lines) => `<div>${lines.join('<br>')}</div>`).join('')}</section>`;
  const replay = learnField('phones', STRINGS, [
    [renderOffices(['Elm Road', '555-0101'], ['Oak Lane', '555-0102', 'Fax 555-0103']), ['555-0101', '555-0102']],
    [
      renderOffices(['Unit B', 'Ash Way', '555-0111'], ['Fir Walk', '555-0112', '555-0113', 'Fax 555-0114']),
      ['555-0111', '555-0112', '555-0113'],
    ],
    [renderOffices(['Yew Close', '555-0121'], ['Box Hill', 'Fax 555-0122']), ['555-0121']],
  ]);
  const office = ['Annex', 'Bay Street', '555-0132', 'Fax 555-0133'];
  expect(replay(renderOffices(['Pine Row', '555-0131'], office))).toEqual(['555-0131', '555-0132']);
  expect(replay(renderOffices(['Pine Row', '555-0131 ext. 4'], office))).toEqual(REJECTED);
});

test('an array in unrelated elements is replayed when its first part is absent', () => {
  const renderNames = (brand, maker, tag = 'dd') =>
    `<dl><dt>Colour</dt><dd>Red</dd>${brand ? `<dt>Brand</dt><${tag}>${brand}</${tag}>` : ''}</dl><p>Made by <b class="maker">${maker}</b></p>`;
  const replay = learnField('names', STRINGS, [
    [renderNames('Alder', 'Birch'), ['Alder', 'Birch']],
    [renderNames('', 'Cedar'), ['Cedar']],
    [renderNames('Hazel', 'Larch'), ['Hazel', 'Larch']],
    [renderNames('', 'Rowan'), ['Rowan']],
  ]);
  expect(replay(renderNames('Maple', 'Aspen'))).toEqual(['Maple', 'Aspen']);
  expect(replay(renderNames('', 'Aspen'))).toEqual(['Aspen']);
  expect(replay(renderNames('Maple', 'Aspen', 'div'))).toEqual(REJECTED);
});

describe('a list of tags', () => {
  const renderTags = (...tags) => `<ul class="tags">${tags.map((tag) => `<li>${tag}</li>`).join('')}</ul>`;
  const pairs = [
    ['red', 'blue'],
    ['green', 'pink', 'grey'],
  ].map((tags) => [renderTags(...tags), tags]);

  test('falls back on a repeated or struck member', () => {
    const replay = learnField('tags', STRINGS, pairs);
    expect(replay(renderTags('teal', 'gold'))).toEqual(['teal', 'gold']);
    expect(replay(renderTags('teal', 'gold', 'teal'))).toEqual({ rejected: '/tags has a repeated member' });
    expect(replay(renderTags('teal', '<s>gold</s>'))).toEqual(REJECTED);
  });

  test('is not learned if the task has a condition that every example met', () => {
    const replay = learnField('tags', STRINGS, pairs, { description: 'Get only the colours in stock.' });
    expect(replay(renderTags('teal', 'gold'))).toEqual(REJECTED);
  });

  test('is not learned as a position from repeats of one page', () => {
    const pair = [renderTags('red', 'blue'), ['red']];
    const replay = learnField('tags', STRINGS, [pair, pair, pair], { isOnePage: true });
    expect(replay(renderTags('blue', 'red'))).toEqual(REJECTED);
  });
});

test('a sale price falls back in markup that held other amounts', () => {
  const renderOffer = (price, notice) => `<p class="price">$${price}</p><div>${notice}</div>`;
  const replay = learnField('price', { type: 'number' }, [
    [renderOffer(20, 'Delivery $4'), 20],
    [renderOffer(31, 'Gift wrap $2'), 31],
  ]);
  expect(replay(renderOffer(45, 'Engraving $6'))).toBe(45);
  expect(replay(renderOffer(45, 'Now $30'))).toEqual(REJECTED);
});

test('a date is replayed in another month', () => {
  const renderDate = (date) => `<p class="posted">Posted ${date}</p>`;
  const replay = learnField('posted', { type: 'string', format: 'date' }, [
    [renderDate('March 3, 2026'), '2026-03-03'],
    [renderDate('March 19, 2026'), '2026-03-19'],
  ]);
  expect(replay(renderDate('April 2, 2026'))).toBe('2026-04-02');
});

test('a value that includes its label falls back on another label or a placeholder', () => {
  const renderFacts = (fact) => `<ul><li>${fact}</li></ul><aside>Press: see our partners</aside>`;
  const facts = ['Press: Alder House', 'Press: Birch Books', 'Press: Cedar Editions'];
  const replay = learnField(
    'imprint',
    { type: 'string' },
    facts.map((fact) => [renderFacts(fact), fact]),
  );
  expect(replay(renderFacts('Press: Hazel Print'))).toBe('Press: Hazel Print');
  for (const fact of ['Cover: Soft Linen', 'Press: --']) expect(replay(renderFacts(fact))).toEqual(REJECTED);
});

test('a label is still required after an example that had it twice', () => {
  const renderSources = (...paths) => paths.map((path) => `<p><b>Source:</b> <a href="/file">${path}</a></p>`).join('');
  const replay = learnField('path', { type: 'string' }, [
    [renderSources('lib/tide'), 'lib/tide'],
    [renderSources('lib/orchard'), 'lib/orchard'],
    [renderSources('lib/bridge', 'lib/arch'), 'lib/bridge'],
  ]);
  expect(replay(renderSources('lib/harbour'))).toBe('lib/harbour');
  expect(replay('<p>See <a href="/file">docs/harbour</a></p>')).toEqual(REJECTED);
});

test('a marked value may equal a text that every example had', () => {
  const renderBrand = (brand, related) => `<p class="brand">${brand}</p><aside>${related}</aside>`;
  const replay = learnField('brand', { type: 'string' }, [
    [renderBrand('Alder', 'Rowan'), 'Alder'],
    [renderBrand('Birch', 'Rowan'), 'Birch'],
  ]);
  expect(replay(renderBrand('Rowan', 'Cedar'))).toBe('Rowan');
});

test('an audit distinguishes "C++" from "C"', () => {
  expect(findDifferences({ language: 'C++' }, { language: 'C' })).toEqual(['/language']);
});
