// Entry point of the site's process. Its argument is the latency of each page in milliseconds.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getProductPage } from './catalog.ts';
import { APP_SCRIPT, APP_SHELL, renderServerPage, STYLE_SHEET } from './render-shop.ts';

const latencyMs = Number(process.argv[2]);
const ASSETS: Record<string, [contentType: string, body: string]> = {
  '/shop.css': ['text/css', STYLE_SHEET],
  '/app.js': ['text/javascript', APP_SCRIPT],
};

const server = createServer(({ url = '' }, response) => {
  const [, prefix, index] = /^\/(products|app|api\/products)\/(\d+)$/.exec(url) ?? [];
  const asset = ASSETS[url];
  function sendBody(contentType: string, body: string): void {
    const cacheControl = asset ? 'max-age=3600' : 'no-cache';
    response
      .writeHead(200, { 'content-type': `${contentType}; charset=utf-8`, 'cache-control': cacheControl })
      .end(body);
  }
  if (asset) sendBody(...asset);
  else if (!prefix) response.writeHead(404).end();
  else if (prefix === 'api/products') sendBody('application/json', JSON.stringify(getProductPage(Number(index))));
  else {
    const html = prefix === 'app' ? APP_SHELL : renderServerPage(Number(index));
    if (latencyMs > 0) setTimeout(sendBody, latencyMs, 'text/html', html);
    else sendBody('text/html', html);
  }
});
server.listen(0, '127.0.0.1', () => process.send?.(`127.0.0.1:${(server.address() as AddressInfo).port}`));
process.on('disconnect', () => process.exit());
