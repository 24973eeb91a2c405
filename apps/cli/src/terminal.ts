/** Control characters other than tab and newline, and Unicode bidirectional controls. */
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;
/** npm and the launcher both forward SIGINT, so one Ctrl-C can deliver three signals. */
const SIGNAL_DEBOUNCE_MS = 500;

/** Replaces control characters with `\uXXXX` escapes, which preserves the parsed value of JSON `text`. */
export function escapeControlCharacters(text: string): string {
  return text.replace(UNPRINTABLE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function printLine(text: string): void {
  process.stdout.write(`${escapeControlCharacters(text)}\n`);
}

/** Writes to stderr, because stdout is reserved for the command's result. */
export function printDiagnostic(text: string): void {
  process.stderr.write(`${escapeControlCharacters(text)}\n`);
}

export function describeError(error: unknown): string {
  if (error instanceof AggregateError && !error.message) return describeError(error.errors[0]);
  return error instanceof Error ? error.message.trim() : String(error);
}

/** Calls `handler` on SIGINT, SIGTERM or SIGHUP. Ignores repeats within `SIGNAL_DEBOUNCE_MS`. */
export function onInterrupt(handler: (signal: NodeJS.Signals) => void): void {
  let lastSignalAt = -Infinity;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => {
      if (performance.now() - lastSignalAt < SIGNAL_DEBOUNCE_MS) return;
      lastSignalAt = performance.now();
      handler(signal);
    });
  }
}
