import { addAbortListener, once } from 'node:events';
import { availableParallelism } from 'node:os';
import { type Transferable, Worker } from 'node:worker_threads';
import { getResourceLimits, configureHeap, sampleThreadMemory } from '@trawl/reader/threads/heap-limit';

/** A second thread is prestarted, so that a task submitted during a long one has no thread startup latency. */
const MIN_THREADS = 2;
/** Loading a thread's modules takes seconds of CPU time, so more at once would starve running jobs and heartbeats. */
const MAX_STARTING_THREADS = availableParallelism();
const IDLE_TIMEOUT_MS = 60_000;
/** A thread with a fuller heap is replaced, so that its garbage does not count against the next task. */
const MAX_REUSED_HEAP_RATIO = 2 / 3;

export interface ThreadSettings {
  workerData?: unknown;
  /** A task whose thread retains more rejects with the code `ERR_WORKER_OUT_OF_MEMORY`. */
  heapLimitMib: number;
}

export interface ReusableThreads<Task, Result> {
  /** Rejects with the error of a thread that fails or cannot start. Aborting `signal` terminates the thread. */
  runTask(task: Task, options: { transferList: Transferable[]; signal: AbortSignal }): Promise<Result>;
  close(): Promise<void>;
}

/**
 * Gives each task an idle or new thread, whose module sends one message when it has loaded and one in reply to each task.
 * Piscina is unsuitable without a thread limit: after a thread fails to start, it leaves the task queued or starts
 * threads in an endless loop.
 */
export function createReusableThreads<Task, Result>(
  url: URL,
  { workerData, heapLimitMib }: ThreadSettings,
): ReusableThreads<Task, Result> {
  configureHeap();
  const threads = new Set<Worker>();
  /** Maps each idle thread to its idle timer, from least to most recently used. */
  const idleThreads = new Map<Worker, NodeJS.Timeout>();
  const startingThreads = new Set<Worker>();
  /** The tasks that have no thread yet, in order of arrival. */
  const waitingTasks = new Set<PromiseWithResolvers<Worker>>();
  let isClosed = false;

  function takeWaitingTask(): PromiseWithResolvers<Worker> | undefined {
    const [waitingTask] = waitingTasks;
    if (waitingTask) waitingTasks.delete(waitingTask);
    return waitingTask;
  }

  /** Starts a thread for each waiting task, and at least `minCount` in all, as far as `MAX_STARTING_THREADS` allows. */
  function startThreads(minCount = MIN_THREADS): void {
    const needsThread = (): boolean => threads.size < minCount || startingThreads.size < waitingTasks.size;
    while (!isClosed && startingThreads.size < MAX_STARTING_THREADS && needsThread()) startThread();
  }

  function startThread(): void {
    const thread = new Worker(url, { workerData, resourceLimits: getResourceLimits(heapLimitMib) });
    threads.add(thread);
    startingThreads.add(thread);
    function onFailure(error: Error): void {
      if (startingThreads.delete(thread)) takeWaitingTask()?.reject(error);
      void removeThread(thread);
      // With a minimum, a module that cannot load would restart threads endlessly.
      startThreads(0);
    }
    thread.on('error', onFailure).on('exit', (code) => onFailure(new Error(`the thread exited with code ${code}`)));
    thread.once('message', () => {
      startingThreads.delete(thread);
      releaseThread(thread);
      startThreads();
    });
  }

  function removeIdleThread(thread: Worker): void {
    clearTimeout(idleThreads.get(thread));
    idleThreads.delete(thread);
  }

  async function removeThread(thread: Worker): Promise<void> {
    removeIdleThread(thread);
    if (threads.delete(thread)) await thread.terminate();
  }

  function releaseThread(thread: Worker): void {
    if (!threads.has(thread)) return;
    const waitingTask = takeWaitingTask();
    if (waitingTask) return waitingTask.resolve(thread);
    const onIdleTimeout = (): void => void (threads.size > MIN_THREADS && removeThread(thread));
    idleThreads.set(thread, setTimeout(onIdleTimeout, IDLE_TIMEOUT_MS).unref());
  }

  /** Returns an idle thread, or else the first that has started or ended its task. */
  async function acquireThread(signal: AbortSignal): Promise<Worker> {
    const idleThread = [...idleThreads.keys()].at(-1);
    if (idleThread) {
      removeIdleThread(idleThread);
      return idleThread;
    }
    const waitingTask = Promise.withResolvers<Worker>();
    using _abortListener = addAbortListener(signal, () => {
      waitingTasks.delete(waitingTask);
      waitingTask.reject(signal.reason);
    });
    waitingTasks.add(waitingTask);
    startThreads();
    return await waitingTask.promise;
  }

  startThreads();
  return {
    async runTask(task, { transferList, signal }) {
      const thread = await acquireThread(signal);
      const heapController = new AbortController();
      let latestHeapRatio = 0;
      const memoryTimer = sampleThreadMemory(
        () => thread,
        heapLimitMib,
        ({ heapRatio }) => {
          latestHeapRatio = heapRatio;
          if (heapRatio > 1) heapController.abort();
        },
      );
      try {
        thread.postMessage(task, transferList);
        const taskSignal = AbortSignal.any([signal, heapController.signal]);
        const [result] = (await once(thread, 'message', { signal: taskSignal })) as [Result];
        if (latestHeapRatio > MAX_REUSED_HEAP_RATIO) void removeThread(thread);
        else releaseThread(thread);
        return result;
      } catch (error) {
        void removeThread(thread);
        throw heapController.signal.aborted ? createOutOfMemoryError(heapLimitMib) : error;
      } finally {
        clearInterval(memoryTimer);
        setImmediate(startThreads);
      }
    },
    async close() {
      isClosed = true;
      for (const waitingTask of waitingTasks) waitingTask.reject(new Error('the threads are closed'));
      await Promise.all([...threads].map(removeThread));
    },
  };
}

function createOutOfMemoryError(heapLimitMib: number): Error {
  const message = `the thread exceeded its heap limit of ${heapLimitMib} MiB`;
  return Object.assign(new Error(message), { code: 'ERR_WORKER_OUT_OF_MEMORY' });
}
