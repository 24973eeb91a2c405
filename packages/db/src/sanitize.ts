/**
 * Replaces U+0000 and lone surrogates, which Postgres cannot store, with U+FFFD. Serialized JSON already escapes them.
 */
export function sanitizeForPostgres(text: string): string {
  return text.toWellFormed().replaceAll('\0', '\uFFFD');
}
