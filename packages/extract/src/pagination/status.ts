/** Why pagination stopped. */
export type StopReason =
  | { code: 'no_next_page' }
  | { code: 'single_page_requested' }
  /** The mapping's `limit` is satisfied. */
  | { code: 'limit_reached' }
  /** The next page contains only rows of an earlier page. */
  | { code: 'cycle_detected' }
  | { code: 'max_rows_exceeded'; maxRows: number }
  | { code: 'max_text_exceeded' }
  | { code: 'deadline_exceeded' }
  | { code: 'load_failed'; message: string }
  | { code: 'action_failed'; message: string }
  /** A data request of the page failed. */
  | { code: 'request_failed'; request: string }
  | { code: 'partial_page' }
  | { code: 'still_loading' }
  /** A scroll jumped over rows of a virtualized list. */
  | { code: 'rows_skipped' }
  /** The rendered list grew, but the structured data that is being collected did not. */
  | { code: 'structured_data_incomplete' }
  /** The start page had to be reloaded and no longer has the same rows. */
  | { code: 'start_page_changed' }
  /** `url` repeated earlier rows, although the page after it has new ones. */
  | { code: 'page_repeated'; url: string }
  /** `url` has a list of the same structure under a different title. */
  | { code: 'possibly_unrelated_list'; url: string }
  | { code: 'control_unresponsive'; label: string }
  /** `url` lacks the list and has notices, for example about a login form. */
  | { code: 'list_blocked'; url: string; notices: string[] }
  | { code: 'list_not_found'; url: string; excerpt: string }
  | { code: 'detail_pages_failed'; unloadedCount: number; cause: DetailPageFailure }
  /** The request covers only part of a list that an earlier request could not complete. */
  | { code: 'previously_truncated' };

export type DetailPageFailure =
  | { code: 'deadline_exceeded' }
  | { code: 'load_failed'; message: string }
  | { code: 'partial_detail_page'; url: string };

/** Evidence on a page that the list has more rows than were collected. */
export type MoreRowsIndicator =
  /** A JSON property such as `has_more` or `total`. */
  | { code: 'data_property'; label: string; value: string }
  /** A text such as "1-20 of 300". */
  | { code: 'count_text'; text: string }
  | { code: 'page_selector' }
  | { code: 'letter_index' }
  | { code: 'other_years' | 'other_tabs'; labels: string[] }
  /** An enabled control directly after the list. */
  | { code: 'untried_control'; label: string; controlId: string }
  /** The selected page size equals the row count. */
  | { code: 'page_size_selector'; rowCount: number }
  /** The control for this page number had no effect, and another control led to an unidentified page. */
  | { code: 'page_not_loaded'; pageNumber: number }
  | { code: 'pages_skipped'; fromPage: number; toPage: number }
  /** A request for rows failed, or its successful response has an error body. */
  | { code: 'request_error'; description: string }
  /** The scroll container reserves height after the last row. */
  | { code: 'blank_extent'; pixels: number }
  /** A loading indicator or a sign-in prompt follows the last row of a feed. */
  | { code: 'feed_continuation'; text: string }
  /** A feed added no rows after `rowCount`, and then did when it was scrolled again. */
  | { code: 'feed_resumed'; rowCount: number }
  | { code: 'unrendered_columns' }
  | { code: 'page_link'; pageNumber: number }
  | { code: 'unlisted_rendered_rows'; rowCount: number; setId: string }
  | { code: 'hidden_rows'; rowCount: number }
  | { code: 'hidden_rows_on_earlier_page'; rowCount: number };

export interface PaginationStatus {
  /** `possibly_incomplete`: more rows may exist. `truncated`: an error or a limit prevented loading them. */
  kind: 'complete' | 'possibly_incomplete' | 'truncated';
  reason: StopReason;
  /** Set if the page contradicts `reason`. */
  moreRowsIndicator?: MoreRowsIndicator;
  /** The failed operation did not change the pagination state, so it can be repeated. */
  retryable?: boolean;
}

/** The result of one attempt to load more rows. */
export type AdvanceResult =
  | { outcome: 'rows_added' }
  | { outcome: 'unchanged' }
  /** `inconclusive`: the failure may be unrelated to the list, so the remaining candidates are still tried. */
  | { outcome: 'stopped' | 'inconclusive'; status: PaginationStatus };

export type Stop = Extract<AdvanceResult, { status: PaginationStatus }>;

export const ROWS_ADDED: AdvanceResult = { outcome: 'rows_added' };
export const UNCHANGED: AdvanceResult = { outcome: 'unchanged' };
export const CYCLE_DETECTED = createStoppedResult('complete', { code: 'cycle_detected' });

export function createStoppedResult(kind: PaginationStatus['kind'], reason: StopReason): AdvanceResult {
  return { outcome: 'stopped', status: { kind, reason } };
}

export function createInconclusiveResult(kind: PaginationStatus['kind'], reason: StopReason): AdvanceResult {
  return { outcome: 'inconclusive', status: { kind, reason } };
}

export function createLoadFailedResult(message: string): AdvanceResult {
  return {
    outcome: 'stopped',
    status: { kind: 'truncated', reason: { code: 'load_failed', message }, retryable: true },
  };
}
