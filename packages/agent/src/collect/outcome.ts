import type { CollectedRows, ListSource } from '@trawl/extract/mapping/collect-rows';
import type { CompiledMapping } from '@trawl/extract/mapping/compile-mapping';
import type { Row } from '@trawl/extract/mapping/stored-rows';
import type { RowFailure } from './row-failures.ts';

/** The result of one `collect` call, before it is formatted for the model. */
export interface CollectOutcome
  extends
    ListSource,
    Pick<CollectedRows, 'status' | 'convertedRows' | 'discardedValues' | 'recommendationHeading' | 'repeatedRowCount'> {
  setId: string;
  mergedSetId: string | undefined;
  mapping: CompiledMapping;
  validRows: Row[];
  /** Keyed by index in `convertedRows`. */
  failures: Map<number, RowFailure>;
  /** True if the call specified `failed: "drop"`. */
  dropsFailedRows: boolean;
}
