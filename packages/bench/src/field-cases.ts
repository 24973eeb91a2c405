import { readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { JsonObject } from '@trawl/contract/json';
import { truncateText } from '@trawl/contract/text';
import type { Outcome, Runner } from '@trawl/runner/runner';
import type { MockModel, Reply } from '@trawl/testkit/mock-model';
import { type Route, startSite } from '@trawl/testkit/site';
import { startLocalRunner } from './local-runner.ts';

/** The default export of a case file. */
interface FieldCase {
  routes: Record<string, Route> | (() => Promise<Record<string, Route>>);
  job: { description: string; json_schema: JsonObject; path: string; model_tier?: string; timeout_s?: number };
  /** The scripted model. `callNumber` starts at 1. */
  script(requestText: string, callNumber: number): Reply;
  /** Throws unless the job is acceptable. `shown` contains the text of each model request. */
  check(job: Outcome & { shown: string[] }): unknown;
}

export interface FieldCaseResult {
  name: string;
  /** `flagged`: the job failed, or its result fails `check` and has a warning. `wrong`: it has no warning. */
  classification: 'right' | 'flagged' | 'wrong';
  passesCheck: boolean;
  seconds: number;
  detail: string;
}

const DEFAULT_TIMEOUT_S = 180;
const MAX_DETAIL_CHARS = 300;

/** Runs the `.mjs` files in `directory` whose name contains one of `nameFilters`, or all if there are no filters. */
export async function* runFieldCases(
  directory: string,
  nameFilters: string[],
  { verbose = false }: { verbose?: boolean },
): AsyncGenerator<FieldCaseResult> {
  const fileNames = (await readdir(directory)).filter(
    (name) => name.endsWith('.mjs') && (nameFilters.length === 0 || nameFilters.some((text) => name.includes(text))),
  );
  const { runner, model, close } = await startLocalRunner();
  try {
    for (const fileName of fileNames.sort()) {
      yield await runFieldCase(join(directory, fileName), runner, model);
      if (verbose) for (const { text, index } of model.requests) console.error(`--- request ${index + 1}\n${text}`);
    }
  } finally {
    await close();
  }
}

async function runFieldCase(path: string, runner: Runner, model: MockModel): Promise<FieldCaseResult> {
  const { default: fieldCase } = (await import(pathToFileURL(path).href)) as { default: FieldCase };
  const { routes, job } = fieldCase;
  const site = await startSite(typeof routes === 'function' ? await routes() : routes);
  model.setScript(({ text, index }) => fieldCase.script(text, index + 1));
  const summaries: string[] = [];
  const startedAt = performance.now();
  const outcome = await runner.runJob(
    {
      description: job.description,
      schema: job.json_schema,
      seeds: [site.url(job.path)],
      tier: job.model_tier ?? 'default',
      timeoutS: job.timeout_s ?? DEFAULT_TIMEOUT_S,
    },
    { signal: new AbortController().signal, onStep: ({ summary }) => summaries.push(summary) },
  );
  const seconds = Math.round(performance.now() - startedAt) / 1000;
  await site.close();

  let checkError: string | undefined;
  try {
    await fieldCase.check({ ...outcome, shown: model.requests.map(({ text }) => text) });
  } catch (error) {
    checkError = String(error);
  }
  const passesCheck = checkError === undefined;
  const warningMessages = outcome.warnings.map(({ message }) => message);
  const hasFailed = outcome.status === 'failed';
  const isFlagged = hasFailed || (!passesCheck && warningMessages.length > 0);
  const details = hasFailed
    ? [
        summaries.findLast((summary) => summary.startsWith('collect')),
        outcome.cause instanceof Error ? outcome.cause.message : outcome.error,
      ]
    : [checkError, ...warningMessages];
  return {
    name: basename(path, '.mjs'),
    classification: isFlagged ? 'flagged' : passesCheck ? 'right' : 'wrong',
    passesCheck,
    seconds,
    detail: truncateText(details.filter(Boolean).join('; '), MAX_DETAIL_CHARS),
  };
}
