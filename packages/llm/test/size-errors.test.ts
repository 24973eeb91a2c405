import { expect, test } from '@jest/globals';
import { parseSizeError } from '../src/size-errors.ts';

test.each([
  ['prompt is too long: 9000 tokens > 8192 maximum', { contextTokens: 8192, inputTokens: 9000 }],
  ['input length and `max_tokens` exceed context limit: 900 + 32000 > 8192', { contextTokens: 8192, inputTokens: 900 }],
  ['max_tokens: 128000 > 64000, which is the maximum allowed number of output tokens', { maxOutputTokens: 64_000 }],
  [
    'maximum context length is 8,192 tokens. Your messages resulted in 9000 tokens',
    { contextTokens: 8192, inputTokens: 9000 },
  ],
  ['Input tokens exceed the configured limit of 272000 tokens.', { contextTokens: 272_000 }],
  [
    "'max_tokens' is too large: 32000. This model's maximum context length is 8192 tokens and your request has 900 input tokens",
    { contextTokens: 8192, inputTokens: 900 },
  ],
  [
    'request (9000 tokens) exceeds the available context size (8192 tokens)',
    { contextTokens: 8192, inputTokens: 9000 },
  ],
  [
    'The input token count (9000) exceeds the maximum number of tokens allowed (8192).',
    { contextTokens: 8192, inputTokens: 9000 },
  ],
  [
    'maxOutputTokens value of 32000 but the supported range is from 1 (inclusive) to 8193 (exclusive)',
    { maxOutputTokens: 8192 },
  ],
  ['more credits, or fewer max_tokens. You requested 32000, but can only afford 9,000.', { maxOutputTokens: 4500 }],
  ['more credits, or fewer max_tokens. You requested 32000, but can only afford 90.', undefined],
  ['Context size has been exceeded.', {}],
  ["Unsupported parameter: 'max_tokens' is not supported with this model.", undefined],
  ['The model is overloaded.', undefined],
])('parses "%s"', (message, expectedLimits) => {
  expect(parseSizeError(message, 400)).toEqual(expectedLimits);
});

test('a 429 is a size error only if no retry of that size can succeed', () => {
  const limit = 'on tokens per min (TPM): Limit 30000, Requested 35000.';
  expect(parseSizeError(`Request too large for my-model ${limit}`, 429)).toEqual({ contextTokens: 30_000 });
  expect(parseSizeError(`Rate limit reached for my-model ${limit}`, 429)).toBeUndefined();
});
