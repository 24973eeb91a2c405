import type { Guard } from '@trawl/egress/guard';
import { startProxy } from '@trawl/egress/proxy';
import { LoaderUnavailableError, ignoreError } from '@trawl/fetch/errors';
import { createHostRateLimiter, type HostRateLimiter } from '@trawl/fetch/host-rate-limiter';
import type { PageLoaderFactory, PageLoader } from '@trawl/fetch/page-loader';
import { raceWithSignal } from '@trawl/fetch/race-with-signal';
import { createRobotsCache } from '@trawl/fetch/robots/cache';
import { type Chromium, startChromium } from './cdp/chromium.ts';
import { DEFAULT_LIMITS, type ProcessLimits } from './cdp/process-monitor.ts';
import { warmUpRenderer } from './cdp/warm-up-renderer.ts';
import { createChromiumPageLoader, type PreparedContext } from './chromium-page-loader.ts';
import { startFirstCandidate } from './start-first-candidate.ts';

/** Number of browser contexts created in advance. Each has an idle renderer process. */
const WARM_CONTEXT_COUNT = 2;
/** Delay before refilling a non-empty pool, so that context creation does not compete with a finishing job. */
const REFILL_DELAY_MS = 100;

export interface BrowserOptions {
  guard: Guard;
  /** Defaults to a per-process limiter with an unlimited request rate. */
  rateLimiter?: HostRateLimiter;
  /** The `TRAWL_CHROMIUM` setting. Defaults to the preferred installed executable. */
  chromium?: string | undefined;
  log?: { info(fields: object, message: string): void; warn(fields: object, message: string): void };
  limits?: Partial<ProcessLimits>;
}

