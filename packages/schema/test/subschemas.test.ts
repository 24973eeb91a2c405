import { expect, test } from '@jest/globals';
import { listPropertyNames } from '../src/subschemas.ts';

test('lists the property names of nested schemas in document order', () => {
  const schema = {
    properties: { rows: { items: { anyOf: [{ properties: { price: {} } }] } }, total: {} },
    $defs: { seller: { properties: { phone: {} } } },
  };
  expect(listPropertyNames(schema)).toEqual(['rows', 'total', 'price', 'phone']);
});

test('does not treat example data or a property named "properties" as a schema', () => {
  const schema = { properties: { properties: { type: 'object' } }, examples: [{ properties: { area: 1 } }] };
  expect(listPropertyNames(schema)).toEqual(['properties']);
});
