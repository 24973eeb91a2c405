import { Socket } from 'node:net';
import { expect, jest, test } from '@jest/globals';
import { createResultStreamer } from '@trawl/db/stream-result';
import { endJob, readEventFrames, useApi } from './harness.ts';

const { api, client } = useApi();

const MIB = 1024 * 1024;

test('idle event streams share one poll, which also detects the end of their job', async () => {
  const { id } = await client.createJob();
  const streams = await Promise.all(
    Array.from({ length: 50 }, async () => readEventFrames(await client.fetch(`/jobs/${id}/events`))),
  );
  const readNextFrames = () => Promise.all(streams.map((stream) => stream.next()));
  await readNextFrames();
  await readNextFrames();
  const writeSpy = jest.spyOn(Socket.prototype, 'write');
  await readNextFrames();
  const queryCount = writeSpy.mock.calls.filter(([data]) => String(data).includes('SELECT')).length;
  writeSpy.mockRestore();
  expect(queryCount).toBeGreaterThan(0);
  expect(queryCount).toBeLessThan(15);

  await endJob(api.db, id);
  for (const stream of streams) expect((await Array.fromAsync(stream)).at(-1)).toContain('event: end');
});

test('readers of one result share a buffer, and past 64 MiB other results are read in slices', async () => {
  const streamResult = createResultStreamer(api.db);
  async function storeResult(result) {
    const { id } = await client.createJob();
    await endJob(api.db, id, { result });
    return { id, resultBytes: Buffer.byteLength(JSON.stringify(result)) };
  }
  // The limit applies to `resultBytes`, so a small result can simulate a large one.
  const largeJob = { ...(await storeResult({})), resultBytes: 63 * MIB };
  const stalledReaders = [streamResult(largeJob), streamResult(largeJob)];
  const [first, second] = await Promise.all(stalledReaders.map((reader) => reader.next()));
  expect([first.value.buffer === second.value.buffer, first.value.byteOffset]).toEqual([true, second.value.byteOffset]);

  // Three-byte characters, so that slice boundaries fall inside a character.
  const result = { text: '€'.repeat(MIB) };
  const job = await storeResult(result);
  const isComplete = (chunks) => Buffer.concat(chunks).toString() === JSON.stringify(result);
  const slices = await Array.fromAsync(streamResult(job));
  expect([slices.length, isComplete(slices)]).toEqual([4, true]);

  const reader = streamResult(job);
  const chunks = [(await reader.next()).value];
  await Promise.all(stalledReaders.map((stalledReader) => stalledReader.return()));
  chunks.push(...(await Array.fromAsync(reader)));
  expect([chunks.length, isComplete(chunks)]).toEqual([2, true]);
});
