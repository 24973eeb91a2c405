import { isJsonObject, type Json } from '@trawl/contract/json';
import type { Change } from '@trawl/contract/monitors';
import { appendPointerKey } from '@trawl/contract/pointer';
import { inferKey } from './infer-key.ts';
import { createRows, matchRows, type Row } from './match-rows.ts';
import { createRewordingDetector, type SourcedEvidence } from './rewording.ts';
import {
  iterateEvidence,
  type Located,
  locateMember,
  locateResult,
  moveEvidence,
  type Observation,
  type Snapshot,
  toPublicEvidence,
} from './snapshot.ts';
import { getProperty, isEmptyValue, listPropertyNames, toCanonicalText } from './values.ts';

const MAX_EVIDENCE_PER_SIDE = 20;

export interface Difference extends Pick<Change, 'type' | 'path' | 'key' | 'previous' | 'current' | 'evidence'> {
  /** The path with each row's key in place of its index. */
  identity: string;
}

/** The position of a value, independent of the order of rows. */
interface Scope extends Pick<Difference, 'identity' | 'key'> {
  /** The path without indexes. */
  pattern: string;
}

const ROOT_SCOPE: Scope = { identity: '', key: null, pattern: '' };

/** Describes a page that has gained its record or lost it. */
export function describePageChange(type: 'added' | 'removed', page: Pick<Snapshot, 'result' | 'evidence'>): Difference {
  const located = locateResult(page);
  return type === 'added'
    ? buildDifference(type, ROOT_SCOPE, undefined, located)
    : buildDifference(type, ROOT_SCOPE, located);
}

