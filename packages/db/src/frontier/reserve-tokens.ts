import type { Db } from '../client.ts';
import type { BatchRef } from './batches.ts';
import { withCrawlLock } from './lock-crawl.ts';

/** A page may reserve this fraction of the free tokens, or `MIN_RESERVATION` if that is more. */
const RESERVATION_FRACTION = 1 / 8;
const MIN_RESERVATION = 200_000;

export interface TokenReservation {
  tokenCount: number;
  /** True if the crawl has no other tokens left. */
  isRemainder: boolean;
}

/**
 * Reserves at most `maxTokens` of the crawl's budget for one page, until `batch` returns them in a write or ends.
 * Returns undefined if other pages hold too much of the budget for now.
 */
export function reserveTokens(db: Db, batch: BatchRef, maxTokens: number): Promise<TokenReservation | undefined> {
  return withCrawlLock(db, batch.crawlId, async (tx, crawl) => {
    if (crawl.status !== 'running') return undefined;
    // The crawl fails once its batches end, which a waiting page would delay.
    if (crawl.error !== null) return { tokenCount: 0, isRemainder: true };
    const unspentTokens = Math.max(crawl.unspentTokens, 0);
    const { _sum: sums } = await tx.crawlBatch.aggregate({
      where: { crawlId: crawl.id },
      _sum: { reservedTokens: true },
    });
    const freeTokens = unspentTokens - (sums.reservedTokens ?? 0);
    const share = Math.max(Math.floor(freeTokens * RESERVATION_FRACTION), MIN_RESERVATION);
    const tokenCount = Math.min(share, maxTokens, unspentTokens);
    if (tokenCount > freeTokens) return undefined;
    const { count } = await tx.crawlBatch.updateMany({
      where: { id: batch.id },
      data: { reservedTokens: { increment: tokenCount } },
    });
    return count > 0 ? { tokenCount, isRemainder: tokenCount === unspentTokens } : undefined;
  });
}
