import { describe, expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { formatSchema } from '../../src/form/draft.ts';
import { parseSchema } from '../../src/form/parse-schema.ts';
import { PROPERTY_OPTIONS, resultArbitrary } from '../arbitraries.ts';

describe('the schema editor', () => {
  const buildSchemaText = (line) => `{\n  "type": "object",\n${line}\n}`;

  test.each([
    ['a missing comma', '{\n  "type": "object"\n  "title": "x"\n}', /^Line 3, column 3: a comma is missing/],
    ['single quotes', buildSchemaText("  'title': 'x'"), /^Line 3, column 3: JSON takes straight double quotes/],
    [
      'curly quotes',
      buildSchemaText('  “title”: “x”'),
      /^Line 3, column 3: JSON takes straight double quotes \("\), not “/,
    ],
    ["Python's True", buildSchemaText('  "uniqueItems": True'), /^Line 3, column 18: True is not JSON/],
    ['an open string', buildSchemaText('  "title": "x'), /^Line 3, .*no closing quote/],
    ['a lone backslash', buildSchemaText('  "pattern": "\\d+"'), /^Line 3, .*written twice/],
    ['an open brace', '{"type": "object"', /^Line 1, .*closing \} is missing/],
    ['a list at the top', '{\n"type": "array"}', /^Line 2, .*put the list in one of its properties/],
    ['an example in place of a schema', '{"name": "Ada"}', /^Line 1, .*must have "type": "object"/],
    ['an unknown type', buildSchemaText('"properties": {"a": {"items": {"type": "text"}}}'), /^Line 3, .*not a type/],
    ['a bare type', buildSchemaText('"properties": {"a": "string"}'), /^Line 3, column 21: a schema such as/],
    ['a repeated name', buildSchemaText('"properties": {"a": {},\n"a": {}}'), /^Line 4, .*"a" appears twice/],
    ['a name in place of a list', buildSchemaText('"required": "name"'), /^Line 3, .*must be a list of property names/],
    ['a misspelled keyword', buildSchemaText('"propertes": {}'), /^Line 3, .*did you mean "properties"\?$/],
    ['a keyword in snake case', buildSchemaText('"items": {"max_length": 3}'), /did you mean "maxLength"/],
    [
      'a misspelled required name',
      buildSchemaText('"properties": {"name": {}}, "required": ["nmae"]'),
      /"nmae" is required, but .*"name"\?$/,
    ],
    ['a property outside properties', buildSchemaText('"price": {"type": "number"}'), /belongs inside "properties"/],
    ['a quoted number', buildSchemaText('"minProperties": "1"'), /must be a number/],
    ['nothing', ' \n', /the schema is empty/],
  ])('reports the line and the cause of %s', (_name, text, message) => {
    expect(() => parseSchema(text)).toThrow(message);
  });

  test('reads a schema pasted with a byte-order mark, comments, no-break spaces and trailing commas', () => {
    const pasted = '\ufeff{\r\n\u00a0\u00a0"type": "object", // the root\r\n  "title": "a\u00a0b",\r\n}';
    expect(parseSchema(pasted)).toEqual({ type: 'object', title: 'a\u00a0b' });
  });

  test('treats keys of `properties` as property names even if they match keywords', () => {
    const schema = '{"type":"object","properties":{"type":{"type":["string","null"]},"items":true,"__proto__":{}}}';
    expect(JSON.stringify(parseSchema(schema))).toBe(schema);
  });

  test.each([
    { 'x-type': 'a', markdownDescription: 'b', units: 'kg', name: 'c' },
    { properties: { a: {} }, required: ['a', 'b'], allOf: [{ properties: { b: {} } }] },
    { properties: { a: {}, b: {} }, oneOf: [{ properties: { a: { const: 1 } }, required: ['b'] }] },
  ])('accepts %j', (keywords) => {
    const schema = { type: 'object', ...keywords };
    expect(parseSchema(JSON.stringify(schema))).toEqual(schema);
  });

  test('round-trips a formatted schema', async () => {
    await fc.assert(
      fc.property(resultArbitrary, (value) => {
        const schema = { type: 'object', default: value };
        expect(JSON.stringify(parseSchema(formatSchema(schema)))).toBe(JSON.stringify(schema));
      }),
      PROPERTY_OPTIONS,
    );
  });
});
