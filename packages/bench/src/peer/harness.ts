import { setTimeout as sleep } from 'node:timers/promises';
import type { JsonObject } from '@trawl/contract/json';
import { type ModelHandler, createToolCall, type MockModel } from '@trawl/testkit/mock-model';
import { measureDuration } from '../measure/statistics.ts';
import { type Exchange, recordExchanges } from '../measure/tokens.ts';
import type { Extractor, ExtractionTask } from './extractor.ts';

// After a job, each browser releases resources and Trawl prepares a context. This delay excludes that work from the next
// measurement.
export const COOLDOWN_MS = 500;

export type Side = 'trawl' | 'baseline';

export interface Harness extends Record<Side, Extractor> {
  model: MockModel;
}

/** The correct model responses for each extractor. */
export interface ModelScripts {
  trawl: ModelHandler;
  /** Returns the peer's extraction result for the page in `request`, conforming to `schema`. */
  peer(request: string, schema: JsonObject): unknown;
}

export interface RunResult {
  ms: number;
  parts: JsonObject[];
  exchanges: Exchange[];
}

export function combineScripts(scripts: ModelScripts): ModelHandler {
  return (request) => {
    const { name, input_schema: schema } = request.body.tools?.[0] ?? {};
    if (name === 'Extraction') return createToolCall(name, scripts.peer(request.text, schema as JsonObject));
    if (name === 'Metadata') return createToolCall(name, { progress: 'Done', completed: true });
    if (name !== 'Act') return scripts.trawl(request);
    const elementId = /\[([\d-]+)\] link: Next/.exec(request.text)?.[1];
    return createToolCall(name, {
      action: { elementId, description: 'Next', method: 'click', arguments: [] },
      twoStep: false,
    });
  };
}

/** Measures both sides in each round, alternating their order. */
export async function runInterleaved<T>(
  rounds: number,
  measureSide: (side: Side, round: number) => Promise<T>,
): Promise<Record<Side, T[]>> {
  const results: Record<Side, T[]> = { trawl: [], baseline: [] };
  for (let round = 0; round < rounds; round++) {
    for (const side of round % 2 ? (['trawl', 'baseline'] as const) : (['baseline', 'trawl'] as const)) {
      await sleep(COOLDOWN_MS);
      results[side].push(await measureSide(side, round));
    }
  }
  return results;
}

export async function runExtraction(
  harness: Harness,
  side: Side,
  task: ExtractionTask,
  scripts: ModelScripts,
): Promise<RunResult> {
  const exchanges: Exchange[] = [];
  harness.model.setScript(recordExchanges(combineScripts(scripts), exchanges));
  const { ms, value: parts } = await measureDuration(() => harness[side].extract(task));
  return { ms, parts, exchanges };
}

export function mapSides<T>(
  results: Record<Side, T[]>,
  getValue: (result: T, index: number) => number,
): Record<Side, number[]> {
  return { trawl: results.trawl.map(getValue), baseline: results.baseline.map(getValue) };
}