/** Starts Chromium in the background, and restarts it when it crashes, hangs or is retired. */
export function launchBrowser(options: BrowserOptions): PageLoaderFactory {
  const { guard, rateLimiter = createHostRateLimiter(), chromium: setting, log, limits } = options;
  const robotsCache = createRobotsCache(guard);
  const proxyStarted = startProxy(guard);
  /** Number of open contexts per running Chromium instance. */
  const contextCounts = new Map<Chromium, number>();
  const warmContexts: Promise<PreparedContext>[] = [];
  let currentChromium: Promise<Chromium> | undefined;
  /** The instance that most recently opened a tab; undefined if the last attempt failed. */
  let verifiedChromium: Chromium | undefined;
  let readinessProbe: Promise<void> | undefined;
  let refillTimer: NodeJS.Timeout | undefined;
  /** The pooled context whose renderer was last warmed up. */
  let warmedUpContext: Promise<PreparedContext> | undefined;
  let openSessionCount = 0;
  let isClosed = false;

  async function launchChromium(): Promise<Chromium> {
    const { chromiumFlags } = await proxyStarted;
    const { chromium, path } = await startFirstCandidate(
      { TRAWL_CHROMIUM: setting, PATH: process.env.PATH },
      (candidatePath) => startChromium(candidatePath, chromiumFlags, { ...DEFAULT_LIMITS, ...limits }),
      (candidatePath, err) => log?.warn({ path: candidatePath, err }, 'Chromium did not start'),
    );
    const { pid } = chromium;
    log?.info({ pid, path }, 'Chromium started');
    contextCounts.set(chromium, 0);
    chromium.signal.addEventListener('abort', () => {
      if (contextCounts.delete(chromium) && !isClosed) log?.warn({ pid }, 'Chromium was lost');
    });
    return chromium;
  }

  /** Returns the instance for new jobs, replacing it if needed. Concurrent callers share one replacement. */
  async function getHealthyChromium(): Promise<Chromium> {
    const previousChromium = currentChromium;
    const chromium = await previousChromium?.catch(ignoreError);
    if (isClosed) throw new LoaderUnavailableError('BROWSER_UNAVAILABLE', 'the browser is closed');
    if (chromium && !chromium.signal.aborted && !chromium.shouldRetire) return chromium;
    if (chromium) adjustContextCount(chromium, 0);
    if (currentChromium === previousChromium) currentChromium = launchChromium();
    return currentChromium as Promise<Chromium>;
  }

  /** Adds `delta` to the instance's context count, and kills a retiring instance when the count reaches 0. */
  function adjustContextCount(chromium: Chromium, delta: number): void {
    const contextCount = contextCounts.get(chromium);
    if (contextCount === undefined) return;
    contextCounts.set(chromium, contextCount + delta);
    if (contextCount + delta > 0 || !chromium.shouldRetire) return;
    contextCounts.delete(chromium);
    log?.info({ pid: chromium.pid }, 'Chromium retired');
    void chromium.kill();
  }

  async function prepareContext(): Promise<PreparedContext> {
    const chromium = await getHealthyChromium();
    adjustContextCount(chromium, 1);
    let context;
    try {
      context = await chromium.createContext();
      const page = await context.createPage();
      verifiedChromium = chromium;
      return { chromium, context, page };
    } catch (cause) {
      verifiedChromium = undefined;
      void context?.close();
      adjustContextCount(chromium, -1);
      throw new LoaderUnavailableError('BROWSER_LOST', 'the browser could not open a tab', { cause });
    }
  }

  function refillPool(): void {
    while (!isClosed && warmContexts.length < WARM_CONTEXT_COUNT) {
      const warmContext = prepareContext();
      warmContext.catch(ignoreError);
      warmContexts.push(warmContext);
    }
  }

  /** A warm-up costs more CPU time than it saves, so it runs only while no job is open. */
  function maintainPool(): void {
    refillPool();
    const [nextContext] = warmContexts;
    if (openSessionCount > 0 || nextContext === warmedUpContext) return;
    warmedUpContext = nextContext;
    nextContext?.then(({ page }) => warmContexts[0] === nextContext && warmUpRenderer(page), ignoreError);
  }

  function scheduleRefill(): void {
    clearTimeout(refillTimer);
    if (warmContexts.length === 0) refillPool();
    refillTimer = setTimeout(maintainPool, REFILL_DELAY_MS).unref();
  }

  function discardContext({ chromium, context }: PreparedContext): void {
    void context.close().then(() => adjustContextCount(chromium, -1));
  }

  /** Returns a warm context, skipping any that crashed while idle, or creates one if none is left. */
  async function acquireContext(): Promise<PreparedContext> {
    for (let warmContext; (warmContext = warmContexts.shift());) {
      const preparedContext = await warmContext.catch(ignoreError);
      if (preparedContext && !preparedContext.page.signal.aborted) return preparedContext;
      if (preparedContext) discardContext(preparedContext);
    }
    return prepareContext().catch((error: LoaderUnavailableError) =>
      error.code === 'BROWSER_LOST' ? prepareContext() : Promise.reject(error),
    );
  }

  refillPool();
  return {
    async openSession(signal, sessionOptions): Promise<PageLoader> {
      signal.throwIfAborted();
      const acquisition = acquireContext();
      const preparedContext = await raceWithSignal(acquisition, signal).catch((error: unknown) => {
        acquisition.then(discardContext, ignoreError);
        throw error;
      });
      openSessionCount++;
      const onClosed = (): void => {
        openSessionCount--;
        adjustContextCount(preparedContext.chromium, -1);
        scheduleRefill();
      };
      return createChromiumPageLoader(
        preparedContext,
        { guard, rateLimiter, robotsCache, proxy: await proxyStarted },
        { ...sessionOptions, signal, onFirstLoad: scheduleRefill, onClosed },
      );
    },
    async waitUntilReady() {
      if (verifiedChromium && !verifiedChromium.signal.aborted) return;
      readinessProbe ??= acquireContext()
        .then((preparedContext) => void warmContexts.unshift(Promise.resolve(preparedContext)))
        .finally(() => (readinessProbe = undefined));
      await readinessProbe;
    },
    getUserAgent: async () => (await getHealthyChromium()).userAgent,
    async close() {
      isClosed = true;
      await currentChromium?.catch(ignoreError);
      await Promise.all([...contextCounts.keys()].map((chromium) => chromium.kill()));
      await (await proxyStarted).close();
    },
  };
}
