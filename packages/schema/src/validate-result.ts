import type { JsonObject } from '@trawl/contract/json';
import { mapJson } from '@trawl/contract/map-json';
import type { SchemaValidator } from './validator.ts';
import type { Violation } from './violations.ts';

export interface ValidatedResult {
  result: JsonObject;
  violations: Violation[];
}

/** Validates `result`. URLs that violate a URI `format` are percent-encoded first; no other value is modified. */
export async function validateResult(
  result: JsonObject,
  schema: JsonObject,
  validator: SchemaValidator,
): Promise<ValidatedResult> {
  const violations = await validator.validate(schema, result);
  const encodedUris = new Map(
    violations
      .filter((violation) => violation.encodedUri)
      .map((violation) => [violation.instancePath, violation.encodedUri]),
  );
  if (encodedUris.size === 0) return { result, violations };
  const encodedResult = mapJson(result, (_, path) => encodedUris.get(path)) as JsonObject;
  return { result: encodedResult, violations: await validator.validate(schema, encodedResult) };
}
