import type { Warning } from '@trawl/contract/jobs';
import type { Json } from '@trawl/contract/json';
import type { Change } from '@trawl/contract/monitors';
import type { PageSources } from '@trawl/contract/page-sources';
import { appendPointerKey } from '@trawl/contract/pointer';
import type { Evidence } from '@trawl/contract/trace';
import type { StoredOutcome } from '@trawl/db/monitors/baseline';
import type { SourcedEvidence } from './rewording.ts';

/** After any other warning, the result may lack rows that exist. */
const COMPLETE_RESULT_WARNINGS = new Set([
  'search_unavailable',
  'seed_redirected',
  'unusual_rows',
  'values_dropped',
  'values_not_found',
]);

/** The last known values of a page. */
export interface Snapshot {
  result: Json;
  evidence: SourcedEvidence[];
  lineHashes?: string[] | undefined;
  /** The inferred key of each list, by its path without indexes. */
  inferredKeys: Record<string, string>;
  /** False while no run has read all rows of the page. */
  hasAllRows: boolean;
  /** Set by a run that could not read a page of the list. Kept through the comparison that follows it. */
  pending?:
    | {
        /** The `value_id` of each reverted row change. */
        valueIds?: string[];
        /** The pages of the list that were added or removed while this one was unread. */
        pageChanges?: Change[];
      }
    | undefined;
}

/** What one run read from a page. */
export interface Observation extends Pick<Snapshot, 'result' | 'evidence' | 'lineHashes'> {
  /** The pointers at and below which rows may be missing. */
  incompletePaths: string[];
  /** True if any value may be missing. */
  isPartial: boolean;
}

export function parseObservation(
  outcome: Pick<StoredOutcome, 'result' | 'evidence' | 'warnings' | 'pageState'>,
): Observation {
  const { result, evidence, warnings, pageState } = outcome;
  const { lineHashes, sourceLines = {}, isPartial = false } = JSON.parse(pageState ?? '{}') as PageSources;
  const entries = JSON.parse(evidence ?? '[]') as SourcedEvidence[];
  for (const entry of entries) if (Object.hasOwn(sourceLines, entry.path)) entry.sourceLines = sourceLines[entry.path];
  const warnedPaths = (JSON.parse(warnings ?? '[]') as Warning[]).flatMap(({ code, path }) =>
    COMPLETE_RESULT_WARNINGS.has(code) ? [] : path,
  );
  const incompletePaths = isPartial ? [''] : warnedPaths;
  return { result: JSON.parse(result ?? '{}') as Json, evidence: entries, lineHashes, incompletePaths, isPartial };
}

/** A value with its position in one run's result. */
export interface Located {
  value: Json;
  pointer: string;
  evidenceByPath: Map<string, SourcedEvidence>;
}

export function locateResult({ result, evidence }: Pick<Snapshot, 'result' | 'evidence'>): Located {
  return { value: result, pointer: '', evidenceByPath: new Map(evidence.map((entry) => [entry.path, entry])) };
}

export function locateMember(parent: Located, name: string | number, value: Json): Located {
  return { value, pointer: appendPointerKey(parent.pointer, name), evidenceByPath: parent.evidenceByPath };
}

/** Yields the evidence of the value and its descendants. */
export function* iterateEvidence(located: Located): Generator<SourcedEvidence> {
  const { value, pointer, evidenceByPath } = located;
  if (value === null) return;
  const entry = evidenceByPath.get(pointer);
  if (entry) yield entry;
  if (typeof value !== 'object') return;
  for (const [name, member] of Object.entries(value)) yield* iterateEvidence(locateMember(located, name, member));
}

/** Returns the evidence of the value and its descendants, with the paths that they have if the value is at `pointer`. */
export function moveEvidence(located: Located, pointer: string): SourcedEvidence[] {
  return Array.from(iterateEvidence(located), (entry) => ({
    ...entry,
    path: pointer + entry.path.slice(located.pointer.length),
  }));
}

export function toPublicEvidence({ path, found, url, quote }: SourcedEvidence): Evidence {
  return { path, found, url, quote };
}
