import type { PaginationStatus } from '@trawl/extract/pagination/status';

/** How much of a list a `collect` call requested. */
interface RequestedExtent {
  limit: number;
  paginates: boolean;
}

/** Prevents a truncated list from being reported as complete when a later call requests only part of it. */
export interface TruncationHistory {
  /** Records a call for the schema array `into`, and returns its effective status. */
  recordCall(into: string, extent: RequestedExtent, status: PaginationStatus, rowCount: number): PaginationStatus;
}

export function createTruncationHistory(): TruncationHistory {
  const truncatedExtents = new Map<string, RequestedExtent>();
  return {
    recordCall(into, extent, status, rowCount) {
      const previous = truncatedExtents.get(into);
      if (status.kind === 'truncated') {
        truncatedExtents.set(into, previous ?? extent);
        return status;
      }
      const isNarrower =
        previous &&
        ((previous.paginates && !extent.paginates) || (extent.limit < previous.limit && rowCount >= extent.limit));
      if (isNarrower) return { kind: 'truncated', reason: { code: 'previously_truncated' } };
      truncatedExtents.delete(into);
      return status;
    },
  };
}
