import { expect, test } from '@jest/globals';
import { createFinishCall } from '@trawl/testkit/mock-model';
import { TEST_REQUEST, useModelClient } from '@trawl/testkit/model-client';
import { createAnthropicSearch } from '../../src/anthropic/search.ts';

const createClient = useModelClient('anthropic');
const calls = [createFinishCall({})];

test.each([
  ['pause_turn', 'retry'],
  ['schema_enforcement_failed', 'retry'],
  ['model_context_window_exceeded', 'context_overflow'],
])('the stop reason %s returns no tool call', async (stopReason, finishReason) => {
  const { client } = createClient([{ calls, stopReason }]);
  expect(await client.sendRequest(TEST_REQUEST)).toMatchObject({ finishReason, calls: [] });
});

test('a refusal names its category', async () => {
  const { client } = createClient([{ stopReason: 'refusal', stopDetails: { type: 'refusal', category: 'cyber' } }]);
  await expect(client.sendRequest(TEST_REQUEST)).rejects.toThrow('the model refused the request (cyber)');
});

test.each([
  [{ ANTHROPIC_AUTH_TOKEN: 'token' }, 'stand-in-key'],
  [{ ANTHROPIC_API_KEY: '', ANTHROPIC_AUTH_TOKEN: 'token' }, 'token'],
  [{ ANTHROPIC_API_KEY: '' }, 'no-key-is-set'],
])('with %j a gateway receives %s in both headers, and never a stored credential', async (env, credential) => {
  const { client, requests } = createClient([calls], env);
  await client.sendRequest(TEST_REQUEST);
  expect(requests[0].headers).toMatchObject({ authorization: `Bearer ${credential}`, 'x-api-key': credential });
});

test('a gateway that answers every search with 500 fails the search, and reports no outage', async () => {
  const failures = [];
  const { client, requests } = createClient(
    () => ({ status: 500 }),
    {},
    { onAttempt: (failure) => failures.push(failure) },
  );
  expect(await createAnthropicSearch(client)('lamps')).toMatchObject({ kind: 'failed', isUnsupported: true });
  expect([requests.length, failures]).toEqual([3, []]);
});
