import { mkdtemp, readdir, rm, utimes } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { getOrCreateBatchName } from '../src/remote/batch-name.ts';

let home, writeStderr;

beforeEach(async () => {
  home = await mkdtemp(join(tmpdir(), 'trawl-batch-'));
  jest.replaceProperty(process, 'env', { ...process.env, TRAWL_HOME: home });
  writeStderr = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
});
afterEach(async () => {
  jest.restoreAllMocks();
  await rm(home, { recursive: true });
});

async function backdateBatch(minutes) {
  const [name] = await readdir(join(home, 'batches'));
  const time = new Date(Date.now() - minutes * 60_000);
  await utimes(join(home, 'batches', name), time, time);
}

test('a recently interrupted batch is resumed with a notice', async () => {
  const { name, markActive } = await getOrCreateBatchName('command');
  await backdateBatch(60);
  await markActive();
  expect((await getOrCreateBatchName('command')).name).toBe(name);
  expect(writeStderr).toHaveBeenCalledWith(expect.stringContaining('finished rows are reused'));
});

test('a batch interrupted more than 10 minutes ago is resumed only by name', async () => {
  const { name } = await getOrCreateBatchName('command');
  await backdateBatch(11);
  expect((await getOrCreateBatchName('command')).name).not.toBe(name);
  expect(writeStderr).toHaveBeenCalledWith(expect.stringContaining(`--batch ${name}`));
});
