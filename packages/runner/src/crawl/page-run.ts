import { addAbortListener } from 'node:events';
import type { Task } from '@trawl/agent/task';
import type { Trace } from '@trawl/agent/trace';
import type { PageLoader, UrlSource } from '@trawl/fetch/page-loader';
import { createUsageMeter, type UsageMeter } from '@trawl/llm/usage';
import type { StrategyContext } from '../strategies/strategy.ts';
import { createWarningCollector, type WarningCollector } from '../warnings.ts';
import type { OriginMemory } from './crawl-memory.ts';
import type { PlanCache } from './plan-cache.ts';
import type { CrawlHooks, CrawlRequest, CrawlServices, PageDetails, PageRequest, PageVerdict } from './types.ts';
import { classifyError, createFailure } from './verdicts.ts';

/** What the pages of one origin share. */
export interface OriginScope {
  request: CrawlRequest;
  hooks: CrawlHooks;
  services: CrawlServices;
  memory: OriginMemory;
  /** Undefined if the crawl uses no plans. */
  plans: PlanCache | undefined;
}

/** The state of one page's extraction. */
export interface PageRun extends OriginScope {
  page: PageRequest;
  chosenBy: UrlSource;
  task: Task;
  usageMeter: UsageMeter;
  warnings: WarningCollector;
  /** Filled in as the extraction proceeds. */
  details: Omit<PageDetails, 'usage' | 'warnings'>;
  /** True if the verdict is that of the plan or a declined layout. */
  isReplayed: boolean;
  /** What the plan or a declined layout gave in Chromium, even if the model then overruled it. */
  planVerdict?: PageVerdict;
  /** Set while the page holds the claim on its plan's next audit. */
  releaseAudit?: (() => void) | undefined;
  isSkipAudit: boolean;
  /** The properties that the model marked as computed. Unset until it has answered. */
  derivedPaths?: string[];
  loadCount: number;
}

/** A crawl stores no trace. */
const NULL_TRACE: Trace = { recordStep() {}, reportProgress() {} };

export function createPageRun(requestedPage: PageRequest, scope: OriginScope): PageRun {
  const page = { ...requestedPage, url: new URL(requestedPage.url).href };
  const { description, schema, locale, timezone } = scope.request;
  return {
    ...scope,
    page,
    chosenBy: page.source === 'caller' ? 'caller' : 'agent',
    task: { description, schema, locale, timezone, seeds: [page.url], isCrawlPage: true },
    usageMeter: createUsageMeter(),
    warnings: createWarningCollector(),
    details: {
      finalUrl: null,
      canonicalUrl: null,
      title: '',
      httpStatus: null,
      loader: 'chromium',
      links: [],
      pageState: null,
      verifications: [],
    },
    isReplayed: false,
    isSkipAudit: false,
    loadCount: 0,
  };
}

export function createStrategyContext(run: PageRun, loader: PageLoader, signal: AbortSignal): StrategyContext {
  return {
    task: run.task,
    signal,
    deadline: Date.now() + run.request.timeoutS * 1000,
    trace: NULL_TRACE,
    addWarning: run.warnings.addWarning,
    loader,
    validator: run.services.validator,
    // The seed has loaded, so the guard allows it.
    validateSeeds: async () => {},
  };
}

export function createStoppedVerdict(): PageVerdict {
  return createFailure('stopped', 'the crawl was stopped', true);
}

/** Runs `extract` under the page's timeout, and converts its error to a verdict. `signal` aborts when it ends. */
export async function runWithTimeout(
  { request: { timeoutS }, hooks }: PageRun,
  extract: (signal: AbortSignal) => Promise<PageVerdict>,
): Promise<PageVerdict> {
  if (hooks.signal.aborted) return createStoppedVerdict();
  const abortController = new AbortController();
  const interruption = Promise.withResolvers<PageVerdict>();
  const timeout = createFailure('timeout', `the page was not extracted within ${timeoutS} s`, true);
  const timer = setTimeout(() => interruption.resolve(timeout), timeoutS * 1000);
  const stopListener = addAbortListener(hooks.signal, () => interruption.resolve(createStoppedVerdict()));
  try {
    return await Promise.race([interruption.promise, extract(abortController.signal)]);
  } catch (error) {
    return classifyError(error);
  } finally {
    clearTimeout(timer);
    stopListener[Symbol.dispose]();
    abortController.abort();
  }
}
