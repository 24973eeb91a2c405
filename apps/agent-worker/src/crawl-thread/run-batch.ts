import type { CrawlDefinition } from '@trawl/db/frontier/active-crawls';
import type { BatchWriter } from './batch-writer.ts';
import { createConcurrencyWindow } from './concurrency-window.ts';
import type { ProcessPage } from './page-processor.ts';
import type { BatchPage, BatchResult } from './protocol.ts';

/** While leased pages are waiting, no page depends on the next write, and fewer transactions cost less CPU time. */
const SYNC_INTERVAL_MS = { emptyQueue: 250, filledQueue: 1000 };
/** A page that was leased during this many crashes runs alone, so that a further crash blames only that page. */
const SUSPECT_CRASH_COUNT = 2;

export interface BatchOptions {
  crawl: Pick<CrawlDefinition, 'origins' | 'timeoutS'>;
  writer: BatchWriter;
  processPage: ProcessPage;
  signal: AbortSignal;
}

const isSuspect = ({ crashCount }: BatchPage): boolean => crashCount >= SUSPECT_CRASH_COUNT;

/**
 * Leases and runs pages as a sliding window, until none is due or the main thread ends the batch. Resolves once the
 * outcome of every started page is stored.
 */
export async function runBatch({ crawl, writer, processPage, signal }: BatchOptions): Promise<BatchResult> {
  const window = createConcurrencyWindow(crawl.timeoutS);
  const queue: BatchPage[] = [];
  const pageErrors: unknown[] = [];
  let runningCount = 0;
  let canStart = true;
  let isIsolating = false;
  let mayHaveDuePages = true;
  let pausedUntil = 0;

  function startPages(): void {
    while (canStart && !signal.aborted && runningCount < window.size) {
      const page = queue.shift();
      if (!page) return;
      runningCount++;
      runPage(page).catch((error: unknown) => pageErrors.push(error));
    }
  }

  async function runPage(page: BatchPage): Promise<void> {
    const startedAt = performance.now();
    const { loader, pauseMs } = await processPage(page);
    runningCount--;
    window.recordPage(performance.now() - startedAt, loader);
    // Otherwise every page of the frontier would be leased only to be postponed.
    if (pauseMs && crawl.origins.length === 1) {
      pausedUntil = Date.now() + pauseMs;
      canStart = false;
    }
    startPages();
    if (runningCount === 0 || (canStart && mayHaveDuePages && getLeaseCount() > 0)) writer.requestSync();
  }

  function getLeaseCount(): number {
    if (!canStart || signal.aborted) return 0;
    if (isIsolating) return Number(runningCount + queue.length === 0);
    return queue.length <= window.prefetchCount / 3 ? window.prefetchCount - queue.length : 0;
  }

  /** Returns the pages that will not start, so that other batches need not wait for this one's slowest page. */
  function returnPages(pages: BatchPage[]): void {
    for (const { id } of pages) writer.editWrite().retries.push({ id, delayMs: 0, isAttempt: false });
  }

  function acceptPages(pages: BatchPage[]): void {
    if (pages.length === 0) return;
    const isAlone = pages.length + queue.length + runningCount === 1 && !writer.hasWrite;
    isIsolating = pages.some(isSuspect);
    if (!isAlone) returnPages(pages.filter(isSuspect));
    queue.push(...(isAlone ? pages : pages.filter((page) => !isSuspect(page))));
  }

  for (;;) {
    const leaseCount = getLeaseCount();
    const reply = await writer.sync(leaseCount);
    if (pageErrors.length > 0) throw pageErrors[0];
    if (leaseCount > 0) mayHaveDuePages = reply.pages.length === leaseCount;
    canStart &&= reply.canContinue && !signal.aborted;
    acceptPages(reply.pages);
    if (!canStart) returnPages(queue.splice(0));
    startPages();
    if (runningCount > 0) await writer.waitForSync(SYNC_INTERVAL_MS[queue.length > 0 ? 'filledQueue' : 'emptyQueue']);
    else if (!writer.hasWrite && (leaseCount > 0 || !canStart))
      return { pauseMs: Math.max(pausedUntil - Date.now(), 0) };
  }
}
