import { addAbortListener, setMaxListeners } from 'node:events';
import { MessageChannel, type MessagePort, workerData } from 'node:worker_threads';
import type { JsonObject } from '@trawl/contract/json';
import { normalizeLocale, normalizeTimezone } from '@trawl/contract/locale';
import { createGuard } from '@trawl/egress/guard';
import { ignoreError } from '@trawl/fetch/errors';
import { createHostRateLimiter } from '@trawl/fetch/host-rate-limiter';
import type { PageLoaderFactory } from '@trawl/fetch/page-loader';
import { createRobotsCache } from '@trawl/fetch/robots/cache';
import { createCrawlMemory, type CrawlMemory } from '@trawl/runner/crawl/crawl-memory';
import { createPageExtractor } from '@trawl/runner/crawl/page-extractor';
import type { CrawlHooks, CrawlPlanStore, CrawlRequest } from '@trawl/runner/crawl/types';
import { createModels } from '@trawl/runner/models';
import { createSchemaValidator } from '@trawl/schema/validator';
import { LRUCache } from 'lru-cache';
import type { SessionApi } from '../job-thread/protocol.ts';
import { createRemoteBrowser } from '../job-thread/remote-browser.ts';
import { connectRpc, type Remote } from '../job-thread/rpc.ts';
import { serveTasks } from '../job-thread/serve-tasks.ts';
import { createBatchWriter } from './batch-writer.ts';
import { createFrontier } from './frontier.ts';
import { createPageProcessor } from './page-processor.ts';
import type { BatchHostApi, BatchResult, BatchTask, BatchThreadApi, CrawlThreadOptions } from './protocol.ts';
import { runBatch } from './run-batch.ts';
import { createTokenLedger } from './token-ledger.ts';

const MAX_REMEMBERED_CRAWLS = 50;
/** The concurrent requests of one batch to one host. */
const MAX_CONCURRENT_LOADS = { rateLimited: 4, unlimited: 8 };

const { settings, memoryLimitBytes, guardOptions, requestsPerS } = workerData as CrawlThreadOptions;
const models = createModels(settings);
const guard = createGuard(guardOptions);
const robotsCache = createRobotsCache(guard);
const crawlMemories = new LRUCache<string, CrawlMemory>({ max: MAX_REMEMBERED_CRAWLS, memoMethod: createCrawlMemory });
let latestHost: Remote<BatchHostApi> | undefined;

serveTasks(runBatchInThread, (err) => latestHost?.logError({ err }, 'unhandled rejection in a crawl thread'));

async function runBatchInThread(task: BatchTask): Promise<BatchResult> {
  const { crawl, userAgent, port, sessionPort } = task;
  const abortController = new AbortController();
  const { signal } = abortController;
  setMaxListeners(0, signal);
  const threadApi: BatchThreadApi = { abortBatch: () => abortController.abort() };
  const host = (latestHost = connectRpc<BatchHostApi>(port, threadApi));

  const rateLimiter = createHostRateLimiter({
    requestsPerS,
    hostLimitStore: host,
    maxConcurrentLoads: MAX_CONCURRENT_LOADS[requestsPerS > 0 ? 'rateLimited' : 'unlimited'],
  });
  const network = { guard, rateLimiter, robotsCache };
  const validator = createSchemaValidator(host);
  const services = { browser: createSessionFactory(sessionPort), network, userAgent, settings, validator, models };
  const request = buildCrawlRequest(task);
  const memory = crawlMemories.memo(crawl.id);
  const writer = createBatchWriter({
    async syncBatch(write, leaseCount) {
      const reply = await host.syncBatch(write, leaseCount);
      for (const refutation of reply.refutations) memory.applyRefutation(refutation);
      return reply;
    },
  });
  const tokenLedger = createTokenLedger(host, crawl.timeoutS, writer);
  const hooks: CrawlHooks = {
    signal,
    getPlanStore: crawl.reusePlans ? (origin) => createRemotePlanStore(host, origin) : undefined,
    reserveTokens: tokenLedger.reserveTokens,
    onModelAttempt: (failure) => void host.onModelAttempt(failure).catch(ignoreError),
  };
  const extractor = createPageExtractor(request, hooks, services, memory);

  const { workspaceId, locale } = request;
  const sitemapContext = { network, userAgent, signal, settings: { workspaceId, locale, isBackground: true } };
  const processPage = createPageProcessor({
    host,
    writer,
    tokenLedger,
    frontier: createFrontier(crawl, writer, sitemapContext),
    getPauseMs: (url) => rateLimiter.getPauseMs(url, { workspaceId, isBackground: true }),
    pauseHost: (url, pause) => rateLimiter.pauseHost(url, { workspaceId }, pause),
    extractor,
  });
  try {
    return await runBatch({ crawl, writer, processPage, signal });
  } finally {
    await extractor.close();
    abortController.abort();
  }
}

function buildCrawlRequest({ crawl, hasModelResponded }: BatchTask): CrawlRequest {
  return {
    workspaceId: crawl.workspaceId,
    description: crawl.description,
    schema: JSON.parse(crawl.jsonSchema) as JsonObject,
    tier: crawl.modelTier,
    timeoutS: crawl.timeoutS,
    hosts: [...new Set(crawl.origins.map((origin) => new URL(origin).host))],
    excludedPaths: crawl.discover?.exclude,
    skipsReadState: crawl.monitorId === null,
    collectsLinks: crawl.discover?.links ?? false,
    hasModelResponded,
    locale: crawl.locale === null ? undefined : normalizeLocale(crawl.locale),
    timezone: crawl.timezone === null ? undefined : normalizeTimezone(crawl.timezone),
  };
}

function createRemotePlanStore(host: Remote<BatchHostApi>, origin: string): CrawlPlanStore {
  return {
    loadPlan: () => host.loadPlan(origin),
    savePlan: (update) => host.savePlan(origin, update),
    recordEvent: (event) => host.recordPlanEvent(origin, event, 1),
    recordReplays: (count) => host.recordPlanEvent(origin, { kind: 'replay' }, count),
  };
}

/** Each session has its own port. Closing that closes the session in the main thread. */
function createSessionFactory(sessionPort: MessagePort): Pick<PageLoaderFactory, 'openSession'> {
  return {
    async openSession(signal, options) {
      const { port1: port, port2: hostPort } = new MessageChannel();
      sessionPort.postMessage(hostPort, [hostPort]);
      const { browser, parserApi } = createRemoteBrowser(() => sessionApi, memoryLimitBytes);
      const sessionApi: Remote<SessionApi> = connectRpc<SessionApi>(port, parserApi);
      addAbortListener(signal, () => port.close());
      return Object.assign(await browser.openSession(signal, options), { close: async () => port.close() });
    },
  };
}
