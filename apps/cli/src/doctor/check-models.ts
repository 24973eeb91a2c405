import { checkModel } from '@trawl/runner/check-model';
import { createModels } from '@trawl/runner/models';
import { getMissingModelSetting, RunnerSettings } from '@trawl/runner/settings';
import { readSettings } from '@trawl/service/settings';
import type { Env } from '../local/home.ts';
import type { LockHolder } from '../local/lock.ts';
import { describeError } from '../terminal.ts';

/** Sends one request to each tier's model. Tiers that share a model share the request. */
export async function checkModels(env: Env, runningStack?: LockHolder): Promise<string> {
  const settings = readSettings(RunnerSettings.shape, env);
  const models = createModels(settings);
  if (!models) {
    if (runningStack?.hasModel)
      return 'not tried: the running `trawl start` has one, but this shell lacks its settings';
    const setting = getMissingModelSetting(settings);
    throw new Error(`No model is configured. Set ${setting}; docs/models.md covers other providers and local servers.`);
  }

  const tierModels = Object.values(models).filter(
    ({ model }, index, allTierModels) => allTierModels.findIndex((other) => other.model === model) === index,
  );
  const statuses: string[] = [];
  const errors = new Set<string>();
  // Sequential, because a local server may load only one model at a time.
  for (const tierModel of tierModels) {
    try {
      statuses.push(await checkModel(tierModel));
    } catch (error) {
      errors.add(describeError(error));
    }
  }
  const report = [...statuses, ...errors].join('; ');
  if (errors.size > 0) throw new Error(report);
  if (runningStack && !runningStack.hasModel) {
    throw new Error(`${report}, but the running \`trawl start\` has no model. Start it again with these settings.`);
  }
  return report;
}
