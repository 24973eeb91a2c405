import { isJsonObject, type JsonObject } from '@trawl/contract/json';
import { getNodeValue, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { createInputError } from './input-error.ts';
import { readText } from './read-text.ts';

/** Reads a JSON Schema from `path`. Accepts comments and trailing commas (JSONC). */
export async function readSchemaFile(path: string): Promise<JsonObject> {
  const text = await readText(path);
  if (!text.trim()) throw createInputError(`${path} is empty`);
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  if (errors[0]) throw createInputError(`${path} is not JSON: ${formatParseError(errors[0], text)}`);
  const schema: unknown = tree && getNodeValue(tree);
  if (!isJsonObject(schema) || schema.type !== 'object') {
    throw createInputError(
      `${path} must contain a JSON Schema with "type": "object" at its top level; put a list inside a property`,
    );
  }
  return schema;
}

function formatParseError({ error, offset }: ParseError, text: string): string {
  const lines = text.slice(0, offset).split('\n');
  const cause = printParseErrorCode(error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  const excerpt = text.slice(offset, offset + 20).split('\n')[0] ?? '';
  const hint = /^['‘’“”„]/.test(excerpt) ? '; JSON takes straight double quotes' : '';
  const position = `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
  return `${cause} at ${position}${excerpt && `, at ${JSON.stringify(excerpt)}`}${hint}`;
}
