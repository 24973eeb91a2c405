import { describe, expect, test } from '@jest/globals';
import { createFinishCall, createToolCall } from '@trawl/testkit/mock-model';
import { buildObjectSchema, useRunner } from '@trawl/testkit/runner';
import { createStaticRoute } from '@trawl/testkit/site';
import { encode } from 'gpt-tokenizer/encoding/o200k_base';

const { fixture, runJob } = useRunner();
const WINDOW_TOKENS = 8192;
const CHAT_TEMPLATE_TOKENS = 200;
const createRange = (count) => Array.from({ length: count }, (_, index) => index + 1);
const getLongPage = () => {
  const lines = createRange(700).map((n) => `Clause ${n} covers the care of copper and steel pans.`);
  return createStaticRoute(lines.join('\n'), 'text/plain');
};

/** Each returns the server's response to a request that does not fit, or undefined. */
const SERVERS = {
  vllm: (inputTokens, maxTokens) =>
    inputTokens + maxTokens > WINDOW_TOKENS
      ? { status: 400, message: `This model's maximum context length is ${WINDOW_TOKENS} tokens.` }
      : undefined,
  'a server that states no limit': (inputTokens, maxTokens) =>
    inputTokens + maxTokens > WINDOW_TOKENS ? { status: 400, message: 'context window exceeded' } : undefined,
  ollama: (inputTokens) =>
    inputTokens > WINDOW_TOKENS
      ? { calls: [createFinishCall({ name: 'Invented' })], usage: { input_tokens: WINDOW_TOKENS / 2 + 2 } }
      : undefined,
};

async function runInSmallWindow({ server = SERVERS.vllm, env = {}, getCalls, ...options }) {
  let overflowCount = 0;
  const script = (request) => {
    const { system, tools } = request.body;
    const isSideQuery = tools[0].name === 'answer';
    const inputTokens = CHAT_TEMPLATE_TOKENS + encode(JSON.stringify([system, tools]) + request.text).length;
    const overflowReply = server(inputTokens, request.body.max_tokens);
    if (overflowReply) overflowCount += 1;
    return (
      overflowReply ?? { calls: [getCalls(request.text, isSideQuery)].flat(), usage: { input_tokens: inputTokens } }
    );
  };
  const run = await runJob({ ...options, env: { ...fixture.model.openAiEnv, ...env }, script });
  return { ...run, overflowCount };
}

describe('in an 8k context window', () => {
  test.each([
    ['vllm', { TRAWL_MODEL_CONTEXT_TOKENS: String(WINDOW_TOKENS) }, 0],
    ['vllm', {}, 1],
    ['a server that states no limit', {}, 6],
    ['ollama', {}, 1],
  ])('of %s with %j, every line of a long page is shown', async (serverName, env, maxOverflowCount) => {
    const seenClauses = new Set();
    const { outcome, overflowCount } = await runInSmallWindow({
      server: SERVERS[serverName],
      env,
      pages: { '/': getLongPage() },
      getCalls(text) {
        for (const [, n] of text.matchAll(/Clause (\d+) covers/g)) seenClauses.add(n);
        const [, part, partCount] = [...text.matchAll(/P1, part (\d+) of (\d+)/g)].at(-1);
        return part === partCount
          ? createFinishCall({ name: 'Clause 700' })
          : createToolCall('read', { id: 'P1', part: Number(part) + 1 });
      },
    });
    expect(outcome).toMatchObject({ result: { name: 'Clause 700' } });
    expect(seenClauses.size).toBe(700);
    expect(overflowCount).toBeLessThanOrEqual(maxOverflowCount);
  });

  test('a list with an `ask` column is collected in smaller batches', async () => {
    const note = 'A pan with a riveted handle, a tin lining and a lid that fits 2 other sizes. '.repeat(8);
    const cards = createRange(60).map(
      (n) => `<li class="card"><h3>Pan ${n}</h3><p class="note">No. ${n}. ${note}</p></li>`,
    );
    const itemSchema = buildObjectSchema({ name: { type: 'string' }, even: { type: 'boolean' } });
    const { outcome } = await runInSmallWindow({
      pages: { '/': `<ul>${cards.join('')}</ul>` },
      schema: buildObjectSchema({ items: { type: 'array', items: itemSchema } }),
      getCalls(text, isSideQuery) {
        const rows = [...text.matchAll(/^(\d+)\. No\. (\d+)/gm)];
        const answers = rows.map(([, n, item]) => ({ n: Number(n), value: item % 2 === 0 }));
        if (isSideQuery) return createToolCall('answer', { answers });
        const fields = { name: 'title', even: { from: 'note', ask: 'Is its number even?' } };
        return [createToolCall('collect', { set: 'R1', fields }), createFinishCall({ items: { $rows: 'R1' } })];
      },
    });
    expect(outcome.result.items).toEqual(createRange(60).map((n) => ({ name: `Pan ${n}`, even: n % 2 === 0 })));
  });

  test('many pages, long notes and a long rejected result fit', async () => {
    const urls = createRange(12).map((n) => fixture.site.url(`/item?n=${n}`));
    const calls = [
      ...createRange(4).map((n) => createToolCall('find', { text: `word${n}`, notes: 'detail '.repeat(500) })),
      createToolCall('open', { urls }),
      createFinishCall({ name: ['value '.repeat(3000)] }),
      createFinishCall({ name: 'Copper kettle' }),
    ];
    const { outcome, overflowCount } = await runInSmallWindow({
      env: { TRAWL_MODEL_CONTEXT_TOKENS: String(WINDOW_TOKENS) },
      pages: { '/item': getLongPage() },
      getCalls: () => calls.shift(),
    });
    expect(outcome).toMatchObject({ status: 'succeeded', warnings: [{ code: 'context_truncated' }] });
    expect(overflowCount).toBe(0);
  });

  test("llama.cpp's full window, reported as max_tokens, shrinks the prompt", async () => {
    const cutOffReply = { stopReason: 'max_tokens', usage: { input_tokens: 8100, output_tokens: 92 } };
    const { outcome, prompts } = await runJob({
      env: fixture.model.openAiEnv,
      pages: { '/': getLongPage() },
      script: [cutOffReply, createFinishCall({ name: 'Clause 1' })],
    });
    expect(outcome.status).toBe('succeeded');
    expect(prompts[1].length).toBeLessThan(prompts[0].length / 2);
  });
});
