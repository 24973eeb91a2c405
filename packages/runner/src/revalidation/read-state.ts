import type { Task } from '@trawl/agent/task';
import type { Json, JsonObject } from '@trawl/contract/json';
import type { PageSources } from '@trawl/contract/page-sources';
import { appendPointerKey, parsePointer } from '@trawl/contract/pointer';
import { tokenizeText } from '@trawl/extract/evidence/words';
import { isDateDependentTask } from '@trawl/extract/plans/task-conditions';
import type { LoadLog, LoadStep } from './load-log.ts';
import { traceSourceLines } from './source-lines.ts';

/** A shorter text, such as "the offer has expired", may depend on the date. */
const MIN_PROSE_WORDS = 6;

/** What a monitor's next run needs to know about the pages that an answer was read from. JSON-serializable. */
export interface ReadState extends PageSources {
  /** Set unless the answer can change while the results of these steps do not. */
  loads?: LoadStep[] | undefined;
}

type Leaf = [pointer: string, value: Json];

/** `derivedPaths` are the properties that the model marked as computed, or undefined if no model gave `result`. */
export function buildReadState(
  log: LoadLog,
  task: Task,
  result: JsonObject,
  derivedPaths: string[] | undefined,
): ReadState {
  const partialState = log.isPartial() ? { isPartial: true } : {};
  if (isDateDependentTask(task)) return partialState;
  if (!derivedPaths) return { ...partialState, loads: log.getSteps() };

  const lines = log.getLines();
  const leaves = [...iterateLeaves(result, '')];
  const derivedNames = new Set(
    derivedPaths.flatMap((path) => path.split(/[./[\]]/).findLast((name) => /[^\d*]/.test(name)) ?? []),
  );
  const namedLeaves = leaves.filter(([pointer]) => parsePointer(pointer).some((name) => derivedNames.has(name)));
  const derivedLeaves = derivedPaths.length > 0 && namedLeaves.length === 0 ? leaves : namedLeaves;
  const pageTokens = new Set(derivedLeaves.length > 0 ? lines?.flatMap(tokenizeText) : []);
  // The model marks summaries and date arithmetic alike.
  const datedLeaves = new Set(derivedLeaves.filter(([, value]) => !isProse(value, pageTokens)));

  const schemaJson = JSON.stringify(task.schema);
  const enumJson = schemaJson.match(/"(?:enum|const)":(?:\[[^\]]*\]|"[^"]*")/g)?.join() ?? '';
  const isFreeText = (leaf: Leaf): leaf is [string, string] =>
    typeof leaf[1] === 'string' &&
    !datedLeaves.has(leaf) &&
    !/^https?:/.test(leaf[1]) &&
    !enumJson.includes(JSON.stringify(leaf[1]));
  return {
    ...partialState,
    ...(lines && traceSourceLines(leaves.filter(isFreeText), lines)),
    loads: datedLeaves.size === 0 ? log.getSteps() : undefined,
  };
}

/** Returns true for a sentence whose numbers are all on the page. */
function isProse(value: Json, pageTokens: Set<string>): boolean {
  const tokens = typeof value === 'string' ? tokenizeText(value) : [];
  return tokens.length >= MIN_PROSE_WORDS && tokens.every((token) => !/\d/.test(token) || pageTokens.has(token));
}

function* iterateLeaves(value: Json, pointer: string): Generator<Leaf> {
  const entries = typeof value === 'object' && value !== null ? Object.entries(value) : [];
  if (entries.length === 0) yield [pointer, value];
  for (const [name, member] of entries) yield* iterateLeaves(member, appendPointerKey(pointer, name));
}
