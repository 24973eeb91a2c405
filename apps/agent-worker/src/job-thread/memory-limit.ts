import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { formatMebibytes, LoadError } from '@trawl/fetch/errors';

/** Live objects may exceed the job's limit by this factor while it parses one more page or builds its result. */
export const HEAP_HEADROOM_FACTOR = 2;
/** The heap that parsing a snapshot needs for each byte of its JSON, and for each array or object in it. */
const SNAPSHOT_HEAP_BYTES = { perByte: 4, perContainer: 150 };
const CONTAINER_START_BYTES = Buffer.from('[{');

/** Throws a `LoadError` if a job that is limited to `limitBytes` cannot parse `reply`. `JSON.parse` is uninterruptible. */
export function assertSnapshotFits(reply: Uint8Array, limitBytes: number): void {
  const { perByte, perContainer } = SNAPSHOT_HEAP_BYTES;
  const maxContainerCount = (limitBytes * HEAP_HEADROOM_FACTOR - reply.length * perByte) / perContainer;
  if (reply.length <= maxContainerCount) return;
  // Brackets inside strings count too, because the JSON in scripts is parsed as well.
  let containerCount = 0;
  for (const byte of CONTAINER_START_BYTES)
    for (let index = reply.indexOf(byte); index >= 0; index = reply.indexOf(byte, index + 1)) containerCount++;
  if (containerCount <= maxContainerCount) return;
  throw new LoadError(
    'too_large',
    `The page is too large for the job's memory limit of ${formatMebibytes(limitBytes)}.`,
  );
}

/** Throws a `LoadError` if this thread retains more than `limitBytes`, so that the job can use its loaded pages. */
export function assertMemoryAvailable(limitBytes: number): void {
  if (getUsedBytes() <= limitBytes) return;
  collectGarbage();
  if (getUsedBytes() <= limitBytes) return;
  throw new LoadError(
    'too_large',
    `The pages that this job retains are over its memory limit of ${formatMebibytes(limitBytes)}. Open fewer at a time.`,
  );
}

function getUsedBytes(): number {
  const statistics = getHeapStatistics();
  return statistics.used_heap_size + statistics.external_memory;
}

function collectGarbage(): void {
  // The flag applies only to contexts that are created after it is set.
  setFlagsFromString('--expose-gc');
  (runInNewContext('gc') as () => void)();
}
