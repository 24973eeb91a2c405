import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, test } from '@jest/globals';
import { launchTestBrowser } from '@trawl/testkit/browser';
import { getChromiumTempDirectory, listGroupProcesses, recordLaunches } from '@trawl/testkit/chromium-processes';
import { createStaticRoute } from '@trawl/testkit/site';
import { waitUntil } from '@trawl/testkit/wait-until';
import { startChromium } from '../src/cdp/chromium.ts';
import { captureSnapshot } from '../src/cdp/page-commands.ts';
import { DEFAULT_LIMITS } from '../src/cdp/process-monitor.ts';
import { warmUpRenderer } from '../src/cdp/warm-up-renderer.ts';
import { findChromium } from '../src/find-chromium.ts';
import { performAction, clickLabel, neverRespond, CHOSEN_BY_CALLER, getText, useBrowser } from './helpers.ts';

const MIB = 1024 * 1024;
const listRenderers = (processGroupId: number) =>
  listGroupProcesses(processGroupId).filter(({ command }) => command.includes('--type=renderer'));

describe('a page failure does not affect other pages', () => {
  const { log, pids } = recordLaunches();
  const { openSite, createLoader } = useBrowser({ log, limits: { maxRendererBytes: 400 * MIB } });

  test.each([
    ['spins after load', 'onload = () => setTimeout(() => { for (;;); })', 'timeout'],
    ['opens dialogs indefinitely', 'for (;;) alert(1)', 'timeout'],
    [
      'eats memory',
      'const kept = []; setInterval(() => kept.length < 12 && kept.push(new Uint8Array(5e7).fill(1)), 10)',
      'crashed',
    ],
  ])('when the page %s', async (_name, script, reason) => {
    const { firstLoad, site, loader } = await openSite({
      '/': `<p>Loading<script>${script}</script>`,
      '/fine': '<p>Fine',
    });
    expect(firstLoad).toMatchObject({ reason, url: site.url() });
    expect(getText(await loader.openPage(site.url('/fine'), CHOSEN_BY_CALLER))).toBe('Fine');
    expect(pids).toHaveLength(1);
  });

  test('when the renderer crashes', async () => {
    const { firstLoad, site, loader } = await openSite('<p>Fine');
    for (const { pid } of listRenderers(pids[0]!)) process.kill(pid, 'SIGKILL');
    await waitUntil(async () => (await performAction(firstLoad, { do: 'wait' })).kind === 'failed');
    expect(await performAction(firstLoad, { do: 'wait' })).toMatchObject({ reason: 'crashed' });
    expect(getText(await loader.openPage(site.url(), CHOSEN_BY_CALLER))).toBe('Fine');
    expect(getText(await (await createLoader()).openPage(site.url(), CHOSEN_BY_CALLER))).toBe('Fine');
  });
});

describe('a crashed or hung Chromium fails its jobs and is replaced', () => {
  const { log, pids } = recordLaunches();
  const { serveSite, createLoader, waitUntilReady } = useBrowser({ log, limits: { responseTimeoutMs: 5000 } });

  test.each(['SIGKILL', 'SIGSTOP'] as const)('after %s', async (signal) => {
    const site = await serveSite({ '/hang': neverRespond, '/': '<p>Fine' });
    const pendingLoad = (await createLoader()).openPage(site.url('/hang'), CHOSEN_BY_CALLER);
    await waitUntil(() => site.requests.length > 0);
    const pid = pids.at(-1)!;
    const directory = getChromiumTempDirectory(pid);
    process.kill(-pid, signal);
    await expect(pendingLoad).rejects.toMatchObject({ code: 'BROWSER_LOST' });
    await Promise.all([waitUntilReady(), waitUntilReady(), waitUntilReady()]);
    expect(getText(await (await createLoader()).openPage(site.url(), CHOSEN_BY_CALLER))).toBe('Fine');
    await waitUntil(() => listGroupProcesses(pid).length === 0 && !existsSync(directory));
  });
});

