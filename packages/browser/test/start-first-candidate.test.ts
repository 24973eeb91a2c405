import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { startChromium } from '../src/cdp/chromium.ts';
import { DEFAULT_LIMITS } from '../src/cdp/process-monitor.ts';
import { startFirstCandidate } from '../src/start-first-candidate.ts';

test('starts the next executable if the first one on PATH exits', async () => {
  const directory = await mkdtempDisposable(join(tmpdir(), 'trawl-path-'));
  const brokenPath = join(directory.path, 'chromium-headless-shell');
  await writeFile(brokenPath, '#!/bin/sh\nexit 1', { mode: 0o755 });
  const failedPaths = [];
  const { chromium } = await startFirstCandidate(
    { PATH: `${directory.path}:${process.env.PATH}` },
    (path) => startChromium(path, ['--host-resolver-rules=MAP * ~NOTFOUND'], DEFAULT_LIMITS),
    (path) => failedPaths.push(path),
  ).finally(() => directory.remove());
  await chromium.kill();
  expect(failedPaths[0]).toBe(brokenPath);
  expect(chromium.userAgent).toContain('Chrome');
});
