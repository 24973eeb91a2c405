import type { Usage } from '@trawl/contract/jobs';
import { type BatchWrite, createBatchWrite } from '@trawl/db/frontier/batch-write';
import type { BatchApi, SyncReply } from './protocol.ts';

/** Collects what a batch produces, so that many pages share one transaction. */
export interface BatchWriter {
  /** Returns the next write, for the caller to add to. */
  editWrite(): BatchWrite;
  addUsage(usage: Usage): void;
  /** Calls `callback` once the next write is stored, with the ids of the pages that it added to the frontier. */
  afterWrite(callback: (insertedIds: Set<string>) => void): void;
  readonly hasWrite: boolean;
  readonly isFrontierFull: boolean;
  /** Stores the next write, if there is one, and leases up to `leaseCount` pages. */
  sync(leaseCount: number): Promise<SyncReply>;
  /** Ends the current or the next `waitForSync`. */
  requestSync(): void;
  waitForSync(timeoutMs: number): Promise<void>;
}

const USAGE_COUNTERS = ['model_calls', 'input_tokens', 'cached_input_tokens', 'output_tokens', 'pages'] as const;

export function createBatchWriter(host: Pick<BatchApi, 'syncBatch'>): BatchWriter {
  let nextWrite: BatchWrite | undefined;
  let callbacks: ((insertedIds: Set<string>) => void)[] = [];
  let syncRequest = Promise.withResolvers<void>();
  let isFrontierFull = false;
  const editWrite = (): BatchWrite => (nextWrite ??= createBatchWrite());

  return {
    editWrite,
    addUsage(usage) {
      const totals = editWrite().usage;
      for (const counter of USAGE_COUNTERS) totals[counter] += usage[counter];
      totals.model = usage.model ?? totals.model;
      totals.cost_usd = totals.cost_usd === null || usage.cost_usd === null ? null : totals.cost_usd + usage.cost_usd;
    },
    afterWrite(callback) {
      editWrite();
      callbacks.push(callback);
    },
    get hasWrite() {
      return nextWrite !== undefined;
    },
    get isFrontierFull() {
      return isFrontierFull;
    },
    async sync(leaseCount) {
      const [write, writeCallbacks] = [nextWrite, callbacks];
      nextWrite = undefined;
      callbacks = [];
      syncRequest = Promise.withResolvers();
      const reply = await host.syncBatch(write, leaseCount);
      isFrontierFull = reply.isFrontierFull ?? isFrontierFull;
      const insertedIds = new Set(reply.insertedIds);
      for (const callback of writeCallbacks) callback(insertedIds);
      return reply;
    },
    requestSync: () => syncRequest.resolve(),
    async waitForSync(timeoutMs) {
      const timer = setTimeout(syncRequest.resolve, timeoutMs);
      await syncRequest.promise;
      clearTimeout(timer);
    },
  };
}
