import { EventEmitter } from 'node:events';
import { expect, test } from '@jest/globals';
import { trackTraffic } from '../../src/cdp/traffic.ts';

/** Emits simulated CDP events for a page on shop.example. Sends no request. */
function createFixture() {
  const cdp = Object.assign(new EventEmitter(), { send: async () => ({ body: '{}' }) });
  const traffic = trackTraffic(cdp, 'main', { notifyWaiters() {}, abortPage() {} });
  cdp.emit('Page.frameNavigated', { frame: { id: 'main', url: 'https://shop.example/' } });
  function emitResponse(url: string, status: number, postData?: string) {
    const ids = { requestId: url, frameId: 'main' };
    cdp.emit('Network.requestWillBeSent', { ...ids, type: 'Fetch', request: { url, postData } });
    cdp.emit('Network.responseReceived', { ...ids, response: { url, status, mimeType: 'application/json' } });
    cdp.emit('Network.loadingFinished', ids);
  }
  return { traffic, emitResponse };
}

test.each([
  ['https://api.example/items?page=2', undefined, true],
  ['https://api.example/search', '{"query":"","offset":40}', true],
  ['https://api.example/reviews?page=1', undefined, false],
  ['https://stats.example/hit', '{"url":"https://shop.example/?page=2","start":12}', false],
])('reports a cross-site failure of %s with body %s: %s', (url, body, isReported) => {
  const { traffic, emitResponse } = createFixture();
  emitResponse(url, 503, body);
  expect(traffic.failure).toBe(isReported ? `HTTP 503 from ${url}` : undefined);
});

test('reports a cross-site failure if the endpoint has returned JSON before', () => {
  const { traffic, emitResponse } = createFixture();
  emitResponse('https://api.example/batch/1?key=a', 200);
  traffic.markActionStart();
  emitResponse('https://api.example/batch/2?key=b', 500);
  expect(traffic.failure).toContain('/batch/2');
});

test('keeps only pagination failures across actions, until a retry succeeds', () => {
  const { traffic, emitResponse } = createFixture();
  emitResponse('https://shop.example/basket', 401);
  emitResponse('https://shop.example/items?page=3', 500);
  traffic.markActionStart();
  expect(traffic.failure).toContain('page=3');
  emitResponse('https://shop.example/items?page=3', 200);
  expect(traffic.failure).toBeUndefined();
});
