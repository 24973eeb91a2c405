import type { Json } from '@trawl/contract/json';
import type { IdRegistry } from '../ids.ts';
import type { JsonEntry } from '../records/json-entry.ts';
import { formatJsonValue, isLeaf, parseJsonUrl } from '../records/json-values.ts';
import type { Target } from './page-model.ts';

/** Returns one link per distinct URL in `entryLists`. Within each list, ids are allocated to record sets first. */
export function collectJsonLinks(entryLists: JsonEntry[][], ids: IdRegistry): Target[] {
  const targetsById = new Map<string, Target>();
  function addLinks(value: Json): void {
    if (Array.isArray(value) && isLeaf(value)) return value.forEach(addLinks);
    const url = parseJsonUrl(value);
    if (!url) return;
    const id = ids.getIdForUrl(url, 'L');
    targetsById.set(id, { id, kind: 'link', label: formatJsonValue(value), url });
  }
  for (const entries of entryLists) {
    for (const { cells } of entries.flatMap((entry) => ('set' in entry ? entry.set.records : []))) {
      for (const cell of cells) addLinks(cell?.value ?? null);
    }
    for (const entry of entries) if ('value' in entry) addLinks(entry.value);
  }
  return [...targetsById.values()];
}
