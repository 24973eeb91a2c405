/** Appends an ellipsis if `text` is longer than `maxChars`. */
export function truncateText(text: string, maxChars: number): string {
  return text.length > maxChars ? `${text.slice(0, maxChars).toWellFormed()}…` : text;
}

/** Collapses whitespace, then truncates to `maxChars`. */
export function toSingleLine(text: string, maxChars: number): string {
  return truncateText(text.replaceAll(/\s+/g, ' ').trim(), maxChars);
}
