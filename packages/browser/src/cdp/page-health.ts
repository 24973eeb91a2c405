import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS } from '@trawl/contract/limits';
import { ignoreError, createTooLargeError, LoadError } from '@trawl/fetch/errors';
import type { CDPSession } from 'puppeteer/internal/api/CDPSession.js';
import { countWhitespaceNodes } from '../in-page/defer-layout.ts';
import { MONITORED_COMMAND } from './command-options.ts';
import type { Page } from './page.ts';

const INTERVAL_MS = 400;
/** Measured in CPU time, not wall-clock time, so that machine load does not cause false positives. */
const MAX_BLOCKING_CPU_MS = 4000;
/** Applies only while no renderer is busy, as when a synchronous request hangs. */
const PING_TIMEOUT_MS = 45_000;
const GC_TIMEOUT_MS = 1000;

/** `Performance.getMetrics` responds during script execution, but not during layout. */
async function getMetrics(cdp: CDPSession): Promise<{ nodeCount: number; cpuMs: number }> {
  const { metrics } = await cdp.send('Performance.getMetrics', undefined, MONITORED_COMMAND);
  const getMetric = (name: string): number => metrics.find((metric) => metric.name === name)?.value ?? 0;
  return { nodeCount: getMetric('Nodes'), cpuMs: getMetric('ThreadTime') * 1000 };
}

/** Returns the DOM node count of the tab's process. Rejects with a `LoadError` if it exceeds `LIMITS.pageNodes`. */
export async function countNodes({ cdp, frames }: Page): Promise<number> {
  const { nodeCount } = await getMetrics(cdp);
  if (nodeCount <= LIMITS.pageNodes) return nodeCount;
  // The metric includes detached nodes. If garbage collection times out, the first count is used.
  const recount = cdp.send('HeapProfiler.collectGarbage').then(() => getMetrics(cdp), ignoreError);
  const liveNodeCount = (await Promise.race([recount, sleep(GC_TIMEOUT_MS)]))?.nodeCount ?? nodeCount;
  const excessCount = liveNodeCount - LIMITS.pageNodes;
  // Whitespace nodes are excluded: indentation nearly doubles the count but adds little processing cost.
  const whitespaceCounts =
    excessCount > 0 && excessCount <= LIMITS.pageNodes ? await frames.evaluateInFrames(countWhitespaceNodes) : [];
  if (excessCount > whitespaceCounts.reduce((sum, count) => sum + count, 0)) {
    throw createTooLargeError('page', `${LIMITS.pageNodes.toLocaleString('en')} nodes`);
  }
  return liveNodeCount;
}

/** Rejects if the page is unresponsive or `signal` aborts. Aborts the page if it exceeds the node limit. */
export async function monitorPageHealth(page: Page, signal: AbortSignal): Promise<never> {
  const { cdp, navigation } = page;
  const unresponsiveError = new LoadError('timeout', 'The page stopped responding and was closed.');
  let ping: { sentAt: number; blockedCpuMs: number; cpuMs?: number } | null = null;
  let recountThreshold: number = LIMITS.pageNodes;

  for (;;) {
    await sleep(INTERVAL_MS, undefined, { signal, ref: false });
    if (!ping) {
      ping = { sentAt: Date.now(), blockedCpuMs: 0 };
      cdp
        .send('Runtime.evaluate', { expression: '0' }, MONITORED_COMMAND)
        .catch(ignoreError)
        .finally(() => (ping = null));
    }
    const sample = await Promise.race([
      getMetrics(cdp).catch(ignoreError),
      sleep(INTERVAL_MS, undefined, { ref: false }),
    ]);
    if (sample && sample.nodeCount > recountThreshold) {
      // Not awaited, because a page in an infinite loop never responds and monitoring must continue.
      recountThreshold = Infinity;
      countNodes(page).then(
        (nodeCount) => (recountThreshold = Math.max(nodeCount, LIMITS.pageNodes)),
        (error: unknown) => error instanceof LoadError && !signal.aborted && page.abortPage(error),
      );
    }
    if (!ping) continue;
    // Chromium queues commands while a navigation request is pending.
    if (navigation.phase === 'requesting') ping.sentAt = Date.now();
    if (sample) {
      ping.blockedCpuMs += Math.min(sample.cpuMs - (ping.cpuMs ?? sample.cpuMs), 2 * INTERVAL_MS);
      ping.cpuMs = sample.cpuMs;
    }
    const isHung =
      Date.now() - ping.sentAt > PING_TIMEOUT_MS &&
      !page.rendererActivity.isBusySince(ping.sentAt + PING_TIMEOUT_MS / 2);
    if (isHung || ping.blockedCpuMs > MAX_BLOCKING_CPU_MS) throw unresponsiveError;
  }
}
