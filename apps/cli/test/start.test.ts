import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { Trawl } from '@trawl/client/client';
import { OUTAGE_MESSAGE } from '@trawl/queue/messages';
import { createLog } from '@trawl/service/log';
import { startSite } from '@trawl/testkit/site';
import { waitUntil } from '@trawl/testkit/wait-until';
import { mergeOutageLines } from '../src/local/merge-outage-lines.ts';
import { findDescendants, listProcesses, runTrawl, startTrawl } from './run-trawl.ts';

// These tests share one TRAWL_HOME and depend on their order. No model is configured; all jobs use tier `none`.
const tempDirectory = mkdtempSync(join(tmpdir(), 'trawl-start-'));
const home = join(tempDirectory, "Zoë's data");
const describeOnLinux = process.platform === 'linux' ? describe : describe.skip;
const TITLE_JOB = {
  description: 'The title',
  json_schema: { type: 'object', properties: { title: { type: 'string' } } },
  model_tier: 'none',
};
let site, settings, trawl, firstJob, releaseResponse;

beforeAll(async () => {
  const page = '<title>Example Domain</title><h1>Example Domain</h1><p>For use in examples.';
  site = await startSite({
    '/': page,
    '/held': () => new Promise((resolve) => (releaseResponse = () => resolve(page))),
  });
  settings = { TRAWL_HOME: home, TRAWL_ALLOW_PRIVATE: site.host };
  trawl = await startTrawl(settings);
});
afterAll(async () => {
  await trawl?.stop();
  await site.close();
  rmSync(tempDirectory, { recursive: true });
});

const createClient = () => new Trawl({ url: trawl.url, apiKey: trawl.api_key });
const extractTitle = (path, extraArgs = []) => {
  const args = ['extract', 'The title', '--fields', 'title', '--tier', 'none', '--url', site.url(path), ...extraArgs];
  return runTrawl(args, settings);
};

/** Parses the banner's curl command with `sh` and sends the equivalent request, with the test site as the seed URL. */
async function runPrintedCurlCommand() {
  const line = /^ {2}curl .*/m.exec(trawl.output.stdout)![0].replace('https://example.com', site.url('/'));
  const curlArgs = execFileSync('sh', ['-c', `curl() { printf '%s\\n' "$@"; }; ${line}`], { encoding: 'utf8' }).split(
    '\n',
  );
  const getFlagValues = (flag) => curlArgs.filter((_, index) => curlArgs[index - 1] === flag);
  const headers = Object.fromEntries(getFlagValues('-H').map((header) => header.split(': ')));
  const created = await fetch(curlArgs[0]!, { method: 'POST', headers, body: getFlagValues('-d')[0] });
  const { id } = await created.json();
  return (await fetch(`${curlArgs[0]}/${id}?wait=50`, { headers })).json();
}

test('the first start prints the API key, the model settings and a curl command that needs no model', async () => {
  expect(trawl.output.stdout).toContain(trawl.api_key);
  expect(trawl.output.stdout).toContain('Set ANTHROPIC_API_KEY');
  firstJob = await runPrintedCurlCommand();
  expect(firstJob).toMatchObject({ status: 'succeeded', result: { title: 'Example Domain' } });
});

test('credential and secret files have mode 0600', () => {
  for (const file of ['credentials.json', 'secrets.json', 'run/holder.json']) {
    expect(statSync(join(home, file)).mode & 0o777).toBe(0o600);
  }
});

test('admin commands find the running stack', async () => {
  const workspace = JSON.parse((await runTrawl(['admin', 'workspace', 'create', 'acme', '--json'], settings)).stdout);
  const identity = await new Trawl({ url: trawl.url, apiKey: workspace.api_key }).me();
  expect(identity).toMatchObject({ workspace_id: workspace.workspace_id, workspace_name: 'acme' });
});

test('a second start and a port in use are rejected with a suggested fix', async () => {
  const secondStart = await runTrawl(['start'], settings);
  expect([secondStart.code, secondStart.stderr]).toEqual([
    1,
    expect.stringContaining(`already running at ${trawl.url}`),
  ]);
  const portConflictStart = await runTrawl(['start'], {
    TRAWL_HOME: join(tempDirectory, 'other'),
    TRAWL_PORT: new URL(trawl.url).port,
  });
  expect([portConflictStart.code, portConflictStart.stderr]).toEqual([
    1,
    expect.stringMatching(/is in use.*TRAWL_PORT/),
  ]);
  expect((await fetch(`${trawl.url}/readyz`)).status).toBe(200);
});

