import { isJsonObject, type Json } from '@trawl/contract/json';
import type { SchemaNode } from '@trawl/schema/schema-node';
import { getMembers } from '../locators/fit-field.ts';
import type { ListField } from '../locators/list-locator.ts';
import type { ExampleValue, Scalar, ValueFormat, ValueType } from '../locators/locator.ts';
import { MappingError, type Rule } from './mapping.ts';

/** The properties of example items, by dotted name. */
export interface ExampleFields {
  /** Scalars and arrays of scalars that at least one example has. */
  fields: ListField[];
  /** Arrays of objects, with each example's members. */
  nestedArrays: { name: string; itemSchema: SchemaNode; values: Json[][] }[];
  /** Properties that are null or absent in every example. */
  emptyNames: string[];
}

/** The field name for an array whose items are scalars. */
const SCALAR_ITEM_NAME = 'value';

/** Flattens `examples`, which are items of an array with `itemSchema`, into one field per leaf property. */
export function flattenExamples(examples: Json[], itemSchema: SchemaNode): ExampleFields {
  const result: ExampleFields = { fields: [], nestedArrays: [], emptyNames: [] };

  function addProperty(name: string, values: Json[], schemaNode: SchemaNode): void {
    const members = values.flat();
    if (values.some(isJsonObject)) {
      const objects = values.map((value) => (isJsonObject(value) ? value : {}));
      const exampleKeys = objects.flatMap((object) => Object.keys(object));
      const unknownKey = exampleKeys.find((key) => !schemaNode.propertyNames.includes(key));
      if (unknownKey !== undefined && schemaNode.propertyNames.length > 0)
        throw new MappingError(
          `The examples have "${unknownKey}", but the schema has only ${schemaNode.propertyNames.join(', ')}.`,
        );
      for (const key of new Set([...schemaNode.propertyNames, ...exampleKeys])) {
        const propertyValues = objects.map((object) => (Object.hasOwn(object, key) ? (object[key] ?? null) : null));
        addProperty(name ? `${name}.${key}` : key, propertyValues, schemaNode.getProperty(key));
      }
    } else if (members.some(isJsonObject)) {
      const arrays = values.map((value) => (Array.isArray(value) ? value : []));
      result.nestedArrays.push({ name, itemSchema: schemaNode.getItems(), values: arrays });
    } else {
      const field = createField(name || SCALAR_ITEM_NAME, values, schemaNode);
      if (field.values.some((value) => getMembers(value).length > 0)) result.fields.push(field);
      else result.emptyNames.push(field.name);
    }
  }

  addProperty('', examples, itemSchema);
  return result;
}

/** Returns the rules that read `columns` of a located set, and that give null for `emptyNames`. */
export function createColumnRules(
  columns: (ValueFormat & { name: string })[],
  emptyNames: string[],
): Record<string, Rule> {
  return Object.fromEntries([
    ...emptyNames.map((name): [string, Rule] => [name, { value: null }]),
    ...columns.map((column): [string, Rule] => [column.name, { from: column.name, ...createFormatRule(column) }]),
  ]);
}

/** Flattens `members`, which belong to the array of objects `name`. */
export function flattenMembers(
  { name, itemSchema }: ExampleFields['nestedArrays'][number],
  members: Json[],
): ExampleFields {
  const memberFields = flattenExamples(members, itemSchema);
  if (memberFields.nestedArrays.length > 0)
    throw new MappingError(`The items of ${name} have arrays of objects, which cannot be given by example.`);
  return memberFields;
}

/** Returns the conversion options that the examples of a field have determined. */
export function createFormatRule({ type, decimal, dateOrder }: ValueFormat): Rule {
  return { take: 'text', ...(type === 'number' && decimal && { decimal }), ...(dateOrder && { date: dateOrder }) };
}

export function createField(name: string, values: Json[], schemaNode: SchemaNode): ListField {
  const isArray = schemaNode.type === 'array' || values.some((value) => Array.isArray(value));
  const isScalar = (value: Json): value is Scalar => typeof value !== 'object' && value !== '';
  const type = getValueType(isArray ? schemaNode.getItems() : schemaNode, values.flat().find(isScalar));
  const toExampleValue = (value: Json): ExampleValue => {
    const members = [value]
      .flat()
      .filter(isScalar)
      .map((member) => coerceScalar(member, type));
    return members.length === 0 ? null : isArray ? members : (members[0] ?? null);
  };
  return { name, type, isArray, values: values.map(toExampleValue) };
}

function getValueType({ type, format }: SchemaNode, sample: Scalar | undefined): ValueType {
  if (format === 'date' || format === 'date-time') return format;
  const jsonType = type === 'any' ? typeof sample : type;
  return jsonType === 'number' || jsonType === 'integer' ? 'number' : jsonType === 'boolean' ? 'boolean' : 'text';
}

function coerceScalar(value: Scalar, type: ValueType): Scalar {
  if (type === 'text') return String(value);
  return type === 'number' && typeof value === 'string' && Number.isFinite(Number(value)) ? Number(value) : value;
}
