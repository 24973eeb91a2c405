import type { PageView } from '@trawl/reader/page-view';
import { clickCandidate } from './click-candidate.ts';
import { findMatchingRecordSet } from './match-record-set.ts';
import { closeOwnedTab, createListNotFoundResult, moveToPage, type Navigation } from './navigation.ts';
import type { NextPageCandidate } from './next-page-candidates.ts';
import { openPageWithRetry } from './open-with-retry.ts';
import { hasPaginationParameter, incrementPageNumber, isNextPageUrl, isSameListUrl } from './page-urls.ts';
import {
  type AdvanceResult,
  createLoadFailedResult,
  createStoppedResult,
  CYCLE_DETECTED,
  ROWS_ADDED,
  UNCHANGED,
} from './status.ts';

/** Allows for pinned rows, which every page repeats. Another sort order of the list usually repeats more. */
const MAX_REPEATED_RATIO = 0.25;

/** Opens `candidate.url`, and clicks `candidate.controlId` if there is no URL or it adds no rows. */
export async function followCandidate(
  navigation: Navigation,
  candidate: NextPageCandidate,
  lastCandidate?: NextPageCandidate,
): Promise<AdvanceResult> {
  const { url, controlId, isSpeculative } = candidate;
  const openResult = url === undefined ? UNCHANGED : await openCandidateUrl(navigation, url, candidate);
  const { view } = navigation.position;
  // With client-side routing, the URL may return the first page although a click loads the next one.
  const shouldClick =
    url === undefined || (!isSpeculative && !navigation.visitedUrls.has(url) && isSameListUrl(view.url, url));
  if (openResult.outcome !== 'unchanged' || controlId === undefined || !shouldClick) return openResult;
  return clickCandidate(navigation, { ...candidate, controlId }, lastCandidate);
}

async function openCandidateUrl(
  navigation: Navigation,
  url: string,
  { isTrusted, isFromTemplate, isSpeculative }: NextPageCandidate,
): Promise<AdvanceResult> {
  if (navigation.visitedUrls.has(url)) return UNCHANGED;
  const { position } = navigation;
  const page = await openPageWithRetry(navigation.options.loader, url);
  if (page.kind === 'failed')
    return isFromTemplate && page.status === 404 ? UNCHANGED : createLoadFailedResult(page.message);

  const set = findMatchingRecordSet(page.view, position);
  if (
    isSpeculative &&
    !(
      set &&
      containsTitleWords(page.view, position.view) &&
      navigation.accumulator.getRepeatedRatio(set) <= MAX_REPEATED_RATIO
    )
  ) {
    await page.tab?.close();
    return page.notices.length > 0 && !set ? createListNotFoundResult(page) : UNCHANGED;
  }
  // "Next" may link to the next product or chapter, which has a table of the same structure under a different title.
  const isSameList = isTrusted || hasPaginationParameter(url) || containsTitleWords(page.view, position.view);
  const mergeResult = set && isSameList ? navigation.accumulator.addPage(page.view, set) : undefined;
  if (set && mergeResult === 'rows_added') {
    await closeOwnedTab(navigation);
    moveToPage(navigation, page, set, { pageIncrement: 1, replacesRows: true });
    return ROWS_ADDED;
  }

  await page.tab?.close();
  if (mergeResult) {
    if (await hasRowsAfterRepeatedPage(navigation, url))
      return createStoppedResult('truncated', { code: 'page_repeated', url });
    return mergeResult === 'repeated_page' ? CYCLE_DETECTED : UNCHANGED;
  }
  if (set) return createStoppedResult('possibly_incomplete', { code: 'possibly_unrelated_list', url });
  const isOutsideList = isFromTemplate
    ? page.notices.length === 0
    : !isSameList && !isSameListUrl(position.view.url, url);
  return isOutsideList ? UNCHANGED : createListNotFoundResult(page);
}

/** Sites repeat earlier rows both past the last page and on errors. New rows on the page after `url` indicate an error. */
async function hasRowsAfterRepeatedPage(navigation: Navigation, url: string): Promise<boolean> {
  const { position, accumulator, pageCount, options } = navigation;
  if (pageCount === 1 || !isNextPageUrl(position.view.url, url)) return false;
  const page = await openPageWithRetry(options.loader, incrementPageNumber(url));
  if (page.kind === 'failed') return false;
  await page.tab?.close();
  const set = findMatchingRecordSet(page.view, position);
  return set !== undefined && accumulator.addPage(page.view, set) === 'rows_added';
}

function containsTitleWords(view: PageView, previousView: PageView): boolean {
  return (previousView.title.match(/\p{L}+/gu) ?? []).every((word) => view.title.includes(word));
}
