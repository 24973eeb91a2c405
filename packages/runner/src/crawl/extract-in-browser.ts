import { JobError } from '@trawl/agent/job-error';
import { indexPage } from '@trawl/extract/locators/build-page-index';
import type { PageIndex } from '@trawl/extract/locators/page-index';
import { canReplay, type Plan } from '@trawl/extract/plans/plan';
import type { Replay } from '../plans/replay-plan.ts';
import { computeIndexDigest } from '../revalidation/content-digest.ts';
import { createLoadLog } from '../revalidation/load-log.ts';
import { buildReadState } from '../revalidation/read-state.ts';
import { repeatLoads } from '../revalidation/repeat-loads.ts';
import { tryReplay } from '../strategies/plan.ts';
import type { StrategyContext } from '../strategies/strategy.ts';
import { runStructuredDataStrategy } from '../strategies/structured-data.ts';
import { askModel } from './ask-model.ts';
import type { BrowserPage } from './load-seed.ts';
import { describeLayout, type PageLayout } from './page-layout.ts';
import { createStrategyContext, type PageRun } from './page-run.ts';
import { addPageState, getPreviousState, hadRecord, isPreviousResult } from './page-state.ts';
import type { PlanCache } from './plan-cache.ts';
import type { PageVerdict } from './types.ts';
import { classifyLoadFailure, createFailure, createLayoutSkip, createSkip } from './verdicts.ts';

/** After this many agent runs for an origin, they no longer wait for each other's answers. */
const MAX_SERIALIZED_AGENT_RUNS = 12;

/** Answers a page that Chromium has loaded: from its previous run, the plan or a declined layout, or else with the model. */
export async function extractInBrowser(run: PageRun, page: BrowserPage, signal: AbortSignal): Promise<PageVerdict> {
  if (run.page.kind === 'scan')
    return { status: 'scanned', isPartial: Boolean(page.seed.isPartial || page.seed.failedRequest) };
  const context = createStrategyContext(run, page.loader, signal);
  if (run.request.skipsReadState || run.request.tier === 'none')
    return confirmSkip(await selectVerdict(run, page, context), page);
  const { loads } = getPreviousState(run);
  if (loads && (await repeatLoads(loads, context)).isUnchanged) return { status: 'unchanged' };

  const log = createLoadLog(page.loader);
  // A skip by layout loads nothing through the log.
  const seed = await log.loader.openPage(run.page.url, { chosenBy: run.chosenBy });
  if (seed.kind === 'failed') return classifyLoadFailure(seed);
  const verdict = confirmSkip(await selectVerdict(run, page, { ...context, loader: log.loader }), page);
  const state = buildReadState(log, run.task, verdict.status === 'succeeded' ? verdict.result : {}, run.derivedPaths);
  // `loads` would make a replayed page need a browser next time.
  const isReplayedRecord = run.isReplayed && verdict.status === 'succeeded';
  addPageState(run, isReplayedRecord ? { isPartial: state.isPartial, replayedLoads: state.loads } : state);
  return verdict;
}

async function selectVerdict(run: PageRun, page: BrowserPage, context: StrategyContext): Promise<PageVerdict> {
  if (run.plans) return extractWithPlan(run, run.plans, page, context);
  if (run.request.tier !== 'none') return askModel(run, context);
  try {
    return { status: 'succeeded', ...(await runStructuredDataStrategy(context)) };
  } catch (error) {
    if (error instanceof JobError) return createSkip('no_record', error.message);
    throw error;
  }
}

