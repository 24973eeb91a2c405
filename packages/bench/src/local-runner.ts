import { createRunner } from '@trawl/runner/create-runner';
import type { Runner } from '@trawl/runner/runner';
import { RunnerSettings } from '@trawl/runner/settings';
import { createTestGuard, launchTestBrowser } from '@trawl/testkit/browser';
import { type MockModel, startMockModel } from '@trawl/testkit/mock-model';

/** Starts a runner in this process, with Chromium and a mock model. */
export async function startLocalRunner(): Promise<{ runner: Runner; model: MockModel; close: () => Promise<unknown> }> {
  const model = await startMockModel();
  const browser = launchTestBrowser();
  const runner = createRunner({ browser, guard: createTestGuard(), ...RunnerSettings.parse(model.env) });
  return { runner, model, close: () => Promise.all([runner.close(), browser.close(), model.close()]) };
}
