type Schema = Record<string, unknown>;

const COPIED_KEYWORDS = new Set(['type', 'description', 'required', 'minItems', 'maxItems', 'minimum', 'maximum']);
const ANY_VALUE_SCHEMA = { anyOf: ['object', 'string', 'number', 'boolean'].map((type) => ({ type })) };

/**
 * Reduces a JSON Schema to the OpenAPI subset of Gemini's function declarations. Omitted constraints still apply,
 * because tool arguments are validated against the full schema.
 */
export function toOpenApiSchema(schema: Schema): Schema {
  const { type, properties, items, anyOf = schema.oneOf } = schema;
  const result = Object.fromEntries(Object.entries(schema).filter(([keyword]) => COPIED_KEYWORDS.has(keyword)));
  const variants = Array.isArray(type) ? type.map((name: unknown) => ({ ...schema, type: name })) : anyOf;
  if (Array.isArray(variants)) {
    const nonNullVariants = (variants as Schema[]).filter((variant) => variant.type !== 'null').map(toOpenApiSchema);
    return {
      ...(nonNullVariants.length === 1 ? nonNullVariants[0] : { anyOf: nonNullVariants }),
      ...(nonNullVariants.length < variants.length && { nullable: true }),
      ...('description' in schema && { description: schema.description }),
    };
  }
  const values = 'const' in schema ? [schema.const] : schema.enum;
  if (Array.isArray(values) && values.every((value) => typeof value === 'string')) {
    return { ...result, type: 'string', enum: values };
  }
  if (!type) return { ...result, ...ANY_VALUE_SCHEMA };
  if (type === 'array') result.items = toOpenApiSchema((items ?? {}) as Schema);
  if (properties) {
    const entries = Object.entries(properties as Record<string, Schema>);
    result.properties = Object.fromEntries(entries.map(([name, property]) => [name, toOpenApiSchema(property)]));
  }
  return result;
}