describeOnLinux('child processes', () => {
  const PROCESS_NAMES = ['serve api', 'serve worker', 'serve dispatcher', 'bin/postgres', 'redis-server'];
  const findPid = (processName) => findDescendants(trawl.pid).find(({ command }) => command.includes(processName))?.pid;
  const isAnyRunning = (previousProcesses) =>
    listProcesses().some(({ pid }) => previousProcesses.some((previous) => previous.pid === pid));

  test('Chromium does not run as root', () => {
    const chromium = findDescendants(trawl.pid).filter(({ command }) => /chrom/i.test(command));
    expect(chromium).not.toEqual([]);
    expect(chromium.filter(({ uid }) => uid === 0)).toEqual([]);
  });

  test('every killed child process is restarted', async () => {
    const pids = PROCESS_NAMES.map(findPid);
    for (const pid of pids) process.kill(pid!, 'SIGKILL');
    await waitUntil(() =>
      PROCESS_NAMES.every((processName, index) => ![undefined, pids[index]].includes(findPid(processName))),
    );
    await waitUntil(() =>
      fetch(`${trawl.url}/readyz`).then(
        (reply) => reply.ok,
        () => false,
      ),
    );
    expect((await runPrintedCurlCommand()).status).toBe('succeeded');
    expect(trawl.output.stderr).toContain('Starting the worker again');
  });

  test('after SIGKILL no child process remains, and the next start has the same key and jobs', async () => {
    const [previousProcesses, key] = [findDescendants(trawl.pid), trawl.api_key];
    await trawl.stop('SIGKILL');
    trawl = await startTrawl(settings);
    await waitUntil(() => !isAnyRunning(previousProcesses));

    expect(trawl.api_key).toBe(key);
    expect(await createClient().jobs.get(firstJob.id)).toMatchObject({ result: firstJob.result });
    expect(trawl.output.stdout).not.toContain(key);
    expect((await runPrintedCurlCommand()).status).toBe('succeeded');
  });

  test('SIGINT stops all child processes', async () => {
    const previousProcesses = findDescendants(trawl.pid);
    expect((await trawl.stop('SIGINT')).code).toBe(0);
    await waitUntil(() => !isAnyRunning(previousProcesses));
  });
});

test('concurrent runs without a server are isolated, and the first persists its job in TRAWL_HOME', async () => {
  await trawl.stop();
  const first = extractTitle('/held', ['--metadata', 'run=first']);
  await waitUntil(() => releaseResponse);
  const second = await extractTitle('/');
  releaseResponse();

  for (const { code, stdout } of [second, await first]) {
    expect([code, JSON.parse(stdout)]).toEqual([0, { title: 'Example Domain' }]);
  }
  expect(existsSync(join(home, 'spare/1/postgres'))).toBe(false);
  const listRun = await runTrawl(['jobs', 'list', '--metadata', 'run=first', '--json'], settings);
  expect(JSON.parse(listRun.stdout)).toMatchObject([{ status: 'succeeded' }]);
});

test('a job queued before SIGINT stays queued during `jobs list` and runs at the next start', async () => {
  releaseResponse = undefined;
  trawl = await startTrawl({ ...settings, TRAWL_WORKER_CONCURRENCY: '1' });
  const createTitleJob = (path) =>
    createClient().jobs.create({ ...TITLE_JOB, suggested_urls: [site.url(path)], metadata: { path } });
  await createTitleJob('/held');
  await waitUntil(() => releaseResponse);
  const { id } = await createTitleJob('/');
  await trawl.stop('SIGINT');

  const listRun = await runTrawl(['jobs', 'list', '--metadata', 'path=/', '--json'], settings);
  expect(JSON.parse(listRun.stdout)).toMatchObject([{ id, status: 'queued' }]);
  trawl = await startTrawl(settings);
  expect(await createClient().jobs.wait(id)).toMatchObject({ status: 'succeeded' });
});

test('`serve` without DATABASE_URL uses the running stack', async () => {
  const worker = runTrawl(['serve', 'worker'], settings);
  const port = await waitUntil(() => /"port":(\d+)/.exec(worker.output.stdout)?.[1]);
  await waitUntil(async () => (await fetch(`http://127.0.0.1:${port}/readyz`)).ok);
  worker.child.kill('SIGTERM');
  expect((await worker).code).toBe(0);
  await trawl.stop();
});

test('a start with a different TRAWL_SECRET_KEY is rejected', async () => {
  const { code, stderr } = await runTrawl(['start'], {
    ...settings,
    TRAWL_PORT: '0',
    TRAWL_SECRET_KEY: 'x'.repeat(32),
  });
  expect([code, stderr]).toEqual([1, expect.stringContaining('TRAWL_SECRET_KEY is not the key')]);
});

test('prints only the first service’s report of a Redis outage', () => {
  let output = '';
  const write = mergeOutageLines((text) => (output += text));
  for (const service of ['api', 'worker']) {
    const log = createLog(service, { TRAWL_LOG_LEVEL: 'warn' }, { write });
    log.warn({ cause: 'ENOENT' }, OUTAGE_MESSAGE);
    log.warn('job reaped');
  }
  expect(
    output
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).msg),
  ).toEqual([OUTAGE_MESSAGE, 'job reaped', 'job reaped']);
});
