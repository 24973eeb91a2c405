import type { Change } from '@trawl/contract/monitors';
import type { ComparisonWrite } from '@trawl/db/monitors/comparisons';
import { readChanges } from '@trawl/db/monitors/read-changes';
import { describePageChange } from '../diff/diff-page.ts';
import { type ChangedRow, diffMovedRow, findRowMoves, getListContext } from '../diff/moved-rows.ts';
import { createWrite, getBaselinePageId, type PageComparison, toChange } from './compare-pages.ts';
import { loadMissedPageChanges, postponeRowChanges } from './postpone-row-changes.ts';
import { loadSnapshot } from './unread-pages.ts';

const CHANGES_PER_READ = 1000;
/** Bounds the memory of the changes of each type. Moves among the rest stay a removal and an addition. */
const MAX_LOADED_CHARS = 16 * 1024 * 1024;

/**
 * Replaces the removal and addition of each row that has moved to another page of its list with its changed values, and
 * postpones those that an unread page may explain. The pages at `unreportedUrls` count as added.
 */
export async function mergeMovedRows(
  comparison: PageComparison,
  unreportedUrls: string[] = [],
): Promise<ComparisonWrite> {
  const { run } = comparison;
  const write = createWrite();
  if (run.addedCount + run.removedCount === 0) return write;
  const contextsByUrl = new Map<string | null, string>();

  async function loadContext({ change: { url, path, previous, current } }: ChangedRow): Promise<string> {
    if (path === '') return getListContext(current ?? previous);
    if (!contextsByUrl.has(url)) contextsByUrl.set(url, getListContext((await loadSnapshot(comparison, url!))!.result));
    return contextsByUrl.get(url)!;
  }

  const changes = [...(await loadChanges(comparison, 'removed')), ...(await loadChanges(comparison, 'added'))];
  const otherPageChanges = await loadMissedPageChanges(comparison, changes);
  for (const url of run.removedCount > 0 ? unreportedUrls : []) {
    const difference = describePageChange('added', (await loadSnapshot(comparison, url))!);
    otherPageChanges.push(toChange(run, { id: getBaselinePageId(comparison, url), url }, difference));
  }
  for (const move of findRowMoves([...changes, ...otherPageChanges], run.monitor.key)) {
    const { previous, current } = move;
    // Two changes of earlier runs have been paired before.
    if (previous.change.run_id !== run.id && current.change.run_id !== run.id) continue;
    if ((await loadContext(previous)) !== (await loadContext(current))) continue;
    // The change of a whole page stays.
    write.retractedChanges.push(...[previous.change, current.change].filter(({ path }) => path !== ''));
    const page = { id: getBaselinePageId(comparison, current.change.url!), url: current.change.url! };
    for (const difference of diffMovedRow(move, run.monitor.key)) write.changes.push(toChange(run, page, difference));
  }
  const pairedChanges = new Set(write.retractedChanges);
  const { retractedChanges, upsertedPages } = await postponeRowChanges(
    comparison,
    changes.filter((change) => !pairedChanges.has(change)),
  );
  return { ...write, retractedChanges: [...pairedChanges, ...retractedChanges], upsertedPages };
}

async function loadChanges({ db, run }: PageComparison, type: Change['type']): Promise<Change[]> {
  const changes: Change[] = [];
  let charCount = 0;
  let afterSeq: string | undefined;
  do {
    const batch = await readChanges(db, { monitorId: run.monitorId, runId: run.id, type, afterSeq }, CHANGES_PER_READ);
    for (const body of batch.changes) {
      charCount += body.length;
      changes.push(JSON.parse(body) as Change);
    }
    afterSeq = batch.lastSeq;
  } while (afterSeq !== undefined && charCount < MAX_LOADED_CHARS);
  return changes;
}
