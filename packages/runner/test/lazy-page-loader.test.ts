import { afterEach, expect, jest, test } from '@jest/globals';
import { createFinishCall, createToolCall } from '@trawl/testkit/mock-model';
import { useRunner } from '@trawl/testkit/runner';

const { fixture, runJob } = useRunner();
afterEach(() => void jest.restoreAllMocks());

test('a job that loads no page acquires no browser context', async () => {
  const openSession = jest.spyOn(fixture.browser, 'openSession');
  const { outcome } = await runJob({ seeds: [], script: [createFinishCall({}, false)] });
  expect(outcome.usage).toMatchObject({ model_calls: 1, pages: 0 });
  expect(openSession).not.toHaveBeenCalled();
});

test('concurrent first loads share one browser context and the id registry of the job', async () => {
  const openSession = jest.spyOn(fixture.browser, 'openSession');
  const { outcome } = await runJob({
    seeds: [],
    pages: { '/a': '<p><a href="/target">Target</a></p>', '/b': '<p>Other page</p>' },
    script: [
      createToolCall('open', { urls: [fixture.site.url('/a'), fixture.site.url('/b')] }),
      createFinishCall({ name: { $url: 'L1' } }),
    ],
  });
  expect(outcome).toMatchObject({ result: { name: fixture.site.url('/target') }, usage: { pages: 2 } });
  expect(openSession).toHaveBeenCalledTimes(1);
});
