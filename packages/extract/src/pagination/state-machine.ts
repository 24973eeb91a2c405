import type { Target } from '@trawl/reader/page-view';
import { findNextPageIndicator } from './completeness.ts';
import { followCandidate } from './follow-candidate.ts';
import { findExceededLimit } from './list-limits.ts';
import type { Navigation } from './navigation.ts';
import { findNextPageCandidates, type NextPageCandidate } from './next-page-candidates.ts';
import { getPageNumber } from './page-position.ts';
import { retryFeed, scrollList } from './scroll-list.ts';
import type { AdvanceResult, MoreRowsIndicator, PaginationStatus, Stop } from './status.ts';
import { type PaginationHistory, verifyCompleteness } from './verify-completeness.ts';

/**
 * ready → scrolling → following → rescrolling or retrying → verifying → stopped
 *
 * The four loading states return to `ready` when rows are added, and go to `verifying` on a conclusive failure.
 * `scrolling` is skipped if it added no rows on the first page. `rescrolling` runs only if it was skipped.
 * `retrying` runs only for a feed, which is a list to which scrolling has appended rows.
 */
export type PaginationState =
  | { name: 'ready' }
  | { name: 'scrolling' }
  /** `deferredStop` is the first inconclusive failure. It becomes the stop if no candidate adds rows. */
  | { name: 'following'; candidates: NextPageCandidate[]; hasScrolled: boolean; deferredStop?: Stop }
  | { name: 'rescrolling' }
  | { name: 'retrying' }
  /** `stop` is undefined if every attempt left the list unchanged. */
  | { name: 'verifying'; stop?: Stop }
  | { name: 'stopped'; status: PaginationStatus };

/** A control on the first page, a URL template with `{n}` for the page number, or `none` for a single page. */
export type NextPageOption = Target | { template: string } | 'none';

/** The data that persists across transitions. */
export interface PaginationContext {
  readonly navigation: Navigation;
  /** Detected automatically if undefined. */
  readonly next?: NextPageOption;
  /** If true, the task asks for the whole list, so with `next` set to `none` a further page is reported. */
  readonly expectsAllPages?: boolean;
  /** In milliseconds since the epoch. */
  readonly deadline: number;
  /** Whether the first scroll added rows. Pages of one list share a template, so the answer applies to all of them. */
  loadsOnScroll?: boolean;
  /** The most recent candidate that added rows. */
  lastCandidate?: NextPageCandidate;
  readonly history: PaginationHistory & { ineffectiveIds: Set<string> };
}

export function createHistory(): PaginationContext['history'] {
  return { batchEnds: [], scrollBatchEnds: [], triedLabels: new Set(), ineffectiveIds: new Set() };
}

export const READY: PaginationState = { name: 'ready' };
const MAX_CANDIDATES_PER_PAGE = 4;

/** Performs the operation of `state` and returns the next state. */
export async function runTransition(state: PaginationState, context: PaginationContext): Promise<PaginationState> {
  switch (state.name) {
    case 'ready': {
      const { records, charCount } = context.navigation.accumulator;
      const reason = findExceededLimit(records.length, charCount, context.deadline);
      if (reason) return { name: 'stopped', status: { kind: 'truncated', reason } };
      if (context.loadsOnScroll !== false) return { name: 'scrolling' };
      return { name: 'following', candidates: selectCandidates(context), hasScrolled: false };
    }
    case 'scrolling': {
      const { rowCount } = context.navigation.position;
      const result = await scrollList(context.navigation);
      if (result.outcome === 'rows_added') context.history.scrollBatchEnds.push(rowCount);
      context.loadsOnScroll ||= result.outcome === 'rows_added';
      if (isConclusive(result)) return getStateAfter(result);
      return {
        name: 'following',
        candidates: selectCandidates(context),
        hasScrolled: true,
        deferredStop: getStop(result),
      };
    }
    case 'following':
      return followNextCandidate(state, context);
    case 'rescrolling':
      return getStateAfter(await scrollList(context.navigation));
    case 'retrying':
      return getStateAfter(await retryFeed(context.navigation));
    case 'verifying':
      return { name: 'stopped', status: getFinalStatus(state.stop, context) };
    case 'stopped':
      return state;
  }
}

