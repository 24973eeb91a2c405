import { setMaxListeners } from 'node:events';
import { completeUsage } from '@trawl/contract/usage';
import { isDateDependentTask } from '@trawl/extract/plans/task-conditions';
import { createHostFilter } from '@trawl/fetch/hosts';
import { createHttpLoader } from '@trawl/fetch/http-loader';
import { SchemaError } from '@trawl/schema/errors';
import { withInlineValidation } from '@trawl/schema/inline-validator';
import { getTierModel } from '../models.ts';
import { createCrawlMemory } from './crawl-memory.ts';
import { extractInBrowser } from './extract-in-browser.ts';
import { createHttpAttempt, type HttpAttempt } from './extract-over-http.ts';
import { loadSeed } from './load-seed.ts';
import { createPageRun, createStoppedVerdict, type OriginScope, type PageRun, runWithTimeout } from './page-run.ts';
import { finalizePageState } from './page-state.ts';
import { createPlanCache } from './plan-cache.ts';
import { createSessionPool, type SessionLease } from './session-pool.ts';
import type { CrawlHooks, CrawlRequest, CrawlServices, PageExtractor, PageOutcome, PageVerdict } from './types.ts';
import { classifyError, classifyLoadFailure, createDeferral, createFailure } from './verdicts.ts';
import { verifyStoredReplay } from './verify-stored-replay.ts';

/** A page does not hold a browser session through a longer pause of its host. */
const MAX_PAUSE_WAIT_MS = 5000;

/** Each page is tried over HTTP, then in Chromium, then by the agent. */
export function createPageExtractor(
  request: CrawlRequest,
  hooks: CrawlHooks,
  { validator, ...otherServices }: CrawlServices,
  crawlMemory = createCrawlMemory(),
): PageExtractor {
  const services = { ...otherServices, validator: withInlineValidation(validator, request.schema) };
  const { workspaceId, locale, timezone, tier, hosts, excludedPaths } = request;
  const settings = { workspaceId, locale, timezone, allowedHosts: hosts, excludedPaths, isBackground: true };
  const sessions = createSessionPool(services.browser, settings);
  const { userAgent, network } = services;
  const httpLoader = createHttpLoader(network, { userAgent, settings, signal: hooks.signal });
  const isOnSite = createHostFilter(hosts);
  const isDateDependent = isDateDependentTask(request);
  // Each page in flight listens to the signal.
  setMaxListeners(0, hooks.signal);
  const scopes = new Map<string, OriginScope>();
  let compilation: Promise<void> | undefined;

  function getScope(url: string): OriginScope {
    const { origin } = new URL(url);
    let scope = scopes.get(origin);
    if (!scope) {
      const store = tier === 'none' ? undefined : hooks.getPlanStore?.(origin);
      const memory = crawlMemory.getOriginMemory(origin);
      scopes.set(origin, (scope = { request, hooks, services, memory, plans: store && createPlanCache(store) }));
    }
    return scope;
  }

  async function findVerdict(run: PageRun): Promise<PageVerdict> {
    try {
      await (compilation ??= services.validator.compile(request.schema));
    } catch (error) {
      if (error instanceof SchemaError) return createFailure('invalid_schema', error.message);
      throw error;
    }
    if (run.page.isReextraction) run.plans?.expirePlan();
    const attempt = createHttpAttempt(run, httpLoader, isOnSite);
    // The pages that held the sessions in the meantime may have shown that this one needs none.
    return (
      (await attempt.tryExtract()) ??
      sessions.withSession(async (lease) => (await attempt.tryExtract()) ?? loadInBrowser(run, lease, attempt))
    );
  }

  async function loadInBrowser(run: PageRun, lease: SessionLease, attempt: HttpAttempt): Promise<PageVerdict> {
    const pauseMs = await network.rateLimiter.getPauseMs(run.page.url, settings);
    if (pauseMs > MAX_PAUSE_WAIT_MS) return createDeferral('the host asked for a pause', pauseMs);
    const verdict = await runWithTimeout(run, async (signal) => {
      const page = await loadSeed(run, lease);
      if (page.kind === 'failed') return classifyLoadFailure(page);
      const browserVerdict = await extractInBrowser(run, page, signal);
      await attempt.compareWithBrowser(page.seed.view, browserVerdict);
      return browserVerdict;
    });
    run.loadCount += lease.loader.pagesLoaded;
    return verdict;
  }

  function buildOutcome(run: PageRun, verdict: PageVerdict): PageOutcome {
    const usage = completeUsage(
      {
        model: getTierModel(services.models, tier)?.model.modelId ?? null,
        ...run.usageMeter.totals,
        pages: run.loadCount,
        ...(run.isReplayed && { method: 'plan' }),
      },
      tier,
    );
    return {
      ...run.details,
      ...finalizePageState(run, verdict, isDateDependent),
      usage,
      warnings: run.warnings.getWarnings(),
    };
  }

  async function flush(): Promise<void> {
    await Promise.allSettled([...scopes.values()].flatMap(({ plans }) => plans?.flush() ?? []));
  }

  return {
    async extractPage(page) {
      const run = createPageRun(page, getScope(page.url));
      const verdict = await findVerdict(run).catch((error: unknown) =>
        hooks.signal.aborted ? createStoppedVerdict() : classifyError(error),
      );
      run.releaseAudit?.();
      verifyStoredReplay(run, verdict);
      return buildOutcome(run, verdict);
    },
    flush,
    async close() {
      httpLoader.close();
      await Promise.all([flush(), sessions.close()]);
    },
  };
}
