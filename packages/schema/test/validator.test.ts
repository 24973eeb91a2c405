import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, describe, expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { z } from 'zod';
import { createSchemaTextValidator } from '../src/text-validator.ts';
import { createSchemaValidator } from '../src/validator.ts';

const textValidator = createSchemaTextValidator();
const validator = createSchemaValidator(textValidator);
afterAll(() => textValidator.close());

const isValid = async (schema, value) => (await validator.validate(schema, value)).length === 0;
const wrapSchema = (a, rootKeywords = {}) => ({ type: 'object', properties: { a }, ...rootKeywords });
const declareDraft = (name) => ({ $schema: `https://json-schema.org/${name}/schema#` });

/** Tuples of a test name, a schema, valid values of `a`, and invalid values of `a`. */
const CASES = [
  ['draft 4 bounds', wrapSchema({ minimum: 0, exclusiveMinimum: true }, declareDraft('draft-04')), [1], [0]],
  ['draft 4 bounds, undeclared', wrapSchema({ minimum: 0, exclusiveMinimum: true }), [1], [0]],
  ['later bounds under a draft 4 label', wrapSchema({ exclusiveMinimum: 0 }, declareDraft('draft-04')), [1], [0]],
  ['draft 6', wrapSchema({ const: 1 }, declareDraft('draft-06')), [1], [2]],
  [
    'a draft 7 tuple',
    wrapSchema({ items: [{ type: 'string' }], additionalItems: false }, declareDraft('draft-07')),
    [['x']],
    [[1], ['x', 'y']],
  ],
  ['an old tuple, undeclared', wrapSchema({ items: [{ type: 'string' }] }), [['x', 1]], [[1]]],
  [
    '2019-09',
    wrapSchema({ dependentRequired: { x: ['y'] } }, declareDraft('draft/2019-09')),
    [{ x: 1, y: 1 }],
    [{ x: 1 }],
  ],
  ['a Pydantic tuple', wrapSchema({ prefixItems: [{ type: 'integer' }], type: 'array' }), [[1]], [['x']]],
  [
    'a Pydantic optional',
    wrapSchema({ anyOf: [{ type: 'string' }, { type: 'null' }], default: null }),
    ['x', null],
    [1],
  ],
  [
    'a Pydantic decimal',
    wrapSchema({ type: 'string', pattern: '^(?!^[-+.]*$)[+-]?0*\\d*\\.?\\d*$' }),
    ['1.50'],
    ['.', 'x'],
  ],
  [
    'a Pydantic tagged union',
    wrapSchema(
      {
        oneOf: [{ $ref: '#/$defs/Cat' }, { $ref: '#/$defs/Dog' }],
        discriminator: { propertyName: 'is', mapping: { cat: '#/$defs/Cat' } },
      },
      { $defs: { Cat: { properties: { is: { const: 'cat' } } }, Dog: { properties: { is: { const: 'dog' } } } } },
    ),
    [{ is: 'dog' }],
    [{ is: 'eel' }],
  ],
  [
    'a recursive Pydantic model',
    { $ref: '#/$defs/Node', $defs: { Node: wrapSchema({ type: 'array', items: { $ref: '#/$defs/Node' } }) } },
    [[{ a: [{ a: [] }] }]],
    [[{ a: [1] }]],
  ],
  ['Python patterns', wrapSchema({ pattern: '(?i)\\A(?P<code>ab)\\Z' }), ['aB'], ['AabZ']],
  [
    'Zod 4',
    z.toJSONSchema(z.object({ a: z.tuple([z.email(), z.iso.datetime().nullable(), z.url()]) })),
    [['me@example.com', null, 'https://example.com/']],
    [
      ['me', null, 'https://example.com/'],
      ['me@example.com', 'noon', 'https://example.com/'],
    ],
  ],
  [
    'Zod 3 references',
    { ...declareDraft('draft-07'), properties: { b: { type: 'integer' }, a: { $ref: '#/properties/b' } } },
    [1],
    ['x'],
  ],
  ['nullable with a type', wrapSchema({ type: 'string', nullable: true }), ['x', null], [1]],
  ['nullable false', wrapSchema({ type: 'string', nullable: false }), ['x'], [null]],
  ['a nullable enum', wrapSchema({ type: 'string', enum: ['x'], nullable: true }), ['x', null], ['y']],
  [
    'a nullable reference',
    wrapSchema(
      { nullable: true, allOf: [{ $ref: '#/components/schemas/N' }] },
      { components: { schemas: { N: { type: 'number' } } } },
    ),
    [1, null],
    ['x'],
  ],
  [
    'unknown keywords and formats',
    wrapSchema({ type: 'string', format: 'colour', 'x-order': 1, example: { id: 'x' } }),
    ['x'],
    [1],
  ],
  ['a format', wrapSchema({ format: 'date' }), ['2024-02-29'], ['2023-02-29']],
  ['an international format', wrapSchema({ format: 'iri' }), ['https://example.com/café'], ['café']],
  ['clashing identifiers', { $id: 'x', properties: { a: { $id: 'y', type: 'integer' }, b: { $id: 'y' } } }, [1], ['x']],
  [
    'an unused id with a tuple',
    wrapSchema({ id: 'a', $id: '#/properties/a', prefixItems: [{ const: 1 }] }),
    [[1]],
    [[2]],
  ],
  [
    'a reference by identifier',
    wrapSchema(
      { $ref: 'n.json' },
      { $id: 'https://example.com/root', $defs: { n: { $id: 'n.json', type: 'number' } } },
    ),
    [1],
    ['x'],
  ],
  [
    'properties named like keywords',
    wrapSchema({ id: 'a', properties: { id: { type: 'integer' }, nullable: { const: true }, $async: { const: 1 } } }),
    [{ id: 1, nullable: true }],
    [{ id: 'x' }, { nullable: false }, { $async: 2 }],
  ],
  ['keywords inside data', wrapSchema({ const: { nullable: true, id: 'x' } }), [{ nullable: true, id: 'x' }], [{}]],
  ['a needless escape beside a Unicode class', wrapSchema({ pattern: '^\\p{L}+\\-\\d$' }), ['é-1'], ['p{L}-1']],
  ['a class that only compiles without the u flag', wrapSchema({ pattern: '^[\\w-.]+$' }), ['a-b.c'], ['a b']],
  ['$async', wrapSchema({ type: 'string' }, { $async: true }), ['x'], [1]],
  ['cents', wrapSchema({ multipleOf: 0.01 }), [19.99, 1234567890.12, 0], [19.995, 1e-12]],
  ['a required name that objects inherit', wrapSchema({ required: ['constructor'] }), [{ constructor: 1 }], [{}]],
  [
    'unique items',
    wrapSchema({ uniqueItems: true }),
    [[1, '1', [1]]],
    [
      [
        { x: 1, y: 2 },
        { y: 2, x: 1 },
      ],
    ],
  ],
  [
    'no coercion and no defaults',
    wrapSchema({ properties: { n: { type: 'number', default: 1 } }, required: ['n'] }),
    [{ n: 2 }],
    [{}, { n: '2' }],
  ],
];

