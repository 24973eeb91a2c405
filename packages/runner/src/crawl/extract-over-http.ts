import { isDeepStrictEqual } from 'node:util';
import { findDifferences } from '@trawl/extract/plans/compare-values';
import { canReplay } from '@trawl/extract/plans/plan';
import type { HtmlResponse, HttpLoader } from '@trawl/fetch/http-loader';
import { HtmlLimitError, learnHtmlStyles } from '@trawl/reader/html/read-html';
import { unpackTree } from '@trawl/reader/model/packed-tree';
import type { PageView } from '@trawl/reader/page-view';
import { computeIndexDigest } from '../revalidation/content-digest.ts';
import { recordPageHead } from './load-seed.ts';
import { measureContent } from './page-layout.ts';
import type { PageRun } from './page-run.ts';
import { addPageState, getHtmlState, getPreviousState, isPreviousResult } from './page-state.ts';
import { type HtmlReading, readHtml } from './read-html.ts';
import type { PageState, PageVerdict } from './types.ts';
import { classifyLoadFailure, createDeferral } from './verdicts.ts';

/** The same as Chromium's for a response. */
const MAX_REQUEST_TIMEOUT_MS = 30_000;
const MAX_STORED_LINKS = 500;
/** With this many times more content in Chromium, the raw HTML is a shell that shows nothing about the page. */
const SHELL_CONTENT_RATIO = 2;
/** Chromium may get further after any other failure, for example with a certificate chain or a bot check. */
const FINAL_FAILURE_REASONS = new Set(['guard', 'robots', 'off_site', 'refused', 'timeout', 'too_large']);
const FINAL_STATUS = /^(?:404|410|429|5\d\d)$/;

/** One page's attempt to do without a browser. */
export interface HttpAttempt {
  /** Returns undefined if the page needs Chromium. A second call requests nothing again, but uses what was learned since. */
  tryExtract(): Promise<PageVerdict | undefined>;
  /** Compares the raw HTML, if it was requested, with Chromium's `view` and the verdict that was derived from it. */
  compareWithBrowser(view: PageView, verdict: PageVerdict): Promise<void>;
}

