import { describe, expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import Papa from 'papaparse';
import { toCsv, toRecords } from '../src/sdk.ts';

describe('CSV', () => {
  test('merges each list item with the other fields, prefixing duplicate keys', () => {
    const result = { name: 'Shop', plans: [{ name: 'A', price: { usd: -1 }, tags: ['x'] }, { name: 'B' }] };
    expect(toCsv(toRecords(result))).toBe(
      '\uFEFFname,plans.name,price.usd,tags\r\nShop,A,-1,"[""x""]"\r\nShop,B,,\r\n',
    );
  });

  test('keeps the other fields if the list is empty', () => {
    expect(toRecords({ name: 'Shop', plans: [] })).toEqual([{ name: 'Shop', plans: [] }]);
  });

  test('every cell round-trips, and none starts with a formula character', async () => {
    const text = fc.string({ unit: fc.constantFrom(...'=+-@\t\r\n ",;aé'.split('')), minLength: 1 });
    await fc.assert(
      fc.property(text, text, (key, value) => {
        const [[heading], [cell]] = Papa.parse(toCsv([{ [key]: value }]), { delimiter: ',', newline: '\r\n' }).data;
        expect([heading, cell].map((parsedCell) => parsedCell.replace(/^'/, ''))).toEqual([key, value]);
        expect([heading, cell].filter((parsedCell) => /^\s*[=+@-]/.test(parsedCell))).toEqual([]);
      }),
      { seed: 7, numRuns: 300 },
    );
  });
});
