import type { Db } from '@trawl/db/client';
import {
  type BatchWrite,
  createBatchWrite,
  createDiscoveryWarning,
  type PageRecord,
} from '@trawl/db/frontier/batch-write';
import type { BatchRef } from '@trawl/db/frontier/batches';
import { writeBatch, type WriteReply } from '@trawl/db/frontier/write-batch';
import { retryUnlessRejected } from '@trawl/db/unavailable';
import type { Log } from '@trawl/service/log';

/** Stores `write`, and then leases up to `leaseCount` pages. Calls must not overlap. */
export type StoreWrite = (write: BatchWrite, leaseCount: number) => Promise<WriteReply>;

/** A write that Postgres rejects is stored in parts, so that only the page that causes the error fails. */
export function createBatchStore(db: Db, batch: BatchRef, log: Log): StoreWrite {
  let writeNumber = 1;

  /** A rejected write keeps its number, since it may have committed. */
  async function storePart(part: Partial<BatchWrite>, leaseCount = 0): Promise<WriteReply> {
    const write = { ...createBatchWrite(), ...part };
    const reply = await retryUnlessRejected(db, () => writeBatch(db, batch, writeNumber, write, leaseCount));
    writeNumber++;
    return reply;
  }

  async function storeInParts(write: BatchWrite, leaseCount: number): Promise<WriteReply> {
    // Links precede the outcomes, so that a crash in between cannot lose them.
    const sharedPart = { ...write, records: [] };
    const { insertedIds } = await storePart(sharedPart).catch(() => {
      const warning = createDiscoveryWarning('some discovered URLs could not be stored');
      return storePart({ ...sharedPart, newPages: [], discoveryWarnings: [warning] });
    });
    for (const record of write.records)
      await storePart({ records: [record] }).catch(() => storePart({ records: [createFailedRecord(record)] }));
    return { ...(await storePart({}, leaseCount)), insertedIds };
  }

  return (write, leaseCount) =>
    storePart(write, leaseCount).catch((err: unknown) => {
      log.error({ err }, 'Postgres rejected the write of a batch, which is now stored page by page');
      return storeInParts(write, leaseCount);
    });
}

function createFailedRecord({ id, url, kind, seq, needsVerification, fetchedAt }: PageRecord): PageRecord {
  const outcome = { status: 'failed', reason: 'internal', error: "the page's outcome could not be stored" } as const;
  return { id, url, kind, seq, needsVerification, fetchedAt, ...outcome };
}
