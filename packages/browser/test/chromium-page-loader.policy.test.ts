import { describe, expect, test } from '@jest/globals';
import { createRedirectRoute, createStaticRoute } from '@trawl/testkit/site';
import { waitUntil } from '@trawl/testkit/wait-until';
import {
  performAction,
  CHOSEN_BY_AGENT,
  clickLabel,
  respondEndlessly,
  neverRespond,
  CHOSEN_BY_CALLER,
  getText,
  useBrowser,
} from './helpers.ts';

const { serveSite, createLoader, openSite } = useBrowser();
const respondWithRobots = (text: string) => createStaticRoute(text, 'text/plain');

describe('host rate limiting', () => {
  test('allows four concurrent loads across jobs, and releases the slot after a load', async () => {
    const pendingResponses: (() => void)[] = [];
    let maxConcurrency = 0;
    const busySite = await serveSite({
      '/page': () =>
        new Promise(
          (resolve) =>
            (maxConcurrency = Math.max(
              maxConcurrency,
              pendingResponses.push(() => resolve('<p>Page')),
            )),
        ),
    });
    const otherSite = await serveSite({ '/': '<p>Other' });
    const loaders = [await createLoader(), await createLoader()];
    const results = loaders.flatMap((loader) =>
      [1, 2, 3].map((n) => loader.openPage(busySite.url(`/page?${n}`), CHOSEN_BY_CALLER)),
    );

    await waitUntil(() => pendingResponses.length >= 4);
    expect(getText(await loaders[0]!.openPage(otherSite.url(), CHOSEN_BY_CALLER))).toBe('Other');
    for (let responseCount = 0; responseCount < 6; responseCount++) {
      await waitUntil(() => pendingResponses.length > 0);
      pendingResponses.shift()!();
    }
    expect((await Promise.all(results)).map(getText)).toEqual(Array(6).fill('Page'));
    expect(maxConcurrency).toBe(4);
  });

  test('releases the slots of a cancelled job', async () => {
    const site = await serveSite({ '/hang': neverRespond, '/': '<p>Free' });
    const cancel = new AbortController();
    const loader = await createLoader(cancel.signal);
    const results = Promise.allSettled(
      [1, 2, 3, 4, 5].map((n) => loader.openPage(site.url(`/hang?${n}`), CHOSEN_BY_CALLER)),
    );
    await waitUntil(() => site.requests.length === 4);
    cancel.abort('cancelled');
    expect(await results).toEqual(Array(5).fill({ status: 'rejected', reason: 'cancelled' }));
    expect(getText(await (await createLoader()).openPage(site.url(), CHOSEN_BY_CALLER))).toBe('Free');
  });

  test('retries only after the Retry-After delay', async () => {
    const requestTimes: number[] = [];
    const { firstLoad } = await openSite({
      '/': (_request, response) =>
        requestTimes.push(Date.now()) === 1 ? response.writeHead(429, { 'retry-after': '1' }).end() : '<p>Served',
    });
    expect(getText(firstLoad)).toBe('Served');
    expect(requestTimes[1]! - requestTimes[0]!).toBeGreaterThanOrEqual(1000);
  });

  test('fails with the HTTP status after the retry limit', async () => {
    const { firstLoad, site } = await openSite({
      '/': (_request, response) => response.writeHead(503, { 'retry-after': '0' }).end('Busy'),
    });
    expect(firstLoad).toMatchObject({ reason: 'http', status: 503 });
    expect(site.requests.filter(({ path }) => path === '/')).toHaveLength(3);
  });

  test('applies a long Retry-After delay to all jobs', async () => {
    const retryDate = new Date(Date.now() + 600_000).toUTCString();
    const { firstLoad, site } = await openSite({
      '*': (_request, response) => response.writeHead(429, { 'retry-after': retryDate }).end(),
    });
    const secondLoad = await (await createLoader()).openPage(site.url('/other'), CHOSEN_BY_CALLER);
    for (const result of [firstLoad, secondLoad])
      expect(result).toMatchObject({ reason: 'http', message: expect.stringContaining('Retry-After') });
    expect(firstLoad).toMatchObject({ status: 429 });
    expect(site.requests).toHaveLength(1);
  });

  test('does not fetch robots.txt during a Retry-After delay', async () => {
    const { site, loader } = await openSite({
      '/': (_request, response) => response.writeHead(429, { 'retry-after': '600' }).end('Slow down'),
    });
    expect(await loader.openPage(site.url('/other'), CHOSEN_BY_AGENT)).toMatchObject({ status: 429 });
    expect(site.requests.map(({ path }) => path)).toEqual(['/']);
  });

  test('sends the product token in the User-Agent of every request', async () => {
    const site = await serveSite({
      '/': `<iframe src=/frame></iframe><script>fetch('/data'); new Worker('/worker.js')</script>`,
      '/worker.js': createStaticRoute(`fetch('/from-worker')`, 'text/javascript'),
    });
    await (await createLoader()).openPage(site.url(), CHOSEN_BY_AGENT);
    await waitUntil(() => site.requests.some(({ path }) => path === '/from-worker'));
    expect(site.requests.filter(({ headers }) => !headers['user-agent']?.includes('Trawl/'))).toEqual([]);
  });
});

