import { setTimeout as sleep } from 'node:timers/promises';
import type { TokenReservation } from '@trawl/db/frontier/reserve-tokens';
import type { CrawlHooks } from '@trawl/runner/crawl/types';
import type { BatchWriter } from './batch-writer.ts';
import type { BatchApi } from './protocol.ts';

const POLL_INTERVAL_MS = 250;
/** The fraction of its timeout for which a page waits for tokens before it is requeued. */
const MAX_WAIT_FRACTION = 1 / 3;

/** The token reservations of a batch's pages in flight. */
export interface TokenLedger {
  reserveTokens: CrawlHooks['reserveTokens'];
  /** Call when the page at `url` ends. The caller returns the reservation in its next write. */
  takeReservation(url: string): TokenReservation | undefined;
}

export function createTokenLedger(
  host: Pick<BatchApi, 'reserveTokens'>,
  timeoutS: number,
  writer: Pick<BatchWriter, 'editWrite'>,
): TokenLedger {
  const reservations = new Map<string, TokenReservation>();
  return {
    async reserveTokens(url, pageSignal) {
      const deadline = Date.now() + timeoutS * 1000 * MAX_WAIT_FRACTION;
      while (!pageSignal.aborted) {
        const reservation = await host.reserveTokens();
        // A page that has timed out in the meantime does not take its reservation.
        if (reservation && pageSignal.aborted) writer.editWrite().releasedTokens += reservation.tokenCount;
        else if (reservation) {
          reservations.set(url, reservation);
          return reservation.tokenCount;
        }
        if (Date.now() >= deadline) break;
        await sleep(POLL_INTERVAL_MS);
      }
      return undefined;
    },
    takeReservation(url) {
      const reservation = reservations.get(url);
      reservations.delete(url);
      return reservation;
    },
  };
}
