import { expect, test } from '@jest/globals';
import { Trawl } from '@trawl/client/client';
import { startSite } from '@trawl/testkit/site';
import { startStack } from '@trawl/testkit/stack';

test('with no model configured, a job fails naming the setting and makes no connection', async () => {
  const [site, proxyServer] = await Promise.all([startSite({ '/': '<h1>Copper kettle</h1>' }), startSite()]);
  const stack = await startStack({
    services: ['api', 'worker'],
    env: {
      ANTHROPIC_BASE_URL: '',
      TRAWL_ALLOW_PRIVATE: site.host,
      // Routes any request for the default model URL to this loopback server.
      NODE_USE_ENV_PROXY: '1',
      HTTPS_PROXY: proxyServer.origin,
    },
  });
  try {
    const { jobs } = new Trawl(stack);
    for (const seeds of [[site.url()], []]) {
      const { id } = await jobs.create({
        description: 'The name.',
        json_schema: { type: 'object' },
        suggested_urls: seeds,
      });
      expect(await jobs.wait(id)).toMatchObject({
        status: 'failed',
        error: expect.stringContaining('set ANTHROPIC_API_KEY'),
        usage: { model: null, model_calls: 0, pages: 0 },
      });
    }
    expect([site.connectionCount, proxyServer.connectionCount]).toEqual([0, 0]);
  } finally {
    await Promise.all([stack.stop(), site.close(), proxyServer.close()]);
  }
}, 180_000);
