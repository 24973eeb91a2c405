import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { waitUntil } from '@trawl/testkit/wait-until';
import { createHomeDirectory, removeHomeDirectory } from '../src/chromium-home.ts';

test('creating a home directory removes those of exited workers and keeps those of running workers', async () => {
  const module = JSON.stringify(new URL('../src/chromium-home.ts', import.meta.url));
  const liveDirectory = await createHomeDirectory();
  const script = `import(${module}).then(({ createHomeDirectory }) => createHomeDirectory()).then(console.log)`;
  const orphanedDirectory = execFileSync(process.execPath, ['-e', script], { encoding: 'utf8' }).trim();
  expect(orphanedDirectory).toContain('trawl-chromium-');
  const nextDirectory = await createHomeDirectory();
  await waitUntil(() => !existsSync(orphanedDirectory));
  expect([liveDirectory, nextDirectory].map((home) => existsSync(home))).toEqual([true, true]);
  await Promise.all([liveDirectory, nextDirectory].map(removeHomeDirectory));
});
