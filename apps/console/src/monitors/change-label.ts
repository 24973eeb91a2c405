import { isJsonObject } from '@trawl/contract/json';
import type { Change } from '@trawl/contract/monitors';
import { parsePointer } from '@trawl/contract/pointer';
import { formatValue } from '../result/layout.ts';
import { formatPointer } from '../result/pointer.ts';

/** Names what changed. A row with a key is named by that key, because its index differs between runs. */
export function getChangeLabel({ path, key, type }: Change): string {
  if (key === null) return formatPointer(path) || 'Page';
  const rowName = formatValue(isJsonObject(key) ? Object.values(key) : key);
  const keys = parsePointer(path);
  const property = keys.slice(keys.findLastIndex((name) => /^\d+$/.test(name)) + 1).join('.');
  if (property) return `${rowName}: ${property}`;
  return type === 'changed' || isIndexInRow(keys) ? `${rowName}: ${formatPointer(path)}` : rowName;
}

/** True for an item of a list inside a row, such as `/items/3/tags/0`. */
function isIndexInRow(keys: string[]): boolean {
  return keys.filter((name) => /^\d+$/.test(name)).length > 1;
}
