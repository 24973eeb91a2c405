import { CRAWL_ERRORS } from '@trawl/contract/crawls';
import type { JsonObject } from '@trawl/contract/json';
import { MAX_REEXTRACT_COUNT, PAGE_LIMIT_REASON, type PageRecord } from '@trawl/db/frontier/batch-write';
import { NO_LINKS_REASON } from '@trawl/db/monitors/link-sources';
import { sanitizeForPostgres } from '@trawl/db/sanitize';
import { ignoreError, LoadError } from '@trawl/fetch/errors';
import { MIN_SUSPENSION_MS } from '@trawl/fetch/host-rate-limiter';
import type { PageExtractor, PageOutcome, PageState } from '@trawl/runner/crawl/types';
import { classifyLoadFailure, createDeferral, createFailure } from '@trawl/runner/crawl/verdicts';
import type { Remote } from '../job-thread/rpc.ts';
import type { BatchWriter } from './batch-writer.ts';
import type { Frontier } from './frontier.ts';
import type { BatchHostApi, BatchPage } from './protocol.ts';
import { createOutageDetector, OUTAGE_PAUSE, type PageFailure, planRetry } from './retry-policy.ts';
import type { TokenLedger } from './token-ledger.ts';

/** A page runs alone after two crashes, so the last three are its own. */
const MAX_CRASH_COUNT = 5;
/** A larger result is written at once, which bounds the size of a write. */
const LARGE_RESULT_CHARS = 100_000;
const CRASH_ERROR = 'the page repeatedly exhausted the memory or the CPU time of its thread';

/** The record of a sitemap by how far it was read. A scan is postponed in the same way. */
const SOURCE_OUTCOMES = {
  complete: { status: 'succeeded' },
  empty: { status: 'succeeded', reason: NO_LINKS_REASON },
  postponed: { status: 'skipped', reason: PAGE_LIMIT_REASON },
} as const;

export interface PageProcessorOptions {
  host: Pick<Remote<BatchHostApi>, 'isModelDown' | 'logError'>;
  writer: BatchWriter;
  frontier: Frontier;
  tokenLedger: TokenLedger;
  getPauseMs: (url: string) => Promise<number>;
  pauseHost: (url: string, pause: typeof OUTAGE_PAUSE) => void;
  extractor: Pick<PageExtractor, 'extractPage'>;
}

export interface PageSummary {
  loader?: PageOutcome['loader'];
  /** The time for which the page's host accepts no requests. */
  pauseMs?: number | undefined;
}

/** Runs a leased page, and adds its outcome or its retry to the next write. */
export type ProcessPage = (page: BatchPage) => Promise<PageSummary>;

type RecordFields = Omit<PageRecord, 'id' | 'url' | 'kind' | 'seq' | 'needsVerification'>;

