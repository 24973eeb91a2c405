import type { ModelInput } from './model.ts';

/** Allowance for the chat template and the server's own tool instructions. */
const TEMPLATE_TOKENS = 400;
/** The instructions and tool definitions are English, on which tokenizers exceed the estimate by less than this. */
const INSTRUCTIONS_MARGIN = 1.35;
/** Tokens per lowercase letter after the first of a word. Random letters cost about this; real words cost a third. */
const LETTER_TOKENS = 0.6;

export type TokenEstimator = (text: string) => number;

export interface InputSize {
  /** The estimated token count, for fitting the context window. An underestimate causes a rejected request. */
  estimatedTokens: number;
  /** An upper bound on the token count, for the token limit. An underestimate would overspend. */
  maxTokens: number;
  /** The ratio of the estimate to the upper bound, for the content alone. */
  estimatePerMaxToken: number;
  /** Returns the length of the input, with each run of one character counted once. */
  countChars(): number;
}

export function measureInput({ system, tools, content }: ModelInput, estimateTokens: TokenEstimator): InputSize {
  const instructions = system + JSON.stringify(tools);
  const contentText = content.map(({ text }) => text).join('\n');
  const instructionTokens = estimateTokens(instructions);
  const contentTokens = estimateTokens(contentText);
  const maxContentTokens = computeMaxTokens(contentText);
  // A side query's instructions quote the task, which can be in any script.
  const maxInstructionTokens =
    instructionTokens * INSTRUCTIONS_MARGIN + Buffer.byteLength(instructions.replaceAll(/\p{ASCII}+/gu, ''));
  return {
    estimatedTokens: instructionTokens + contentTokens,
    maxTokens: Math.ceil(TEMPLATE_TOKENS + maxInstructionTokens + maxContentTokens),
    estimatePerMaxToken: contentTokens / Math.max(maxContentTokens, 1),
    countChars: () => (instructions + contentText).replaceAll(/(\W)\1+/g, '$1').length,
  };
}

/**
 * Returns an upper bound on the token count of `text`. A tokenizer emits at most one token per UTF-8 byte. Only
 * lowercase ASCII letters and the space before them count less, because every vocabulary merges those.
 */
function computeMaxTokens(text: string): number {
  let mergedTokens = 0;
  for (let index = 1; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (!isLowercaseLetter(code)) continue;
    const previousCode = text.charCodeAt(index - 1);
    if (previousCode === 0x20) mergedTokens += 1;
    else if (isLowercaseLetter(previousCode)) mergedTokens += 1 - LETTER_TOKENS;
  }
  return Math.ceil(Buffer.byteLength(text) - mergedTokens);
}

function isLowercaseLetter(code: number): boolean {
  return code >= 0x61 && code <= 0x7a;
}
