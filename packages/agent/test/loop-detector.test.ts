import { describe, expect, test } from '@jest/globals';
import { JOB_ERRORS } from '@trawl/contract/errors';
import { createToolCall, createFinishCall } from '@trawl/testkit/mock-model';
import { useRunner } from '@trawl/testkit/runner';

const { fixture, runJob } = useRunner();
const validFinish = createFinishCall({ name: 'Copper kettle' });
const buildOpenCall = (n, notes?) => createToolCall('open', { urls: [fixture.site.url(`/item?n=${n}`)], notes });
const buildItemPages = (wordCount) => ({
  '/item': (_request, _response, url) =>
    `<h1>Item ${url.searchParams.get('n')}.</h1><p>${'filler '.repeat(wordCount)}</p>`,
});
const pages = buildItemPages(300);

describe('loop detection', () => {
  test.each([
    ['one repeated step', ({ index }) => buildOpenCall(1, `try ${index}`)],
    ['two alternating steps', ({ index }) => buildOpenCall(index % 2)],
    ['replies without tool calls', () => ({ text: 'Let me think.' })],
  ])('warns and then fails the job on %s', async (_, script) => {
    const { outcome, prompts, steps } = await runJob({ pages, script });
    expect(prompts[1]).not.toContain('You repeated');
    expect(prompts[3]).toContain('You repeated');
    expect(prompts.length).toBeLessThanOrEqual(6);
    expect(outcome.error).toBe(JOB_ERRORS.budget);
    expect(steps.at(-1).summary).toContain('repeating');
  });

  test('ignores a timestamp that changes on each page load', async () => {
    const clockPages = { '/': () => `<h1>Copper kettle</h1><p>Served at ${performance.now()}</p>` };
    const { prompts, steps } = await runJob({
      pages: clockPages,
      script: () => createToolCall('open', { urls: [fixture.site.url()] }),
    });
    expect(prompts.length).toBeLessThanOrEqual(6);
    expect(steps.at(-1).summary).toContain('repeating');
  });

  test('ignores a button id that changes on each click', async () => {
    const page = `<p id=box></p><script>(draw = () => (box.innerHTML = '<button onclick=draw()>Go</button>'))()</script>`;
    const script = ({ index }) => createToolCall('act', { do: 'click', id: `B${index + 1}` });
    const { prompts, steps } = await runJob({ pages: { '/': page }, script });
    expect(prompts.length).toBeLessThanOrEqual(6);
    expect(steps.at(-1).summary).toContain('repeating');
  });

  test('allows returning to an index page between new pages', async () => {
    const { outcome } = await runJob({
      pages,
      script: ({ index }) => (index < 12 ? buildOpenCall(index % 2 ? index : 0) : validFinish),
    });
    expect(outcome.status).toBe('succeeded');
  });
});
