import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { createGuard } from '@trawl/egress/guard';
import { allowedHosts, createRedirectRoute, createStaticRoute, type Site } from '@trawl/testkit/site';
import { waitUntil } from '@trawl/testkit/wait-until';
import { performAction, CHOSEN_BY_AGENT, clickLabel, CHOSEN_BY_CALLER, getText, useBrowser } from './helpers.ts';

let dnsRecords: Record<string, string[]> = {};
const resolve = async (name: string) => dnsRecords[name] ?? [];
const { serveSite, createLoader, openSite } = useBrowser({ guard: createGuard({ allow: allowedHosts, resolve }) });

let forbiddenSite: Site;
let port: string;
beforeEach(async () => {
  forbiddenSite = await serveSite({ '*': 'Secret' }, { allowed: false });
  port = new URL(forbiddenSite.origin).port;
  dnsRecords = { 'inside.test': ['127.0.0.1'] };
});
afterEach(() => {
  if (forbiddenSite.connectionCount > 0) throw new Error('the forbidden site received a connection');
});

test.each(['127.0.0.1', 'localhost', '2130706433', '[::ffff:127.0.0.1]', 'inside.test'])(
  'blocks a seed URL with host %s',
  async (host) => {
    expect(await (await createLoader()).openPage(`http://${host}:${port}/`, CHOSEN_BY_CALLER)).toMatchObject({
      reason: 'guard',
    });
  },
);

test('blocks URL schemes other than http and https', async () => {
  const loader = await createLoader();
  for (const url of [import.meta.url, 'chrome://version', 'data:text/html,Hi', 'javascript:1', 'not a url']) {
    expect(await loader.openPage(url, CHOSEN_BY_AGENT)).toMatchObject({ reason: 'guard', url });
  }
  expect((await openSite({ '/': createRedirectRoute(import.meta.url) })).firstLoad.kind).toBe('failed');
});

test('reports an unresolvable hostname as a network failure', async () => {
  const failure = { reason: 'network', message: expect.stringContaining('does not resolve') };
  expect(await (await createLoader()).openPage('https://nowhere.test/', CHOSEN_BY_CALLER)).toMatchObject(failure);
});

test.each(['127.0.0.1', 'inside.test'])('blocks a redirect, link, popup or download to %s', async (host) => {
  const url = `http://${host}:${port}/`;
  const page = `<a href="${url}">Link</a> <a href="${url}tab" target=_blank>Tab</a> <a href=/moved download>Save</a>`;
  const { site, loader } = await openSite({ '/': page, '/moved': createRedirectRoute(url) });
  expect(await loader.openPage(site.url('/moved'), CHOSEN_BY_CALLER)).toMatchObject({ reason: 'guard', url });
  for (const label of ['Link', 'Tab', 'Save']) {
    expect(await clickLabel(await loader.openPage(site.url(), CHOSEN_BY_CALLER), label)).toMatchObject({
      reason: 'guard',
    });
  }
});

test('blocks frames, subresources, fetches, sockets, workers, popups and downloads', async () => {
  const url = forbiddenSite.origin;
  const attempts = `Promise.allSettled([
    fetch('${url}/fetch', { mode: 'no-cors' }),
    new Promise((done) => (new WebSocket('ws://${forbiddenSite.host}/').onerror = done)),
    new Promise((done) => (new EventSource('${url}/events').onerror = done)),
  ])`;
  const { firstLoad, site } = await openSite({
    '/': `<link rel=preconnect href=${url}><link rel=prefetch href=${url}/next><link rel=stylesheet href=${url}/style>
      <script type=speculationrules>{"prefetch":[{"urls":["${url}/guess"]}]}</script>
      <p>Page</p><iframe src=${url}/frame></iframe><img src=${url}/image><video src=${url}/film></video>
      <object data=${url}/object></object><script src=${url}/script></script><a href=/moved download id=save></a>
      <script>
        navigator.sendBeacon('${url}/beacon');
        window.open('${url}/popup');
        new Worker('/worker.js?dedicated');
        new SharedWorker('/worker.js?shared');
        navigator.serviceWorker.register('/worker.js?service');
        ${attempts}.then(() => fetch('/tried?page')).then(() => setTimeout(() => save.click(), 1500));
      </script>`,
    '/worker.js': createStaticRoute(`${attempts}.then(() => fetch('/tried' + location.search))`, 'text/javascript'),
    '/moved': createRedirectRoute(`${url}/download`),
  });
  const expectedPaths = ['/tried?page', '/tried?dedicated', '/tried?shared', '/tried?service', '/moved'];
  await waitUntil(() => expectedPaths.every((path) => site.requests.some((hit) => hit.path === path)));
  await performAction(firstLoad, { do: 'wait', seconds: 1 });
  expect(forbiddenSite.connectionCount).toBe(0);
});

test('blocks WebRTC traffic over UDP and TCP', async () => {
  const udp = createSocket('udp4').unref();
  let packetCount = 0;
  await once(udp.on('message', () => packetCount++).bind(0, '127.0.0.1'), 'listening');
  const servers = [`stun:127.0.0.1:${udp.address().port}`, `turn:${forbiddenSite.host}?transport=tcp`];
  const { site } = await openSite(`<p>Page</p><script>
    const peer = new RTCPeerConnection({ iceServers: [{ urls: ${JSON.stringify(servers)}, username: 'a', credential: 'b' }] });
    peer.onicegatheringstatechange = () => peer.iceGatheringState === 'complete' && fetch('/tried');
    setTimeout(() => fetch('/tried'), 3000);
    peer.createDataChannel('x');
    peer.setLocalDescription();
  </script>`);
  await waitUntil(() => site.requests.some(({ path }) => path === '/tried'));
  udp.close();
  expect([packetCount, forbiddenSite.connectionCount]).toEqual([0, 0]);
});

test('applies the guard to robots.txt requests and their redirects', async () => {
  const site = await serveSite({
    '/robots.txt': createRedirectRoute(forbiddenSite.url('/robots.txt')),
    '/': '<p>Page',
  });
  const loader = await createLoader();
  // The blocked redirect makes robots.txt unreachable, which forbids the site.
  expect(await loader.openPage(site.url(), CHOSEN_BY_AGENT)).toMatchObject({ reason: 'guard' });
  expect(await loader.openPage(`http://inside.test:${port}/`, CHOSEN_BY_AGENT)).toMatchObject({ reason: 'guard' });
});

test('checks the DNS answer again for each connection', async () => {
  // The first DNS answer is a second loopback address, whose listener on the same port is on the allow list.
  const allowedServer = createServer((_request, response) => response.setHeader('connection', 'close').end('Decoy'));
  await once(allowedServer.listen(Number(port), '127.0.0.2'), 'listening');
  allowedHosts.add(`127.0.0.2:${port}`);
  dnsRecords['turncoat.test'] = ['127.0.0.2'];
  const loader = await createLoader();
  const before = await loader.openPage(`http://turncoat.test:${port}/`, CHOSEN_BY_CALLER);
  allowedServer.close().closeAllConnections();
  dnsRecords['turncoat.test'] = ['127.0.0.1'];
  const after = await loader.openPage(`http://turncoat.test:${port}/again`, CHOSEN_BY_CALLER);
  allowedHosts.delete(`127.0.0.2:${port}`);
  expect(getText(before)).toBe('Decoy');
  expect(after).toMatchObject({ reason: 'guard' });
});
