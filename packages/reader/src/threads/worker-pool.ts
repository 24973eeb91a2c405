import type { Transferable, Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import { Piscina } from 'piscina';
import { getResourceLimits, configureHeap, sampleThreadMemory } from './heap-limit.ts';

const IDLE_TIMEOUT_MS = 30_000;
/** The main thread's stack size, so that a value nested too deeply for it already fails in the worker. */
const STACK_SIZE_MIB = 1;

export interface WorkerPoolOptions {
  /** A module whose default export runs one task. */
  workerUrl: URL;
  maxThreads: number;
  /** Measured from the start of the task, excluding its time in the queue. */
  timeoutMs: number;
  heapLimitMib: number;
  /** The limit for `ArrayBuffer` memory, such as decompressed streams, which is outside the heap. */
  bufferLimitMib: number;
}

export interface TaskOptions {
  signal?: AbortSignal | undefined;
  transferList?: Transferable[];
}

export interface WorkerPool<Task, Result> {
  /** Rejects with `signal.reason`, a `WorkerLimitError` or the task's error. The first two terminate the thread. */
  runTask(task: Task, options?: TaskOptions): Promise<Result>;
}

export class WorkerLimitError extends Error {
  override name = 'WorkerLimitError';
  /** The exceeded limit with its unit, such as "60 s". */
  readonly limit: string;

  constructor(limit: string) {
    super(`The task exceeded its limit of ${limit}.`);
    this.limit = limit;
  }
}

/** Creates a pool that runs CPU-bound tasks off the event loop. Threads start on demand and exit when idle. */
export function createWorkerPool<Task, Result>(options: WorkerPoolOptions): WorkerPool<Task, Result> {
  const { workerUrl, maxThreads, timeoutMs, heapLimitMib, bufferLimitMib } = options;
  const limitConcurrency = pLimit(maxThreads);
  // Each runner has one thread, because Piscina does not expose which thread runs a task.
  const idleRunners: Piscina<Task, Result>[] = [];

  function createRunner(): Piscina<Task, Result> {
    configureHeap();
    const runner = new Piscina<Task, Result>({
      filename: workerUrl.href,
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: IDLE_TIMEOUT_MS,
      atomics: 'disabled',
      recordTiming: false,
      execArgv: [],
      resourceLimits: { ...getResourceLimits(heapLimitMib), stackSizeMb: STACK_SIZE_MIB },
    });
    // Emitted for an error in a thread without a task. Piscina replaces the thread.
    return runner.on('error', () => {});
  }

  async function runWithLimits(task: Task, { signal, transferList }: TaskOptions): Promise<Result> {
    signal?.throwIfAborted();
    const runner = idleRunners.pop() ?? createRunner();
    const limitController = new AbortController();
    const abortOnLimit = (limit: string): void => limitController.abort(new WorkerLimitError(limit));
    const timeoutTimer = setTimeout(abortOnLimit, timeoutMs, `${timeoutMs / 1000} s`);
    const getThread = (): Worker | undefined => runner.threads[0];
    const memoryTimer = sampleThreadMemory(getThread, heapLimitMib, ({ heapRatio, externalBytes }) => {
      if (heapRatio > 1) abortOnLimit(`${heapLimitMib} MiB`);
      if (externalBytes > bufferLimitMib * 2 ** 20) abortOnLimit(`${bufferLimitMib} MiB`);
    });
    const combinedSignal = AbortSignal.any(signal ? [signal, limitController.signal] : [limitController.signal]);
    try {
      return await runner.run(task, { signal: combinedSignal, transferList: transferList as never });
    } catch (error) {
      combinedSignal.throwIfAborted();
      const isOutOfMemory = (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY';
      throw isOutOfMemory ? new WorkerLimitError(`${heapLimitMib} MiB`) : error;
    } finally {
      clearTimeout(timeoutTimer);
      clearInterval(memoryTimer);
      idleRunners.push(runner);
    }
  }

  return {
    runTask(task, taskOptions = {}) {
      const { signal } = taskOptions;
      const { promise, resolve, reject } = Promise.withResolvers<Result>();
      // Rejects without waiting for a thread if the task is still queued.
      const rejectOnAbort = (): void => reject(signal?.reason);
      signal?.addEventListener('abort', rejectOnAbort);
      void limitConcurrency(runWithLimits, task, taskOptions)
        .then(resolve, reject)
        .finally(() => signal?.removeEventListener('abort', rejectOnAbort));
      return promise;
    },
  };
}