test.each(CASES)('%s', async (_, schema, valid, invalid) => {
  for (const a of valid) expect(await validator.validate(schema, { a })).toEqual([]);
  for (const a of invalid) expect(await validator.validate(schema, { a })).not.toEqual([]);
});

test('any amount in cents is a multiple of 0.01, and no half cent is', async () => {
  const schema = wrapSchema({ multipleOf: 0.01 });
  await fc.assert(
    fc.asyncProperty(
      fc.integer(),
      async (cents) =>
        (await isValid(schema, { a: cents / 100 })) && !(await isValid(schema, { a: (cents + 0.5) / 100 })),
    ),
    { seed: 1 },
  );
});

test('50,000 unique rows are checked within the time limit', async () => {
  const a = Array.from({ length: 50_000 }, (_, n) => ({ n, name: `Row ${n}`.repeat(5) }));
  expect(await isValid(wrapSchema({ uniqueItems: true }), { a })).toBe(true);
});

test('$id values are isolated between schemas', async () => {
  const $id = 'https://example.com/shared';
  expect(await isValid(wrapSchema({ type: 'string' }, { $id }), { a: 1 })).toBe(false);
  expect(await isValid(wrapSchema({ type: 'number' }, { $id }), { a: 1 })).toBe(true);
  await expect(validator.compile(wrapSchema({ $ref: $id }))).rejects.toThrow(`$ref ${$id} points to nothing inside`);
});

