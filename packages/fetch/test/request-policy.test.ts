import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { createGuard } from '@trawl/egress/guard';
import {
  allowedHosts,
  createRedirectRoute,
  createStaticRoute,
  type Route,
  type Site,
  startSite,
} from '@trawl/testkit/site';
import { createLocalHostLimitStore } from '../src/host-limit-store.ts';
import { createHostRateLimiter } from '../src/host-rate-limiter.ts';
import { createHttpLoader } from '../src/http-loader.ts';
import { createRequestPolicies, type RequestPolicy } from '../src/request-policy.ts';
import { createRobotsCache } from '../src/robots/cache.ts';

const RULES = 'User-agent: *\nDisallow: /private';
const sites: Site[] = [];
afterEach(() => Promise.all(sites.splice(0).map((site) => site.close())));

async function createFixture({ routes = {}, allowed = true, robotsRoute = RULES as Route, getTime = Date.now } = {}) {
  const site = await startSite({ '/robots.txt': robotsRoute, ...routes }, { allowed });
  sites.push(site);
  const guard = createGuard({ allow: allowedHosts, resolve: async () => [] });
  const network = { guard, rateLimiter: createHostRateLimiter(), robotsCache: createRobotsCache(guard, getTime) };
  const createPolicies = (job = {}) => createRequestPolicies(network, 'Trawl/test', job);
  return { site, network, createPolicies, ...createPolicies() };
}

function checkAndRelease(policy: RequestPolicy, url: string) {
  const loadController = new AbortController();
  return policy.checkRequest(url, loadController.signal).finally(() => loadController.abort());
}

test('applies robots.txt to agent URLs, except those that the caller supplied', async () => {
  const { site, caller, agent } = await createFixture();
  await checkAndRelease(caller, site.url('/private/seed'));
  await checkAndRelease(agent, site.url('/private/seed'));
  await checkAndRelease(agent, site.url('/public'));
  await expect(checkAndRelease(agent, site.url('/private/other'))).rejects.toMatchObject({ reason: 'robots' });
  expect(site.requests.map(({ path }) => path)).toEqual(['/robots.txt']);
});

test('rejects a URL that the guard blocks without connecting', async () => {
  const { site, agent } = await createFixture({ allowed: false });
  await expect(checkAndRelease(agent, site.url())).rejects.toMatchObject({ reason: 'guard' });
  expect(site.connectionCount).toBe(0);
});

test.each([
  [429, '0', 0, true],
  [503, '0', 1, true],
  [503, '0', 2, false],
  [500, '0', 0, false],
  [429, '1', 5, true],
  [429, 'soon', 0, true],
  [429, '', 3, false],
  [503, '', 1, true],
  [503, '', 2, false],
])(
  'checkRetry for HTTP %i, Retry-After %j and retryCount %i returns %s',
  async (status, header, retryCount, expected) => {
    const { site, caller } = await createFixture();
    const headers = new Headers({ 'retry-after': header });
    expect(caller.checkRetry({ url: site.url(), status, headers }, retryCount)).toBe(expected);
  },
);

test.each([
  [60, 3, false],
  [120, 3, true],
  [120, 4, false],
  [600, 5, true],
  [3600, 6, false],
])(
  'with %i s left, checkRetry for a bare 429 after %i retries returns %s',
  async (remainingS, retryCount, expected) => {
    const { site, createPolicies } = await createFixture();
    const { caller } = createPolicies({ deadline: Date.now() + remainingS * 1000 });
    expect(caller.checkRetry({ url: site.url(), status: 429, headers: new Headers() }, retryCount)).toBe(expected);
  },
);

test('pauses the host even if the retry limit has been reached', async () => {
  const { site, caller } = await createFixture();
  caller.checkRetry({ url: site.url(), status: 429, headers: new Headers({ 'retry-after': '600' }) }, 2);
  await expect(checkAndRelease(caller, site.url('/other'))).rejects.toMatchObject({
    reason: 'http',
    details: { status: 429 },
  });
});

test("a crawl's bare 503 is neither repeated nor pauses the host", async () => {
  const { site, createPolicies } = await createFixture();
  // With this deadline, any pause rejects the request.
  const { caller } = createPolicies({ isBackground: true, deadline: Date.now() });
  expect(caller.checkRetry({ url: site.url(), status: 503, headers: new Headers() }, 0)).toBe(false);
  await expect(checkAndRelease(caller, site.url('/other'))).resolves.toBeUndefined();
});

test('does not repeat a POST after a bare 503, a challenge, or a request of a job that lacks the time', async () => {
  const { site, caller, createPolicies } = await createFixture();
  const response = { url: site.url(), status: 503, headers: new Headers() };
  expect(caller.checkRetry({ ...response, method: 'POST' }, 0)).toBe(false);
  expect(caller.checkRetry({ ...response, headers: new Headers({ 'cf-mitigated': 'challenge' }) }, 0)).toBe(false);
  expect(createPolicies({ deadline: Date.now() + 500 }).caller.checkRetry(response, 0)).toBe(false);
});