async function followNextCandidate(
  state: PaginationState & { name: 'following' },
  context: PaginationContext,
): Promise<PaginationState> {
  const { hasScrolled, deferredStop } = state;
  const [candidate, ...remainingCandidates] = state.candidates;
  if (!candidate) {
    // Some lists switch to infinite scrolling after one "load more" click.
    const shouldRescroll = context.lastCandidate?.appendsRows && !hasScrolled && !deferredStop;
    if (shouldRescroll) return { name: 'rescrolling' };
    const { hasScrollAddedRows, isVirtualized, requestError } = context.navigation;
    const isFeedEnd = hasScrollAddedRows && !isVirtualized && !requestError && !deferredStop;
    return isFeedEnd ? { name: 'retrying' } : { name: 'verifying', stop: deferredStop };
  }
  const { navigation, history } = context;
  const { set: previousSet, rowCount } = navigation.position;
  const result = await followCandidate(navigation, candidate, context.lastCandidate);
  history.triedLabels.add(candidate.label);
  if (result.outcome === 'rows_added') {
    context.lastCandidate = candidate;
    history.batchEnds.push(rowCount);
    navigation.skippedPages ??= findUnloadedPage(deferredStop, navigation);
    if (candidate.url && previousSet.hiddenRowCount) history.earlierSetWithHiddenRows ??= previousSet;
  } else if (candidate.controlId) history.ineffectiveIds.add(candidate.controlId);
  if (isConclusive(result)) return getStateAfter(result);
  return { ...state, candidates: remainingCandidates, deferredStop: deferredStop ?? getStop(result) };
}

/** After a page number had no effect, "Next" may have led to the next block of pages. */
function findUnloadedPage(stop: Stop | undefined, { position }: Navigation): MoreRowsIndicator | undefined {
  const reason = stop?.status.reason;
  const pageNumber = reason?.code === 'control_unresponsive' ? Number(reason.label) : 0;
  return pageNumber && getPageNumber(position.view) !== pageNumber
    ? { code: 'page_not_loaded', pageNumber }
    : undefined;
}

function selectCandidates({
  navigation: { position },
  next,
  lastCandidate,
  history,
}: PaginationContext): NextPageCandidate[] {
  if (next === 'none') return [];
  if (next && 'template' in next) {
    const url = next.template.replaceAll('{n}', String(position.pageNumber + 1));
    return [{ label: url, url, appendsRows: false, isTrusted: true, isFromTemplate: true }];
  }
  const controlHistory = { effectiveLabel: lastCandidate?.label, ineffectiveIds: history.ineffectiveIds };
  return findNextPageCandidates(position, next, controlHistory).slice(0, MAX_CANDIDATES_PER_PAGE);
}

function getFinalStatus(stop: Stop | undefined, context: PaginationContext): PaginationStatus {
  const { next, expectsAllPages, navigation, history } = context;
  if (next !== 'none') return verifyCompleteness(stop, navigation, history);
  if (stop) return stop.outcome === 'inconclusive' ? { ...stop.status, kind: 'possibly_incomplete' } : stop.status;
  const reason = { code: 'single_page_requested' } as const;
  const moreRowsIndicator = expectsAllPages ? findNextPageIndicator(navigation.position) : undefined;
  return moreRowsIndicator ? { kind: 'possibly_incomplete', reason, moreRowsIndicator } : { kind: 'complete', reason };
}

function isConclusive({ outcome }: AdvanceResult): boolean {
  return outcome === 'rows_added' || outcome === 'stopped';
}

function getStateAfter(result: AdvanceResult): PaginationState {
  return result.outcome === 'rows_added' ? READY : { name: 'verifying', stop: getStop(result) };
}

function getStop(result: AdvanceResult): Stop | undefined {
  return 'status' in result ? result : undefined;
}
