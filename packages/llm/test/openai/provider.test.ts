import { expect, test } from '@jest/globals';
import { createFinishCall } from '@trawl/testkit/mock-model';
import { TEST_REQUEST, useModelClient } from '@trawl/testkit/model-client';
import { buildChatChunk } from '@trawl/testkit/model-streams';
import { normalizeBaseUrl } from '../../src/openai/request.ts';

const createClient = useModelClient('openai');
const finishCall = createFinishCall({});
const buildCallChunk = (fields, name, json) =>
  buildChatChunk({ tool_calls: [{ ...fields, function: { name, arguments: json } }] });

test.each([[{}], [{ index: 0 }]])(
  "separates Gemini's calls with %j, and counts its reasoning tokens",
  async (fields) => {
    const chatChunks = [
      { choices: [] },
      buildCallChunk(fields, 'open', '{"urls":[]}'),
      buildCallChunk(fields, 'finish', '{"satisfied":'),
      buildCallChunk(fields, undefined, 'true}'),
      { ...buildChatChunk({}, 'stop'), usage: { prompt_tokens: 100, completion_tokens: 20, total_tokens: 300 } },
    ];
    const { client, usageMeter } = createClient([{ chatChunks }]);
    expect((await client.sendRequest(TEST_REQUEST)).calls).toEqual([
      { name: 'open', input: { urls: [] } },
      { name: 'finish', input: { satisfied: true } },
    ]);
    expect(usageMeter.totals.output_tokens).toBe(200);
  },
);

test('estimates the usage that a server does not report', async () => {
  const { client, usageMeter } = createClient([{ chatChunks: [buildChatChunk({ content: 'A short reply' }, 'stop')] }]);
  await client.sendRequest(TEST_REQUEST);
  expect(usageMeter.totals.input_tokens).toBeGreaterThan(20);
  expect(usageMeter.totals.output_tokens).toBeGreaterThan(2);
});

test.each([
  [
    "Unsupported parameter: 'max_tokens' is not supported. Use 'max_completion_tokens' instead.",
    'max_completion_tokens',
    32_000,
  ],
  ['Extra inputs are not permitted: stream_options', 'stream_options', undefined],
  ['Function tools with reasoning_effort are not supported in /v1/chat/completions.', 'reasoning_effort', 'none'],
])('adapts the request once after "%s"', async (message, field, value) => {
  const { client, requests } = createClient(({ rawBody }) =>
    rawBody[field] === value ? finishCall : { status: 400, message },
  );
  for (let count = 0; count < 2; count++) await client.sendRequest(TEST_REQUEST);
  expect(requests).toHaveLength(3);
});

test('sends tool schemas in the OpenAPI subset after Gemini rejects a keyword', async () => {
  const message = `Unknown name "const" at 'tools[0].function_declarations[0].parameters': Cannot find field.`;
  const { client, requests } = createClient([{ status: 400, body: [{ error: { code: 400, message } }] }, finishCall]);
  const properties = {
    const: { const: 'fixed' },
    count: { anyOf: [{ type: 'integer', exclusiveMinimum: 0 }, { type: 'null' }] },
    tags: { type: ['array', 'null'], items: { type: 'string', format: 'uri' } },
  };
  const tools = [{ name: 'finish', description: 'Ends.', inputSchema: { properties, additionalProperties: {} } }];
  await client.sendRequest({ ...TEST_REQUEST, tools });
  expect(requests[1].rawBody.tools[0].function.parameters).toEqual({
    type: 'object',
    properties: {
      const: { type: 'string', enum: ['fixed'] },
      count: { type: 'integer', nullable: true },
      tags: { type: 'array', items: { type: 'string' }, nullable: true },
    },
  });
});

test.each([
  ['Gemini', [{ error: { code: 400, message: 'Unknown name "x"' } }], '(400: Unknown name "x")'],
  ['Gemini', [{ error: { code: 400, message: 'Please pass a valid API key' } }], 'check OPENAI_API_KEY'],
  ['vLLM', { object: 'error', message: 'tool choice is off', code: 400 }, '(400: tool choice is off)'],
  ['Ollama', { error: 'gpt-5.4 does not support tools' }, 'check TRAWL_MODEL'],
  ['OpenRouter', { error: { message: 'Provider returned error', metadata: { raw: 'bad schema' } } }, 'bad schema'],
])('reads an error body of %s', async (_, body, message) => {
  await expect(createClient([{ status: 400, body }]).client.sendRequest(TEST_REQUEST)).rejects.toThrow(message);
});

test.each([
  ['http://localhost:11434', 'http://localhost:11434/v1'],
  ['http://localhost:8080/v1/chat/completions', 'http://localhost:8080/v1'],
  ['https://example.openai.azure.com/', 'https://example.openai.azure.com/openai/v1'],
  ['https://example.com/v1beta/openai/', 'https://example.com/v1beta/openai'],
])('the base URL %s means %s', (baseUrl, expectedUrl) => {
  expect(normalizeBaseUrl(baseUrl)).toBe(expectedUrl);
});