describe('the error for an invalid schema names the cause', () => {
  test.each([
    [wrapSchema({ type: 'text' }), /^invalid json_schema: #\/properties\/a\/type must be/],
    [wrapSchema({ $ref: '#/$defs/missing' }), /\$ref #\/\$defs\/missing points to nothing/],
    [wrapSchema({ pattern: '(' }), /Invalid regular expression/],
    [{ type: 'object', allOf: [{ $ref: '#' }] }, /cycle/],
    [wrapSchema({ $ref: '#/$defs/x' }, { $defs: { x: { $ref: '#/$defs/y' }, y: { $ref: '#/$defs/x' } } }), /cycle/],
  ])('%j', async (schema, message) => {
    await expect(validator.compile(schema)).rejects.toThrow(message);
  });

  test('a cycle that only a value reaches', async () => {
    const schema = wrapSchema({ anyOf: [{ $ref: '#/properties/a' }] });
    await expect(validator.validate(schema, { a: 1 })).rejects.toThrow(/^invalid json_schema: .*cycle/);
  });
});

test('patterns with catastrophic backtracking time out without blocking a later validation', async () => {
  const completionOrder = [];
  const slowValidations = [1, 2, 3].map((n) =>
    validator
      .validate(wrapSchema({ pattern: '^(a+)+$', title: `${n}` }), { a: `${'a'.repeat(50)}!` })
      .catch(({ message }) => completionOrder.push(message)),
  );
  completionOrder.push(await isValid(wrapSchema({ type: 'string' }), { a: 'x' }));
  await Promise.all(slowValidations);
  expect(await isValid(wrapSchema({ pattern: '^(a+)+$', title: '1' }), { a: 'a'.repeat(51) })).toBe(true);
  expect(completionOrder).toEqual([true, ...Array(3).fill(expect.stringMatching(/^invalid json_schema: .*too long/))]);
});

test('reports all violations in order for a long array of invalid rows under nested references', async () => {
  const $defs = {
    price: { type: 'number' },
    row: { properties: { price: { $ref: '#/$defs/price' } }, required: ['name'] },
  };
  const schema = wrapSchema({ items: { $ref: '#/$defs/row' } }, { $defs });
  const violations = await validator.validate(schema, { a: Array(50_000).fill({ price: 'free' }) });
  expect(violations.map(({ instancePath }) => instancePath).join()).toBe(
    Array.from({ length: 50_000 }, (_, row) => `/a/${row},/a/${row}/price`).join(),
  );
});

test('a reference that fails in one branch of a union preserves earlier violations', async () => {
  const $defs = { text: { type: 'string' }, named: { type: 'object', properties: { name: { $ref: '#/$defs/text' } } } };
  const schema = wrapSchema({ items: { anyOf: [{ $ref: '#/$defs/named' }, { type: 'null' }] } }, { $defs });
  const violations = await validator.validate(schema, { a: [null, 1, null, { name: 'x' }, 2] });
  expect([...new Set(violations.map(({ instancePath }) => instancePath))]).toEqual(['/a/1', '/a/4']);
});

test('a validator closes at any stage of its thread’s start-up', async () => {
  const closeAfter = async (delayMs) => {
    const startingValidator = createSchemaTextValidator();
    await sleep(delayMs);
    return startingValidator.close().then(() => delayMs);
  };
  const delaysMs = [0, 50, 100, 150, 200, 300];
  expect(await Promise.all(delaysMs.map(closeAfter))).toEqual(delaysMs);
});
