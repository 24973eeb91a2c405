import type { JsonObject } from '@trawl/contract/json';
import { TrawlError } from './errors.ts';

const FIELD_TYPES = new Map<string, { type: string; format?: string }>([
  ['string', { type: 'string' }],
  ['number', { type: 'number' }],
  ['integer', { type: 'integer' }],
  ['boolean', { type: 'boolean' }],
  ['date', { type: 'string', format: 'date' }],
  ['url', { type: 'string', format: 'uri' }],
  ['email', { type: 'string', format: 'email' }],
]);

/**
 * Converts a field list such as `name, price:number, tags:string[]` to a JSON Schema in which scalar fields are nullable.
 * If `list` is true, the schema has one property, `items`, an array of those objects.
 */
export function schemaFromFields(fields: string, { list = false }: { list?: boolean | undefined } = {}): JsonObject {
  const entries = fields
    .split(/[,;\n，]/)
    .filter((field) => field.trim())
    .map(parseField);
  const names = entries.map(([name]) => name);
  const duplicateName = names.find((name, index) => names.indexOf(name) !== index);
  if (names.length === 0) throw new TrawlError('INVALID_INPUT', 'name at least one field, as in "name, price:number"');
  if (duplicateName) throw new TrawlError('INVALID_INPUT', `the field "${duplicateName}" is named twice`);

  const object = { type: 'object', properties: Object.fromEntries(entries), required: names };
  return list
    ? { type: 'object', properties: { items: { type: 'array', items: object } }, required: ['items'] }
    : object;
}

function parseField(field: string): [string, JsonObject] {
  const [name = '', ...rest] = field.split(':').map((part) => part.trim());
  const typeName = rest.join(':').toLowerCase() || 'string';
  const scalar = FIELD_TYPES.get(typeName.replace(/\s*\[\]$/, '') || 'string');
  if (!name) throw new TrawlError('INVALID_INPUT', `the field "${field.trim()}" has no name`);
  if (!scalar) {
    const supportedTypes = [...FIELD_TYPES.keys()].join(', ');
    throw new TrawlError(
      'INVALID_INPUT',
      `the field "${name}" has the unknown type "${typeName}"; use ${supportedTypes}, or one of them with []`,
    );
  }
  return [
    name,
    typeName.endsWith('[]') ? { type: 'array', items: scalar } : { ...scalar, type: [scalar.type, 'null'] },
  ];
}
