import { isJsonObject, type JsonObject } from '@trawl/contract/json';
import type { Evidence } from '@trawl/contract/trace';
import { listPropertyNames, listSubschemas } from '@trawl/schema/subschemas';

/** A subschema without `type` that has one of these keywords is not an array unless a nested subschema is. */
const CONSTRAINING_KEYWORDS = ['$ref', 'anyOf', 'oneOf', 'allOf', 'enum', 'const', 'properties'];

export interface Task {
  description: string;
  schema: JsonObject;
  seeds: string[];
  /** A canonical BCP 47 language tag. */
  locale?: string;
  /** An IANA time zone name. */
  timezone?: string;
  /** Maximum input plus output tokens that the caller allows. The operator's limit applies if it is lower. */
  tokenBudget?: number;
  /** The seed is one of many pages that are asked the same question. The agent cannot search. */
  isCrawlPage?: boolean;
}

export interface Answer {
  result: JsonObject;
  evidence: Evidence[];
  sources: string[];
}

/**
 * The lists that a schema can hold. `values`: only arrays of scalars beside other properties, such as a book's authors,
 * which are usually short. `records`: any other array, or an unconstrained value that could be one.
 */
export type ListKind = 'none' | 'values' | 'records';

export function getListKind({ schema }: Task): ListKind {
  const listSchemas = listSubschemas(schema).filter(mayBeList);
  if (listSchemas.length === 0) return 'none';
  return listSchemas.every(hasScalarItems) && listPropertyNames(schema).length > 1 ? 'values' : 'records';
}

function mayBeList(subschema: JsonObject): boolean {
  const { type, properties, items } = subschema;
  const types = [type].flat();
  const propertySchemas = isJsonObject(properties) ? Object.values(properties) : [];
  if (types.includes('array') || items !== undefined || propertySchemas.includes(true)) return true;
  if (types.includes('object')) return propertySchemas.length === 0;
  return type === undefined && !CONSTRAINING_KEYWORDS.some((keyword) => keyword in subschema);
}

function hasScalarItems({ items }: JsonObject): boolean {
  const types = isJsonObject(items) ? [items.type].flat() : [undefined];
  return types.every((type) => type !== undefined && type !== 'object' && type !== 'array');
}