describe('robots.txt', () => {
  test.each<[string, Route, string]>([
    ['has status 203', createStaticRoute(RULES, 'text/plain', 203), 'robots'],
    ['has a 17 KB header', (_request, response) => response.setHeader('x-a', 'a'.repeat(17_000)).end(RULES), 'robots'],
    ['is unreachable', (_request, response) => void response.destroy(), 'network'],
    [
      'is truncated',
      (_request, response) => void response.write('User-agent: *\n', () => response.destroy()),
      'network',
    ],
  ])('forbids the page if the file %s', async (_name, robotsRoute, reason) => {
    const { site, agent } = await createFixture({ robotsRoute });
    await expect(checkAndRelease(agent, site.url('/private'))).rejects.toMatchObject({ reason });
  });

  test('allows the page if the file redirects endlessly', async () => {
    const { site, agent } = await createFixture({
      robotsRoute: (_request, response) => response.writeHead(302, { location: '/robots.txt' }).end(),
    });
    await expect(checkAndRelease(agent, site.url('/private'))).resolves.toBeUndefined();
  });

  test('is fetched once for concurrent jobs, and its rules outlive a failure by 24 hours', async () => {
    let now = 0;
    const { site, agent, createPolicies } = await createFixture({ getTime: () => now });
    await Promise.all(Array.from({ length: 60 }, () => checkAndRelease(createPolicies().agent, site.url())));
    expect(site.requests).toHaveLength(1);

    site.routes['/robots.txt'] = createStaticRoute('', 'text/plain', 500);
    now = 23 * 3_600_000;
    await checkAndRelease(agent, site.url());
    expect(site.requests).toHaveLength(2);
    now = 25 * 3_600_000;
    await expect(checkAndRelease(agent, site.url())).rejects.toMatchObject({ details: { status: 500 } });
    site.routes['/robots.txt'] = RULES;
    await checkAndRelease(agent, site.url());
  });

  test('Crawl-delay spaces the agent URLs of all jobs, but no seeds', async () => {
    const { site, createPolicies } = await createFixture({ robotsRoute: 'User-agent: *\nCrawl-delay: 600' });
    await checkAndRelease(createPolicies().agent, site.url('/a'));
    await expect(checkAndRelease(createPolicies().agent, site.url('/b'))).rejects.toThrow('Crawl-delay');
    await checkAndRelease(createPolicies().caller, site.url('/c'));
  });
});

test('a job that waits for a host delays the crawls of other workers beyond its own turn', async () => {
  const hostLimitStore = createLocalHostLimitStore();
  const createLimiter = () => createHostRateLimiter({ requestsPerS: 0.001, hostLimitStore });
  const abortController = new AbortController();
  const request = { url: 'https://shop.example/', signal: abortController.signal };
  const crawl = { isBackground: true };
  await createLimiter().acquireSlot({ ...request, job: crawl });
  const tryAcquire = jest.spyOn(hostLimitStore, 'tryAcquire');
  const waits = [];
  for (const job of [{ deadline: Infinity }, crawl]) {
    waits.push(createLimiter().acquireSlot({ ...request, job }));
    await new Promise(setImmediate);
  }
  const heldLocks = await Promise.all(tryAcquire.mock.results.map(({ value }) => value));
  abortController.abort();
  await Promise.allSettled(waits);
  expect(heldLocks.map(({ key }) => key)).toEqual(['rate shop.example', 'priority shop.example']);
});

test('the HTTP loader follows a UTF-8 Location, and sends validators only to their URL', async () => {
  const respondConditionally = (request, response) =>
    response.writeHead(request.headers['if-none-match'] ? 304 : 200, { 'content-type': 'text/html' }).end('<p>Menu');
  const routes = {
    '/latest': createRedirectRoute(Buffer.from('/café').toString('latin1')),
    '/caf%C3%A9': respondConditionally,
  };
  const { site, network } = await createFixture({ routes });
  const loader = createHttpLoader(network, {
    userAgent: 'Trawl/test',
    settings: {},
    signal: new AbortController().signal,
  });
  const loadLatest = (path) =>
    loader.loadHtml(site.url('/latest'), {
      chosenBy: 'caller',
      timeoutMs: 10_000,
      validators: { validatedUrl: site.url(path), etag: '"1"' },
    });
  const results = [await loadLatest('/bistro'), await loadLatest('/caf%C3%A9')];
  loader.close();
  expect(results).toMatchObject([{ kind: 'html', url: site.url('/caf%C3%A9') }, { kind: 'not_modified' }]);
});
