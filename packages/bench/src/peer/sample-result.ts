import { isJsonObject, type Json } from '@trawl/contract/json';

/** Builds a minimal value that is valid against a simple `schema`, using `text` for every string. */
export function buildSampleResult(schema: Json | undefined, text: string): Json {
  if (!isJsonObject(schema)) return null;
  const { type, properties, items, anyOf, enum: choices } = schema;
  if (Array.isArray(choices)) return choices[0] ?? null;
  if (Array.isArray(anyOf)) return buildSampleResult(anyOf[0], text);
  const [primaryType, secondaryType] = [type].flat();
  if (schema.format && secondaryType === 'null') return null;
  if (primaryType === 'array') return [buildSampleResult(items, text)];
  if (primaryType === 'string') return text;
  if (primaryType === 'number' || primaryType === 'integer') return 1;
  if (primaryType === 'boolean') return true;
  const fields = Object.entries(isJsonObject(properties) ? properties : {});
  return Object.fromEntries(fields.map(([name, field]) => [name, buildSampleResult(field, text)]));
}
