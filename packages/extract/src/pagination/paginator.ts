import type { Field, RecordSet } from '@trawl/reader/page-view';
import { closeOwnedTab, createNavigation, type NavigationOptions } from './navigation.ts';
import type { SourceRecord } from './record-accumulator.ts';
import { findSiblingSets } from './sibling-sets.ts';
import { createHistory, type PaginationContext, READY, runTransition } from './state-machine.ts';
import type { PaginationStatus } from './status.ts';

export interface PaginatorOptions
  extends Omit<NavigationOptions, 'deadline'>, Pick<PaginationContext, 'next' | 'expectsAllPages' | 'deadline'> {
  /** Called at most once per `PROGRESS_INTERVAL_MS`. */
  onProgress?: (rowCount: number, pageCount: number) => void;
}

/** Loads the records of one list on demand. */
export interface Paginator {
  readonly lang: string | null;
  readonly fields: Field[];
  readonly records: SourceRecord[];
  readonly pageCount: number;
  readonly firstPageNumber: number;
  /** The other record sets of the start page that have the list's fields and rows that were not collected. */
  readonly siblingSets?: RecordSet[];
  /**
   * Paginates until `records` has at least `recordCount` entries. Returns the status if pagination has stopped.
   * After a `retryable` status, the next call resumes at the failed page.
   */
  collectRecords(recordCount: number): Promise<PaginationStatus | undefined>;
  /** Closes the current tab, unless it is the unchanged start tab. */
  close(): Promise<void>;
}

const PROGRESS_INTERVAL_MS = 2000;

export function createPaginator({
  next,
  expectsAllPages,
  deadline,
  onProgress,
  ...navigationOptions
}: PaginatorOptions): Paginator {
  const navigation = createNavigation({ ...navigationOptions, deadline });
  const context: PaginationContext = { navigation, next, expectsAllPages, deadline, history: createHistory() };
  let state = READY;
  let progressReportedAt = Date.now();

  function reportProgress(): void {
    if (Date.now() - progressReportedAt < PROGRESS_INTERVAL_MS) return;
    progressReportedAt = Date.now();
    onProgress?.(navigation.accumulator.records.length, navigation.pageCount);
  }

  return {
    lang: navigation.position.view.lang,
    firstPageNumber: navigation.position.pageNumber,
    get siblingSets() {
      return findSiblingSets({ view: navigationOptions.start.view, set: navigationOptions.set });
    },
    get fields() {
      return navigation.accumulator.fields;
    },
    get records() {
      return navigation.accumulator.records;
    },
    get pageCount() {
      return navigation.pageCount;
    },
    async collectRecords(recordCount) {
      if (state.name === 'stopped' && state.status.retryable) state = READY;
      while (state.name !== 'stopped') {
        if (state.name === 'ready' && navigation.accumulator.records.length >= recordCount) return undefined;
        state = await runTransition(state, context);
        if (state.name === 'ready' || state.name === 'stopped') reportProgress();
      }
      const { status } = state;
      if (!status.retryable) await closeOwnedTab(navigation);
      return status;
    },
    close: () => closeOwnedTab(navigation),
  };
}
