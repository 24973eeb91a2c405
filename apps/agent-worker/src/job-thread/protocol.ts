import type { MessagePort } from 'node:worker_threads';
import type { Evidence } from '@trawl/contract/trace';
import type { ClaimedJob } from '@trawl/db/claim-job';
import type { Guard } from '@trawl/egress/guard';
import type { LoadedPage, LoadFailure, PageAction, SessionSettings, OpenOptions } from '@trawl/fetch/page-loader';
import type { PageParser } from '@trawl/fetch/page-parser';
import type { PageView, Target } from '@trawl/reader/page-view';
import type { DocumentResult, DocumentSource } from '@trawl/reader/read-document';
import type { PlanStore } from '@trawl/runner/plans/plan-store';
import type { RunHooks } from '@trawl/runner/runner';
import type { RunnerSettings } from '@trawl/runner/settings';
import type { SchemaTextValidator } from '@trawl/schema/text-validator';

/** Bounds the time for which one message of targets or evidence blocks the main thread. */
export const MAX_ITEMS_PER_MESSAGE = 5000;

/** The `workerData` of a job thread. */
export interface ThreadOptions {
  settings: RunnerSettings;
  memoryLimitBytes: number;
}

export interface ThreadTask {
  job: ClaimedJob;
  hasPlanStore: boolean;
  /** Exposes `ThreadApi` and calls `HostApi`. Each job has its own, so no message reaches a later job of the thread. */
  port: MessagePort;
}

/** The part of a view that a loader reads. The complete view stays in the job's thread, under `viewId`. */
export interface ViewOutline extends Pick<PageView, 'url' | 'title' | 'lang' | 'text' | 'targets'> {
  viewId: number;
  /** Exceeds the length of `targets` if the rest must be requested with `listTargets`. */
  targetCount: number;
}

export type RemoteLoadResult =
  | LoadFailure
  | (Omit<LoadedPage, 'view' | 'tab'> & { viewId: number; tabId: number | null });

export interface LoadReply {
  result: RemoteLoadResult;
  pagesLoaded: number;
}

/** The RPC interface of the job's browser session, which runs in the main thread. */
export interface SessionApi {
  openSession(settings: SessionSettings | undefined): Promise<void>;
  openPage(url: string, options: OpenOptions): Promise<LoadReply>;
  performAction(tabId: number, action: PageAction): Promise<LoadReply>;
  closeTab(tabId: number): Promise<void>;
}

/** The RPC methods that the main thread exposes to a job thread. */
export interface HostApi
  extends SessionApi, Pick<Guard, 'resolveAllowedIps'>, Omit<RunHooks, 'signal' | 'planStore'>, Partial<PlanStore> {
  validateText: SchemaTextValidator['validateText'];
  addEvidence(entries: Evidence[]): void;
  logError(fields: { err: unknown }, message: string): void;
}

export interface ParserApi {
  parseSnapshot(...args: Parameters<PageParser['parseSnapshot']>): Promise<ViewOutline>;
  parseDocument(source: DocumentSource): Promise<Exclude<DocumentResult, { kind: 'read' }> | ViewOutline>;
  /** Returns up to `MAX_ITEMS_PER_MESSAGE` targets of a view that no load has returned yet. */
  listTargets(viewId: number, startIndex: number): Promise<Target[]>;
}

/** The RPC methods that a job thread exposes to the main thread. */
export interface ThreadApi extends ParserApi {
  abortJob(): void;
}
