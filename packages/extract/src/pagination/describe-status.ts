import type { DetailPageFailure, MoreRowsIndicator, PaginationStatus, StopReason } from './status.ts';

const REASON_ADVICE: Partial<Record<PaginationStatus['reason']['code'], string>> = {
  structured_data_incomplete: '; collect its visible list instead',
  start_page_changed: '; open it again',
};

/** Extends `describeStatus` with the element id and the advice that only the model can act on. */
export function describeStatusForModel(status: PaginationStatus): string {
  const { reason, moreRowsIndicator: indicator } = status;
  const description = describeStatus(status);
  if (indicator?.code === 'untried_control') return `${description} (${indicator.controlId})`;
  if (indicator?.code === 'unlisted_rendered_rows') return `${description} (${indicator.setId})`;
  return description + (REASON_ADVICE[reason.code] ?? '');
}

/** Returns the clause that explains `status` in job errors and warnings. */
export function describeStatus({ reason, moreRowsIndicator: indicator }: PaginationStatus): string {
  if (!indicator) return describeReason(reason);
  const description = describeIndicator(indicator);
  const isQuoted = indicator.code === 'count_text' || indicator.code === 'data_property';
  return `${describeReason(reason)}, but ${isQuoted ? `the page shows "${description}"` : description}`;
}

export function describeIndicator(indicator: MoreRowsIndicator): string {
  switch (indicator.code) {
    case 'data_property':
      return `${indicator.label}: ${indicator.value}`;
    case 'count_text':
      return indicator.text;
    case 'page_selector':
      return 'the page has a selector for later pages';
    case 'letter_index':
      return 'the page has an index of other letters';
    case 'other_years':
      return `more rows may be under other years: ${indicator.labels.join(', ')}`;
    case 'other_tabs':
      return `more rows may be under other tabs: ${indicator.labels.join(', ')}`;
    case 'untried_control':
      return `the control "${indicator.label}" after the list was not tried`;
    case 'page_size_selector':
      return `the selected page size equals the row count, ${indicator.rowCount}`;
    case 'page_not_loaded':
      return `page ${indicator.pageNumber} did not load and may have been skipped`;
    case 'pages_skipped':
      return `the pages between ${indicator.fromPage} and ${indicator.toPage} were skipped`;
    case 'request_error':
      return `a request returned ${indicator.description}`;
    case 'blank_extent':
      return `the scroll container has ${indicator.pixels} blank pixels after the last row`;
    case 'feed_continuation':
      return `the feed stopped with "${indicator.text}" after its last row`;
    case 'feed_resumed':
      return `the feed stalled after ${indicator.rowCount} rows and may have skipped a batch`;
    case 'unrendered_columns':
      return 'a grid has columns that it does not render';
    case 'page_link':
      return `the page links to page ${indicator.pageNumber}`;
    case 'unlisted_rendered_rows':
      return `the page has ${indicator.rowCount} such rows in another list`;
    case 'hidden_rows':
      return `the page hides ${indicator.rowCount} more rows`;
    case 'hidden_rows_on_earlier_page':
      return `an earlier page hides ${indicator.rowCount} more rows`;
  }
}

function describeReason(reason: StopReason | DetailPageFailure): string {
  switch (reason.code) {
    case 'no_next_page':
      return 'nothing leads to more rows';
    case 'single_page_requested':
      return 'only this page was asked for';
    case 'limit_reached':
      return 'the limit was reached';
    case 'cycle_detected':
      return 'the next page repeats collected rows';
    case 'max_rows_exceeded':
      return `it has more than ${reason.maxRows} rows`;
    case 'max_text_exceeded':
      return 'its text exceeds the result size limit';
    case 'deadline_exceeded':
      return 'the job timed out';
    case 'load_failed':
    case 'action_failed':
      return reason.message;
    case 'request_failed':
      return `a request failed (${reason.request})`;
    case 'partial_page':
      return 'the page loaded only partially';
    case 'still_loading':
      return 'the page was still loading';
    case 'rows_skipped':
      return 'the container scrolled past rows that it never rendered';
    case 'structured_data_incomplete':
      return 'the page shows more rows than its structured data contains';
    case 'start_page_changed':
      return 'its page was closed and has changed since';
    case 'page_repeated':
      return `${reason.url} showed earlier rows again, and the list continues after it`;
    case 'possibly_unrelated_list':
      return `${reason.url} has such a list too, but may be about something else`;
    case 'control_unresponsive':
      return `"${reason.label}" is enabled but added no rows`;
    case 'list_blocked':
      return `${reason.url} does not show the list. ${reason.notices.join(' ')}`;
    case 'list_not_found':
      return `${reason.url} has no such rows and reads "${reason.excerpt}"`;
    case 'detail_pages_failed':
      return `${reason.unloadedCount} detail pages were not read: ${describeReason(reason.cause)}`;
    case 'partial_detail_page':
      return `${reason.url} loaded only partially`;
    case 'previously_truncated':
      return 'these rows are only part of a list that could not be collected completely';
  }
}