export function createHttpAttempt(run: PageRun, loader: HttpLoader, isOnSite: (url: string) => boolean): HttpAttempt {
  const { page, request, plans, memory, details } = run;
  const trust = memory.htmlTrust[page.kind];
  const previous = getPreviousState(run);
  let response: HtmlResponse | undefined;
  /** The state of `response`. Computed on first use, since only monitors need its digest. */
  let htmlState: PageState | undefined;
  /** Set if the page would have been accepted, and was selected for a comparison. */
  let sample: HtmlReading | undefined;
  // A replay could reword the model's previous answer, which would look like a change.
  let needsBrowser = Boolean(page.isReextraction || page.forbidsReplay || (previous.loads && !previous.htmlDigest));
  const hasHtmlDigest = previous.htmlDigest !== undefined && !trust.isRevoked;
  // A sample of unchanged pages is replayed, since a script or style sheet can change while the HTML does not.
  let mayBeUnchanged = hasHtmlDigest && !(previous.resultDigest && memory.takeUnchangedSample());

  async function readResponse(html: HtmlResponse): Promise<HtmlReading | undefined> {
    return readHtml(run, html, page.kind === 'extract' ? await plans?.getPlan() : undefined).catch(ignoreLimitError);
  }

  async function isWorthRequesting(): Promise<boolean> {
    if (page.kind === 'scan') return trust.shouldRequest();
    if (!plans) return false;
    const isReplayable = canReplay(await plans.getPlan());
    // Without a plan, a sampled page would go to the model.
    mayBeUnchanged ||= hasHtmlDigest && !isReplayable;
    const canDecide = isReplayable || memory.declinedLayouts.hasConclusiveLayout;
    return mayBeUnchanged || (canDecide && trust.shouldRequest());
  }

  async function requestHtml(): Promise<PageVerdict | undefined> {
    const validators = mayBeUnchanged && (!request.collectsLinks || previous.links) ? previous : undefined;
    const timeoutMs = Math.min(request.timeoutS * 1000, MAX_REQUEST_TIMEOUT_MS);
    const result = await loader
      .loadHtml(page.url, { chosenBy: run.chosenBy, validators, timeoutMs })
      .catch(ignoreLimitError);
    details.loader = 'http';
    if (result?.kind === 'html') return void (response = result);
    if (result?.kind === 'not_modified' && validators) {
      Object.assign(details, { finalUrl: result.url, httpStatus: 304, links: previous.links ?? [] });
      return { status: 'unchanged' };
    }
    if (result?.kind === 'failed') {
      const { reason, status, message, retryAfterMs, wasRequested } = result;
      details.httpStatus = wasRequested ? (status ?? null) : null;
      if (retryAfterMs !== undefined && !wasRequested) return createDeferral(message, retryAfterMs);
      if (FINAL_FAILURE_REASONS.has(reason) || (reason === 'http' && FINAL_STATUS.test(String(status))))
        return classifyLoadFailure(result);
    }
    needsBrowser = true;
    trust.recordUselessRequest();
    return undefined;
  }

  function listOnSiteLinks(): string[] {
    return details.links.filter((link) => link.startsWith('http') && isOnSite(link));
  }

  function isPreviousHtml(html: HtmlResponse): boolean {
    return previous.htmlDigest !== undefined && (htmlState ??= getHtmlState(html)).htmlDigest === previous.htmlDigest;
  }

  function saveHtmlState(html: HtmlResponse, { pageIndex }: HtmlReading): void {
    if (request.skipsReadState) return;
    if (pageIndex) addPageState(run, { indexDigest: computeIndexDigest(pageIndex) });
    const state = (htmlState ??= getHtmlState(html));
    const needsLinks = request.collectsLinks && (state.etag ?? state.lastModified);
    const links = needsLinks ? listOnSiteLinks() : undefined;
    addPageState(run, links && links.length <= MAX_STORED_LINKS ? { ...state, links } : state);
  }

  /** Returns true if the page must go on to Chromium for a comparison or an audit. */
  function isSelected({ verdict, declinedLayout }: HtmlReading): boolean {
    const isSample = trust.takeSample();
    if (declinedLayout) run.isSkipAudit = memory.declinedLayouts.claimAudit(declinedLayout);
    if (verdict.status === 'succeeded' && !isPreviousResult(run, verdict.result))
      run.releaseAudit = plans?.claimAudit();
    return isSample || run.isSkipAudit || Boolean(run.releaseAudit || page.forceVerification);
  }

  return {
    async tryExtract() {
      if (needsBrowser) return undefined;
      const earlyVerdict = !response && (await isWorthRequesting()) && (await requestHtml());
      if (earlyVerdict || !response) return earlyVerdict || undefined;
      if (mayBeUnchanged && isPreviousHtml(response)) {
        const head = await readHtml(run, response).catch(ignoreLimitError);
        if (head) {
          acceptResponse(run, response, head);
          return { status: 'unchanged' };
        }
      }

      const reading = await readResponse(response);
      if (!reading || !(reading.isStaticScan || trust.isTrusted(reading.markup))) return undefined;
      if (!reading.isStaticScan && isSelected(reading)) {
        [sample, needsBrowser] = [reading, true];
        return undefined;
      }
      acceptResponse(run, response, reading);
      saveHtmlState(response, reading);
      run.isReplayed = page.kind === 'extract';
      if (reading.declinedLayout) reading.declinedLayout.skipCount++;
      if (reading.verdict.status === 'succeeded' && !isPreviousResult(run, reading.verdict.result))
        plans?.countReplay();
      return reading.verdict;
    },

    async compareWithBrowser(view, verdict) {
      if (!response || verdict.status === 'failed' || verdict.status === 'unchanged') return;
      try {
        learnHtmlStyles(response, view, memory.styles);
      } catch (error) {
        return ignoreLimitError(error);
      }
      const reading = sample ?? (await readResponse(response));
      if (!reading) return trust.recordUselessRequest();
      const htmlLinks = new Set(reading.links);
      const missingLinks = listOnSiteLinks().filter((link) => !htmlLinks.has(link));
      const isTrusted = sample !== undefined || trust.isTrusted(reading.markup);
      const hasLinks = trust.recordScriptOutput(reading.markup, isShell(reading, view) ? undefined : missingLinks);
      const hasVerdict = isSameVerdict(reading.verdict, run.planVerdict ?? verdict, run.planVerdict !== undefined);
      const wasTrusted = sample !== undefined || isPreviousHtml(response);
      if (hasVerdict && hasLinks) trust.recordAgreement(reading.markup);
      else if (isTrusted || (wasTrusted && !hasVerdict)) trust.revoke();
      else if (hasVerdict) trust.recordUselessRequest();
      else trust.recordDisagreement(reading.markup);
      const kind = page.kind === 'scan' ? 'link_comparison' : 'comparison';
      if (wasTrusted || trust.isRevoked) details.verifications.push({ kind, hasPassed: !trust.isRevoked });
      if (run.isReplayed && hasVerdict && trust.isTrusted(reading.markup)) saveHtmlState(response, reading);
    },
  };
}

function acceptResponse(run: PageRun, { status }: HtmlResponse, reading: HtmlReading): void {
  Object.assign(run.details, { loader: 'http', httpStatus: status });
  run.loadCount++;
  recordPageHead(run, reading);
}

function isShell({ contentLength }: HtmlReading, { tree }: PageView): boolean {
  return (
    contentLength !== undefined && measureContent(unpackTree(tree), 'textLength') > SHELL_CONTENT_RATIO * contentLength
  );
}

/** A model's answer may differ from a replay in case and punctuation. Two replays must be equal. */
function isSameVerdict(actual: PageVerdict, expected: PageVerdict, isReplay: boolean): boolean {
  if (actual.status !== 'succeeded' || expected.status !== 'succeeded') return actual.status === expected.status;
  return isReplay
    ? isDeepStrictEqual(actual.result, expected.result)
    : findDifferences(actual.result, expected.result).length === 0;
}

function ignoreLimitError(error: unknown): undefined {
  if (error instanceof HtmlLimitError) return undefined;
  throw error;
}
