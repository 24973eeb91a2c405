import { expect, test } from '@jest/globals';
import { createWorkerPool } from '../../src/threads/worker-pool.ts';

const createPool = (options = {}) =>
  createWorkerPool<string, string>({
    workerUrl: new URL('./fixture-worker.ts', import.meta.url),
    maxThreads: 1,
    timeoutMs: 60_000,
    heapLimitMib: 48,
    bufferLimitMib: 512,
    ...options,
  });

test('a task that exceeds the timeout is rejected', async () => {
  await expect(createPool({ timeoutMs: 200 }).runTask('loop')).rejects.toMatchObject({ limit: '0.2 s' });
});

test('a task that exceeds the heap limit is rejected, and the next task runs', async () => {
  const pool = createPool();
  await expect(pool.runTask('allocate')).rejects.toMatchObject({ limit: '48 MiB' });
  expect(await pool.runTask('next')).toBe('NEXT');
});

test('an abort rejects a queued task immediately and terminates a running one', async () => {
  const pool = createPool();
  await pool.runTask('start');
  const [running, queued] = [new AbortController(), new AbortController()];
  const [runningTask, queuedTask] = [running, queued].map(({ signal }) => pool.runTask('loop', { signal }));
  queued.abort(new Error('queued'));
  await expect(queuedTask).rejects.toThrow('queued');
  running.abort(new Error('running'));
  await expect(runningTask).rejects.toThrow('running');
  expect(await pool.runTask('next')).toBe('NEXT');
});
