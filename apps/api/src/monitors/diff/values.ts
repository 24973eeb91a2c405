import { isJsonObject, type Json } from '@trawl/contract/json';
import { normalizeUrl } from '@trawl/discovery/urls';

const URL_PATTERN = /^https?:\/\/\S+$/i;

export function isUrl(value: Json): boolean {
  return typeof value === 'string' && URL_PATTERN.test(value);
}

/** Returns null for a missing property, and for any property of a value that is not an object. */
export function getProperty(value: Json, name: string): Json {
  return (isJsonObject(value) && Object.hasOwn(value, name) ? value[name] : null) ?? null;
}

/** Returns true for null, a blank string, and an array or object of nothing else. */
export function isEmptyValue(value: Json): boolean {
  if (typeof value === 'string') return value.trim() === '';
  return value === null || (typeof value === 'object' && Object.values(value).every(isEmptyValue));
}

export function listPropertyNames(values: Json[]): string[] {
  const names = new Set<string>();
  for (const value of values) if (isJsonObject(value)) for (const name of Object.keys(value)) names.add(name);
  return [...names];
}

/**
 * Returns a text that is equal for values that differ only in order, in whitespace, in the tracking parameters of a URL,
 * or in how they spell absence. It is empty if `isEmptyValue`.
 */
export function toCanonicalText(value: Json): string {
  if (value === null) return '';
  if (typeof value === 'string') {
    const text = isUrl(value) ? normalizeResultUrl(value) : value.normalize().replace(/\s+/g, ' ').trim();
    return text && JSON.stringify(text);
  }
  if (typeof value !== 'object') return String(value);
  const members = Array.isArray(value)
    ? value.map(toCanonicalText)
    : Object.entries(value).map(([name, member]) => {
        const text = toCanonicalText(member);
        return text && `${JSON.stringify(name)}:${text}`;
      });
  const text = members.filter(Boolean).sort().join(',');
  return text && (Array.isArray(value) ? `[${text}]` : `{${text}}`);
}

/** Keeps the fragment, which may be all that tells the rows of one page apart. */
function normalizeResultUrl(url: string): string {
  return url.replace(/^[^#]+/, (withoutFragment) => normalizeUrl(withoutFragment) ?? withoutFragment);
}
