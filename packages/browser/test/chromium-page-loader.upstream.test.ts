import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { expect, test } from '@jest/globals';
import { createGuard } from '@trawl/egress/guard';
import { launchTestBrowser } from '@trawl/testkit/browser';
import { createStaticRoute, startSite } from '@trawl/testkit/site';
import { CHOSEN_BY_AGENT, getText } from './helpers.ts';

test('tunnels pages, data requests, documents and robots.txt through the upstream proxy, and reports its errors', async () => {
  const site = await startSite({
    '/': `<p id=out>Loading</p><script>fetch('/data').then((r) => r.text()).then((t) => (out.textContent = t))</script>`,
    '/data': 'Kettle',
    '/fares': createStaticRoute('to,fare\nHull,4', 'text/csv'),
  });
  const rejectedSite = await startSite({ '/': 'Never' });
  let tunnelCount = 0;
  const upstream = createServer().on('connect', (request, socket) => {
    socket.on('error', () => {});
    if (request.url !== site.host) return void socket.end('HTTP/1.1 407 No\r\n\r\n');
    tunnelCount++;
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    const targetSocket = connect(Number(new URL(site.origin).port), '127.0.0.1').on('error', () => {});
    socket.pipe(targetSocket).pipe(socket);
  });
  await once(upstream.listen(0, '127.0.0.1'), 'listening');
  const guard = createGuard({
    allow: [site.host, rejectedSite.host],
    upstream: `http://me:hunter2@127.0.0.1:${(upstream.address() as AddressInfo).port}`,
    resolve: async () => [],
  });
  const browser = launchTestBrowser({ guard });
  try {
    const loader = await browser.openSession(new AbortController().signal);
    expect(getText(await loader.openPage(site.url(), CHOSEN_BY_AGENT))).toBe('Kettle');
    expect(getText(await loader.openPage(site.url('/fares'), CHOSEN_BY_AGENT))).toContain('Hull | 4');
    const failure = await loader.openPage(rejectedSite.url(), CHOSEN_BY_AGENT);
    expect(failure).toMatchObject({ message: expect.stringContaining('upstream proxy answered 407') });
    expect(JSON.stringify([failure, site.requests])).not.toMatch(/hunter2|proxy-authorization/);
    expect(site.requests[0]?.path).toBe('/robots.txt');
    expect([site.connectionCount <= tunnelCount, rejectedSite.connectionCount]).toEqual([true, 0]);
  } finally {
    await Promise.all([browser.close(), site.close(), rejectedSite.close()]);
    upstream.close();
  }
});
