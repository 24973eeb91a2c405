import { workerData } from 'node:worker_threads';
import type { JobOutcome } from '@trawl/db/finish-job';
import { ignoreError } from '@trawl/fetch/errors';
import { createRunnerFromServices } from '@trawl/runner/create-runner';
import { createModels } from '@trawl/runner/models';
import type { RunHooks } from '@trawl/runner/runner';
import { createSchemaValidator } from '@trawl/schema/validator';
import { runExtraction } from '../run-extraction.ts';
import {
  type HostApi,
  MAX_ITEMS_PER_MESSAGE,
  type ThreadApi,
  type ThreadOptions,
  type ThreadTask,
} from './protocol.ts';
import { createRemoteBrowser } from './remote-browser.ts';
import { connectRpc, type Remote } from './rpc.ts';
import { serveTasks } from './serve-tasks.ts';

const { settings, memoryLimitBytes } = workerData as ThreadOptions;
/** Shared by the consecutive jobs of this thread, which reuse its connections and cached model limits. */
const models = createModels(settings);
let latestHost: Remote<HostApi> | undefined;

serveTasks(runJobInThread, (err) => latestHost?.logError({ err }, 'unhandled rejection in a job thread'));

/** The evidence of a successful outcome is sent through `addEvidence` instead. */
async function runJobInThread({ job, hasPlanStore, port }: ThreadTask): Promise<JobOutcome> {
  const abortController = new AbortController();
  const { browser, parserApi } = createRemoteBrowser(() => host, memoryLimitBytes);
  const threadApi: ThreadApi = { ...parserApi, abortJob: () => abortController.abort() };
  const host: Remote<HostApi> = connectRpc<HostApi>(port, threadApi);
  latestHost = host;

  const validator = createSchemaValidator(host);
  const runner = createRunnerFromServices({ browser, guard: host, settings, validator, models });
  const hooks: Record<keyof RunHooks, unknown> & RunHooks = {
    signal: abortController.signal,
    onStep: (step) => void host.onStep(step).catch(ignoreError),
    onModelAttempt: (failure) => void host.onModelAttempt(failure).catch(ignoreError),
    planStore: hasPlanStore ? host : undefined,
    onUsage: (usage) => void host.onUsage(usage).catch(ignoreError),
  };
  const outcome = await runExtraction(runner, job, hooks, {
    error: (fields, message) => void host.logError(fields, message).catch(ignoreError),
  });

  const evidence = outcome.status === 'succeeded' ? outcome.evidence : [];
  // Sends at least one message, whose reply confirms that the main thread has received every earlier one.
  for (let index = 0; index === 0 || index < evidence.length; index += MAX_ITEMS_PER_MESSAGE) {
    await host.addEvidence(evidence.slice(index, index + MAX_ITEMS_PER_MESSAGE));
  }
  return outcome.status === 'succeeded' ? { ...outcome, evidence: [] } : outcome;
}
