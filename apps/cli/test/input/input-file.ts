import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from '@jest/globals';

const directory = await mkdtemp(join(tmpdir(), 'trawl-input-'));
afterAll(() => rm(directory, { recursive: true }));

export async function writeInputFile(content) {
  await writeFile(join(directory, 'file'), content);
  return join(directory, 'file');
}

export const encodeUtf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');
