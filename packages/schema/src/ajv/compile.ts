import type { Json, JsonObject } from '@trawl/contract/json';
import { LIMITS } from '@trawl/contract/limits';
import { type ErrorObject, MissingRefError } from 'ajv';
import type { Violation } from '../violations.ts';
import type { Draft } from './drafts.ts';
import { normalizeSchema, removeUnreferencedIds } from './normalize.ts';

export type ValidateFunction = (value: Json) => Violation[];

/** Limits the cost of copying violations to the main thread. */
const MAX_VIOLATIONS = 2 * LIMITS.rows;

/** Tries the declared draft first, then the other `drafts` in order. If all fail, throws the first error. */
export function compileSchema(schema: JsonObject, drafts: Draft[]): ValidateFunction {
  const getDraftPriority = (draft: Draft): number =>
    Number(typeof schema.$schema === 'string' && draft.schemaUriPattern.test(schema.$schema));
  const normalized = normalizeSchema(schema);
  const variants = [normalized, removeUnreferencedIds(normalized)];
  let firstError: unknown;
  for (const draft of drafts.toSorted((a, b) => getDraftPriority(b) - getDraftPriority(a))) {
    for (const variant of variants) {
      try {
        return createValidateFunction(variant, draft);
      } catch (error) {
        // A reference cycle overflows the stack under every draft.
        if (error instanceof RangeError) throw error;
        // An invalid `$id` can also cause a missing reference, so the remaining variants are still tried.
        firstError ??= error instanceof MissingRefError ? createUnresolvedRefError(error) : error;
      }
    }
  }
  throw firstError;
}

function createUnresolvedRefError({ missingRef }: MissingRefError): Error {
  return new Error(`$ref ${missingRef} points to nothing inside this schema`);
}

function createValidateFunction(schema: JsonObject, draft: Draft): ValidateFunction {
  if (!draft.metaValidator.validateSchema(schema)) {
    throw new Error(draft.metaValidator.errorsText(draft.metaValidator.errors?.slice(0, 1), { dataVar: '#' }));
  }
  const validate = draft.createAjv().compile(schema);
  // Detects a top-level reference cycle at compile time, before any page load or model call.
  validate({});
  return (value) => (validate(value) ? [] : (validate.errors ?? []).slice(0, MAX_VIOLATIONS).map(toViolation));
}

function toViolation({ instancePath, keyword, message = 'is invalid', params, data }: ErrorObject): Violation {
  const violation = { instancePath, keyword, message, params };
  const isUriFormat = keyword === 'format' && /^[ui]ri(-reference)?$/.test(String(params.format));
  const encodedUri = isUriFormat && typeof data === 'string' ? percentEncodeUri(data) : undefined;
  return encodedUri === undefined || encodedUri === data ? violation : { ...violation, encodedUri };
}

/** Encodes characters such as `[` and `|`, which browsers leave unencoded and RFC 3986 disallows. */
function percentEncodeUri(uri: string): string | undefined {
  const url = URL.parse(uri);
  if (url?.href !== uri || !uri.startsWith(`${url.origin}/`)) return undefined;
  const rest = uri.slice(url.origin.length);
  return url.origin + rest.replaceAll(/[[\]{}|^`\\]|%(?![\da-f]{2})|(?<=#.*)#/gi, encodeURIComponent);
}
