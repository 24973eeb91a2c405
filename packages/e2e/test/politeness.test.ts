import { expect, test } from '@jest/globals';
import { Trawl } from '@trawl/client/client';
import { startSite } from '@trawl/testkit/site';
import { startStack } from '@trawl/testkit/stack';
import { waitUntil } from '@trawl/testkit/wait-until';

const PRODUCT_PAGE = `<h1>Kettle</h1><script type="application/ld+json">{"@type": "Product", "name": "Kettle"}</script>`;

test('jobs that wait for Retry-After leave their slot to a job for another host', async () => {
  const [pausedSite, otherSite] = await Promise.all([
    startSite({ '/': (_request, response) => response.writeHead(429, { 'retry-after': '600' }).end() }),
    startSite({ '/': PRODUCT_PAGE }),
  ]);
  const stack = await startStack({
    services: ['api', 'worker'],
    env: {
      TRAWL_ALLOW_PRIVATE: `${pausedSite.host},${otherSite.host}`,
      TRAWL_WORKER_CONCURRENCY: '1',
      TRAWL_HOST_REQUESTS_PER_S: '10',
    },
  });
  try {
    const { jobs } = new Trawl(stack);
    const createJob = (url: string, timeoutS = 900) =>
      jobs.create({
        description: 'The name of the product.',
        json_schema: { type: 'object', properties: { name: { type: 'string' } }, required: ['name'] },
        suggested_urls: [url],
        model_tier: 'none',
        timeout_s: timeoutS,
      });
    const waitingJobs = [await createJob(pausedSite.url())];
    await waitUntil(() => pausedSite.requests.length === 1);
    waitingJobs.push(...(await Promise.all(Array.from({ length: 12 }, () => createJob(pausedSite.url())))));

    const shortJob = await jobs.wait((await createJob(pausedSite.url(), 120)).id);
    expect(shortJob).toMatchObject({ status: 'failed' });
    otherSite.routes['/'] = (_request, response) => {
      otherSite.routes['/'] = PRODUCT_PAGE;
      response.writeHead(429, { 'retry-after': '2' }).end();
    };
    expect(await jobs.wait((await createJob(otherSite.url())).id)).toMatchObject({ result: { name: 'Kettle' } });

    const statuses = await Promise.all(waitingJobs.map(async ({ id }) => (await jobs.get(id)).status));
    expect(statuses[0]).toBe('running');
    expect(statuses.at(-1)).toBe('queued');
    expect(statuses).not.toContain('failed');
    expect(pausedSite.requests).toHaveLength(1);
  } finally {
    await Promise.all([stack.stop(), pausedSite.close(), otherSite.close()]);
  }
}, 180_000);
