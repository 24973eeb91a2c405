import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import type { JsonObject } from '@trawl/contract/json';
import type { PageLoaderFactory } from '@trawl/fetch/page-loader';
import { type RunnerOptions, createRunner } from '@trawl/runner/create-runner';
import type { JobRequest, Outcome, RunHooks } from '@trawl/runner/runner';
import { RunnerSettings } from '@trawl/runner/settings';
import { createTestGuard, launchTestBrowser } from './browser.ts';
import { recordLaunches } from './chromium-processes.ts';
import { type MockModel, type ModelScript, startMockModel } from './mock-model.ts';
import { type Route, type Site, startSite } from './site.ts';

export const buildObjectSchema = (properties: JsonObject): JsonObject => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
});
export const NAME_SCHEMA = buildObjectSchema({ name: { type: 'string' } });

/** Returns the id of the link, control, fold or record set with `label` in the prompt `text`. */
export function findElementId(text: string, label: string): string {
  const match = new RegExp(`${label}\\[([LB]\\d+)\\]|\\[([TSCFR]\\d+) [^\\]]*${label}`).exec(text);
  const id = match?.[1] ?? match?.[2];
  if (!id) throw new Error(`no id for ${label} in:\n${text}`);
  return id;
}

export interface RunOptions extends Partial<JobRequest> {
  /** Routes served for this job. The seed is `/` unless `seeds` specifies other paths or URLs. */
  pages?: Record<string, Route>;
  script?: ModelScript;
  /** If set, the job runs on a dedicated runner with these settings. */
  env?: Record<string, string>;
  guard?: RunnerOptions['guard'];
  signal?: AbortSignal;
}

export interface JobRun {
  outcome: Outcome;
  steps: Parameters<RunHooks['onStep']>[0][];
  requests: MockModel['requests'];
  /** The message text of each model request. */
  prompts: string[];
}

export interface RunnerHarness {
  /** Populated in `beforeAll`. */
  fixture: { browser: PageLoaderFactory; site: Site; model: MockModel; runner: ReturnType<typeof createRunner> };
  runJob: (options: RunOptions) => Promise<JobRun>;
  /** Ids of the launched Chromium processes. */
  pids: number[];
}

/** Registers Jest hooks that set up a runner with real Chromium, a local site and a scripted model. */
export function useRunner(): RunnerHarness {
  const { log, pids } = recordLaunches();
  const fixture = {} as RunnerHarness['fixture'];
  const createTestRunner = (env = {}, guard = createTestGuard()) =>
    createRunner({ browser: fixture.browser, guard, ...RunnerSettings.parse({ ...fixture.model.env, ...env }) });

  beforeAll(async () => {
    Object.assign(fixture, {
      browser: launchTestBrowser({ log }),
      site: await startSite(),
      model: await startMockModel(),
    });
    fixture.runner = createTestRunner();
  });
  afterEach(() => expect(fixture.model.rejections).toEqual([]));
  afterAll(() => Promise.all(Object.values(fixture).map((resource) => resource.close())));

  async function runJob({
    pages = {},
    script = [],
    env,
    guard,
    signal,
    seeds = ['/'],
    ...overrides
  }: RunOptions): Promise<JobRun> {
    const { site, model } = fixture;
    Object.assign(site.routes, { '/': '<h1>Copper kettle</h1>' }, pages);
    site.requests.length = 0;
    model.setScript(script);
    const runner = env || guard ? createTestRunner(env, guard) : fixture.runner;
    const steps: JobRun['steps'] = [];
    const outcome = await runner.runJob(
      {
        description: 'Get the name.',
        schema: NAME_SCHEMA,
        tier: 'default',
        timeoutS: 120,
        seeds: seeds.map((seed) => (seed.startsWith('/') ? site.url(seed) : seed)),
        ...overrides,
      },
      { signal: signal ?? new AbortController().signal, onStep: (step) => steps.push(step) },
    );
    if (runner !== fixture.runner) await runner.close();
    if ('cause' in outcome) throw outcome.cause;
    return { outcome, steps, requests: [...model.requests], prompts: model.requests.map(({ text }) => text) };
  }

  return { fixture, runJob, pids };
}
