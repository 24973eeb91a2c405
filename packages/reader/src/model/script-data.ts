import type { Json } from '@trawl/contract/json';
import { parseJson } from '../documents/json.ts';
import type { DomNode } from '../dom/dom-node.ts';
import { getRawText } from '../dom/inline-text.ts';

/** Bounds the time spent parsing the scripts of one page. */
const MAX_TOTAL_CHARS = 4_000_000;
const MIN_SCRIPT_CHARS = 100;
const MAX_ASSIGNMENTS = 20;
/** `name = {"` or `name = [{"`: strict JSON, unlike most literals. Starting at `=` is far faster than at each name. */
const JSON_ASSIGNMENT = /=\s{0,9}(?=(?:\[\s{0,40})?\{\s{0,40}")(?<=\b([\w$]{1,60})["']?\]?\s{0,9}=\s{0,9})/g;

/** The body of a JSON response that the page's scripts requested. */
export interface JsonResponse {
  /** The URL's path. Responses with the same `name` are pages of one result. */
  name: string;
  body: string;
}

export interface ScriptData {
  name: string;
  value: Json;
}

/** Parses `responses`, the JSON scripts among `elements`, and JSON that other scripts assign to a variable. */
export function readScriptData(elements: DomNode[], responses: JsonResponse[]): ScriptData[] {
  let remainingChars = MAX_TOTAL_CHARS;
  const scripts = elements.filter(({ tag }) => tag === 'script');
  const embedded = scripts.flatMap((element): JsonResponse[] => {
    const text = getRawText(element);
    const type = element.getAttribute('type')?.toLowerCase() ?? '';
    if (text.length < MIN_SCRIPT_CHARS || text.length > remainingChars || type.includes('ld+json')) return [];
    const sources = type.includes('json')
      ? [{ name: element.getAttribute('id') || 'script', body: text }]
      : findJsonAssignments(text);
    if (sources.length > 0) remainingChars -= text.length;
    return sources;
  });
  return [...embedded, ...responses].flatMap(({ name, body }) => {
    const value = parseJson(body);
    return value === undefined ? [] : { name, value };
  });
}

function findJsonAssignments(code: string): JsonResponse[] {
  const sources: JsonResponse[] = [];
  let end = 0;
  for (const { 0: prefix, 1: name = '', index } of code.matchAll(JSON_ASSIGNMENT)) {
    if (sources.length >= MAX_ASSIGNMENTS) break;
    if (index < end) continue;
    const start = index + prefix.length;
    end = findLiteralEnd(code, start);
    sources.push({ name, body: code.slice(start, end) });
  }
  return sources;
}

/** Returns the offset after the bracket that closes the one at `start`. */
function findLiteralEnd(code: string, start: number): number {
  let [depth, isInString] = [0, false];
  for (let offset = start; offset < code.length; offset++) {
    const character = code[offset];
    if (character === '\\') offset++;
    else if (character === '"') isInString = !isInString;
    else if (isInString) continue;
    else if (character === '{' || character === '[') depth++;
    else if ((character === '}' || character === ']') && --depth === 0) return offset + 1;
  }
  return code.length;
}
