import type { Json, JsonObject } from '@trawl/contract/json';
import { compileSchema, type ValidateFunction } from './ajv/compile.ts';
import { type Draft, loadDrafts } from './ajv/drafts.ts';
import type { SchemaValidator } from './validator.ts';

/** Without regular expressions and references, validation time is bounded by the sizes of the schema and the value. */
const UNBOUNDED_KEYWORD = /"(?:pattern|patternProperties|\$\w*[rR]ef|format(?!":"date(?:-time)?"))"/;
const MAX_SCHEMA_CHARS = 10_000;
const MAX_VALUE_CHARS = 20_000;
/** Loading the drafts and compiling the schema costs about as much as this many validations in another thread. */
const MIN_VALIDATION_COUNT = 50;

let drafts: Draft[] | undefined;

/** Wraps `validator` for many small values of one `schema`, which are validated on the calling thread if that is safe. */
export function withInlineValidation(validator: SchemaValidator, schema: JsonObject): SchemaValidator {
  const schemaText = JSON.stringify(schema);
  if (schemaText.length > MAX_SCHEMA_CHARS || UNBOUNDED_KEYWORD.test(schemaText)) return validator;
  let validationCount = 0;
  let validateInline: ValidateFunction | undefined;
  return {
    compile: (requestedSchema) => validator.compile(requestedSchema),
    async validate(requestedSchema, value) {
      const text = requestedSchema === schema && validationCount >= MIN_VALIDATION_COUNT && JSON.stringify(value);
      if (text && text.length <= MAX_VALUE_CHARS)
        return (validateInline ??= compileSchema(schema, (drafts ??= loadDrafts({ compilesEagerly: false }))))(
          JSON.parse(text) as Json,
        );
      const violations = await validator.validate(requestedSchema, value);
      validationCount++;
      return violations;
    },
  };
}
