import type { Warning } from '@trawl/contract/jobs';
import type { Json, JsonObject } from '@trawl/contract/json';
import type { Collections, ResolvedArray } from '@trawl/extract/mapping/stored-rows';
import type { PageStore } from '@trawl/extract/page-store';
import type { WebSearch } from '@trawl/llm/search';
import type { ValidatedResult } from '@trawl/schema/validate-result';
import type { Violation } from '@trawl/schema/violations';
import type { Budget } from './budget.ts';
import type { Memory } from './memory.ts';
import type { QueryModel } from './query-model.ts';
import type { RequestLog } from './request-log.ts';
import type { Task } from './task.ts';
import type { Trace } from './trace.ts';

/** A job's input and limits. */
export interface JobScope {
  task: Task;
  /** Aborts on cancellation and on timeout. */
  signal: AbortSignal;
  budget: Budget;
  /** Reports to the caller something that was accepted without verification. */
  addWarning: (warning: Warning) => void;
}

/** A job's access to the web, and the pages that it has loaded. */
export interface Browsing extends RequestLog {
  /** Undefined if no search provider is configured. */
  search: WebSearch | undefined;
  pageStore: PageStore;
  /** Includes URLs that failed to load. */
  requestedUrls: Set<string>;
}

/** Recorded by `finish`, for the transcript. */
export interface ResultProvenance {
  /** The arrays of the accepted result for which rows were collected. */
  arrays: ResolvedArray[];
  /** The properties that the model marked as computed, judged or date-dependent. */
  derivedPaths: string[];
}

/** Partial results, and validation against the task's schema. */
export interface Results {
  /** Collected lists, which a result references as `{"$rows": id}`. */
  collections: Collections;
  provenance: ResultProvenance;
  /** Omits the violations that `validateResult` fixes by percent-encoding. */
  validateValue(value: Json): Promise<Violation[]>;
  validateResult(result: JsonObject): Promise<ValidatedResult>;
}

/** The per-job dependencies of the tools. Each tool takes the parts that it uses. */
export interface AgentContext {
  job: JobScope;
  trace: Trace;
  browsing: Browsing;
  memory: Memory;
  results: Results;
  queryModel: QueryModel;
}