async function extractWithPlan(
  run: PageRun,
  plans: PlanCache,
  page: BrowserPage,
  context: StrategyContext,
): Promise<PageVerdict> {
  const { memory, details } = run;
  const { declinedLayouts } = memory;
  const { seed } = page;
  const isFullyLoaded = !seed.isPartial && !seed.failedRequest && seed.notices.length === 0;
  let pageIndex: PageIndex | undefined;
  const getLayout = (plan: Plan): PageLayout => describeLayout((pageIndex ??= indexPage(seed.view)), plan);
  let rejectedPlan: Plan | undefined;
  let fallbackReason: string | undefined;

  async function askAndLearn(audited?: Replay): Promise<PageVerdict> {
    const verdict = confirmSkip(await askModel(run, context, audited), page);
    const layout = getLayout(await plans.getPlan());
    if (verdict.status === 'skipped' && isFullyLoaded) declinedLayouts.recordDecline(layout);
    const isRefutation = verdict.status === 'succeeded' && declinedLayouts.recordAnswer(layout);
    if (isRefutation || (run.isSkipAudit && verdict.status !== 'failed'))
      details.verifications.push({
        kind: 'skip_audit',
        hasPassed: verdict.status === 'skipped',
        layoutFeatures: [...layout.features],
      });
    return verdict;
  }

  async function acceptReplay(replay: Replay, plan: Plan): Promise<PageVerdict> {
    const verdict: PageVerdict = { status: 'succeeded', ...replay.answer };
    run.planVerdict = verdict;
    if (!isPreviousResult(run, verdict.result)) {
      run.releaseAudit ??= plans.claimAudit();
      if (run.releaseAudit || run.page.forceVerification) return askAndLearn(replay);
      if (!declinedLayouts.isEmpty && declinedLayouts.resemblesDeclined(getLayout(plan))) return askAndLearn();
      plans.countReplay();
    }
    run.isReplayed = true;
    return verdict;
  }

  /** Returns undefined if only the model can answer. */
  async function tryLearnedRules(): Promise<PageVerdict | undefined> {
    if (run.page.forbidsReplay) return undefined;
    const plan = await plans.getPlan();
    if (plan !== rejectedPlan && canReplay(plan)) {
      const replay = await tryReplay(plan, run.page.url, context);
      if (replay.kind === 'replayed') return acceptReplay(replay, plan);
      [rejectedPlan, fallbackReason] = [plan, replay.reason];
    }
    const layout =
      isFullyLoaded &&
      !hadRecord(run) &&
      declinedLayouts.hasConclusiveLayout &&
      declinedLayouts.findConclusiveLayout(getLayout(plan));
    if (!layout) return undefined;
    run.planVerdict = createLayoutSkip(layout);
    run.isSkipAudit ||= declinedLayouts.claimAudit(layout);
    if (run.isSkipAudit) return askAndLearn();
    layout.skipCount++;
    run.isReplayed = true;
    return run.planVerdict;
  }

  /** The rule that answered the page in the previous run may since have been deleted or suspended. */
  async function tryPreviousOutcome(): Promise<PageVerdict | undefined> {
    const { replayedLoads, indexDigest } = getPreviousState(run);
    const isUnchanged = replayedLoads
      ? (await repeatLoads(replayedLoads, { ...context, loader: page.loader })).isUnchanged
      : indexDigest !== undefined &&
        isFullyLoaded &&
        !seed.view.recordSets.some(({ isScriptData }) => isScriptData) &&
        indexDigest === computeIndexDigest((pageIndex ??= indexPage(seed.view)));
    return isUnchanged ? { status: 'unchanged' } : undefined;
  }

  return (
    (await tryLearnedRules()) ??
    (await tryPreviousOutcome()) ??
    memory.limitAgents(async () => {
      context.signal.throwIfAborted();
      const verdict = await tryLearnedRules();
      if (verdict) return verdict;
      if (fallbackReason) await plans.store.recordEvent({ kind: 'fallback', reason: fallbackReason });
      if (++memory.agentRunCount === MAX_SERIALIZED_AGENT_RUNS) memory.limitAgents.concurrency = Infinity;
      return askAndLearn();
    })
  );
}

/** A missing answer shows that there is no record only if everything that could contain one has loaded. */
function confirmSkip(verdict: PageVerdict, { seed, failures }: BrowserPage): PageVerdict {
  if (verdict.status !== 'skipped') return verdict;
  if (seed.isPartial) return createFailure('network', 'the page did not arrive in full', true);
  if (seed.failedRequest) return createFailure('network', `a request of the page failed: ${seed.failedRequest}`, true);
  return failures.map(classifyLoadFailure).find(({ status }) => status === 'failed') ?? verdict;
}
