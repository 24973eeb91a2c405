import type { Json, JsonObject } from '@trawl/contract/json';
import { LIMITS } from '@trawl/contract/limits';
import { SchemaError } from './errors.ts';
import type { SchemaTextValidator } from './text-validator.ts';
import type { Violation } from './violations.ts';

/** Both methods throw `SchemaError` if `schema` is invalid or its validation times out. */
export interface SchemaValidator {
  compile(schema: JsonObject): Promise<void>;
  /** Also throws `SchemaError` if `value` exceeds `LIMITS.resultBytes`. */
  validate(schema: JsonObject, value: Json): Promise<Violation[]>;
}

/** Serializes schemas and values on the calling thread, and validates them with `textValidator`. */
export function createSchemaValidator(textValidator: Pick<SchemaTextValidator, 'validateText'>): SchemaValidator {
  return {
    async compile(schema) {
      await textValidator.validateText({ schema: JSON.stringify(schema) });
    },
    async validate(schema, value) {
      const text = JSON.stringify(value);
      if (Buffer.byteLength(text) > LIMITS.resultBytes) {
        throw new SchemaError(`the result is larger than the limit of ${LIMITS.resultBytes / 2 ** 20} MiB`);
      }
      return textValidator.validateText({ schema: JSON.stringify(schema), value: text });
    },
  };
}
