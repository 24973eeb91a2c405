import { expect, test } from '@jest/globals';
import { describeInvalidFields } from '../src/remote/describe-fields.ts';
import { EXIT_CODES, getExitCode } from '../src/remote/exit-codes.ts';
import { waitForEnd } from '../src/remote/wait-for-end.ts';

test('waiting for a queued job fails at once if no worker is running', async () => {
  const api = { get: async () => ({ status: 'queued' }), wait: () => new Promise(() => {}) };
  const error = await waitForEnd({ hasWorker: false }, api, 'ID', new AbortController().signal).catch((cause) => cause);
  expect(error.message).toContain('run `trawl start`');
  expect(getExitCode(error)).toBe(EXIT_CODES.unreachable);
});

test.each([
  ['schedule.cron', '--cron'],
  ['job.timeout_s', '--timeout'],
  ['crawl.urls[1]', 'URL number 2'],
])("a monitor's invalid field %s is named %s", (field, expectedName) => {
  expect(describeInvalidFields([{ field, message: 'is not valid' }])).toBe(`${expectedName}: is not valid`);
});
