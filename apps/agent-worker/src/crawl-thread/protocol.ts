import type { MessagePort } from 'node:worker_threads';
import type { CrawlDefinition } from '@trawl/db/frontier/active-crawls';
import type { BatchWrite, PageRecord } from '@trawl/db/frontier/batch-write';
import type { LeasedPage } from '@trawl/db/frontier/batches';
import type { Refutation } from '@trawl/db/frontier/refutations';
import type { TokenReservation } from '@trawl/db/frontier/reserve-tokens';
import type { WriteReply } from '@trawl/db/frontier/write-batch';
import type { GuardOptions } from '@trawl/egress/guard';
import type { HostLimitStore } from '@trawl/fetch/host-limit-store';
import type { AttemptFailure } from '@trawl/llm/errors';
import type { PlanEvent, PlanUpdate, StoredPlan } from '@trawl/runner/plans/plan-store';
import type { HostApi, ThreadOptions } from '../job-thread/protocol.ts';

/** The `workerData` of a crawl thread. */
export interface CrawlThreadOptions extends ThreadOptions {
  guardOptions: Pick<GuardOptions, 'allow' | 'upstream' | 'canUpstreamResolve'>;
  requestsPerS: number;
}

export interface BatchTask {
  crawl: CrawlDefinition;
  userAgent: string;
  hasModelResponded: boolean;
  /** Exposes `BatchThreadApi` and calls `BatchHostApi`. */
  port: MessagePort;
  /** For each browser session, the thread sends a port on which the main thread serves a `SessionApi` until it closes. */
  sessionPort: MessagePort;
}

export interface BatchResult {
  /** The time for which the crawl's only host accepts no requests, or 0. */
  pauseMs: number;
}

/** A page's outcome in the previous run of the crawl's monitor. It is copied if the page has not changed. */
export type BaselinePage = Pick<
  PageRecord,
  | 'status'
  | 'reason'
  | 'error'
  | 'method'
  | 'result'
  | 'evidence'
  | 'warnings'
  | 'pageState'
  | 'contentKey'
  | 'isCanonical'
>;

export interface BatchPage extends LeasedPage {
  baseline?: BaselinePage | undefined;
}

export interface SyncReply extends Omit<WriteReply, 'isFrontierFull'> {
  /** Undefined if there was nothing to store or to lease. */
  isFrontierFull?: boolean;
  pages: BatchPage[];
  /** Those that the batch has not received yet. */
  refutations: Refutation[];
}

/** A batch's access to its crawl. */
export interface BatchApi {
  /** Stores `write`, and then leases up to `leaseCount` pages. Calls must not overlap. */
  syncBatch(write: BatchWrite | undefined, leaseCount: number): Promise<SyncReply>;
  /** Returns undefined while other pages hold the budget. */
  reserveTokens(): Promise<TokenReservation | undefined>;
  onModelAttempt(failure: AttemptFailure | undefined): void;
  isModelDown(): boolean;
  loadPlan(origin: string): Promise<StoredPlan | null>;
  savePlan(origin: string, update: PlanUpdate): Promise<boolean>;
  recordPlanEvent(origin: string, event: PlanEvent, count: number): Promise<void>;
}

/** The RPC methods that the main thread exposes to a crawl thread. */
export interface BatchHostApi extends BatchApi, HostLimitStore, Pick<HostApi, 'validateText' | 'logError'> {}

export interface BatchThreadApi {
  abortBatch(): void;
}
