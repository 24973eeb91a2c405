import { addAbortListener } from 'node:events';
import { MessageChannel, type MessagePort } from 'node:worker_threads';
import { ignoreError } from '@trawl/fetch/errors';
import type { HostLimitStore } from '@trawl/fetch/host-limit-store';
import type { PageLoaderFactory } from '@trawl/fetch/page-loader';
import type { Log } from '@trawl/service/log';
import { HEAP_HEADROOM_FACTOR } from '../job-thread/memory-limit.ts';
import type { ParserApi } from '../job-thread/protocol.ts';
import { createReusableThreads, type ReusableThreads } from '../job-thread/reusable-threads.ts';
import { connectRpc } from '../job-thread/rpc.ts';
import { createSessionHost } from '../job-thread/session-host.ts';
import { ABORT_GRACE_MS, TIMEOUT_GRACE_MS } from '../job-thread/thread-pool.ts';
import type { BatchApi, BatchHostApi, BatchResult, BatchTask, BatchThreadApi, CrawlThreadOptions } from './protocol.ts';

export interface CrawlThreadPoolOptions extends Omit<CrawlThreadOptions, 'memoryLimitBytes'> {
  browser: PageLoaderFactory;
  hostLimitStore: HostLimitStore;
  validateText: BatchHostApi['validateText'];
  memoryLimitMb: number;
}

/** Rejects if the thread crashes, or is terminated because it does not respond. */
export type ExecuteBatch = (
  task: Pick<BatchTask, 'crawl' | 'hasModelResponded'>,
  api: BatchApi,
  context: { signal: AbortSignal; log: Log },
) => Promise<BatchResult>;

export interface CrawlThreadPool {
  executeBatch: ExecuteBatch;
  close(): Promise<void>;
}

/** Runs each batch in a thread of its own, which also makes its HTTP requests. Chromium stays in the calling thread. */
export function createCrawlThreadPool(options: CrawlThreadPoolOptions): CrawlThreadPool {
  const { browser, hostLimitStore, validateText, memoryLimitMb, ...threadOptions } = options;
  // Created by the first batch, so that a worker without crawls has none of these threads.
  let threads: ReusableThreads<BatchTask, BatchResult> | undefined;

  const executeBatch: ExecuteBatch = async (task, api, { signal, log }) => {
    threads ??= createReusableThreads(new URL('./thread-main.ts', import.meta.url), {
      workerData: { ...threadOptions, memoryLimitBytes: memoryLimitMb * 2 ** 20 } satisfies CrawlThreadOptions,
      heapLimitMib: memoryLimitMb * HEAP_HEADROOM_FACTOR,
    });
    const userAgent = await browser.getUserAgent();
    const [rpcChannel, sessionChannel] = [new MessageChannel(), new MessageChannel()];
    const endController = new AbortController();
    const terminateController = new AbortController();
    sessionChannel.port1.on('message', (port: MessagePort) => serveSession(browser, port, endController.signal));

    // A live thread syncs several times a second. One that stops doing so is in synchronous code.
    let pendingSyncCount = 0;
    const watchdog = setTimeout(
      () => (pendingSyncCount > 0 ? watchdog.refresh() : terminateController.abort()),
      task.crawl.timeoutS * 1000 + TIMEOUT_GRACE_MS,
    );
    const hostApi: BatchHostApi = {
      ...api,
      ...hostLimitStore,
      validateText,
      logError: (fields, message) => log.error(fields, message),
      syncBatch(write, leaseCount) {
        pendingSyncCount++;
        return api.syncBatch(write, leaseCount).finally(() => {
          pendingSyncCount--;
          if (!endController.signal.aborted) watchdog.refresh();
        });
      },
    };
    const thread = connectRpc<BatchThreadApi>(rpcChannel.port1, hostApi);
    let abortTimer: NodeJS.Timeout | undefined;
    const abortListener = addAbortListener(signal, () => {
      thread.abortBatch().catch(ignoreError);
      abortTimer = setTimeout(() => terminateController.abort(), ABORT_GRACE_MS);
    });

    try {
      const ports = { port: rpcChannel.port2, sessionPort: sessionChannel.port2 };
      const runOptions = { transferList: Object.values(ports), signal: terminateController.signal };
      return await threads.runTask({ ...task, userAgent, ...ports }, runOptions);
    } finally {
      abortListener[Symbol.dispose]();
      clearTimeout(watchdog);
      clearTimeout(abortTimer);
      endController.abort();
      rpcChannel.port1.close();
      sessionChannel.port1.close();
    }
  };

  return {
    executeBatch,
    async close() {
      await threads?.close();
    },
  };
}

/** Serves one browser session on `port`, until that closes or `batchSignal` aborts. */
function serveSession(browser: PageLoaderFactory, port: MessagePort, batchSignal: AbortSignal): void {
  const closeController = new AbortController();
  const sessionApi = {};
  const parser = connectRpc<ParserApi>(port, sessionApi);
  Object.assign(sessionApi, createSessionHost(browser, parser, closeController.signal));
  const batchListener = addAbortListener(batchSignal, () => port.close());
  port.on('close', () => {
    batchListener[Symbol.dispose]();
    closeController.abort();
  });
}
