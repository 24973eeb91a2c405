import { describe, expect, test } from '@jest/globals';
import { createGuard } from '@trawl/egress/guard';
import { createToolCall, createFinishCall } from '@trawl/testkit/mock-model';
import { useRunner } from '@trawl/testkit/runner';
import { allowedHosts, startSite } from '@trawl/testkit/site';

const { fixture, runJob } = useRunner();
const validFinish = createFinishCall({ name: 'Copper kettle' });

describe('seeds', () => {
  test('a DNS error on the first seed is reported to the model, which opens the next seed', async () => {
    const { outcome, prompts } = await runJob({
      seeds: ['http://nowhere.invalid/', '/'],
      script: [({ text }) => createToolCall('open', { urls: [/not yet opened: (\w+)/.exec(text)[1]] }), validFinish],
    });
    expect(prompts[0]).toMatch(/nowhere.invalid\/ FAILED/);
    expect(prompts[1]).not.toContain('not yet opened');
    expect(outcome).toMatchObject({ status: 'succeeded', sources: [fixture.site.url()] });
  });

  test('any seed whose name resolves to a private address fails the job before a model call', async () => {
    const guard = createGuard({ allow: allowedHosts, resolve: async () => ['127.0.0.1'] });
    const privateSite = await startSite({}, { allowed: false });
    const { port } = new URL(privateSite.origin);
    const { outcome, prompts } = await runJob({ guard, seeds: ['/', `http://inside.test:${port}/`] });
    expect(outcome).toMatchObject({
      error: expect.stringMatching(/^seed URL rejected: inside.test resolves to a private/),
    });
    expect(prompts).toEqual([]);
    await privateSite.close();
  });
});
