import { setFlagsFromString } from 'node:v8';
import type { ResourceLimits, Worker } from 'node:worker_threads';

/** The heap, with its garbage, grows by at most this much between two full collections. V8's default is up to 300. */
const HEAP_GROWTH_PERCENT = 50;
/** Exceeds what a thread can allocate between two samples. One string or array has at most 1 GiB. */
const RESERVE_MIB = 4096;
const SAMPLE_INTERVAL_MS = 100;

export interface MemorySample {
  /** Above 1 if the thread's heap is larger than garbage on top of `heapLimitMib` of live objects can explain. */
  heapRatio: number;
  externalBytes: number;
}

/** Applies to every thread of the process. */
export function configureHeap(): void {
  setFlagsFromString(`--heap-growing-percent=${HEAP_GROWTH_PERCENT}`);
  // After one long-lived page, V8 would allocate the nodes of all later pages in the old generation, where they keep
  // their page alive until a full collection.
  setFlagsFromString('--no-allocation-site-pretenuring');
}

/**
 * Returns the `resourceLimits` of a thread whose `heapLimitMib` is enforced with `sampleThreadMemory`. V8's own limit is
 * set far higher, because it aborts the whole process if one large allocation exceeds it.
 */
export function getResourceLimits(heapLimitMib: number): ResourceLimits {
  return { maxOldGenerationSizeMb: heapLimitMib + RESERVE_MIB };
}

/** Samples a thread, even in synchronous code, until the returned timer is cleared. Requires `configureHeap`. */
export function sampleThreadMemory(
  getThread: () => Worker | undefined,
  heapLimitMib: number,
  onSample: (sample: MemorySample) => void,
): NodeJS.Timeout {
  const maxHeapBytes = heapLimitMib * 2 ** 20 * (1 + HEAP_GROWTH_PERCENT / 100);
  return setInterval(() => {
    getThread()
      ?.getHeapStatistics()
      .then(
        (heap) => onSample({ heapRatio: heap.used_heap_size / maxHeapBytes, externalBytes: heap.external_memory }),
        // Rejects if the thread has not started yet.
        () => {},
      );
  }, SAMPLE_INTERVAL_MS);
}
