import type { StatedLimits } from './errors.ts';

// Servers have no common error code for an oversized request, and state their limits only in the message text.

const CONTEXT_OVERFLOW =
  /prompt is too long|input is too long|context[ _](length|size|window|limit)|max_model_len|maximum (model|prompt) length|input tokens? (count|exceed)/i;
const OUTPUT_OVERFLOW =
  /max_?(completion_|output_?)?tokens\b.*(too large|less than|greater than|exceed|at most|range|maximum| > )/i;
/** A request above the account's per-minute limit is answered with 429, but no retry of that size can succeed. */
const RATE_LIMIT_OVERFLOW = /request too large.*tokens per min.*?limit:? (\d+)/i;
/** OpenRouter answers 402 if the account's balance cannot pay for all of `max_tokens`. */
const BALANCE_OVERFLOW = /fewer max_tokens.*can only afford (\d+)/i;
/** A lower affordable output is reported as a billing problem. */
const MIN_AFFORDABLE_TOKENS = 2000;

const CONTEXT_TOKENS_PATTERNS = [
  /max_model_len\D{0,20}(\d+)/, // vLLM
  /(?:context|model|prompt) (?:length|size|window)(?: is only| is| of)? \(?(\d+)/i, // OpenAI, OpenRouter, llama.cpp
  /configured limit of (\d+)/, // OpenAI
  /tokens allowed \(?(\d+)/, // Gemini
  /tokens > (\d+) maximum/, // Anthropic
  /context limit: \d+ \+ \d+ > (\d+)/, // Anthropic
];
const MAX_OUTPUT_TOKENS_PATTERNS = [
  /at most (\d+) (?:completion|output) tokens/, // OpenAI
  /> (\d+), which is the maximum/, // Anthropic
  /less than or equal to `?(\d+)/,
];
const EXCLUSIVE_MAX_OUTPUT_TOKENS_PATTERNS = [/to (\d+) \(exclusive\)/]; // Gemini
const INPUT_TOKENS_PATTERNS = [
  /(\d+) (?:input tokens|in the messages)/,
  /(?:too long: |resulted in |context limit: |request \(|token count \()(\d+)/,
];

/** Returns the limits that an error message states, or undefined if the error is not about the request's size. */
export function parseSizeError(message: string, status: number | undefined): StatedLimits | undefined {
  const text = message.replaceAll(/(?<=\d),(?=\d{3}\b)/g, '');
  const findNumber = (patterns: RegExp[]): number | undefined =>
    patterns.map((pattern) => Number(pattern.exec(text)?.[1])).find((value) => value > 0);

  const tokensPerMinute = findNumber([RATE_LIMIT_OVERFLOW]);
  if (tokensPerMinute) return { contextTokens: tokensPerMinute };
  if (status === 429) return undefined;
  const affordableTokens = findNumber([BALANCE_OVERFLOW]) ?? 0;
  // Half leaves a balance for the job's later requests.
  if (affordableTokens >= MIN_AFFORDABLE_TOKENS) return { maxOutputTokens: Math.floor(affordableTokens / 2) };
  if (CONTEXT_OVERFLOW.test(text)) {
    return { contextTokens: findNumber(CONTEXT_TOKENS_PATTERNS), inputTokens: findNumber(INPUT_TOKENS_PATTERNS) };
  }
  if (!OUTPUT_OVERFLOW.test(text)) return undefined;
  const exclusiveLimit = findNumber(EXCLUSIVE_MAX_OUTPUT_TOKENS_PATTERNS);
  return { maxOutputTokens: exclusiveLimit ? exclusiveLimit - 1 : findNumber(MAX_OUTPUT_TOKENS_PATTERNS) };
}
