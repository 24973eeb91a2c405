import { expect, test } from '@jest/globals';
import { listGroupProcesses } from '@trawl/testkit/chromium-processes';
import { createToolCall, createFinishCall } from '@trawl/testkit/mock-model';
import { useRunner } from '@trawl/testkit/runner';
import { createStaticRoute } from '@trawl/testkit/site';

const { fixture, runJob, pids } = useRunner();
const validFinish = createFinishCall({ name: 'Copper kettle' });

test.each([
  [
    'runs an infinite loop',
    '<p>Wait</p><script>onload = () => setTimeout(() => { for (;;); })</script><script>setTimeout(() => {}, 300)</script>',
  ],
  [
    'is a bot check',
    createStaticRoute(
      '<title>Just a moment...</title><p>Checking your browser before accessing the site.</p>',
      'text/html',
      403,
    ),
  ],
])('after a page that %s, the job tries another source', async (_, route) => {
  const { outcome, prompts } = await runJob({
    pages: { '/bad': route },
    seeds: ['/bad'],
    script: [createToolCall('open', { urls: [fixture.site.url()] }), validFinish],
  });
  expect(prompts[0]).toMatch(/bad FAILED/);
  expect(outcome).toMatchObject({ status: 'succeeded', sources: [fixture.site.url()] });
});

test('after a renderer crash the job tries another source, and the next job runs', async () => {
  const killRenderers = () => {
    const renderers = listGroupProcesses(pids[0]).filter(({ command }) => command.includes('--type=renderer'));
    for (const { pid } of renderers) process.kill(pid, 'SIGKILL');
  };
  const { outcome, prompts } = await runJob({
    pages: { '/bad': '<p>Loading</p><script src="/crash"></script>', '/crash': killRenderers },
    seeds: ['/bad'],
    script: [createToolCall('open', { urls: [fixture.site.url()] }), validFinish],
  });
  expect(prompts[0]).toMatch(/bad FAILED: .*crash/);
  expect(outcome).toMatchObject({ status: 'succeeded', sources: [fixture.site.url()] });
  expect((await runJob({ script: [validFinish] })).outcome.status).toBe('succeeded');
});