export function createPageProcessor(options: PageProcessorOptions): ProcessPage {
  const { host, writer, frontier, tokenLedger, getPauseMs, pauseHost, extractor } = options;
  const detectOutage = createOutageDetector();

  function addRecord({ id, url, kind, seq, needsVerification }: BatchPage, fields: RecordFields): void {
    const error = fields.error && sanitizeForPostgres(fields.error);
    writer.editWrite().records.push({ ...fields, id, url, kind, seq, needsVerification, error });
  }

  async function addFailure(
    page: BatchPage,
    failure: PageFailure,
    fields: Omit<RecordFields, 'status'>,
  ): Promise<PageSummary> {
    const { reason, error, cause } = failure;
    if (cause !== undefined)
      host.logError({ err: cause }, 'a crawl page failed with an unexpected error').catch(ignoreError);
    const retry = planRetry(page, failure, failure.isTransient && (await host.isModelDown()));
    if (retry) {
      writer.editWrite().retries.push(retry);
      return { pauseMs: failure.retryAfterMs };
    }
    addRecord(page, { ...fields, status: 'failed', reason, error });
    if (page.kind !== 'extract') frontier.addWarning(`${page.url} could not be read: ${error}`);
    if (reason === 'invalid_schema') writer.editWrite().failure ??= { error: sanitizeForPostgres(error) };
    return {};
  }

  async function processSitemap(page: BatchPage, fetchedAt: number): Promise<PageSummary> {
    try {
      addRecord(page, { ...SOURCE_OUTCOMES[await frontier.addSitemapEntries(page)], fetchedAt });
    } catch (cause) {
      // Some servers deny every path that does not exist, so only a monitor's later run can tell that this hid URLs.
      if (cause instanceof LoadError && cause.reason === 'blocked') {
        addRecord(page, { ...SOURCE_OUTCOMES.empty, httpStatus: cause.details.status, fetchedAt });
        return {};
      }
      const verdict =
        cause instanceof LoadError ? classifyLoadFailure(cause.toFailure(page.url)) : classifySitemapError(cause);
      if (verdict.status === 'failed') return addFailure(page, verdict, { fetchedAt });
      frontier.addWarning(`${page.url} could not be read: ${(cause as LoadError).message}`);
      addRecord(page, { ...SOURCE_OUTCOMES.empty, fetchedAt });
    }
    return {};
  }

  async function extractPage(page: BatchPage, fetchedAt: number): Promise<PageOutcome> {
    const { url, source, reextractCount, needsVerification, storedResult, baseline } = page;
    const isRepeated = reextractCount > 0 || needsVerification;
    const outcome = await extractor.extractPage({
      url,
      source,
      kind: page.kind === 'scan' ? 'scan' : 'extract',
      previousState: baseline?.pageState && !isRepeated ? (JSON.parse(baseline.pageState) as PageState) : undefined,
      isReextraction: reextractCount > 0,
      forbidsReplay: reextractCount >= MAX_REEXTRACT_COUNT,
      forceVerification: needsVerification,
      storedReplay: storedResult
        ? { result: JSON.parse(storedResult) as JsonObject, isFromHtml: page.storedLoader === 'http' }
        : undefined,
    });
    const reservation = tokenLedger.takeReservation(new URL(url).href);
    const write = writer.editWrite();
    writer.addUsage(outcome.usage);
    write.releasedTokens += reservation?.tokenCount ?? 0;
    for (const verification of outcome.verifications)
      write.verifications.push({ ...verification, origin: new URL(url).origin, fetchedAt });
    // Other pages may be waiting for the tokens, and a crash would lose the usage.
    if (reservation) writer.requestSync();
    if (outcome.status !== 'failed' || outcome.reason !== 'token_budget' || needsVerification) return outcome;
    if (reservation?.isRemainder === false)
      return { ...outcome, reason: 'agent', error: `the page needed more than its ${reservation.tokenCount} tokens` };
    write.failure ??= { error: CRAWL_ERRORS.tokenBudget, stopReason: 'token_budget' };
    return outcome;
  }

  function buildFields(page: BatchPage, outcome: Exclude<PageOutcome, PageFailure>): Omit<RecordFields, 'fetchedAt'> {
    const pageState = outcome.pageState && JSON.stringify(outcome.pageState);
    const fields = { pageState, method: outcome.usage.method };
    switch (outcome.status) {
      case 'scanned':
        return {
          status: 'succeeded',
          reason: outcome.isPartial || outcome.links.length === 0 ? NO_LINKS_REASON : null,
        };
      case 'skipped':
        return {
          pageState,
          // A page that is skipped for any other reason was never extracted.
          method: outcome.reason === 'no_record' ? fields.method : null,
          status: 'skipped',
          reason: outcome.reason,
          error: outcome.error,
        };
      case 'unchanged':
        if (!page.baseline) throw new Error(`${page.url} is reported as unchanged, but has no baseline`);
        return {
          ...page.baseline,
          pageState: pageState ?? page.baseline.pageState,
          redirectTargetId: frontier.identifyPage(page, outcome, '').redirectTargetId,
          isUnchanged: true,
        };
      case 'succeeded': {
        const [result, evidence] = [JSON.stringify(outcome.result), JSON.stringify(outcome.evidence)];
        if (result.length + evidence.length > LARGE_RESULT_CHARS) writer.requestSync();
        const warnings = outcome.warnings.length > 0 ? JSON.stringify(outcome.warnings) : null;
        return {
          ...fields,
          ...frontier.identifyPage(page, outcome, result),
          status: 'succeeded',
          result,
          evidence,
          warnings,
        };
      }
    }
  }

  return async (page) => {
    const fetchedAt = Date.now();
    if (page.kind !== 'extract' && writer.isFrontierFull) {
      addRecord(page, { ...SOURCE_OUTCOMES.postponed, fetchedAt });
      return {};
    }
    if (page.crashCount >= MAX_CRASH_COUNT)
      return addFailure(page, createFailure('internal', CRASH_ERROR), { fetchedAt });
    const pauseMs = await getPauseMs(page.url);
    if (pauseMs >= MIN_SUSPENSION_MS)
      return addFailure(page, createDeferral('the host is paused', pauseMs), { fetchedAt });
    if (page.kind === 'sitemap') return processSitemap(page, fetchedAt);

    const outcome = await extractPage(page, fetchedAt);
    const { finalUrl, httpStatus, loader } = outcome;
    if (detectOutage(page, httpStatus)) pauseHost(page.url, OUTAGE_PAUSE);
    const loadFields = { finalUrl: finalUrl && sanitizeForPostgres(finalUrl), httpStatus, loader, fetchedAt };
    if (outcome.status === 'failed') {
      if (outcome.links.length > 0) frontier.addLinks(page, outcome.links, false);
      return { ...(await addFailure(page, outcome, loadFields)), loader };
    }
    if (page.source === 'caller' && finalUrl) frontier.checkSeedHost(page, finalUrl);
    const fields = buildFields(page, outcome);
    addRecord(page, { ...fields, ...loadFields });
    frontier.addLinks(page, outcome.links, page.kind === 'extract' && fields.status === 'succeeded');
    return { loader };
  };
}

/** `readSitemap` rejects with anything but a `LoadError` only if the batch is aborted, or because of a defect. */
function classifySitemapError(cause: unknown): PageFailure {
  return (cause as Error).name === 'AbortError'
    ? createFailure('stopped', 'the crawl was stopped', true)
    : { ...createFailure('internal', 'an internal error occurred'), cause };
}
