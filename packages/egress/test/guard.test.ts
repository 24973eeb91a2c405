import { once } from 'node:events';
import http from 'node:http';
import net from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, expect, test } from '@jest/globals';
import { z } from 'zod';
import { createGuardedAgents } from '../src/agents.ts';
import { connectSocket } from '../src/connect.ts';
import { createGuard } from '../src/guard.ts';
import { startProxy } from '../src/proxy.ts';
import { EGRESS_SETTINGS } from '../src/settings.ts';

const cleanups = [];
afterEach(() => Promise.all(cleanups.splice(0).map((cleanup) => cleanup())));

async function startServer(host = '127.0.0.1', port = 0) {
  const server = http.createServer((request, response) => response.end(`host ${request.headers.host}`));
  const site = { server, port, connectionCount: 0 };
  server.on('connection', () => site.connectionCount++);
  await once(server.listen(port, host), 'listening');
  cleanups.push(() => server.close().closeAllConnections());
  site.port = server.address().port;
  return site;
}

async function fetchText(guard, url) {
  const [response] = await once(http.get(url, { agent: createGuardedAgents(guard).http }), 'response');
  return text(response);
}

/** Sends the SOCKS handshake one byte at a time, to exercise partial reads. */
async function fetchViaProxy(proxy, host, port) {
  const socket = net.connect(Number(proxy.chromiumFlags[0].split(':').at(-1)), '127.0.0.1').setNoDelay();
  const reply = text(socket);
  for (const byte of [5, 1, 0, 5, 1, 0, 3, host.length, ...Buffer.from(host), port >> 8, port & 255]) {
    socket.write(Buffer.from([byte]));
    await new Promise(setImmediate);
  }
  socket.write(`GET / HTTP/1.0\r\nhost: ${host}\r\n\r\n`);
  return reply.catch(() => '');
}

test('does not connect to a private target that is not on the allow list', async () => {
  const site = await startServer();
  const guard = createGuard({ allow: [], resolve: async () => ['127.0.0.1'] });
  for (const host of ['127.0.0.1', 'localhost', 'inside.test']) {
    await expect(fetchText(guard, `http://${host}:${site.port}/`)).rejects.toMatchObject({ code: 'EGRESS_BLOCKED' });
  }
  expect(site.connectionCount).toBe(0);
});

test('connects to the validated IP address when the DNS answer changes', async () => {
  const allowed = await startServer();
  const forbiddenSite = await startServer('127.0.0.2', allowed.port);
  const dnsAnswers = ['127.0.0.1'];
  const guard = createGuard({
    allow: [`127.0.0.1:${allowed.port}`],
    resolve: async () => [dnsAnswers.pop() ?? '127.0.0.2'],
  });
  const url = `http://shifty.test:${allowed.port}/`;
  expect(await fetchText(guard, url)).toBe(`host shifty.test:${allowed.port}`);
  await expect(fetchText(guard, url)).rejects.toMatchObject({ code: 'EGRESS_BLOCKED' });
  expect(forbiddenSite.connectionCount).toBe(0);
});

test('reports the cause for an unresolvable hostname and a closed port', async () => {
  const { server, port } = await startServer();
  await once(server.close(), 'close');
  const guard = createGuard({ allow: [`127.0.0.1:${port}`], resolve: () => Promise.reject(new Error('NXDOMAIN')) });
  await expect(fetchText(guard, 'http://nowhere.test/')).rejects.toThrow('the name nowhere.test does not resolve');
  await expect(fetchText(guard, `http://127.0.0.1:${port}/`)).rejects.toThrow('ECONNREFUSED');
});

test('sends the validated IP address and the credentials to the upstream proxy', async () => {
  const [site, upstream] = [await startServer(), await startServer()];
  const connectRequests = [];
  upstream.server.on('connect', (request, socket) => {
    connectRequests.push([request.url, request.headers['proxy-authorization']]);
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    socket.pipe(net.connect(site.port, '127.0.0.1')).pipe(socket);
  });
  const guard = createGuard({
    allow: [`127.0.0.1:${site.port}`],
    upstream: `http://me:p%40ss@127.0.0.1:${upstream.port}`,
    resolve: async () => ['127.0.0.1'],
  });
  expect(await fetchText(guard, `http://shop.test:${site.port}/`)).toBe(`host shop.test:${site.port}`);
  await expect(fetchText(guard, `http://shop.test:${upstream.port}/`)).rejects.toMatchObject({
    code: 'EGRESS_BLOCKED',
  });
  expect(connectRequests).toEqual([[`127.0.0.1:${site.port}`, `Basic ${btoa('me:p@ss')}`]]);
});

