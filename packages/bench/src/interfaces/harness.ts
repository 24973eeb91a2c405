import { setTimeout as sleep } from 'node:timers/promises';
import { Trawl } from '@trawl/client/client';
import { type MockModel, startMockModel } from '@trawl/testkit/mock-model';
import { type Site, startSite } from '@trawl/testkit/site';
import { startStack, type TestStack } from '@trawl/testkit/stack';
import { median } from 'simple-statistics';
import { formatNumber, measureDuration } from '../measure/statistics.ts';

const ROUND_COUNT = 3;
/** An operation that takes longer is measured once. */
const MAX_REPEATED_MS = 1000;
const COOLDOWN_MS = 200;

export type Row = Record<string, string>;

export interface InterfaceBenchmarkOptions {
  /** The groups of rows to measure. Empty selects all. */
  groups: string[];
  /** The number of products of the large shop. */
  pages: number;
}

export interface Services {
  site: Site;
  shopSite: Site;
  model: MockModel;
  stack: TestStack;
  trawl: Trawl;
  /** The settings with which a stack uses `model` and the two sites. */
  env: Record<string, string>;
}

export async function startServices(disposables: AsyncDisposableStack): Promise<Services> {
  const site = disposables.adopt(await startSite(), (resource) => resource.close());
  const shopSite = disposables.adopt(await startSite(), (resource) => resource.close());
  const model = disposables.adopt(await startMockModel(), (resource) => resource.close());
  const env = { ...model.env, TRAWL_ALLOW_PRIVATE: `${site.host},${shopSite.host}`, TRAWL_SEARCH_URL: site.origin };
  const stack = disposables.adopt(await startStack({ env }), (resource) => resource.stop());
  return { site, shopSite, model, stack, trawl: new Trawl(stack), env };
}

/** Yields the rows of each selected group. */
export async function* measureGroups(
  measurements: Record<string, () => AsyncIterable<Row>>,
  groups: string[],
): AsyncGenerator<Row> {
  for (const [name, measureGroup] of Object.entries(measurements))
    if (groups.length === 0 || groups.includes(name)) yield* measureGroup();
}

export interface Hooks<Value> {
  beforeEach?(): unknown;
  afterEach?(value: Value): unknown;
}

/** Returns the median duration of `operation` in ms. The hooks are not timed. */
export async function measureMedianMs<Value>(
  operation: () => Promise<Value>,
  hooks: Hooks<Value> = {},
): Promise<string> {
  const durationsMs: number[] = [];
  do {
    await hooks.beforeEach?.();
    await sleep(COOLDOWN_MS);
    const { ms, value } = await measureDuration(operation);
    await hooks.afterEach?.(value);
    durationsMs.push(ms);
  } while (durationsMs.length < ROUND_COUNT && Math.min(...durationsMs) < MAX_REPEATED_MS);
  return formatNumber(median(durationsMs));
}
