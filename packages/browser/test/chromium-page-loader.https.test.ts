import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { afterAll, expect, test } from '@jest/globals';
import { createGuard } from '@trawl/egress/guard';
import { launchTestBrowser } from '@trawl/testkit/browser';
import { serveHttps } from '@trawl/testkit/receiver';
import { findChromium } from '../src/find-chromium.ts';
import { CHOSEN_BY_CALLER, getText } from './helpers.ts';

const site = await serveHttps((request, response) => {
  const page = `<script>fetch('/price').then((r) => r.text()).then((text) => document.body.append(text))</script><body>`;
  response.setHeader('content-type', 'text/html').end(request.url === '/price' ? 'Kettle 49' : page);
});
afterAll(() => site.close());

async function openHttpsPage(chromium?: string, upstream?: string) {
  const guard = createGuard({ allow: [site.host], resolve: async () => [], upstream });
  const browser = launchTestBrowser({ guard, ...(chromium && { chromium }) });
  const loader = await browser.openSession(new AbortController().signal);
  return loader.openPage(site.url, CHOSEN_BY_CALLER).finally(() => browser.close());
}

test('rejects a certificate from an unknown authority and reports the cause', async () => {
  expect(await openHttpsPage()).toMatchObject({
    reason: 'network',
    message: expect.stringContaining('CERT_AUTHORITY_INVALID'),
  });
});

test('tunnels an HTTPS page and its requests through the upstream proxy', async () => {
  const requestedTargets = new Set();
  const upstream = createServer().on('connect', (request, socket) => {
    requestedTargets.add(request.url);
    const targetSocket = connect(Number(new URL(site.url).port), '127.0.0.1');
    for (const endpoint of [socket, targetSocket]) endpoint.on('error', () => {});
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    socket.pipe(targetSocket).pipe(socket);
  });
  await once(upstream.listen(0, '127.0.0.1'), 'listening');
  // Chromium reads no CA certificates from the environment, so a wrapper script disables certificate validation.
  const directory = mkdtempSync('/tmp/trawl-test-');
  chmodSync(directory, 0o755);
  const wrapperScript = `#!/bin/sh\nexec '${findChromium(process.env)}' --ignore-certificate-errors "$@"`;
  writeFileSync(`${directory}/chromium`, wrapperScript, { mode: 0o755 });
  try {
    const result = await openHttpsPage(
      `${directory}/chromium`,
      `http://127.0.0.1:${(upstream.address() as AddressInfo).port}`,
    );
    expect([getText(result), [...requestedTargets]]).toEqual(['Kettle 49', [site.host]]);
  } finally {
    upstream.close();
    rmSync(directory, { recursive: true });
  }
});