describe('after a helper process is killed', () => {
  const { log, pids } = recordLaunches();
  const { serveSite, createLoader } = useBrowser({ log, limits: { responseTimeoutMs: 5000 } });

  test.each(['zygote', 'gpu-process'])('later jobs succeed: %s', async (type) => {
    const site = await serveSite({ '/': '<p>Fine' });
    const runJob = async () => (await createLoader()).openPage(site.url(), CHOSEN_BY_CALLER);
    await runJob();
    const helpers = listGroupProcesses(pids.at(-1)!).filter(({ command }) => command.includes(`--type=${type}`));
    for (const { pid } of helpers) process.kill(pid, 'SIGKILL');
    await runJob().catch(() => {});
    for (let later = 0; later < 3; later++) expect(getText(await runJob())).toBe('Fine');
  });
});

describe('a retired Chromium', () => {
  const { log, pids } = recordLaunches();
  const { openSite } = useBrowser({ log, limits: { maxSessions: 4 } });

  test('completes its running jobs alongside its replacement, then exits', async () => {
    const longJob = await openSite({ '/': '<a href=/two>Next</a>', '/two': '<p>Second' });
    for (let job = 0; job < 5; job++) await (await openSite('<p>Short')).loader.close();
    expect(pids.length).toBeGreaterThan(1);
    expect(getText(await clickLabel(longJob.firstLoad, 'Next'))).toBe('Second');
    await longJob.loader.close();
    await waitUntil(() => listGroupProcesses(pids[0]!).length === 0);
  });
});

describe('a session', () => {
  const { log, pids } = recordLaunches();
  const { openSite, serveSite, createLoader } = useBrowser({ log });

  test('shares no cookies, storage or cache with running or closed sessions', async () => {
    const site = await serveSite({
      '/': `<p id=out></p><script src=/cached.js></script><script>
        out.textContent = 'Found ' + [document.cookie, localStorage.seen, sessionStorage.seen, name].filter(Boolean).length;
        document.cookie = localStorage.seen = sessionStorage.seen = name = 'seen=1';
      </script>`,
      '/cached.js': (_request, response) =>
        response.writeHead(200, { 'content-type': 'text/javascript', 'cache-control': 'max-age=999' }).end(),
    });
    const [firstLoader, secondLoader] = [await createLoader(), await createLoader()];
    expect(getText(await firstLoader.openPage(site.url(), CHOSEN_BY_CALLER))).toBe('Found 0');
    expect(getText(await firstLoader.openPage(site.url(), CHOSEN_BY_CALLER))).toBe('Found 2');
    expect(getText(await secondLoader.openPage(site.url(), CHOSEN_BY_CALLER))).toBe('Found 0');
    await Promise.all([firstLoader.close(), secondLoader.close()]);
    expect(getText(await (await createLoader()).openPage(site.url(), CHOSEN_BY_CALLER))).toBe('Found 0');
    expect(site.requests.filter(({ path }) => path === '/cached.js')).toHaveLength(3);
  });

  test('keeps the 12 most recently used tabs open', async () => {
    const { firstLoad, site, loader } = await openSite({ '*': '<p>Page' });
    const later = await Promise.all(
      Array.from({ length: 12 }, (_, index) => loader.openPage(site.url(`/${index}`), CHOSEN_BY_CALLER)),
    );
    expect(await performAction(firstLoad, { do: 'wait' })).toMatchObject({ reason: 'gone' });
    expect(getText(await performAction(later[0]!, { do: 'wait' }))).toBe('Page');
  });

  test('terminates its processes on close, including web workers', async () => {
    const { loader } = await openSite({
      '/': `<p>Page<script>new SharedWorker('/work.js'); navigator.serviceWorker.register('/work.js')</script>`,
      '/work.js': createStaticRoute('setInterval(() => {}, 10)', 'text/javascript'),
    });
    await loader.close();
    await waitUntil(() => listRenderers(pids[0]!).length <= 2);
    await expect(loader.openPage('http://nowhere.test/', CHOSEN_BY_CALLER)).rejects.toMatchObject({
      code: 'BROWSER_LOST',
    });
  });

  test("runs in a non-root Chromium without a debugging port or the worker's environment", async () => {
    await openSite('<p>Page');
    const { command } = listGroupProcesses(pids[0]!).find(({ pid }) => pid === pids[0])!;
    expect(command).not.toMatch(process.getuid!() === 0 ? /debugging-port/ : /debugging-port|no-sandbox/);
    expect(readFileSync(`/proc/${pids[0]}/status`, 'utf8')).toMatch(/^Uid:\s+[1-9]/m);
    const names = readFileSync(`/proc/${pids[0]}/environ`, 'utf8').match(/\w+(?==)/g);
    expect(names).toEqual(['HOME', 'TMPDIR', 'PATH', 'LANG']);
  });
});

