/** A character range in a page's text. `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

const CONTEXT_CHARS = 80;
const MAX_QUOTE_CHARS = 400;

/** Returns the span's text with up to `CONTEXT_CHARS` of the same line on each side, truncated at word boundaries. */
export function buildQuote(text: string, { start, end }: Span): string {
  if (end - start >= MAX_QUOTE_CHARS)
    return normalizeQuote(trimPartialWord(text.slice(start, start + MAX_QUOTE_CHARS)));
  const leadingText = text.slice(Math.max(0, start - CONTEXT_CHARS), start);
  const trailingText = text.slice(end, end + CONTEXT_CHARS);
  const lineStart = leadingText.lastIndexOf('\n');
  const lineEnd = trailingText.indexOf('\n');
  const before =
    lineStart >= 0 || start <= CONTEXT_CHARS
      ? leadingText.slice(lineStart + 1)
      : leadingText.slice(leadingText.search(/\s/) + 1);
  const after =
    lineEnd >= 0
      ? trailingText.slice(0, lineEnd)
      : trailingText.length < CONTEXT_CHARS
        ? trailingText
        : trimPartialWord(trailingText);
  return normalizeQuote(before + text.slice(start, end) + after);
}

function trimPartialWord(text: string): string {
  return text.replace(/\s\S{0,40}$/, '');
}

/** Collapses whitespace, and removes a lone surrogate that slicing may have left at either end. */
function normalizeQuote(text: string): string {
  return text
    .replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}
