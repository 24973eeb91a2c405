import { ignoreError } from './errors.ts';
import type { Tab } from './page-loader.ts';

/** Closes all but the last `maxOpenTabs` of `tabs`, which is ordered least recently used first. Returns the closed tabs. */
export function evictTabs<T extends Tab>(tabs: Iterable<T>, maxOpenTabs: number): T[] {
  const openTabs = [...tabs];
  const evictedTabs = openTabs.slice(0, Math.max(openTabs.length - maxOpenTabs, 0));
  // A tab that fails to close is disposed when its loader closes.
  for (const tab of evictedTabs) tab.close().catch(ignoreError);
  return evictedTabs;
}
