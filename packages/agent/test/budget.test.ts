import { describe, expect, test } from '@jest/globals';
import { JOB_ERRORS } from '@trawl/contract/errors';
import { createToolCall, createFinishCall } from '@trawl/testkit/mock-model';
import { useRunner } from '@trawl/testkit/runner';
import { encode } from 'gpt-tokenizer/encoding/cl100k_base';

const { fixture, runJob } = useRunner();
const validFinish = createFinishCall({ name: 'Copper kettle' });
const buildOpenCall = (n, notes?) => createToolCall('open', { urls: [fixture.site.url(`/item?n=${n}`)], notes });
const buildItemPages = (wordCount) => ({
  '/item': (_request, _response, url) =>
    `<h1>Item ${url.searchParams.get('n')}.</h1><p>${'filler '.repeat(wordCount)}</p>`,
});
const pages = buildItemPages(300);

describe('the budget', () => {
  test('appears in the prompt, with a warning before the step limit', async () => {
    const script = ({ index }) => createToolCall('find', { text: `word${index}` });
    const { outcome, prompts } = await runJob({ seeds: [], timeoutS: 30, script });
    expect(prompts[0]).toMatch(/Budget left: 30 steps, \d+ s, 2000k tokens/);
    expect(prompts[1]).not.toContain('nearly spent');
    expect(prompts.slice(28)).toEqual(Array(2).fill(expect.stringContaining('nearly spent')));
    expect(outcome).toMatchObject({ error: JOB_ERRORS.budget });
  });

  test('truncates pages that would exceed the token limit, so that the model can still finish', async () => {
    const env = { TRAWL_JOB_MAX_TOKENS: '30000' };
    const { outcome, prompts } = await runJob({
      env,
      pages: buildItemPages(10_000),
      script: [[1, 2, 3].map((n) => buildOpenCall(n)), validFinish],
    });
    expect(prompts[0]).not.toContain('nearly spent');
    expect(prompts[1].match(/cut for lack of room/g)).toHaveLength(3);
    expect(outcome.status).toBe('succeeded');
    expect(outcome.usage.input_tokens + outcome.usage.output_tokens).toBeLessThanOrEqual(30_000);
  });

  test.each([
    ['Amharic', 'የመዳብ ማንቆርቆሪያ ዋጋ '],
    ['digits', '7 3 9 1 4 '],
    ['emoji', '🫖🧯🪣 '],
  ])('holds token_budget on a page of %s, even if the model uses all of max_tokens', async (_, words) => {
    const { outcome } = await runJob({
      tokenBudget: 10_000,
      pages: { '/': `<meta charset="utf-8"><p>${words.repeat(3000)}` },
      script: ({ body, text }) => {
        const inputTokens = encode(JSON.stringify([body.system, body.tools]) + text).length;
        return { calls: [validFinish], usage: { input_tokens: inputTokens, output_tokens: body.max_tokens - 1 } };
      },
    });
    expect(outcome.status).toBe('succeeded');
    expect(outcome.usage.input_tokens + outcome.usage.output_tokens).toBeLessThanOrEqual(10_000);
  });

  test('makes no model call if token_budget is below the size of a request', async () => {
    const { outcome, requests } = await runJob({ seeds: [], tokenBudget: 1000 });
    expect([outcome.error, requests]).toEqual([JOB_ERRORS.budget, []]);
  });

  test('enforces the token limit, after a warning', async () => {
    const env = { TRAWL_JOB_MAX_TOKENS: '20000' };
    const { outcome, prompts, steps } = await runJob({
      env,
      pages,
      script: ({ index }) => buildOpenCall(index, 'noted'),
    });
    expect(prompts.at(-1)).toContain('nearly spent');
    expect(outcome.error).toBe(JOB_ERRORS.budget);
    expect(outcome.usage.input_tokens + outcome.usage.output_tokens).toBeLessThanOrEqual(20_000);
    expect(steps.at(-1).summary).toContain('ceiling of 20000 tokens');
  });
});
