import type { Json } from '@trawl/contract/json';
import type { Change } from '@trawl/contract/monitors';
import { listBaselineOutcomes } from '@trawl/db/monitors/baseline';
import { type BaselinePage, type ComparisonWrite, findBaselinePages } from '@trawl/db/monitors/comparisons';
import { getListKey, getPageKey } from '@trawl/discovery/urls';
import { createRows } from '../diff/match-rows.ts';
import { type ChangedRow, getListContext, listSingleRows } from '../diff/moved-rows.ts';
import { revertRowChanges } from '../diff/revert-rows.ts';
import type { Snapshot } from '../diff/snapshot.ts';
import { getProperty } from '../diff/values.ts';
import { getBaselinePageId, type PageComparison, STALE_DIGEST } from './compare-pages.ts';
import { loadSnapshot, readUnreadPages, type UnreadPage } from './unread-pages.ts';

/** Bound the changes of whole pages that one run copies into the baseline. */
const MAX_ANNOTATED_PAGES = 50;
const MAX_PAGE_CHANGES = 5;

interface Candidate extends ChangedRow {
  context: string;
  listKey: string;
  wasPostponed: boolean;
}

/**
 * Retracts each of `changes` whose row may have moved to or from a page that this run could not read, and reverts it in
 * the baseline. The next run finds the change again, and can pair it with that page's. The change of a whole page
 * stays, and is stored with the unread pages of its list instead.
 */
export async function postponeRowChanges(
  comparison: PageComparison,
  changes: Change[],
): Promise<Pick<ComparisonWrite, 'retractedChanges' | 'upsertedPages'>> {
  const rows = listSingleRows(changes);
  const pageChanges = changes.filter(isListPageChange);
  const pageChangesByList = Map.groupBy(pageChanges, ({ url, previous, current }) =>
    getListId(url!, current ?? previous),
  );
  const editedSnapshots = new Map<string, Snapshot>();
  const postponedRows: ChangedRow[] = [];
  let candidates: Candidate[] | undefined;

  for await (const page of rows.length + pageChanges.length > 0 ? readUnreadPages(comparison) : []) {
    const groups = Map.groupBy(candidates ?? (await describeCandidates(comparison, rows)), createMoveFilter(page));
    for (const row of groups.get(true) ?? []) postponedRows.push(row);
    candidates = groups.get(false) ?? [];
    const { url, snapshot } = page;
    const listChanges = snapshot && pageChangesByList.get(getListId(url, snapshot.result));
    if (!listChanges || editedSnapshots.size >= MAX_ANNOTATED_PAGES) continue;
    const missedChanges = [...(snapshot.pending?.pageChanges ?? []), ...listChanges].slice(-MAX_PAGE_CHANGES);
    editedSnapshots.set(url, { ...snapshot, pending: { ...snapshot.pending, pageChanges: missedChanges } });
  }

  for (const [url, pageRows] of groupByUrl(postponedRows))
    editedSnapshots.set(
      url,
      revertRowChanges(editedSnapshots.get(url) ?? (await loadSnapshot(comparison, url))!, pageRows),
    );
  const upsertedPages: BaselinePage[] = [];
  for (const [url, snapshot] of editedSnapshots) upsertedPages.push(await buildStalePage(comparison, url, snapshot));
  return { retractedChanges: postponedRows.map(({ change }) => change), upsertedPages };
}

/** Returns the changes of whole pages that earlier runs stored with the pages of the rows in `changes`. */
export async function loadMissedPageChanges(comparison: PageComparison, changes: Change[]): Promise<Change[]> {
  const changesByValueId = new Map<string, Change>();
  for (const url of groupByUrl(listSingleRows(changes)).keys()) {
    const { pending } = (await loadSnapshot(comparison, url))!;
    for (const change of pending?.pageChanges ?? []) changesByValueId.set(change.value_id, change);
  }
  return [...changesByValueId.values()];
}

function isListPageChange({ path, previous, current }: Change): boolean {
  return path === '' && Object.values(current ?? previous ?? {}).some(Array.isArray);
}

function getListId(url: string, result: Json): string {
  return `${getListKey(url)} ${getListContext(result)}`;
}

function groupByUrl(rows: ChangedRow[]): Map<string, ChangedRow[]> {
  return Map.groupBy(rows, ({ change }) => change.url!);
}

async function describeCandidates(comparison: PageComparison, rows: ChangedRow[]): Promise<Candidate[]> {
  const candidates: Candidate[] = [];
  for (const [url, pageRows] of groupByUrl(rows)) {
    const { result, pending } = (await loadSnapshot(comparison, url))!;
    const page = { context: getListContext(result), listKey: getListKey(url) };
    const postponedIds = new Set(pending?.valueIds);
    for (const row of pageRows)
      candidates.push({ ...row, ...page, wasPostponed: postponedIds.has(row.change.value_id) });
  }
  return candidates;
}

/** Returns a predicate that is true for a row that may have moved to or from `page`. */
function createMoveFilter({ url, wasUnread, snapshot }: UnreadPage): (row: Candidate) => boolean {
  const [context, listKey] = [snapshot && getListContext(snapshot.result), getListKey(url)];
  const keyTextsByList = new Map<string, Set<string>>();

  function hasRow(list: Json[], { listName, keyNames, keyText }: Candidate): boolean {
    const cacheKey = JSON.stringify([listName, keyNames]);
    if (!keyTextsByList.has(cacheKey))
      keyTextsByList.set(cacheKey, new Set(createRows(list, keyNames).map((row) => row.keyText)));
    return keyTextsByList.get(cacheKey)!.has(keyText);
  }

  return (row) => {
    const isRemoved = row.change.type === 'removed';
    // The previous run has read this page without finding the row. Otherwise scattered failures could postpone it forever.
    if (row.change.url === url || (isRemoved && row.wasPostponed && !wasUnread)) return false;
    if (!snapshot) return isRemoved && row.listKey === listKey;
    const list = getProperty(snapshot.result, row.listName);
    return row.context === context && Array.isArray(list) && (isRemoved || hasRow(list, row));
  };
}

/** Returns the baseline page at `url` with `snapshot`, and with a digest that makes the next run compare it. */
async function buildStalePage(comparison: PageComparison, url: string, snapshot: Snapshot): Promise<BaselinePage> {
  const { db, run, hasDiscovery } = comparison;
  const id = getBaselinePageId(comparison, url);
  const { depth } = (await findBaselinePages(db, run.monitorId, [{ id, outcomeDigest: STALE_DIGEST }])).get(id)!;
  const [outcome] = await listBaselineOutcomes(db, run.monitorId, [getPageKey(url, hasDiscovery)]);
  const outcomeJson = outcome ? JSON.stringify(outcome) : null;
  return { id, url, depth, outcome: outcomeJson, outcomeDigest: STALE_DIGEST, snapshot: JSON.stringify(snapshot) };
}
