import assert from 'node:assert/strict';
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { findChromium } from '@trawl/browser/find-chromium';
import { Trawl } from '@trawl/client/client';
import { createFinishCall, type ModelHandler, startMockModel } from '@trawl/testkit/mock-model';
import { startStack } from '@trawl/testkit/stack';
import { listDescendantPids, measureCpuMs } from '../measure/memory.ts';
import { type Comparison, measureDuration } from '../measure/statistics.ts';
import { type Exchange, recordExchanges, sumTokenUsage } from '../measure/tokens.ts';
import { mapSides, runInterleaved } from '../peer/harness.ts';
import { LOOPBACK_ONLY_FLAGS } from '../peer/stagehand.ts';
import { getProduct, PRODUCT_SCHEMA } from './catalog.ts';
import type { CrawleeTask } from './crawlee-process.ts';

export interface CrawlBenchmarkSizes {
  serverPages: number;
  scriptPages: number;
  slowPages: number;
  /** The latency of each of `slowPages`. */
  latencyMs: number;
  rounds: number;
}

interface Measurement {
  pagesPerS: number;
  cpuMsPerPage: number;
  busyCoreCount: number;
  tokens: number;
}

/** Crawled before a second worker is measured, so that its code is compiled like the first one's. */
const WARM_UP_PAGE_COUNT = 1000;
const CPU_SAMPLE_INTERVAL_MS = 1000;
/** The jobs from which the tokens of one job per page are extrapolated. */
const SAMPLE_JOB_COUNT = 5;
const CRAWLEE_ENV = { CRAWLEE_LOG_LEVEL: 'ERROR', CRAWLEE_PERSIST_STORAGE: '0' };
const CHROMIUM_FLAGS = [...LOOPBACK_ONLY_FLAGS, '--no-sandbox', '--blink-settings=imagesEnabled=false'];

const answerProduct: ModelHandler = ({ text }) =>
  createFinishCall(getProduct(Number(/SKU\W+HG-(\d+)/.exec(text)?.[1]) - 100_000));

const listUrls = (host: string, prefix: string, count: number): string[] =>
  Array.from({ length: count }, (_, index) => `http://${host}/${prefix}/${index}`);

function assertProducts(urls: string[], products: Record<string, unknown>): void {
  assert.deepEqual(products, Object.fromEntries(urls.map((url, index) => [url, getProduct(index)])));
}

