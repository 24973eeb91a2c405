import { setTimeout as sleep } from 'node:timers/promises';
import { ignoreError } from '@trawl/fetch/errors';
import pidusage from 'pidusage';
import type { Connection } from 'puppeteer/internal/cdp/Connection.js';
import type { RendererActivity } from './renderer-activity.ts';

const MIB = 1024 * 1024;
const INTERVAL_MS = 1000;

export interface ProcessLimits {
  /** Number of sessions after which a Chromium instance is retired. */
  maxSessions: number;
  /** Memory limit of a renderer process, above which it is killed. */
  maxRendererBytes: number;
  /** Memory limit of each non-renderer process, above which the instance is retired. */
  maxSharedProcessBytes: number;
  /** The instance is killed if it does not respond within this time. */
  responseTimeoutMs: number;
}

export const DEFAULT_LIMITS: ProcessLimits = {
  maxSessions: 2000,
  // Capturing a page with `LIMITS.pageNodes` nodes takes more than 2 GiB.
  maxRendererBytes: 2560 * MIB,
  maxSharedProcessBytes: 1024 * MIB,
  responseTimeoutMs: 20_000,
};

/** Enforces the memory `limits` and updates `rendererActivity`. Rejects when Chromium stops responding or `signal` aborts. */
export async function monitorProcesses(
  connection: Connection,
  limits: ProcessLimits,
  {
    rendererActivity,
    onMemoryLimitExceeded,
  }: { rendererActivity: RendererActivity; onMemoryLimitExceeded: () => void },
  signal: AbortSignal,
): Promise<never> {
  // Called twice, because the first timeout can be caused by the worker's own blocked event loop.
  const listProcesses = (): Promise<{ processInfo: { type: string; id: number; cpuTime: number }[] }> =>
    connection.send('SystemInfo.getProcessInfo', undefined, { timeout: limits.responseTimeoutMs / 2 });

  for (;;) {
    await sleep(INTERVAL_MS, undefined, { signal, ref: false });
    const { processInfo } = await listProcesses().catch(listProcesses);
    rendererActivity.recordSample(
      processInfo.filter(({ type }) => type === 'renderer'),
      Date.now(),
    );
    for (const { type, id } of processInfo) {
      await pidusage(id, { maxage: INTERVAL_MS })
        .then(({ memory }) => {
          if (type !== 'renderer' && memory > limits.maxSharedProcessBytes) onMemoryLimitExceeded();
          if (type === 'renderer' && memory > limits.maxRendererBytes) process.kill(id, 'SIGKILL');
        })
        // The process exited after it was listed.
        .catch(ignoreError);
    }
  }
}
