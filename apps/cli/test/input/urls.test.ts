import { describe, expect, test } from '@jest/globals';
import { buildWorkbook } from '@trawl/testkit/office';
import { readUrlList } from '../../src/input/urls.ts';
import { writeInputFile } from './input-file.ts';

describe('a URL list', () => {
  test('exported from a spreadsheet parses to the canonical URLs', async () => {
    const path = await writeInputFile(
      '\uFEFFURL;;\r\n# shops\r\n a.example/x ;;\r\n;;\r\n"https://b.example/?q=1,2";;\r\n',
    );
    expect(await readUrlList(path)).toEqual(['https://a.example/x', 'https://b.example/?q=1,2']);
  });

  test.each([
    ['other columns', 'Shop,URL,Remarks\nA,a.example/x,checked\nC,,none yet\nB,"https://b.example/?q=1,2",\n'],
    ['XLSX format', buildWorkbook({ Shops: { rows: [['a.example/x'], ['https://b.example/?q=1,2']] } })],
    ['quoted cells', '"url","note"\n"a.example/x","new"\n"https://b.example/?q=1,2",""\n'],
    ['a title and a hint for Excel', 'sep=;\nOur shops\n\nurl\na.example/x\n"https://b.example/?q=1,2"\n'],
  ])('in a table with %s parses to the canonical URLs', async (_name, content) => {
    expect(await readUrlList(await writeInputFile(content))).toEqual([
      'https://a.example/x',
      'https://b.example/?q=1,2',
    ]);
  });

  test.each(['https://a.example/x, our shop', '"https://a.example/x"\t"our shop"'])(
    'rejects %j instead of including the second cell in the URL',
    async (line) => {
      await expect(readUrlList(await writeInputFile(line))).rejects.toThrow('head their column "url"');
    },
  );

  test('with two URLs on a line is rejected with the line number', async () => {
    await expect(
      readUrlList(await writeInputFile('a.example\nhttps://b.example/, https://c.example/')),
    ).rejects.toThrow('line 2');
  });
});
