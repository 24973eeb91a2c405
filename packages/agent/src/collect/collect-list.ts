import { collectRows } from '@trawl/extract/mapping/collect-rows';
import type { CompiledMapping } from '@trawl/extract/mapping/compile-mapping';
import type { Mapping } from '@trawl/extract/mapping/mapping';
import type { Collection } from '@trawl/extract/mapping/stored-rows';
import type { Results } from '../context.ts';
import type { CachedList, ListCache, ListRequest } from './list-cache.ts';
import type { CollectOutcome } from './outcome.ts';
import { findRowFailures } from './row-failures.ts';

export interface ListMappingRequest {
  listRequest: ListRequest;
  /** The source of `mapping`. */
  rawMapping: Mapping;
  mapping: CompiledMapping;
}

/** The request, cached list and outcome of one `collect` call. */
export interface CollectCall extends ListMappingRequest {
  list: CachedList;
  outcome: CollectOutcome;
}

/** The call that produced each collection. Weak, so that a replaced collection does not retain its records. */
export type CallsByCollection = WeakMap<Collection, CollectCall>;

/** Loads the records of a list, maps them to rows and validates each row. */
export async function collectList(
  request: ListMappingRequest,
  listCache: ListCache,
  results: Results,
): Promise<CollectCall> {
  const { listRequest, rawMapping, mapping } = request;
  const list = await listCache.getList(listRequest);
  const collected = await collectRows(list.source, mapping, list.resolveLlmColumn);
  const failures = await findRowFailures(collected, mapping, results);
  const outcome: CollectOutcome = {
    ...list.source,
    ...collected,
    setId: listRequest.id,
    mergedSetId: list.mergedSetId,
    mapping,
    validRows: collected.rows.filter((_, index) => !failures.has(index)),
    failures,
    dropsFailedRows: rawMapping.failed === 'drop',
  };
  return { ...request, list, outcome };
}