/** Compares a page with its last known values. The returned snapshot keeps whatever `observation` cannot refute. */
export function diffPage(
  snapshot: Snapshot,
  observation: Observation,
  key: string[],
): { differences: Difference[]; snapshot: Snapshot } {
  const differences: Difference[] = [];
  const evidence: SourcedEvidence[] = [];
  const inferredKeys = { ...snapshot.inferredKeys };
  const detectRewording = createRewordingDetector(snapshot.lineHashes, observation.lineHashes);
  const isComplete = observation.incompletePaths.length === 0;
  // The first complete list has rows that existed all along.
  const reportsAdditions = snapshot.hasAllRows || !isComplete;

  /** Adds the value to the new snapshot, at `pointer`. */
  function keepValue(located: Located, pointer: string): Json {
    for (const entry of moveEvidence(located, pointer)) evidence.push(entry);
    return located.value;
  }

  function isReworded(previous: Located, current: Located): boolean {
    if (typeof previous.value !== 'string' || typeof current.value !== 'string') return false;
    return detectRewording(
      { text: previous.value, evidence: previous.evidenceByPath.get(previous.pointer) },
      { text: current.value, evidence: current.evidenceByPath.get(current.pointer) },
    );
  }

  function diffValues(previous: Located, current: Located, scope: Scope): Json {
    const presentValues = [current.value, previous.value].filter((value) => value !== null);
    if (presentValues.length > 0 && presentValues.every(Array.isArray)) return diffLists(previous, current, scope);
    if (presentValues.length > 0 && presentValues.every(isJsonObject)) {
      const entries = listPropertyNames(presentValues).map((name): [string, Json] => {
        const [identity, pattern] = [appendPointerKey(scope.identity, name), appendPointerKey(scope.pattern, name)];
        return [
          name,
          diffValues(locateProperty(previous, name), locateProperty(current, name), { ...scope, identity, pattern }),
        ];
      });
      return Object.fromEntries(entries);
    }
    if (previous.value !== current.value && !isSameValue(previous, current)) {
      const isUnrefuted = observation.isPartial && isEmptyValue(current.value);
      if (isUnrefuted || isReworded(previous, current)) return keepValue(previous, current.pointer);
      differences.push(buildDifference('changed', scope, previous, current));
    }
    return keepValue(current, current.pointer);
  }

  function selectKey(previousValues: Json[], currentValues: Json[], { pattern }: Scope): string[] {
    const hasProperty = (name: string): boolean =>
      [previousValues, currentValues].some((values) => values.some((value) => getProperty(value, name) !== null));
    if (key.some(hasProperty)) return key.filter(hasProperty);
    const name = inferKey(previousValues, currentValues, inferredKeys[pattern]);
    return name === undefined ? [] : [(inferredKeys[pattern] = name)];
  }

  function diffLists(previous: Located, current: Located, scope: Scope): Json[] {
    const [previousValues, currentValues] = [(previous.value ?? []) as Json[], (current.value ?? []) as Json[]];
    const rowKey = selectKey(previousValues, currentValues, scope);
    const locateRow = (list: Located, { index, value }: Row): Located => locateMember(list, index, value);
    const currentRows = createRows(currentValues, rowKey);
    const { matches, removedRows } = matchRows(
      createRows(previousValues, rowKey),
      currentRows,
      (previousRow, currentRow) => {
        const [left, right] = [locateRow(previous, previousRow), locateRow(current, currentRow)];
        if (!previousRow.keyText || !currentRow.keyText) return isReworded(left, right);
        return rowKey.every((name) => {
          const pair = [locateProperty(left, name), locateProperty(right, name)] as const;
          return isSameValue(...pair) || isReworded(...pair);
        });
      },
    );

    const values = currentRows.map((row) => {
      const previousRow = matches.get(row);
      const located = locateRow(current, row);
      const rowScope = buildRowScope(scope, previousRow ?? row, rowKey);
      if (previousRow) return diffValues(locateRow(previous, previousRow), located, rowScope);
      if (reportsAdditions && !isEmptyValue(row.value))
        differences.push(buildDifference('added', rowScope, undefined, located));
      return keepValue(located, located.pointer);
    });
    const mayLackRows = observation.incompletePaths.some((path) => `${current.pointer}/`.startsWith(`${path}/`));
    for (const row of removedRows) {
      if (mayLackRows)
        values.push(keepValue(locateRow(previous, row), appendPointerKey(current.pointer, values.length)));
      else differences.push(buildDifference('removed', buildRowScope(scope, row, rowKey), locateRow(previous, row)));
    }
    return values;
  }

  const result = diffValues(locateResult(snapshot), locateResult(observation), ROOT_SCOPE);
  const hasAllRows = snapshot.hasAllRows || isComplete;
  return { differences, snapshot: { result, evidence, lineHashes: observation.lineHashes, inferredKeys, hasAllRows } };
}

function locateProperty(parent: Located, name: string): Located {
  return locateMember(parent, name, getProperty(parent.value, name));
}

function isSameValue(previous: Located, current: Located): boolean {
  return toCanonicalText(previous.value) === toCanonicalText(current.value);
}

/** A row without a key is identified by its first property. */
function buildRowScope(list: Scope, { value, keyText }: Row, rowKey: string[]): Scope {
  const rowText = keyText || toCanonicalText(isJsonObject(value) ? (Object.values(value)[0] ?? null) : value);
  const key = keyText ? Object.fromEntries(rowKey.map((name) => [name, getProperty(value, name)])) : list.key;
  return { identity: appendPointerKey(list.identity, rowText), pattern: `${list.pattern}/-`, key };
}

function buildDifference(
  type: Change['type'],
  { identity, key }: Scope,
  previous?: Located,
  current?: Located,
): Difference {
  const listEvidence = (located?: Located): Change['evidence']['current'] =>
    located ? iterateEvidence(located).take(MAX_EVIDENCE_PER_SIDE).map(toPublicEvidence).toArray() : [];
  return {
    type,
    path: (current ?? previous)?.pointer ?? '',
    key,
    previous: previous?.value ?? null,
    current: current?.value ?? null,
    evidence: { previous: listEvidence(previous), current: listEvidence(current) },
    identity,
  };
}
