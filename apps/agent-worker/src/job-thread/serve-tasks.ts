import { flushCompileCache } from 'node:module';
import { parentPort } from 'node:worker_threads';
import { ignoreError } from '@trawl/fetch/errors';

/** The thread's side of `createReusableThreads`. If `runTask` rejects, the thread ends, which rejects its task. */
export function serveTasks<Task>(
  runTask: (task: Task) => Promise<unknown>,
  logRejection: (error: unknown) => Promise<void> | undefined,
): void {
  // Otherwise the cache is written only at exit, and every thread that starts before then compiles its modules again.
  flushCompileCache();
  // An operation of an ended task can reject later, which must not fail the task that now has this thread.
  process.on('unhandledRejection', (error) => void logRejection(error)?.catch(ignoreError));
  parentPort?.on('message', (task: Task) => {
    runTask(task).then((result) => parentPort?.postMessage(result), throwUncaught);
  });
  parentPort?.postMessage('ready');
}

function throwUncaught(error: unknown): void {
  setImmediate(() => {
    throw error;
  });
}
