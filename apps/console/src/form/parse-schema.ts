import type { JsonObject } from '@trawl/contract/json';
import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import { findSchemaIssues, type SchemaIssue } from './schema-issues.ts';

/** An error in schema text, with its 1-based line number. */
export class SchemaError extends Error {
  readonly line: number;

  constructor(text: string, offset: number, cause: string) {
    const lines = text.slice(0, offset).split('\n');
    super(`Line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}: ${cause}${cause.endsWith('?') ? '' : '.'}`);
    this.line = lines.length;
  }
}

const SYNTAX_ERROR_MESSAGES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  PropertyNameExpected: 'expected a property name in double quotes',
  ValueExpected: 'a value is missing',
  ColonExpected: 'a colon is missing after the name',
  CommaExpected: 'a comma is missing before this',
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  EndOfFileExpected: 'the schema has already ended, but more text follows',
  UnexpectedEndOfComment: 'this comment is never closed',
  UnexpectedEndOfString: 'this string has no closing quote',
  InvalidEscapeCharacter: 'a backslash in a string must be written twice, as in "\\\\d"',
  InvalidUnicode: '\\u must be followed by four hexadecimal digits',
  InvalidCharacter: 'this string contains a tab or another control character; write it as an escape, such as \\t',
};

/** Parses `rawText` as a JSON Schema. Accepts comments, trailing commas, a byte-order mark and no-break spaces. */
export function parseSchema(rawText: string): JsonObject {
  const text = rawText.replace(/"(?:[^"\\\n]|\\.)*"|([\u00a0\ufeff])/g, (match, space?: string) =>
    space ? ' ' : match,
  );
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const issue = errors[0] ? toSyntaxIssue(text, errors[0]) : tree && findRootIssue(tree);
  if (issue) throw new SchemaError(text, issue.offset, issue.cause);
  if (!tree) throw new SchemaError(text, 0, 'the schema is empty');
  return getNodeValue(tree) as JsonObject;
}

function toSyntaxIssue(text: string, { error, offset, length }: ParseError): SchemaIssue {
  const token = text.slice(offset, offset + Math.min(length, 40));
  const cause = /^['‘’“”]/.test(token)
    ? `JSON takes straight double quotes ("), not ${token[0]}`
    : `${token} is not JSON; names and text go in double quotes, and true, false and null in lower case`;
  return { offset, cause: SYNTAX_ERROR_MESSAGES[printParseErrorCode(error)] ?? cause };
}

function findRootIssue(tree: Node): SchemaIssue | undefined {
  const type = findNodeAtLocation(tree, ['type']);
  if (type?.value === 'object') return findDuplicateKey(tree) ?? findSchemaIssues(tree).next().value;
  const hint = type?.value === 'array' ? '; put the list in one of its properties' : '';
  return { offset: (type ?? tree).offset, cause: `the top level must have "type": "object"${hint}` };
}

function findDuplicateKey(node: Node): SchemaIssue | undefined {
  const seenNames = new Set<unknown>();
  for (const child of node.children ?? []) {
    const name: unknown = child.type === 'property' ? child.children?.[0]?.value : child;
    if (seenNames.has(name))
      return { offset: child.offset, cause: `${JSON.stringify(name)} appears twice in this object` };
    seenNames.add(name);
    const nested = findDuplicateKey(child);
    if (nested) return nested;
  }
  return undefined;
}
