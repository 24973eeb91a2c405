import type { Guard } from '@trawl/egress/guard';
import type { PageLoaderFactory } from '@trawl/fetch/page-loader';
import { SchemaError } from '@trawl/schema/errors';
import { createSchemaTextValidator } from '@trawl/schema/text-validator';
import { createSchemaValidator } from '@trawl/schema/validator';
import { createModels } from './models.ts';
import { type RunnerServices, runJob } from './run-job.ts';
import type { Runner } from './runner.ts';
import type { RunnerSettings } from './settings.ts';

export interface RunnerOptions extends RunnerSettings {
  /** Owned by the caller: the runner's `close` does not close it. */
  browser: PageLoaderFactory;
  /** The egress guard of the browser's proxy, also used to validate seed URLs. */
  guard: Guard;
}

/** Creates a runner that owns its validator and model connections. */
export function createRunner({ browser, guard, ...settings }: RunnerOptions): Runner & { close(): Promise<void> } {
  const textValidator = createSchemaTextValidator();
  const validator = createSchemaValidator(textValidator);
  const services = { browser, guard, settings, validator, models: createModels(settings) };
  return { ...createRunnerFromServices(services), close: () => textValidator.close() };
}

export function createRunnerFromServices(services: RunnerServices): Runner {
  return {
    runJob: (request, hooks) => runJob(request, hooks, services),
    async isValidResult(schema, result) {
      try {
        return (await services.validator.validate(schema, result)).length === 0;
      } catch (error) {
        if (error instanceof SchemaError) return false;
        throw error;
      }
    },
  };
}
