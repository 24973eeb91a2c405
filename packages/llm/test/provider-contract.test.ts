import { describe, expect, test } from '@jest/globals';
import { createFinishCall, createToolCall, startMockModel } from '@trawl/testkit/mock-model';
import { TEST_REQUEST, useModelClient } from '@trawl/testkit/model-client';

const finishCall = createFinishCall({ items: ['kettle', 'teapot', 'jug'] });
const expectedCall = { name: 'finish', input: finishCall.input };

describe.each(['anthropic', 'openai'])('the %s adapter', (provider) => {
  const createClient = useModelClient(provider);
  const settingPrefix = provider.toUpperCase();
  const sendRequest = (script, env?) => createClient(script, env).client.sendRequest(TEST_REQUEST);

  test('returns the text and every tool call in order', async () => {
    expect(await sendRequest([{ text: 'Done.', calls: [createToolCall('open', {}), finishCall] }])).toMatchObject({
      finishReason: 'complete',
      text: 'Done.',
      calls: [{ name: 'open', input: {} }, expectedCall],
    });
  });

  test('sends the credential, the tools and well-formed text', async () => {
    const { client, requests } = createClient([finishCall], { TRAWL_MODEL: 'my-model' });
    await client.sendRequest({ ...TEST_REQUEST, content: [{ text: 'Name \ud83d' }] });
    expect(requests).toMatchObject([
      {
        headers: { authorization: 'Bearer stand-in-key' },
        body: { model: 'my-model', max_tokens: 32_000, tools: [{ name: 'finish' }] },
        text: 'Name \ufffd',
      },
    ]);
  });

  test('sends the effort only if it is set', async () => {
    for (const effort of ['', 'High']) {
      const { client, requests } = createClient([finishCall], { TRAWL_MODEL_EFFORT: effort });
      await client.sendRequest(TEST_REQUEST);
      const { output_config: outputConfig, reasoning_effort: reasoningEffort } = requests[0].rawBody;
      expect(outputConfig?.effort ?? reasoningEffort).toBe(effort ? 'high' : undefined);
    }
  });

  test.each([
    [{ stopReason: 'max_tokens' }, 'max_tokens'],
    [{ stopReason: 'max_tokens', truncateLastCall: false }, 'max_tokens'],
    [{ truncateLastCall: true }, 'max_tokens'],
    [{ usage: { output_tokens: 32_000 } }, 'max_tokens'],
    [{ status: 500, message: 'Failed to parse input at pos 22: the context length is 10' }, 'max_tokens'],
    [{ stopReason: 'an_unknown_reason' }, 'retry'],
  ])('returns no tool call after %j', async (reply, finishReason) => {
    expect(await sendRequest([{ calls: [finishCall, finishCall], ...reply }])).toMatchObject({
      finishReason,
      calls: [],
    });
  });

  test('reports usage and its cost, which is null without a price', async () => {
    const usage = {
      input_tokens: 100,
      cache_read_input_tokens: 900,
      cache_creation_input_tokens: 40,
      output_tokens: 50,
    };
    const prices = '{"priced":{"input":2,"output":10,"cached_input":0.5,"cache_write":5}}';
    for (const [modelId, costUsd] of [
      ['priced', 0.00135],
      ['claude-sonnet-5-6', 0.00098],
      ['constructor', null],
    ]) {
      const env = { TRAWL_MODEL: modelId, TRAWL_MODEL_PRICES: prices };
      const { client, usageMeter } = createClient([{ calls: [finishCall], usage }], env);
      await client.sendRequest(TEST_REQUEST);
      expect(usageMeter.totals).toEqual({
        model_calls: 1,
        input_tokens: 1040,
        cached_input_tokens: 900,
        output_tokens: 50,
        search_count: 0,
        cost_usd: costUsd,
      });
    }
  });

  test.each([
    [{ status: 529, type: 'overloaded_error' }, 1],
    [{ status: 429, headers: { 'retry-after': '0.1' } }, 1],
    [{ calls: [createFinishCall({})], interruptWith: 'overloaded_error' }, 2],
    [{ calls: [createFinishCall({})], interruptWith: 'hang up' }, 2],
  ])('retries after %j, and counts an interrupted stream', async (failure, callCount) => {
    const { client, usageMeter } = createClient([failure, finishCall]);
    expect((await client.sendRequest(TEST_REQUEST)).calls).toEqual([expectedCall]);
    expect(usageMeter.totals.model_calls).toBe(callCount);
  });

  test('waits for Retry-After until the signal aborts', async () => {
    const failure = { status: 429, headers: { 'retry-after': '600' } };
    const controller = new AbortController();
    const onRetry = () => setTimeout(() => controller.abort(new Error('deadline')), 900);
    const { client, requests } = createClient([failure], {}, { signal: controller.signal, onRetry });
    await expect(client.sendRequest(TEST_REQUEST)).rejects.toThrow('deadline');
    expect(requests).toHaveLength(1);
  });

  test.each([
    [{ status: 400, message: 'no access for stand-in-key' }, 'rejected the request (400: no access for [key])'],
    [{ status: 400, message: 'effort is not supported' }, 'check TRAWL_MODEL_EFFORT'],
    [{ status: 400, message: 'invalid reasoning value: minimal' }, 'check TRAWL_MODEL_EFFORT'],
    [{ status: 401, message: 'bad key stand-in…' }, new RegExp(`API key: check ${settingPrefix}_API_KEY$`)],
    [{ status: 402 }, 'billing'],
    [{ status: 403 }, 'may not use the model'],
    [{ status: 404 }, `was not found: check TRAWL_MODEL and ${settingPrefix}_BASE_URL`],
    [{ status: 413 }, 'too large'],
    [{ status: 429, type: 'insufficient_quota', errorCode: 'enforced_spend_limit_reached' }, 'spend limit'],
    [{ interruptWith: 'invalid_request_error' }, 'rejected the request'],
    [{ calls: [finishCall], stopReason: 'refusal' }, 'the model refused the request'],
  ])('fails without a retry after %j', async (failure, message) => {
    await expect(sendRequest([failure])).rejects.toThrow(message);
  });

  test('reports an unreachable server', async () => {
    const closedServer = await startMockModel();
    await closedServer.close();
    const { client } = createClient([], { [`${settingPrefix}_BASE_URL`]: closedServer.url }, { maxRetries: 0 });
    await expect(client.sendRequest(TEST_REQUEST)).rejects.toMatchObject({
      message: `the model's server could not be reached${settingPrefix === 'OPENAI' ? ': check OPENAI_BASE_URL' : ''}`,
    });
  });

  test.each([
    ['max_tokens is too large: 32000. This model supports at most 16384 completion tokens.', 16_384],
    ['max_tokens=32000 cannot be greater than max_model_len=max_total_tokens=8192.', 8192],
    ['the request exceeds the context size', 25_000],
  ])('lowers max_tokens, and not the input, after "%s"', async (message, limit) => {
    const { client, requests } = createClient(({ body }) =>
      body.max_tokens > limit ? { status: 400, message } : finishCall,
    );
    for (let count = 0; count < 2; count++) expect((await client.sendRequest(TEST_REQUEST)).calls).toHaveLength(1);
    expect(requests).toHaveLength(3);
    expect(requests[2].body.max_tokens).toBeGreaterThan(limit * 0.85);
  });

  test('keeps concurrent requests within the token limit', async () => {
    const useAllTokens = ({ body }) => ({ delayMs: 20, usage: { output_tokens: body.max_tokens } });
    const { client, usageMeter } = createClient(useAllTokens, {}, { maxTokens: 50_000 });
    const results = await Promise.allSettled([1, 2, 3, 4].map(() => client.sendRequest(TEST_REQUEST)));
    expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'fulfilled', 'rejected', 'rejected']);
    expect(usageMeter.spentTokens).toBeLessThanOrEqual(50_000);
  });
});
