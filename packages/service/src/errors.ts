/** A configuration error that prevents startup. `message` states the fix and is printed without a stack trace. */
export class StartupError extends Error {
  override readonly name = 'StartupError';
  readonly code = 'STARTUP';
}
