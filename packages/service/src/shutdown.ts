import type { Log } from './log.ts';

/** Time allowed after a forced stop to record aborted work. Exceeds the timeout of one webhook delivery. */
const FORCE_STOP_TIMEOUT_MS = 12_000;

/**
 * Stops accepting work and resolves once in-flight work is finished. Aborts that work when `forceStopSignal` aborts.
 */
export type StopHandler = (forceStopSignal: AbortSignal) => Promise<void>;

/**
 * Stops the service and exits on a signal. SIGTERM drains for up to `drainS` seconds; SIGINT forces the stop
 * immediately.
 */
export function registerShutdownHandlers(stop: StopHandler, { log, drainS }: { log: Log; drainS: number }): void {
  const forceStopController = new AbortController();
  let isStopping = false;

  function exitWithError(err?: unknown): never {
    log.error({ err }, 'could not stop cleanly');
    process.exit(1);
  }
  forceStopController.signal.addEventListener('abort', () => setTimeout(exitWithError, FORCE_STOP_TIMEOUT_MS));

  for (const signal of ['SIGTERM', 'SIGINT'] as const) {
    process.on(signal, () => {
      setTimeout(() => forceStopController.abort(), signal === 'SIGTERM' ? drainS * 1000 : 0);
      if (isStopping) return;
      isStopping = true;
      log.info({ signal }, 'stopping');
      stop(forceStopController.signal).then(() => process.exit(0), exitWithError);
    });
  }
}
