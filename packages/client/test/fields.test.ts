import { describe, expect, test } from '@jest/globals';
import { schemaFromFields } from '../src/sdk.ts';

describe('schemaFromFields', () => {
  test('accepts irregular whitespace, case and separators', () => {
    expect(schemaFromFields(' full name ,price : Number; tags:[],').properties).toEqual({
      'full name': { type: ['string', 'null'] },
      price: { type: ['number', 'null'] },
      tags: { type: 'array', items: { type: 'string' } },
    });
    expect(schemaFromFields('a', { list: true }).properties.items.items).toEqual(schemaFromFields('a'));
  });

  test.each([
    ['', 'at least one'],
    ['a, a', 'twice'],
    ['a:money', 'unknown type "money"'],
    [':number', 'no name'],
  ])('rejects "%s" with the cause', (fields, expectedMessage) =>
    expect(() => schemaFromFields(fields)).toThrow(expectedMessage),
  );
});
