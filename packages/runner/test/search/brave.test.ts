import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { createStaticRoute, startSite } from '@trawl/testkit/site';
import { createBraveSearch } from '../../src/search/brave.ts';

let site;
beforeAll(async () => void (site = await startSite()));
afterAll(() => site.close());

function runSearch(body, status = 200, query = 'kettle') {
  site.routes['/search'] = createStaticRoute(JSON.stringify(body), 'application/json', status);
  return createBraveSearch('brave-key', new AbortController().signal, site.url('/search'))(query);
}

test("sends the key and a query within Brave's limits, and returns plain text", async () => {
  const results = [{ url: 'https://shop.example/', title: 'Pots &amp; pans', description: 'It&#x27;s copper' }];
  expect(await runSearch({ web: { results } }, 200, 'word '.repeat(80))).toEqual({
    kind: 'found',
    hits: [{ url: 'https://shop.example/', title: 'Pots & pans', snippet: "It's copper" }],
  });
  const [request] = site.requests;
  expect(request.headers['x-subscription-token']).toBe('brave-key');
  expect(request.path.match(/word/g)).toHaveLength(50);
});

test.each([
  [{ type: 'search' }, 200, { kind: 'found', hits: [] }],
  [{ error: { code: 'SUBSCRIPTION_TOKEN_INVALID' } }, 422, { reason: expect.stringContaining('BRAVE_API_KEY') }],
  [{}, 503, { reason: 'Brave answered with status 503' }],
])('converts the response %j with status %d', async (body, status, expectedOutcome) => {
  expect(await runSearch(body, status)).toMatchObject(expectedOutcome);
});
