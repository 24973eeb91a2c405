import { JOB_ERRORS } from '@trawl/contract/errors';
import { SchemaError } from '@trawl/schema/errors';
import { createSchemaTextValidator, type SchemaTextValidator } from '@trawl/schema/text-validator';
import { createInvalidFieldError } from './api-error.ts';

export interface SchemaChecker {
  /** Throws `INVALID_REQUEST` on `field` unless the JSON text `schema` compiles. */
  assertValidSchema(schema: string, field: string): Promise<void>;
  close(): Promise<void>;
}

/** Compiles schemas as a worker does, in a thread that starts on first use. */
export function createSchemaChecker(): SchemaChecker {
  let validator: SchemaTextValidator | undefined;
  return {
    async assertValidSchema(schema, field) {
      await (validator ??= createSchemaTextValidator()).validateText({ schema }).catch((error: unknown) => {
        if (!(error instanceof SchemaError)) throw error;
        const reason = error.message.replace(JOB_ERRORS.invalidSchema(''), '');
        throw createInvalidFieldError(field, `is not a valid JSON Schema: ${reason}`);
      });
    },
    close: async () => validator?.close(),
  };
}
