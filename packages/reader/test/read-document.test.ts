import { describe, expect, test } from '@jest/globals';
import { createIdRegistry } from '../src/ids.ts';
import { readDocument } from '../src/read-document.ts';
import { readView, tryReadDocument } from './documents/read-view.ts';
import { getCells, getRows, repeatHtml } from './helpers.ts';

describe('CSV', () => {
  const CLEAN_CSV = 'name,town,price\nZoë,"Hull, UK",12\nBob,Oslo,7\n';

  test.each([
    ['clean', CLEAN_CSV],
    ['with a byte-order mark and CRLF', `\ufeff${CLEAN_CSV.replaceAll('\n', '\r\n')}`],
    ['in UTF-16 with tabs', Buffer.from('\ufeffname\ttown\tprice\nZoë\tHull, UK\t12\nBob\tOslo\t7', 'utf16le')],
    ['in Windows-1252', Buffer.from(CLEAN_CSV, 'latin1')],
    ['with semicolons', 'name;town;price\nZoë;Hull, UK;12\nBob;Oslo;7'],
    ['with a sep= line', 'sep=;\nname;town;price\nZoë;Hull, UK;12\nBob;Oslo;7'],
    [
      'with a title, gaps, a total and a note',
      'Prices, March\n\nname,town,price\nZoë,"Hull, UK",12\n,,\nBob,Oslo,7\nTotal,,19\nSource: us',
    ],
    ['below comments', `# Shop: Hull, UK, north\n# Prices: net, in €, rounded\n${CLEAN_CSV}`],
    ['with a separator after each row but the header', 'name,town,price\nZoë,"Hull, UK",12,\nBob,Oslo,7,\n'],
    ['with a labelled row of units', 'name,town,price\nUnit,,EUR/kg\nZoë,"Hull, UK",12\nBob,Oslo,7\n'],
    ['with padding and a row of units', 'Prices,,,,\n,name,town,price,\n,,,€,\n,Zoë,"Hull, UK", 12 ,\n,Bob,Oslo,7,\n'],
  ])('%s yields the same records', async (_, content) => {
    expect(getRows((await readView(content, 'text/csv')).recordSets[0])).toEqual([
      { name: 'Zoë', town: 'Hull, UK', price: '12' },
      { name: 'Bob', town: 'Oslo', price: '7' },
    ]);
  });

  test('is detected by file extension, renders its title row, and keeps the first row if it has no header', async () => {
    const view = await readView('Stock\nfig,2\npecan,3\n', 'application/octet-stream', 'stock.csv');
    expect(view.text).toBe('Stock\n[R1 2 records: column 1 | column 2]\nfig | 2\npecan | 3\n[/R1]');
  });

  test('is detected in text/plain content, and prose is not parsed as CSV', async () => {
    expect(getRows((await readView(CLEAN_CSV, 'text/plain')).recordSets[0])).toHaveLength(2);
    expect((await readView('Dear Bo, hello.\nWell, we left.\nYours, Al', 'text/plain')).recordSets).toEqual([]);
    expect((await readView(`${'10:00,1 up\n'.repeat(30)}10:01,"down`, 'text/plain')).text).toContain('"down');
  });

  test.each([',', '\t'])('keeps all rows after an unbalanced quote (%j)', async (separator) => {
    const table = 'title,year\n"Weird Al" Live,1999\nPlain,2000\nSay "hi",1981\n'.replaceAll(',', separator);
    const titles = getRows((await readView(table, 'text/csv')).recordSets[0]).map(({ title }) => title);
    expect(titles).toEqual(['"Weird Al" Live', 'Plain', 'Say "hi"']);
  });

  test.each([
    ['depth,mass\nm,kg\n1,2\n3,4', 2],
    ['name,size\nfig,m\npecan,3\nlime,4', 3],
  ])('distinguishes a row of units from a record (%#)', async (content, recordCount) => {
    expect((await readView(content, 'text/csv')).recordSets[0].records).toHaveLength(recordCount);
  });

  test('keeps a last row that has only its first value', async () => {
    expect(getRows((await readView('name,price\nfig,2\npecan,\n', 'text/csv')).recordSets[0]).at(-1)).toEqual({
      name: 'pecan',
    });
  });

  test.each([
    ['a,b\n1,"2\n3,4', /Row 2 .* quote/],
    ['a,b\n"1" x,2\n"3,5",4\n', /Row 2 .* quote/],
    [`a,b\n${'1,1\n'.repeat(1_500_001)}`, /more than 3000000 cells/],
  ])('reports the cause if it is unreadable (%#)', async (content, cause) => {
    expect(await tryReadDocument(content, 'text/csv')).toEqual({
      kind: 'unreadable',
      message: expect.stringMatching(cause),
    });
  });
});

