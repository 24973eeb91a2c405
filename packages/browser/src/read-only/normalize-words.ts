/** Returns `text` in lower case, with every run of punctuation and whitespace replaced by one space. */
export function normalizeWords(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}🗑]+/gu, ' ')
    .trim();
}

/** Like `normalizeWords`, but also splits camel case. */
export function normalizeIdentifier(identifier: string): string {
  return normalizeWords(identifier.replace(/([a-z])([A-Z])/g, '$1 $2'));
}