test('a tab is blank for any command that follows the start of its warm-up', async () => {
  const chromium = await startChromium(findChromium(process.env)!, [], DEFAULT_LIMITS);
  const page = await (await chromium.createContext()).createPage();
  await page.cdp.send('Runtime.evaluate', {
    expression: `var changeCount = 0; new MutationObserver(() => changeCount++).observe(document.body, { childList: true })`,
  });
  warmUpRenderer(page);
  const { documents, strings } = JSON.parse(Buffer.from(await captureSnapshot(page)).toString()).result;
  const { result } = await page.cdp.send('Runtime.evaluate', { expression: 'changeCount' });
  await chromium.kill();
  expect(documents[0].nodes.nodeName.map((index) => strings[index])).toEqual(['#document', 'HTML', 'HEAD', 'BODY']);
  expect(result.value).toBe(2);
});

test('a tab that does not open in time is reported as a lost browser', async () => {
  const limits = { ...DEFAULT_LIMITS };
  const chromium = await startChromium(findChromium(process.env)!, [], limits);
  const context = await chromium.createContext();
  process.kill(chromium.pid, 'SIGSTOP');
  limits.responseTimeoutMs = 1;
  const error = await context.createPage().catch((reason) => reason);
  await chromium.kill();
  expect(error).toMatchObject({ code: 'BROWSER_LOST', message: expect.stringContaining('did not open a tab') });
});

test('SIGKILL of the worker terminates Chromium and removes its home directory', async () => {
  const script = `import { launchTestBrowser } from '@trawl/testkit/browser';
    let pid;
    await launchTestBrowser({ log: { info: (fields) => (pid = fields.pid), warn() {} } }).waitUntilReady();
    process.stdout.write(String(pid));`;
  const worker = spawn(process.execPath, ['--input-type=module', '-e', script], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const pid = Number(await once(worker.stdout, 'data'));
  const directory = getChromiumTempDirectory(pid);
  expect(existsSync(directory)).toBe(true);
  worker.kill('SIGKILL');
  await waitUntil(() => listGroupProcesses(pid).length === 0 && !existsSync(directory));
});

test.each([
  ['/no/such/chromium', 'TRAWL_CHROMIUM names no program'],
  ['/bin/false', 'Chromium did not start'],
])('the executable %s fails each job with the cause', async (chromium, cause) => {
  const browser = launchTestBrowser({ chromium });
  const failure = { code: 'BROWSER_UNAVAILABLE', message: expect.stringContaining(cause) };
  await expect(browser.waitUntilReady()).rejects.toMatchObject(failure);
  await expect(browser.openSession(new AbortController().signal)).rejects.toMatchObject(failure);
  await browser.close();
});

test('Chromium starts if TMPDIR is accessible only to the worker', async () => {
  const script = `import { launchTestBrowser } from '@trawl/testkit/browser';
    const browser = launchTestBrowser();
    await browser.waitUntilReady();
    await browser.close();`;
  const directory = mkdtempSync(join(tmpdir(), 'private-'));
  await promisify(execFile)(process.execPath, ['--input-type=module', '-e', script], {
    env: { ...process.env, TMPDIR: directory },
  });
  expect(readdirSync(directory)).toEqual([]);
  rmdirSync(directory);
});
