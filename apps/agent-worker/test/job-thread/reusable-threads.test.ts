import { availableParallelism } from 'node:os';
import { afterEach, expect, test } from '@jest/globals';
import { createReusableThreads } from '../../src/job-thread/reusable-threads.ts';

const ECHO_MODULE = `import { parentPort, threadId } from 'node:worker_threads';
  parentPort.on('message', (task) => {
    if (task === 'throw') throw new Error('task failed');
    if (task === 'allocate') globalThis.text = 'x'.repeat(100_000_000).toUpperCase();
    while (task === 'loop' || task === 'allocate');
    // Counts this task, and blocks until as many have started as the counter's second element says.
    if (task instanceof Int32Array) for (Atomics.add(task, 0, 1); Atomics.load(task, 0) < task[1]; ) Atomics.wait(task, 2, 0, 5);
    parentPort.postMessage(threadId);
  });
  parentPort.postMessage('ready');`;

let threads;
afterEach(() => threads.close());

function startThreads(source: string) {
  threads = createReusableThreads(new URL(`data:text/javascript,${encodeURIComponent(source)}`), { heapLimitMib: 32 });
  return (task = 'echo', signal = new AbortController().signal) => threads.runTask(task, { transferList: [], signal });
}

test('concurrent tasks have separate threads, which later tasks reuse', async () => {
  const runTask = startThreads(ECHO_MODULE);
  const counter = new Int32Array(new SharedArrayBuffer(12)).fill(3, 1, 2);
  const threadIds = await Promise.all([runTask(counter), runTask(counter), runTask(counter)]);
  expect(new Set(threadIds).size).toBe(3);
  expect(threadIds).toContain(await runTask());
});

test('a burst of short tasks reuses the first threads instead of starting one each', async () => {
  const runTask = startThreads(ECHO_MODULE);
  const taskCount = 20 * availableParallelism();
  const threadIds = await Promise.all(Array.from({ length: taskCount }, () => runTask()));
  expect(new Set(threadIds).size).toBeLessThan(taskCount / 2);
});

test('a task that is aborted while it waits for a thread leaves that thread to the next', async () => {
  const runTask = startThreads(ECHO_MODULE);
  await expect(runTask('loop', AbortSignal.abort())).rejects.toMatchObject({ name: 'AbortError' });
  expect(await runTask()).toEqual(expect.any(Number));
});

test('a task that throws or is aborted in synchronous code affects no later task', async () => {
  const runTask = startThreads(ECHO_MODULE);
  await expect(runTask('throw')).rejects.toMatchObject({ message: 'task failed' });
  await runTask();
  await expect(runTask('loop', AbortSignal.timeout(50))).rejects.toMatchObject({ name: 'AbortError' });
  expect(await Promise.all([runTask(), runTask()])).toEqual([expect.any(Number), expect.any(Number)]);
});

test('one allocation far above the heap limit fails only its task', async () => {
  const runTask = startThreads(ECHO_MODULE);
  await expect(runTask('allocate')).rejects.toMatchObject({ code: 'ERR_WORKER_OUT_OF_MEMORY' });
  expect(await runTask()).toEqual(expect.any(Number));
});

test('every task rejects with the cause if threads cannot start', async () => {
  const runTask = startThreads(`throw new Error('missing module')`);
  const messages = await Promise.all([1, 2, 3, 4].map(() => runTask().catch(({ message }) => message)));
  expect(messages).toEqual(Array(4).fill('missing module'));
});
