import assert from 'node:assert/strict';
import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createHttpClient, createSdkClient, type Operations } from './api-clients.ts';
import { type Feature, registerFeatures } from './features.ts';
import {
  type Hooks,
  type InterfaceBenchmarkOptions,
  measureGroups,
  measureMedianMs,
  type Row,
  startServices,
} from './harness.ts';
import { createCliClient, createMcpClient, runCli, startLocalStack } from './process-clients.ts';
import { measureShopSizes, serveShop, SMALL_SHOP_SIZE } from './shop.ts';

const WARM_UP_JOB_COUNT = 30;
/** Enough jobs to learn a plan and pass its first audit. The next audit follows the measured replays. */
const LEARNING_JOB_COUNT = 8;

/** Yields the median latency in ms of each feature through each interface, with a zero-latency model. */
export async function* measureInterfaces({ groups, pages }: InterfaceBenchmarkOptions): AsyncGenerator<Row> {
  await using disposables = new AsyncDisposableStack();
  const { site, shopSite, model, stack, trawl, env } = await startServices(disposables);
  const remoteEnv = { TRAWL_URL: stack.url, TRAWL_API_KEY: stack.apiKey };
  const clients: Record<string, Partial<Operations>> = {
    HTTP: createHttpClient(stack),
    SDK: createSdkClient(stack),
    CLI: createCliClient(remoteEnv),
    MCP: disposables.adopt(await createMcpClient(remoteEnv), (resource) => resource.close()),
  };
  const features = registerFeatures(site);
  const [smallPage] = features as [Feature];
  model.setScript(smallPage.script);
  for (let job = 0; job < WARM_UP_JOB_COUNT; job++) await trawl.extract(smallPage.task);

  /** Measures the operation `name` through each interface that has it. */
  async function measureRow<Name extends keyof Operations>(
    label: string,
    name: Name,
    getArguments: () => Parameters<Operations[Name]>,
    hooks: Hooks<Awaited<ReturnType<Operations[Name]>>>,
  ): Promise<Row> {
    const row: Row = { label };
    for (const [interfaceName, client] of Object.entries(clients)) {
      const operation = client[name] as ((...args: unknown[]) => Promise<never>) | undefined;
      row[interfaceName] = operation ? await measureMedianMs(() => operation(...getArguments()), hooks) : '';
    }
    return row;
  }
  const getLatestJob = async (): Promise<{ id: string; usage: { method: string } | null }> =>
    (await trawl.jobs.page({ limit: 1, results: false })).data[0]!;

  async function* measureJobs(): AsyncGenerator<Row> {
    for (const feature of features) {
      yield await measureRow(feature.name, 'extract', () => [feature.task], {
        beforeEach: () => model.setScript(feature.script),
        afterEach: (result) => assert.deepEqual(result, feature.expected),
      });
      if (feature !== smallPage && feature !== features.at(-1)) continue;
      const { id } = await getLatestJob();
      yield await measureRow(`${feature.name}: all evidence`, 'getEvidence', () => [id], {
        afterEach: (entries) => assert(entries.length > 1),
      });
      yield await measureRow(`${feature.name}: as CSV`, 'getCsv', () => [id], {
        afterEach: (csv) => assert.match(csv, /price/),
      });
    }
  }

  async function* measureCrawls(productCount: number): AsyncGenerator<Row> {
    const shop = serveShop(shopSite, model, productCount);
    const label = `crawl of ${productCount} pages`;
    let id = '';
    yield await measureRow(label, 'crawl', () => [shop.createTask()], {
      async afterEach() {
        const crawl = (await trawl.crawls.fetchList({ limit: 1 })).data[0]!;
        assert.deepEqual([crawl.id === id, crawl.status, crawl.counts.succeeded], [false, 'succeeded', productCount]);
        id = crawl.id;
      },
    });
    yield await measureRow(`${label}: all pages`, 'listPages', () => [id], {
      afterEach: (list) =>
        assert.deepEqual(Object.fromEntries(list.map(({ url, result }) => [url, result])), shop.getProducts()),
    });
    for (const format of ['jsonl', 'csv'] as const) {
      yield await measureRow(`${label}: as ${format.toUpperCase()}`, 'exportCrawl', () => [id, format], {
        afterEach: (text) => assert.equal(text.match(/^.*TW-\d+.*$/gm)?.length, productCount),
      });
    }
  }

  async function* measureMonitors(productCount: number): AsyncGenerator<Row> {
    const shop = serveShop(shopSite, model, productCount);
    const id = await shop.createMonitor(trawl);
    const label = `monitor of ${productCount} pages`;
    yield await measureRow(`${label}: a run`, 'runMonitor', () => [id], { beforeEach: shop.advanceDay });
    const runId = (await trawl.monitors.get(id)).last_run!.id;
    yield await measureRow(`${label}: its changes`, 'listChanges', () => [id, runId], {
      afterEach: shop.assertChanges,
    });
  }

  async function* measurePlans(): AsyncGenerator<Row> {
    const shop = serveShop(shopSite, model, SMALL_SHOP_SIZE);
    const products = Object.entries(shop.getProducts());
    const task = { ...shop.createTask(), reusePlans: true };
    for (const [url] of products.slice(0, LEARNING_JOB_COUNT)) await trawl.extract({ ...task, urls: [url] });
    const [url, product] = products.at(-1)!;
    yield await measureRow('a replayed job', 'extract', () => [{ ...task, urls: [url] }], {
      afterEach: async (result) => assert.deepEqual([result, (await getLatestJob()).usage?.method], [product, 'plan']),
    });
    yield await measureRow('list the plans', 'listPlans', () => [], { afterEach: (plans) => assert(plans.length > 0) });
  }

  async function* measureStartup(): AsyncGenerator<Row> {
    const { path } = disposables.use(await mkdtempDisposable(join(tmpdir(), 'trawl-bench-')));
    const localEnv = { ...env, TRAWL_HOME: join(path, 'home') };
    yield {
      label: 'start-up',
      CLI: await measureMedianMs(() => runCli(['--help'], {})),
      MCP: await measureMedianMs(() => createMcpClient(remoteEnv), { afterEach: (client) => client.close() }),
    };
    await (
      await startLocalStack(localEnv)
    )();
    yield {
      label: 'a later `trawl start`',
      CLI: await measureMedianMs(() => startLocalStack(localEnv), { afterEach: (stop) => stop() }),
    };
    model.setScript(smallPage.script);
    yield {
      label: 'small page, no server running',
      CLI: await measureMedianMs(() => createCliClient(localEnv).extract(smallPage.task)),
    };
  }

  yield* measureGroups(
    {
      jobs: measureJobs,
      crawls: () => measureShopSizes(measureCrawls, pages),
      monitors: () => measureShopSizes(measureMonitors, pages),
      plans: measurePlans,
      startup: measureStartup,
    },
    groups,
  );
}
