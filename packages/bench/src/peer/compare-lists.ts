import assert from 'node:assert/strict';
import { isJsonObject, type JsonObject } from '@trawl/contract/json';
import type { Site } from '@trawl/testkit/site';
import { createCardsCase, type ListCase, createTableCase } from '../list-cases.ts';
import { createListScript } from '../list-script.ts';
import type { Comparison } from '../measure/statistics.ts';
import { sumTokenUsage } from '../measure/tokens.ts';
import { type Harness, mapSides, runInterleaved, type RunResult, runExtraction } from './harness.ts';

const FIRST_TOKEN_LATENCY_S = 1;
const TOKENS_PER_SECOND = 80;
const TARGET = { atMost: 0.1 };

export async function* compareOnLists(harness: Harness, site: Site): AsyncGenerator<Comparison> {
  yield* compareOnList(harness, site, createTableCase(500), 1);
  yield* compareOnList(harness, site, createCardsCase(10), 10);
}

async function* compareOnList(harness: Harness, site: Site, list: ListCase, pages: number): AsyncGenerator<Comparison> {
  Object.assign(site.routes, list.routes);
  const items = list.getExpectedItems(site.origin);
  const task = {
    url: site.url(list.path),
    description: list.description,
    schema: addUrlFormat(list.schema),
    peer: { pages },
  };
  const scripts = { trawl: createListScript(), peer: (request: string) => ({ items: buildPeerItems(items, request) }) };

  const runs = await runInterleaved(5, async (side) => {
    const run = await runExtraction(harness, side, task, scripts);
    assert.deepEqual(
      run.parts.flatMap((part) => part.items),
      items,
    );
    return run;
  });
  yield { label: `${list.name}: tokens in and out`, ...mapSides(runs, countTotalTokens), target: TARGET };
  yield { label: `${list.name}: seconds, model paced`, ...mapSides(runs, estimateDurationS), target: TARGET };
  yield { label: `${list.name}: ms, model instant`, ...mapSides(runs, ({ ms }) => ms) };
}

function countTotalTokens({ exchanges }: RunResult): number {
  const { input, output } = sumTokenUsage(exchanges);
  return input + output;
}

function estimateDurationS({ ms, exchanges }: RunResult): number {
  const { calls, output } = sumTokenUsage(exchanges);
  return ms / 1000 + calls * FIRST_TOKEN_LATENCY_S + output / TOKENS_PER_SECOND;
}

/** Returns the `items` that appear in `request`, with each `url` replaced by the element id that the peer resolves. */
function buildPeerItems(items: JsonObject[], request: string): JsonObject[] {
  const ids = new Map(Array.from(request.matchAll(/\[([\d-]+)\] \w+: (.+)/g), ([, id = '', text]) => [text, id]));
  return items.flatMap((item) => {
    const id = ids.get(item.name as string);
    return id === undefined ? [] : [{ ...item, ...('url' in item && { url: id }) }];
  });
}

/** Adds `format: 'uri'` to `url` properties, because the peer returns URLs only for properties with that format. */
function addUrlFormat(schema: JsonObject): JsonObject {
  const replaceUrlSchema = (key: string, value: unknown): unknown =>
    key === 'url' && isJsonObject(value) ? { ...value, format: 'uri' } : value;
  return JSON.parse(JSON.stringify(schema, replaceUrlSchema)) as JsonObject;
}