describe('bot checks', () => {
  test.each([
    [
      'a translated Anubis denial',
      200,
      {},
      '<script id=anubis_version type=application/json>"1"</script><h1>Oh nein!</h1>',
    ],
    ['an Anubis challenge', 200, {}, "<h1>Making sure you're not a bot!</h1>"],
    ['an AWS WAF challenge', 202, { 'x-amzn-waf-action': 'challenge' }, '<p>Shop'],
    ['an AWS WAF challenge for a file', 202, { 'x-amzn-waf-action': 'challenge', 'content-type': 'text/plain' }, ''],
  ])('reports %s as a block', async (_name, status, headers, body) => {
    const { firstLoad } = await openSite({
      '/': (_request, response) => response.writeHead(status, headers).end(body),
    });
    expect(firstLoad).toMatchObject({ reason: 'blocked', status });
  });
});

describe('robots.txt', () => {
  const routes = {
    '/robots.txt': respondWithRobots('\uFEFFUser-agent: *\r\nDisallow: /private\r\nAllow: /private/open\r\n'),
    '/': '<a href=/private>Here</a> <a href=/private/tab target=_blank>Tab</a>',
    '/moved': createRedirectRoute('/private'),
    '/private/start': '<a href=/public>On</a>',
    '*': '<p>Content',
  };

  test('applies to URLs chosen by the agent, including redirects, clicks and popups', async () => {
    const { firstLoad, site, loader } = await openSite(routes);
    const results = [
      await loader.openPage(site.url('/private'), CHOSEN_BY_AGENT),
      await loader.openPage(site.url('/moved'), CHOSEN_BY_AGENT),
      await clickLabel(firstLoad, 'Here'),
      await clickLabel(firstLoad, 'Tab'),
    ];
    expect(results).toEqual(
      Array(4).fill(expect.objectContaining({ reason: 'robots', url: expect.stringContaining('/private') })),
    );
    expect(site.requests.map(({ path }) => path).filter((path) => path !== '/favicon.ico')).toEqual([
      '/',
      '/robots.txt',
      '/moved',
    ]);
    expect(getText(await loader.openPage(site.url('/private/open'), CHOSEN_BY_AGENT))).toBe('Content');
  });

  test('does not apply to a seed URL, its redirects or a back navigation to it', async () => {
    const site = await serveSite(routes);
    const loader = await createLoader();
    expect(getText(await loader.openPage(site.url('/moved'), CHOSEN_BY_CALLER))).toBe('Content');
    const start = await loader.openPage(site.url('/private/start'), CHOSEN_BY_CALLER);
    expect(site.requests.map(({ path }) => path)).not.toContain('/robots.txt');
    expect(getText(await performAction(await clickLabel(start, 'On'), { do: 'back' }))).toContain('On');
    expect(getText(await loader.openPage(site.url('/private'), CHOSEN_BY_AGENT))).toBe('Content');
  });

  test.each([
    ['that names Trawl', respondWithRobots('User-agent: trawl\nDisallow: /\n\nUser-agent: *\nAllow: /'), 'failed'],
    ['that names another crawler', respondWithRobots('User-agent: otherbot\nDisallow: /'), 'read'],
    ['that is missing', createStaticRoute('', 'text/plain', 404), 'read'],
    ['that fails', createStaticRoute('', 'text/plain', 500), 'failed'],
    ['that says too many requests', createStaticRoute('', 'text/plain', 429), 'failed'],
    [
      'that never ends',
      respondEndlessly('text/plain', `User-agent: *\nDisallow: /\n#${'x'.repeat(60_000)}\n`),
      'failed',
    ],
  ])('handles a file %s', async (_name, file, kind) => {
    const site = await serveSite({ '/robots.txt': file, '/': '<p>Content' });
    expect((await (await createLoader()).openPage(site.url(), CHOSEN_BY_AGENT)).kind).toBe(kind);
  });
});
