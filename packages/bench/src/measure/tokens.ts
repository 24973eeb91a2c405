import type { ModelHandler, ModelRequest, Reply } from '@trawl/testkit/mock-model';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';

export interface Exchange {
  request: ModelRequest;
  reply: Reply;
}

export interface TokenUsage {
  calls: number;
  input: number;
  output: number;
}

export function countTextTokens(text: string): number {
  return countTokens(text, { disallowedSpecial: new Set() });
}

/**
 * Wraps a model script to append each exchange to `exchanges`, so that tokens are counted outside the timed section.
 */
export function recordExchanges(handler: ModelHandler, exchanges: Exchange[]): ModelHandler {
  return async (request) => {
    const reply = await handler(request);
    exchanges.push({ request, reply });
    return reply;
  };
}

/** `input` counts tools, system prompt and messages, cached or not. `output` counts the arguments of each tool call. */
export function sumTokenUsage(exchanges: Exchange[]): TokenUsage {
  const usage = { calls: exchanges.length, input: 0, output: 0 };
  for (const { request, reply } of exchanges) {
    const { tools, system = '' } = request.body;
    const instructions = typeof system === 'string' ? system : system.map(({ text }) => text).join('\n');
    usage.input += countTextTokens([JSON.stringify(tools), instructions, request.text].join('\n'));
    for (const call of [reply].flat())
      usage.output += countTextTokens(JSON.stringify('input' in call ? call.input : call));
  }
  return usage;
}
