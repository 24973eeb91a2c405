import type { Json } from '@trawl/contract/json';
import { UnreadableDocumentError } from '../documents/document.ts';
import type { Cell } from '../model/page-model.ts';

export const URL_TEXT = /^https?:\/\/\S+$/;

export function isLeaf(value: Json): boolean {
  if (value === null || typeof value !== 'object') return true;
  return Array.isArray(value)
    ? value.every((item) => item === null || typeof item !== 'object')
    : Object.keys(value).length === 0;
}

export function formatJsonValue(value: Json): string {
  if (Array.isArray(value) && isLeaf(value)) return value.map(formatJsonValue).join(', ');
  try {
    return typeof value === 'string' ? value : JSON.stringify(value);
  } catch (cause) {
    throw new UnreadableDocumentError('This JSON is nested too deeply to be read.', { cause });
  }
}

export function createJsonCell(value: Json): Cell | null {
  if (value === null) return null;
  return typeof value === 'string' && URL_TEXT.test(value)
    ? { text: value, url: value, value }
    : { text: formatJsonValue(value), value };
}

/** Returns the normalized URL if `value` is an absolute HTTP URL. */
export function parseJsonUrl(value: Json): string | undefined {
  return typeof value === 'string' && URL_TEXT.test(value) ? URL.parse(value)?.href : undefined;
}