describe('JSON', () => {
  test.each([
    ['is the header if it has only names', ['town', 'people'], ['town', 'people'], 3],
    ['is a record if it has a missing-value placeholder', ['Bath', 'N/A'], ['column 1', 'column 2'], 4],
  ])('the first of several arrays %s', async (_name, first, fields, count) => {
    const [set] = (await readView(JSON.stringify([first, ['Hull', '12'], ['Oslo', 7], ['Turku', null]]))).recordSets;
    expect(set.fields.map(({ name }) => name)).toEqual(fields);
    expect(set.records).toHaveLength(count);
  });

  test('yields records with typed values, and other values as pairs', async () => {
    const view = await readView(
      '{"links":{"next":"https://example.com/2"},"items":[{"id":12345678901234567890,"size":{"cm":1.5},"tags":["a","b"]},{"id":2}]}',
      'text/plain',
    );
    const [set] = view.recordSets;
    expect(set?.records[0]?.cells.map((cell) => cell?.value)).toEqual(['12345678901234567890', 1.5, ['a', 'b']]);
    expect(getCells(set, 'size.cm')[1]).toBeNull();
    expect(view.data.labelledValues).toEqual([{ label: 'links.next', value: 'https://example.com/2' }]);
    expect(view.text).toContain('links.next: https://example.com/2[L1]');
  });

  test('supports JSON Lines and records keyed by id', async () => {
    expect(getRows((await readView('{"a":1}\r\n{"a":2}\r\n')).recordSets[0])).toEqual([{ a: '1' }, { a: '2' }]);
    expect(
      getRows((await readView(`{${repeatHtml(5, (n) => `"k${n}":{"a":${n}},`).slice(0, -1)}}`)).recordSets[0])[4],
    ).toEqual({
      _key: 'k5',
      a: '5',
    });
  });

  test('yields a separate record set for nested records', async () => {
    const shops = [1, 2, 3, 4].map((n) => ({ shop: `S${n}`, items: [{ name: `A${n}` }, { name: `B${n}` }] }));
    const { recordSets } = await readView(JSON.stringify(shops));
    expect(getRows(recordSets.find(({ label }) => label === 'items'))[2]).toEqual({ 'parent.shop': 'S2', name: 'A2' });
  });

  test('is rendered as text with a warning if malformed, and rejected if nested too deeply', async () => {
    expect((await readView('{"a": 1,', 'application/json')).text).toMatch(/^\[.*truncated.*\]\n\{"a": 1,$/);
    expect(await tryReadDocument(`${'['.repeat(100_000)}${']'.repeat(100_000)}`)).toMatchObject({
      message: expect.stringContaining('nested'),
    });
  });
});

test('XML is decoded in its declared encoding and yields repeated elements as records', async () => {
  const xml = `<?xml version="1.0" encoding="ISO-8859-2"?><feed><title>T</title>
    <item id="1"><name>\xb3 &amp; b</name></item><item id="2"><name><![CDATA[<c>]]></name><note>so <b>very</b> good</note></item></feed>`;
  expect(getRows((await readView(Buffer.from(xml, 'latin1'), 'application/xml')).recordSets[0])).toEqual([
    { '@id': '1', name: 'ł & b' },
    { '@id': '2', name: '<c>', note: 'so very good' },
  ]);
});

describe('XML', () => {
  test('is rejected if truncated', async () => {
    const result = await tryReadDocument('<list><item>100</item><item>2', 'text/xml');
    expect(result).toEqual({ kind: 'unreadable', message: expect.stringContaining('is truncated') });
  });

  test('keeps child elements in mixed content', async () => {
    const { text } = await readView('<item>Desk<price>7</price><stock count="3"/></item>', 'text/xml');
    expect(text).toBe('item.price: 7\nitem.stock.@count: 3\nitem.text: Desk 7');
  });

  test('keeps the order of interleaved elements', async () => {
    const { text } = await readView('<law><h>One</h><p>a</p><p>b</p><h>Two</h><p>c</p></law>', 'text/xml');
    expect(text).toContain('h: One; p: a; p: b; h: Two; p: c');
  });
});

test('text is decoded with the Content-Type charset, and page view notation is escaped', async () => {
  const bytes = Buffer.concat([Buffer.from([0x93, 0xfa, 0x96, 0x7b]), Buffer.from(' [L1]')]);
  expect((await readView(bytes, 'text/plain; charset="Shift_JIS"')).text).toBe('日本 \\[L1]');
});

test('a binary file is rejected with its content type', async () => {
  expect(await tryReadDocument(new Uint8Array(64), 'application/zip')).toMatchObject({
    message: expect.stringContaining('application/zip'),
  });
});

test('undeclared Shift_JIS is detected, and a few accented names remain Windows-1252', async () => {
  const japanese = Buffer.from('82b182ea82cd93fa967b8cea82cc95b68fcd82c582b78142', 'hex');
  expect((await readView(japanese, 'text/plain')).text).toBe('これは日本語の文章です。');
  const spanish = 'nombre ciudad\nPeña A Coruña\nMuñoz Logroño';
  expect((await readView(Buffer.from(spanish, 'latin1'), 'text/plain')).text).toBe(spanish);
});

test('documents that are read concurrently allocate their ids from the same registry', async () => {
  const ids = createIdRegistry();
  const knownId = ids.getIdForUrl('https://example.com/known', 'L');
  const readList = (name) => {
    const bytes = Buffer.from(JSON.stringify([name, 'known'].map((path) => ({ url: `https://example.com/${path}` }))));
    return readDocument({ bytes, contentType: undefined, url: 'https://example.com/' }, { ids });
  };
  const [, { view }] = await Promise.all([readList('a'), readList('b')]);
  expect(view.text).toBe(
    `[R2 2 records: url]\nhttps://example.com/b[L3]\nhttps://example.com/known[${knownId}]\n[/R2]`,
  );
  expect(ids.resolveUrl('L3')).toBe('https://example.com/b');
});

test('a small JSON document whose view exceeds the maximum string length is refused', async () => {
  const entries = Array.from({ length: 4000 }, (_, index) => [`a${index}`, { b: index, [`c${index}`]: [index] }]);
  const bytes = Buffer.from(JSON.stringify({ ['k'.repeat(100_000)]: Object.fromEntries(entries) }));
  const source = { bytes, contentType: 'application/json', url: 'https://example.com/' };
  expect(await readDocument(source, { ids: createIdRegistry() })).toMatchObject({ kind: 'unreadable' });
});
