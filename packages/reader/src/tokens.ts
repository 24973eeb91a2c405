/** Returns the cost of a UTF-16 code unit in hundredths of a token. Non-Latin scripts cost more per character. */
function getCodeUnitCost(code: number): number {
  if (code >= 0x2e80) return 85;
  if (code >= 0x250) return 40;
  // A diacritic usually splits a word into several tokens.
  if (code >= 0x80) return 120;
  if (code >= 0x61 && code <= 0x7a) return 20;
  if (code >= 0x41 && code <= 0x5a) return 35;
  if (code === 0x20) return 15;
  return 60;
}

/** Truncates `text` to `maxLength` characters, at a word boundary if possible, and appends an ellipsis. */
export function truncateAtWord(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  return `${text
    .slice(0, maxLength)
    .replace(/,? \S{0,8}$/, '')
    .toWellFormed()}…`;
}

/** Estimates the token count of `text` without a tokenizer. */
export function estimateTokens(text: string): number {
  let cost = 0;
  for (let index = 0; index < text.length; index++) cost += getCodeUnitCost(text.charCodeAt(index));
  return Math.ceil(cost / 100);
}