test.each([
  ['fails', () => Promise.reject(new Error('ENETUNREACH'))],
  ['never answers', () => new Promise(() => {})],
])('completes a slow handshake while the other address %s', async (_name, connectToIpv6) => {
  const { port } = await startServer();
  for (const addresses of [
    ['127.0.0.1', '::1'],
    ['::1', '127.0.0.1'],
  ]) {
    const guard = createGuard({
      allow: [`shop.test:${port}`],
      resolve: async () => addresses,
      connect: (target, signal) =>
        target.host === '::1' ? connectToIpv6() : sleep(300).then(() => connectSocket(target, signal)),
    });
    expect(await fetchText(guard, `http://shop.test:${port}/`)).toBe(`host shop.test:${port}`);
  }
});

test('forwards plain HTTP if the upstream proxy denies CONNECT, and by name only if it may resolve names', async () => {
  const upstream = await startServer();
  const forwardedRequests = [];
  upstream.server.on('connect', (_request, socket) => socket.end('HTTP/1.1 403 Forbidden\r\n\r\n'));
  upstream.server.on('request', ({ url, headers }) => forwardedRequests.push([url, headers['proxy-authorization']]));
  const { port } = upstream;
  const options = {
    allow: [`127.0.0.1:${port}`],
    upstream: `http://me:pw@127.0.0.1:${port}`,
    resolve: async () => ['127.0.0.1'],
  };
  const namedUrl = `http://shop.test:${port}/a?b`;
  await expect(fetchText(createGuard(options), namedUrl)).rejects.toThrow('TRAWL_UPSTREAM_PROXY_RESOLVES');
  expect(await fetchText(createGuard({ ...options, canUpstreamResolve: true }), namedUrl)).toBe(
    `host shop.test:${port}`,
  );

  const proxy = await startProxy(createGuard(options));
  cleanups.push(() => proxy.close());
  expect(await fetchViaProxy(proxy, '127.0.0.1', port)).toContain(`host 127.0.0.1:${port}`);
  expect(forwardedRequests).toEqual(
    [namedUrl, `http://127.0.0.1:${port}/`].map((url) => [url, `Basic ${btoa('me:pw')}`]),
  );
});

test('the SOCKS proxy relays allowed connections and records the error for blocked ones', async () => {
  const [site, forbiddenSite] = [await startServer(), await startServer()];
  const proxy = await startProxy(createGuard({ allow: [`127.0.0.1:${site.port}`] }));
  cleanups.push(() => proxy.close());
  expect(await fetchViaProxy(proxy, '127.0.0.1', site.port)).toContain('host 127.0.0.1');
  expect(await fetchViaProxy(proxy, '127.0.0.1', forbiddenSite.port)).not.toContain('host');
  expect(proxy.getFailure(`http://127.0.0.1:${forbiddenSite.port}/x`)).toMatchObject({ code: 'EGRESS_BLOCKED' });
  expect(proxy.getFailure(`http://127.0.0.1:${site.port}/x`)).toBeUndefined();
  expect(forbiddenSite.connectionCount).toBe(0);
});

test('TRAWL_ALLOW_PRIVATE tolerates whitespace and trailing commas, and reports an invalid entry', () => {
  const settings = z.object(EGRESS_SETTINGS);
  expect(settings.parse({ TRAWL_ALLOW_PRIVATE: ' a.test:1, [::1]:2,' }).TRAWL_ALLOW_PRIVATE).toEqual([
    'a.test:1',
    '[::1]:2',
  ]);
  expect(() => settings.parse({ TRAWL_ALLOW_PRIVATE: 'a.test' })).toThrow('is not a host:port pair');
});
