import { isJsonObject, type Json } from '@trawl/contract/json';
import type { Change } from '@trawl/contract/monitors';
import { appendPointerKey, parsePointer } from '@trawl/contract/pointer';
import type { Evidence } from '@trawl/contract/trace';
import { type Difference, diffPage } from './diff-page.ts';
import { createRows, createSimilarityScorer, type Row } from './match-rows.ts';
import { getProperty, toCanonicalText } from './values.ts';

/** The path of a row of a list that is a property of the page's result. */
const ROW_PATH = /^\/[^/]*\/\d+$/;

/** A row that `change` adds or removes, alone or with its whole page. */
export interface ChangedRow extends Row {
  change: Change;
  listName: string;
  keyNames: string[];
  pointer: string;
}

export interface RowMove {
  previous: ChangedRow;
  current: ChangedRow;
}

/**
 * Pairs the rows that one page has lost with those that another has gained, by a key that is unique among them. An
 * inferred key must be supported by most of the row's values.
 */
export function findRowMoves(changes: Change[], key: string[]): RowMove[] {
  const keyNamesByList = new Map(
    changes.flatMap((change) => findRowList(change) ?? []).map(({ listName, keyNames }) => [listName, keyNames]),
  );

  function listRows(change: Change): ChangedRow[] {
    const value = change.type === 'added' ? change.current : change.previous;
    return [...keyNamesByList].flatMap(([listName, keyNames]) => {
      const list = getProperty(value, listName);
      const isRow = ROW_PATH.test(change.path) && parsePointer(change.path)[0] === listName;
      const values = isRow ? [value] : change.path === '' && Array.isArray(list) ? list : [];
      return createRows(values, keyNames).map((row) => {
        const pointer = isRow ? change.path : appendPointerKey(appendPointerKey('', listName), row.index);
        return { ...row, change, listName, keyNames, pointer };
      });
    });
  }

  const scoreSimilarity = createSimilarityScorer();
  const keyedRows = changes.flatMap(listRows).filter(({ keyText }) => keyText);
  return [...Map.groupBy(keyedRows, getIdentity).values()].flatMap((rows) => {
    const [previous, current] = ['removed', 'added'].map((type) => rows.find(({ change }) => change.type === type));
    if (rows.length > 2 || !previous || !current || previous.change.url === current.change.url) return [];
    const hasRequestedKey = current.keyNames.every((name) => key.includes(name));
    return hasRequestedKey || scoreSimilarity(previous, current) > 0.5 ? [{ previous, current }] : [];
  });
}

/** Returns the rows with a key that `changes` add or remove without their pages. */
export function listSingleRows(changes: Change[]): ChangedRow[] {
  return changes.flatMap((change) => {
    const list = findRowList(change);
    if (!list) return [];
    const [row] = createRows([change.current ?? change.previous], list.keyNames);
    return { ...row!, ...list, change, pointer: change.path };
  });
}

/** Returns the list of the row that `change` adds or removes, if that row has a key. */
function findRowList({ path, key }: Change): Pick<ChangedRow, 'listName' | 'keyNames'> | undefined {
  if (!ROW_PATH.test(path) || !isJsonObject(key)) return undefined;
  return { listName: parsePointer(path)[0]!, keyNames: Object.keys(key) };
}

/** Returns a text that is equal for the pages of one list. Pages about different things differ in a text, such as a name. */
export function getListContext(result: Json): string {
  const entries = Object.entries(isJsonObject(result) ? result : {});
  return toCanonicalText(Object.fromEntries(entries.filter(([, value]) => typeof value === 'string')));
}

/** Compares the two versions of a moved row. */
export function diffMovedRow({ previous, current }: RowMove, key: string[]): Difference[] {
  const { differences } = diffPage(
    { ...toPage(previous, 'previous'), inferredKeys: {}, hasAllRows: true },
    { ...toPage(current, 'current'), incompletePaths: [], isPartial: false },
    key,
  );
  const prefixPaths = (entries: Evidence[], { pointer }: ChangedRow): Evidence[] =>
    entries.map((entry) => ({ ...entry, path: pointer + entry.path }));
  const rowKey = Object.fromEntries(current.keyNames.map((name) => [name, getProperty(current.value, name)]));
  return differences.map(({ evidence, ...difference }) => ({
    ...difference,
    path: (difference.type === 'removed' ? previous : current).pointer + difference.path,
    key: difference.key ?? rowKey,
    evidence: { previous: prefixPaths(evidence.previous, previous), current: prefixPaths(evidence.current, current) },
    identity: getIdentity(current) + difference.identity,
  }));
}

function getIdentity({ listName, keyText }: ChangedRow): string {
  return appendPointerKey(appendPointerKey('', listName), keyText);
}

function toPage(
  { value, change, pointer }: ChangedRow,
  side: keyof Change['evidence'],
): { result: Json; evidence: Evidence[] } {
  const entries = change.evidence[side].filter(({ path }) => path.startsWith(`${pointer}/`));
  return { result: value, evidence: entries.map((entry) => ({ ...entry, path: entry.path.slice(pointer.length) })) };
}