/** Yields the comparisons with Crawlee, with one job per page, and between one and two workers. A size of 0 omits its rows. */
export async function* measureCrawls(sizes: CrawlBenchmarkSizes): AsyncGenerator<Comparison> {
  await using disposables = new AsyncDisposableStack();
  const otherProcesses: ChildProcess[] = [];
  async function startProcess(file: string, ...args: string[]): Promise<{ child: ChildProcess; message: string }> {
    const child = fork(new URL(file, import.meta.url), args, { env: { ...process.env, ...CRAWLEE_ENV } });
    disposables.defer(() => void child.kill());
    otherProcesses.push(child);
    return { child, message: String(await receiveMessage(child)) };
  }

  const { message: host } = await startProcess('./shop-server.ts', '0');
  const { message: slowHost } = await startProcess('./shop-server.ts', String(sizes.latencyMs));
  const { child: crawlee } = await startProcess('./crawlee-process.ts');
  const model = disposables.adopt(await startMockModel(), (resource) => resource.close());
  const env = { ...model.env, TRAWL_ALLOW_PRIVATE: `${host},${slowHost}` };
  const stack = disposables.adopt(await startStack({ env }), (resource) => resource.stop());
  const trawl = new Trawl(stack);
  let crawlCount = 0;

  const listProcessTree = ({ pid = 0 }: ChildProcess): number[] => [pid, ...listDescendantPids(pid)];
  /** The services, Postgres, Redis and Chromium. The mock model runs in this process, and is not counted. */
  const listTrawlPids = (): number[] => [
    ...new Set(listDescendantPids(process.pid)).difference(new Set(otherProcesses.flatMap(listProcessTree))),
  ];

  async function measureRun<T>(
    urls: string[],
    listPids: () => number[],
    run: () => Promise<T>,
  ): Promise<Measurement & { value: T }> {
    const exchanges: Exchange[] = [];
    model.setScript(recordExchanges(answerProduct, exchanges));
    // Crawlee kills its browsers, whose CPU time then leaves the process tree, so the increases are summed.
    let [cpuMs, lastCpuMs] = [0, measureCpuMs(listPids())];
    function sampleCpu(): void {
      const currentCpuMs = measureCpuMs(listPids());
      cpuMs += Math.max(currentCpuMs - lastCpuMs, 0);
      lastCpuMs = currentCpuMs;
    }
    const timer = setInterval(sampleCpu, CPU_SAMPLE_INTERVAL_MS);
    const { ms, value } = await measureDuration(run).finally(() => clearInterval(timer));
    sampleCpu();
    const cpuMsPerPage = cpuMs / urls.length;
    const { input, output } = sumTokenUsage(exchanges);
    return {
      pagesPerS: (urls.length * 1000) / ms,
      cpuMsPerPage,
      busyCoreCount: cpuMs / ms,
      tokens: input + output,
      value,
    };
  }

  async function measureTrawl(urls: string[]): Promise<Measurement> {
    // A new description has no plan yet, so that every crawl includes its learning.
    const request = { description: `Get the product (crawl ${++crawlCount}).`, json_schema: PRODUCT_SCHEMA, urls };
    const runCrawl = async (): Promise<string> => (await trawl.crawls.wait((await trawl.crawls.create(request)).id)).id;
    const measurement = await measureRun(urls, listTrawlPids, runCrawl);
    const pages = await Array.fromAsync(trawl.crawls.listPages(measurement.value));
    assertProducts(urls, Object.fromEntries(pages.map(({ url, result, error }) => [url, result ?? error])));
    return measurement;
  }

  async function measureCrawlee(task: CrawleeTask): Promise<Measurement> {
    const runCrawler = (): Promise<unknown> => (crawlee.send(task), receiveMessage(crawlee));
    const measurement = await measureRun(task.urls, () => listProcessTree(crawlee), runCrawler);
    assertProducts(task.urls, measurement.value as Record<string, unknown>);
    return measurement;
  }

  async function* compareWithCrawlee(label: string, task: CrawleeTask): AsyncGenerator<Comparison> {
    const { urls, chromiumPath } = task;
    if (urls.length === 0) return;
    const results = await runInterleaved(sizes.rounds, (side) =>
      side === 'trawl' ? measureTrawl(urls) : measureCrawlee(task),
    );
    const rates = mapSides(results, ({ pagesPerS }) => pagesPerS);
    yield { label: `${urls.length} ${label}, pages a second`, ...rates, target: { atLeast: 2 } };
    const cpuTimes = mapSides(results, ({ cpuMsPerPage }) => cpuMsPerPage);
    yield {
      label: `${urls.length} ${label}, CPU ms per page`,
      ...cpuTimes,
      ...(!chromiumPath && { target: { atMost: 1 } }),
    };
    yield {
      label: `${urls.length} ${label}, cores in use`,
      ...mapSides(results, ({ busyCoreCount }) => busyCoreCount),
    };
    if (chromiumPath) return;

    const sampleUrls = urls.slice(0, SAMPLE_JOB_COUNT);
    const runJob = (url: string): Promise<unknown> =>
      trawl.extract({ description: 'Get the product.', schema: PRODUCT_SCHEMA, urls: [url] });
    const jobs = await measureRun(sampleUrls, listTrawlPids, () => Promise.all(sampleUrls.map(runJob)));
    yield {
      label: `Model tokens for ${urls.length} pages, beside one job per page`,
      trawl: results.trawl.map(({ tokens }) => tokens),
      baseline: results.trawl.map(() => (jobs.tokens / sampleUrls.length) * urls.length),
      target: { atMost: 0.02 },
    };
  }

  yield* compareWithCrawlee('server-rendered pages', { urls: listUrls(host, 'products', sizes.serverPages) });
  const chromiumPath = findChromium(process.env) ?? undefined;
  yield* compareWithCrawlee('script-rendered pages', {
    urls: listUrls(host, 'app', sizes.scriptPages),
    chromiumPath,
    chromiumFlags: CHROMIUM_FLAGS,
  });
  if (sizes.slowPages === 0) return;

  const urls = listUrls(slowHost, 'products', sizes.slowPages);
  const results = await runInterleaved(sizes.rounds, async (side) => {
    const secondWorker = side === 'trawl' ? await stack.spawnService('worker') : undefined;
    if (secondWorker) await measureTrawl(listUrls(host, 'products', WARM_UP_PAGE_COUNT));
    return measureTrawl(urls).finally(() => secondWorker?.stop('SIGINT'));
  });
  const label = `${urls.length} pages with ${sizes.latencyMs} ms of latency, pages a second, two workers against one`;
  yield { label, ...mapSides(results, ({ pagesPerS }) => pagesPerS), target: { atLeast: 1.8 } };
  yield { label: 'The same, cores in use', ...mapSides(results, ({ busyCoreCount }) => busyCoreCount) };
}

async function receiveMessage(child: ChildProcess): Promise<unknown> {
  const abortController = new AbortController();
  const { signal } = abortController;
  const exit = once(child, 'exit', { signal }).then(() => assert.fail(`${child.spawnargs.at(-1)} exited`));
  const [message] = (await Promise.race([once(child, 'message', { signal }), exit]).finally(() =>
    abortController.abort(),
  )) as unknown[];
  return message;
}
