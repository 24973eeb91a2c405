import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { Job } from '@trawl/contract/jobs';
import { connectDb, type Db } from '@trawl/db/client';
import { createWorkspace } from '@trawl/db/workspaces';
import { createDatabases } from '@trawl/testkit/databases';
import { startStack } from '@trawl/testkit/stack';
import autocannon from 'autocannon';

const CONNECTION_COUNT = 32;
const READ_JOB_COUNT = CONNECTION_COUNT * 4;

const REQUEST_BODY = JSON.stringify({
  description: 'The name of the product, and each plan with its monthly price',
  suggested_urls: ['https://shop.example/pricing'],
  json_schema: {
    type: 'object',
    required: ['product', 'plans'],
    properties: {
      product: { type: 'string' },
      plans: {
        type: 'array',
        items: { type: 'object', properties: { name: { type: 'string' }, price: { type: ['number', 'null'] } } },
      },
    },
  },
});

type Operation = 'create' | 'get';

/** Requests per second, one sample per round. */
export interface ApiRates {
  operation: Operation;
  trawl: number[];
  bare: number[];
}

interface Server {
  url: string;
  db: Db;
}

/** Measures the API (default settings) and a minimal handler in alternating rounds, each with its own Postgres. */
export async function measureApiRates({ rounds = 7, seconds = 3 } = {}): Promise<ApiRates[]> {
  await using disposables = new AsyncDisposableStack();
  const openDb = (url: string): Db => disposables.adopt(connectDb(url), (db) => db.$disconnect());
  const stack = disposables.adopt(await startStack({ services: ['api'] }), (resource) => resource.stop());
  const { databaseUrl } = disposables.adopt(await createDatabases(), (databases) => databases.close());
  const child = disposables.adopt(
    fork(new URL('./bare-api.ts', import.meta.url), [databaseUrl]),
    (bare) => void bare.kill(),
  );
  const [port] = (await once(child, 'message')) as [number];
  const servers = {
    trawl: { url: stack.url, db: openDb(stack.databaseUrl) },
    bare: { url: `http://127.0.0.1:${port}`, db: openDb(databaseUrl) },
  };

  const results: ApiRates[] = [];
  for (const operation of ['get', 'create'] as const) {
    const rates: ApiRates = { operation, trawl: [], bare: [] };
    // Round 0 is a warm-up and is not recorded.
    for (let round = 0; round <= rounds; round++) {
      for (const side of round % 2 ? (['trawl', 'bare'] as const) : (['bare', 'trawl'] as const)) {
        const rate = await measureRequestRate(servers[side], operation, seconds);
        if (round > 0) rates[side].push(rate);
      }
    }
    results.push(rates);
  }
  return results;
}

async function measureRequestRate({ url, db }: Server, operation: Operation, seconds: number): Promise<number> {
  // A new workspace per round avoids the per-workspace rate limit and queued-job limit.
  const { workspaceId, apiKey } = await createWorkspace(db, 'benchmark');
  const path = `/v1/workspaces/${workspaceId}/jobs`;
  const headers = { authorization: `Bearer ${apiKey}`, 'content-type': 'application/json' };
  const createRequest = { method: 'POST', headers, body: REQUEST_BODY } as const;
  const getRequests: autocannon.Request[] = [];
  while (operation === 'get' && getRequests.length < READ_JOB_COUNT) {
    const { id } = (await (await fetch(url + path, createRequest)).json()) as Job;
    getRequests.push({ path: `${path}/${id}`, headers });
  }

  let nextConnectionIndex = 0;
  const result = await autocannon({
    url,
    connections: CONNECTION_COUNT,
    duration: seconds,
    setupClient(client) {
      // Each connection reads different jobs, so that concurrent requests cannot share a query.
      const connectionIndex = nextConnectionIndex++;
      client.setRequests(
        operation === 'get'
          ? getRequests.filter((_, i) => i % CONNECTION_COUNT === connectionIndex)
          : [{ path, ...createRequest }],
      );
    },
  });
  if (result.non2xx + result.errors > 0) throw new Error(`${result.non2xx + result.errors} requests to ${url} failed`);
  return result['2xx'] / result.duration;
}
