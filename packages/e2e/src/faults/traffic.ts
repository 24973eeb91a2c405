import { Trawl } from '@trawl/client/client';
import pRetry from 'p-retry';
import type { Cluster } from './cluster.ts';
import { buildCrawlBody } from './crawls.ts';

const SCHEMA = { type: 'object', properties: { item: { type: 'integer' } }, required: ['item'] };

interface Created {
  status: number;
  id: string;
}

export interface Traffic {
  /** Posts `count` new items, retrying each on alternating API processes with the same idempotency key. */
  postJobs(count: number): Promise<void>;
  /** Posts the next item without retries and returns the HTTP status. */
  postOnce(): Promise<number>;
  /** Posts a new crawl, retrying as `postJobs` does. */
  postCrawl(): Promise<void>;
  acceptedCrawlIds: Set<string>;
  /** Item number by job id, for each job that an API accepted. */
  accepted: Map<string, number>;
}

export async function startTraffic(cluster: Cluster): Promise<Traffic> {
  const { workspaceId, apiKey } = cluster.stack;
  const getApiUrl = (requestIndex: number): string => cluster.services.api[requestIndex % 2]!.url;
  const webhook = await new Trawl({ url: getApiUrl(0), workspaceId, apiKey }).webhooks.create({
    url: cluster.receiver.url,
  });
  const accepted = new Map<string, number>();
  const acceptedCrawlIds = new Set<string>();
  let itemCount = 0;

  async function createResource(resource: string, item: number, attempt: number, body: object): Promise<Created> {
    const response = await fetch(`${getApiUrl(item + attempt)}/v1/workspaces/${workspaceId}/${resource}`, {
      method: 'POST',
      headers: {
        authorization: `Bearer ${apiKey}`,
        'content-type': 'application/json',
        'idempotency-key': `${resource}-${item}`,
      },
      body: JSON.stringify({ ...body, webhook_id: webhook.id }),
    });
    return { status: response.status, id: ((await response.json()) as { id: string }).id };
  }

  async function sendJob(item: number, attempt: number): Promise<number> {
    const { status, id } = await createResource('jobs', item, attempt, {
      description: `Item ${item}: what is its serial number?`,
      json_schema: SCHEMA,
      suggested_urls: [cluster.getItemUrl(item)],
    });
    if (status === 201) accepted.set(id, item);
    return status;
  }

  async function sendCrawl(item: number, attempt: number): Promise<number> {
    const { status, id } = await createResource('crawls', item, attempt, buildCrawlBody(cluster.siteOrigin, item));
    if (status === 201) acceptedCrawlIds.add(id);
    return status;
  }

  return {
    accepted,
    acceptedCrawlIds,
    postOnce: () => sendJob(++itemCount, 0),
    postCrawl: () => sendWithRetry(sendCrawl, acceptedCrawlIds.size),
    async postJobs(count) {
      for (let postedCount = 0; postedCount < count; postedCount++) await sendWithRetry(sendJob, ++itemCount);
    },
  };
}

function sendWithRetry(sendItem: (item: number, attempt: number) => Promise<number>, item: number): Promise<void> {
  return pRetry(
    async (attempt) => {
      const status = await sendItem(item, attempt).catch(() => 'no answer');
      if (status !== 201) throw new Error(`Item ${item} was not accepted: ${status}`);
    },
    { retries: 300, minTimeout: 200, factor: 1 },
  );
}
