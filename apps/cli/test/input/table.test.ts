import { describe, expect, test } from '@jest/globals';
import { buildWorkbook } from '@trawl/testkit/office';
import { readTableText } from '../../src/input/read-table-text.ts';
import { parseTable } from '../../src/input/table.ts';
import { encodeUtf16, writeInputFile } from './input-file.ts';

describe('a rows file', () => {
  const parseRows = async (content) =>
    parseTable(await readTableText(await writeInputFile(content), ['name']), ['name'], 'file').rows;

  test.each([
    ['nothing unusual', 'Name,Site\n"Müller, A",a.example\nB,\n'],
    ['semicolons and a hint for Excel', 'sep=;\r\nName;Site\r\nMüller, A;a.example\r\nB;\r\n'],
    ['tabs in UTF-16', encodeUtf16('Name\tSite\r\nMüller, A\ta.example\r\nB\r\n')],
    ['Windows-1252 text', Buffer.from('Name;Site\r\nMüller, A;a.example\r\nB;\r\n', 'latin1')],
    [
      'XLSX format and a cover sheet',
      buildWorkbook({
        Cover: { rows: [['Read me']] },
        Data: { rows: [['Our list'], [], ['Name', 'Site'], ['Müller, A', 'a.example'], ['B']] },
      }),
    ],
    ['a title, padding and blank rows', 'Our list,,,\n,,,\n, Name ,Site,\n,"Müller, A", a.example,\n,,,\n,B,,\n'],
  ])('with %s parses to the same rows', async (_name, content) => {
    const rows = await parseRows(content);
    expect(rows.map((row) => row.cells)).toEqual([
      { Name: 'Müller, A', Site: 'a.example' },
      { Name: 'B', Site: '' },
    ]);
    expect(rows[0].getCell('name')).toBe('Müller, A');
  });

  test.each([
    ['firm;site\na;b', 'no column "name"; its columns seem to be ["firm","site"]'],
    ['name,site\nMüller, A,b', 'row 2 has more cells'],
    ['name,site\n"a,b', 'row 2: quoted field unterminated'],
    ['name,Name\na,b', 'two columns named'],
    ['name\n', 'no rows'],
    ['%PDF-1.4', 'neither text nor an Excel workbook'],
  ])('that is invalid is rejected with the cause (%#)', async (content, expectedMessage) => {
    await expect(parseRows(content)).rejects.toThrow(expectedMessage);
  });
});
