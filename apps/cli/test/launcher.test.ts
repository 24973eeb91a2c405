import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { ROOT, runTrawl } from './run-trawl.ts';

// Runs the real launcher in a fixture checkout. Each stub tool appends its name to `ran` and creates its output file.
let checkout: string;

function writeCheckoutFile(path: string, text = '') {
  mkdirSync(dirname(join(checkout, path)), { recursive: true });
  writeFileSync(join(checkout, path), text, { mode: 0o755 });
}
const buildStubScript = (name: string, output: string) =>
  `#!/bin/sh\necho chatter; printf '${name} ' >>ran; mkdir -p ${dirname(output)}; touch ${output}\n`;

async function runLauncher(...args: string[]) {
  const run = await runTrawl(args, { XDG_CACHE_HOME: checkout }, { entry: join(checkout, 'bin/trawl.js') });
  return { ...run, ran: readFileSync(join(checkout, 'ran'), 'utf8').trim() };
}

beforeEach(() => {
  checkout = mkdtempSync(join(tmpdir(), 'trawl checkout-'));
  for (const path of ['bin', 'infra', 'package.json']) cpSync(ROOT + path, join(checkout, path), { recursive: true });
  writeCheckoutFile('apps/cli/src/main.ts', 'console.log(process.argv.slice(2).join()); process.exitCode = 3;');
  writeCheckoutFile('node_modules/.bin/npx', buildStubScript('install', 'apps/cli/node_modules'));
  writeCheckoutFile('node_modules/.bin/prisma', buildStubScript('generate', 'packages/db/src/generated/client.ts'));
  writeCheckoutFile('apps/console/node_modules/.bin/vite', buildStubScript('console', 'apps/console/dist/index.html'));
});
afterEach(() => rmSync(checkout, { recursive: true }));

test("forwards only the command's stdout and exit code", async () => {
  expect(await runLauncher('jobs', 'a b')).toMatchObject({ code: 3, stdout: 'jobs,a b\n', ran: 'install generate' });
});

test('a build step reruns only when its inputs change or its output is missing', async () => {
  const getStepsRunAfter = async (applyChange: () => void) => {
    applyChange();
    writeCheckoutFile('ran');
    return (await runLauncher('start')).ran;
  };
  expect(await getStepsRunAfter(() => {})).toBe('install generate console');
  expect(await getStepsRunAfter(() => writeCheckoutFile('apps/api/src/main.ts'))).toBe('');
  expect(await getStepsRunAfter(() => writeCheckoutFile('packages/client/src/deep/new.ts'))).toBe('console');
  expect(await getStepsRunAfter(() => writeCheckoutFile('prisma/schema.prisma'))).toBe('generate');
  expect(await getStepsRunAfter(() => rmSync(join(checkout, 'apps/console/dist'), { recursive: true }))).toBe(
    'console',
  );
  expect(await getStepsRunAfter(() => writeCheckoutFile('pnpm-lock.yaml'))).toBe('install generate console');
});

test('a failed build step aborts the command and is retried on the next run', async () => {
  writeCheckoutFile(
    'node_modules/.bin/prisma',
    `${buildStubScript('generate', 'packages/db/src/generated/client.ts')}exit 1`,
  );
  expect(await runLauncher('jobs')).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining('failed') });
  expect((await runLauncher('jobs')).ran).toBe('install generate generate');
});

test('without a TTY, setup prints the sudo command and does not run it', async () => {
  // Simulates a non-root Linux user whose PATH has apt-get but not Redis.
  writeCheckoutFile(
    'as-user.mjs',
    "process.getuid = () => 1000; Object.defineProperty(process, 'platform', { value: 'linux' });",
  );
  writeCheckoutFile('path/apt-get', buildStubScript('apt-get', 'installed'));
  writeCheckoutFile('path/sudo', buildStubScript('sudo', 'installed'));
  writeCheckoutFile('ran');
  const settings = { PATH: join(checkout, 'path'), NODE_OPTIONS: '--import ./as-user.mjs' };
  const { code, stdout, stderr } = await runTrawl(['setup'], settings, { cwd: checkout });
  expect([code, stdout, stderr]).toEqual([1, '', expect.stringMatching(/sudo sh \S.*install-programs.sh.* redis/)]);
  expect(readFileSync(join(checkout, 'ran'), 'utf8')).toBe('');
});
