import type { ServiceName } from '@trawl/servers/service';
import { type DedicatedServer, startDedicatedPostgres, startDedicatedRedis } from '@trawl/testkit/dedicated-servers';
import { createFinishCall, startMockModel } from '@trawl/testkit/mock-model';
import { type Receiver, startReceiver } from '@trawl/testkit/receiver';
import { startSite } from '@trawl/testkit/site';
import { startStack, type TestService, type TestStack } from '@trawl/testkit/stack';
import { createBarrier, type Barrier } from './barrier.ts';
import { renderCrawlPage } from './crawls.ts';

/**
 * Two processes of each service, with dedicated Postgres and Redis, a test site, a mock model and a webhook receiver.
 */
export interface Cluster {
  stack: TestStack;
  slotsPerWorker: number;
  postgres: DedicatedServer;
  redis: DedicatedServer;
  receiver: Receiver;
  services: Record<ServiceName, TestService[]>;
  /** `work` blocks odd items in their page load and even items in their model call. */
  barriers: { work: Barrier; deliveries: Barrier; crawlPages: Barrier };
  siteOrigin: string;
  getItemUrl(item: number): string;
  /** The item number of each model call. Each job execution makes exactly one call. */
  modelCalls: number[];
  /** Sends `signal` to a service process, starts a replacement, and returns the old process's exit status. */
  replaceService: (
    name: ServiceName,
    index: number,
    signal: NodeJS.Signals,
    afterSignal?: () => unknown,
  ) => Promise<string>;
}

export async function startCluster(disposables: AsyncDisposableStack, slotsPerWorker: number): Promise<Cluster> {
  const registerResource = <Resource extends { close(): Promise<void> }>(resource: Resource): Resource =>
    disposables.adopt(resource, () => resource.close());
  const barriers = { work: createBarrier(), deliveries: createBarrier(), crawlPages: createBarrier() };
  const modelCalls: number[] = [];

  const postgres = registerResource(await startDedicatedPostgres());
  const redis = registerResource(await startDedicatedRedis());
  const receiver = registerResource(await startReceiver(() => barriers.deliveries.wait().then(() => 200)));
  // Blocked crawl pages occupy all of a host's concurrent loads, so jobs use another host.
  const crawlSite = registerResource(
    await startSite({
      async '*'(_request, response, url) {
        if (!url.pathname.startsWith('/crawl/')) return response.writeHead(404).end();
        await barriers.crawlPages.wait();
        return renderCrawlPage(url);
      },
    }),
  );
  const site = registerResource(
    await startSite({
      async '/item'(_request, _response, url) {
        const item = Number(url.searchParams.get('n'));
        if (item % 2 === 1) await barriers.work.wait();
        return `<h1>Serial ${item}.</h1>`;
      },
    }),
  );
  const model = registerResource(
    await startMockModel(async ({ text }) => {
      const item = Number(/Item (\d+):/.exec(text)?.[1]);
      modelCalls.push(item);
      if (item % 2 === 0) await barriers.work.wait();
      return createFinishCall({ item }, text.includes(`Serial ${item}.`));
    }),
  );

  const stack = await startStack({
    databases: { databaseUrl: postgres.url, redisUrl: redis.url },
    services: [],
    env: {
      ...model.env,
      TRAWL_ALLOW_PRIVATE: `${site.host},${crawlSite.host},${receiver.host}`,
      TRAWL_WORKER_CONCURRENCY: String(slotsPerWorker),
      NODE_EXTRA_CA_CERTS: receiver.caFile,
    },
  });
  disposables.defer(() => stack.stop());
  const startServicePair = (name: ServiceName): Promise<TestService[]> =>
    Promise.all([stack.spawnService(name), stack.spawnService(name)]);
  const services = {
    api: await startServicePair('api'),
    worker: await startServicePair('worker'),
    dispatcher: await startServicePair('dispatcher'),
  };

  return {
    stack,
    slotsPerWorker,
    postgres,
    redis,
    receiver,
    services,
    barriers,
    modelCalls,
    siteOrigin: crawlSite.origin,
    getItemUrl: (item) => site.url(`/item?n=${item}`),
    async replaceService(name, index, signal, afterSignal) {
      const oldService = services[name][index]!;
      await Promise.all([oldService.stop(signal), afterSignal?.()]);
      services[name][index] = await stack.spawnService(name);
      return oldService.exited;
    },
  };
}
