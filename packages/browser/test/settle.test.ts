import { describe, expect, test } from '@jest/globals';
import { createRedirectRoute, createStaticRoute } from '@trawl/testkit/site';
import {
  performAction,
  respondAfter,
  clickLabel,
  neverRespond,
  assertLoaded,
  CHOSEN_BY_CALLER,
  getText,
  useBrowser,
} from './helpers.ts';

const { serveSite, openSite } = useBrowser();
const SHOW_TEXT_SCRIPT = `(text) => (document.getElementById('out').textContent = text)`;
const FETCH_DATA_SCRIPT = `fetch('/data').then((reply) => reply.text()).then(${SHOW_TEXT_SCRIPT})`;

describe('page load', () => {
  test('reports nothing pending for a static page', async () => {
    const { firstLoad, loader } = await openSite('<title>Shop</title><p>Open daily');
    expect(firstLoad).toMatchObject({
      status: 200,
      pending: false,
      notices: [],
      view: { title: 'Shop', text: 'Open daily' },
    });
    expect(loader.pagesLoaded).toBe(1);
  });

  async function expectLoadedData(_name, placeholder, script, delay) {
    const { firstLoad } = await openSite({
      '/': `<h1>Prices</h1><div id=out>${placeholder}</div><script>${script}</script>`,
      '/data': respondAfter(delay, 'Kettle 49'),
    });
    expect(getText(firstLoad)).toContain('Kettle 49');
  }

  test.each([
    ['a fetch that takes 300 ms', '', FETCH_DATA_SCRIPT, 300],
    ['a fetch begun after 300 ms', '', `setTimeout(() => ${FETCH_DATA_SCRIPT}, 300)`, 0],
    ['a fetch begun by the load event', '', `onload = () => ${FETCH_DATA_SCRIPT}`, 0],
    ['an animation frame', '', `requestAnimationFrame(() => ${FETCH_DATA_SCRIPT})`, 0],
    [
      'an element coming into view',
      '',
      `new IntersectionObserver(() => ${FETCH_DATA_SCRIPT}).observe(document.body)`,
      0,
    ],
  ])('waits for %s', expectLoadedData);

  test.concurrent.each([
    ['a fetch of 1.5 s behind a spinner', '<div class="spinner"></div>', FETCH_DATA_SCRIPT, 1500],
    [
      'a fetch of 1.5 s behind a spinner with a generated class name',
      '<style>@keyframes k { to { transform: rotate(1turn) } } .x9 { animation: k 1s infinite }</style><div class=x9></div>',
      FETCH_DATA_SCRIPT,
      1500,
    ],
    [
      'a fetch of 1.5 s behind a turning drawing',
      '<svg><circle r=9><animateTransform attributeName=transform type=rotate to=360 dur=1s repeatCount=indefinite /></svg>',
      FETCH_DATA_SCRIPT,
      1500,
    ],
    ['a fetch of 1.5 s behind a moving image', '<img src=/ajax-loader.gif>', FETCH_DATA_SCRIPT, 1500],
    ['a timer of 1.5 s behind "Loading"', 'Loading…', `setTimeout(() => ${FETCH_DATA_SCRIPT}, 1500)`, 0],
  ])('waits for %s', expectLoadedData);

  test('includes text with an unfinished fade-in animation', async () => {
    const { firstLoad } = await openSite(
      '<style>@keyframes in { from { opacity: 0 } } p { animation: in 1s 1s both }</style><h1>Shop</h1><p>Open daily',
    );
    expect(getText(firstLoad)).toContain('Open daily');
  });

  test('returns correct size and text to a script that runs during parsing', async () => {
    const { firstLoad } = await openSite(
      `<p id=a style="width:70px">Kettle</p><script>document.write('Seen ', a.offsetWidth, a.innerText)</script>`,
    );
    expect(getText(firstLoad)).toContain('Seen 70Kettle');
  });

  test('waits for a cross-site frame and its timers', async () => {
    const otherSite = await serveSite({
      '/jobs/': `<p id=out></p><a href=7>Baker</a><script>setTimeout(${SHOW_TEXT_SCRIPT}, 200, 'Cook')</script>`,
    });
    const { firstLoad } = await openSite(`<h1>Vacancies</h1><iframe src="${otherSite.url('/jobs/')}"></iframe>`);
    expect(getText(firstLoad)).toContain('Cook');
    expect(assertLoaded(firstLoad).view.targets).toContainEqual(
      expect.objectContaining({ url: otherSite.url('/jobs/7') }),
    );
  });

  test.concurrent.each([
    ['a request that never ends', `<script>fetch('/hang')</script>`],
    [
      'endless polling',
      `<script>(function pollServer() { fetch('/poll').then(() => setTimeout(pollServer, 50)) })()</script>`,
    ],
    ['a ticking clock', `<p id=out></p><script>setInterval(() => (${SHOW_TEXT_SCRIPT})(Date.now()), 20)</script>`],
    ['a script that never arrives', '<script src=/hang></script>'],
    ['a frame that never arrives', '<iframe src=/hang></iframe>'],
  ])('returns the loaded content despite %s', async (_name, rest) => {
    const { firstLoad } = await openSite({ '/': `<p>Open daily</p>${rest}`, '/hang': neverRespond, '/poll': 'ok' });
    expect(getText(firstLoad)).toContain('Open daily');
  });

  const LINKS = Array.from({ length: 10 }, (_, index) => `<a href=/${index}>Topic ${index}</a>`).join(' ');
  test.each([
    [false, 'navigation and a timer that writes a cache', LINKS, '() => requestIdleCallback(flushCache)'],
    [true, 'navigation and a timer that fetches', LINKS, `() => ${FETCH_DATA_SCRIPT}`],
    [true, 'navigation and a minified timer', LINKS, '() => n(t)'],
    [true, 'navigation and a timer that also sets state', LINKS, '() => { setItems(t); store.setItem(k, t) }'],
    [true, 'nothing else and any timer', '', '() => run()'],
  ])('the waiting notice is %s for a short page with %s', async (hasNotice, _name, links, handler) => {
    const { firstLoad } = await openSite(
      `<h1>Kettles</h1><p>${links}</p><script>setTimeout(${handler}, 4900)</script>`,
    );
    const { pending, notices } = assertLoaded(firstLoad);
    expect([pending, notices.join().includes('still waiting')]).toEqual([true, hasNotice]);
  });

  test.concurrent('reports a response that never completes as partial', async () => {
    const { firstLoad } = await openSite({
      '/': (_request, response) => void response.write('<p>First half</p>'.repeat(100)),
    });
    expect(firstLoad).toMatchObject({ isPartial: true, notices: [expect.stringContaining('end may be missing')] });
  });

  test('handles a page that overrides built-ins or disables scripts', async () => {
    const patchedPage = await openSite(
      '<p>Open daily<script>Date.now = JSON.stringify = window.Promise = window.setTimeout = null</script>',
    );
    const sandboxed = await openSite({
      '/': (_request, response) => response.setHeader('content-security-policy', 'sandbox').end('<p>Open daily'),
    });
    expect([getText(patchedPage.firstLoad), getText(sandboxed.firstLoad)]).toEqual(['Open daily', 'Open daily']);
  });

  test('decodes Shift_JIS that only the header declares', async () => {
    const bytes = Buffer.from('3c703e89bf8a69', 'hex');
    expect(getText((await openSite({ '/': createStaticRoute(bytes, 'text/html; charset=Shift_JIS') })).firstLoad)).toBe(
      '価格',
    );
  });

  test.each([
    ['a header', createRedirectRoute('/shop/v2/')],
    ['a script', `<script>location.replace('/shop/v2/')</script>`],
    ['a timer', `<p>Moved<script>setTimeout(() => (location = '/shop/v2/'), 200)</script>`],
    ['a refresh tag', '<meta http-equiv=refresh content="1; url=/shop/v2/"><p>Moved'],
  ])('follows a redirect by %s, and resolves links against the final URL', async (_name, route) => {
    const link = `item-7?q=${'x'.repeat(180)}`;
    const { firstLoad, site } = await openSite({ '/': route, '/shop/v2/': `<a href="${link}">Item</a>` });
    expect(assertLoaded(firstLoad).view).toMatchObject({
      url: site.url('/shop/v2/'),
      targets: [{ url: site.url(`/shop/v2/${link}`) }],
    });
  });

  test.each([
    ['headers', createRedirectRoute('/')],
    ['scripts', `<script>location = '/?' + Math.random()</script>`],
  ])('fails on a redirect loop caused by %s', async (_name, route) => {
    expect((await openSite({ '/': route })).firstLoad).toMatchObject({ reason: 'network' });
  });

  test('resets a reused tab, even if only the URL fragment differs', async () => {
    const { firstLoad, site, loader } = await openSite(
      `<p id=out></p><script>(${SHOW_TEXT_SCRIPT})('Route ' + location.hash)</script>`,
    );
    await assertLoaded(firstLoad).tab!.close();
    const secondLoad = await loader.openPage(site.url('/#b'), CHOSEN_BY_CALLER);
    expect(getText(secondLoad)).toBe('Route #b');
    expect(await performAction(secondLoad, { do: 'back' })).toMatchObject({ reason: 'gone' });
    expect(await performAction(firstLoad, { do: 'wait' })).toMatchObject({ reason: 'gone' });
  });
});

describe('settling after an action', () => {
  test.concurrent.each([
    ['request', FETCH_DATA_SCRIPT, 1500],
    ['timer', `setTimeout(() => ${FETCH_DATA_SCRIPT}, 1500)`, 0],
  ])('waits 1.5 s for a %s that the action started, without a spinner', async (_name, script, delay) => {
    const { firstLoad } = await openSite({
      '/': `<button onclick="${script}">More</button><p id=out>`,
      '/data': respondAfter(delay, 'Batch 4'),
    });
    expect(getText(await clickLabel(firstLoad, 'More'))).toContain('Batch 4');
  });

  test('ignores requests and timer loops that started before the action', async () => {
    const { firstLoad } = await openSite({
      '/': `<button>Nothing</button><script>fetch('/hang'); (function runTick() { setTimeout(runTick, 50) })()</script>`,
      '/hang': neverRespond,
    });
    expect(assertLoaded(firstLoad).pending).toBe(true);
    expect(assertLoaded(await clickLabel(firstLoad, 'Nothing')).pending).toBe(false);
  });

  test('reports a failed request that the action started', async () => {
    const { firstLoad, site } = await openSite({
      '/': `<button onclick="fetch('/data')">More</button>`,
      '/data': createStaticRoute('', 'text/plain', 500),
    });
    expect(assertLoaded(await clickLabel(firstLoad, 'More')).failedRequest).toBe(`HTTP 500 from ${site.url('/data')}`);
  });
});

describe('wait action', () => {
  test('returns data that arrives late without a loading indicator', async () => {
    const reply = Promise.withResolvers<string>();
    const { firstLoad } = await openSite({
      '/': `<h1>Prices</h1><p id=out></p><script>${FETCH_DATA_SCRIPT}</script>`,
      '/data': () => reply.promise,
    });
    expect(assertLoaded(firstLoad).pending).toBe(true);
    const waitResult = performAction(firstLoad, { do: 'wait', seconds: 30 });
    reply.resolve('Kettle 49');
    expect(getText(await waitResult)).toContain('Kettle 49');
  });

  test('returns the same view object if nothing is pending', async () => {
    const { firstLoad } = await openSite('<p>Open daily');
    for (let waitCount = 0; waitCount < 3; waitCount++)
      expect(assertLoaded(await performAction(firstLoad, { do: 'wait', seconds: 30 })).view).toBe(
        assertLoaded(firstLoad).view,
      );
  });
});

test('follows a Refresh header like a meta refresh tag', async () => {
  const { firstLoad } = await openSite({
    '/': (_request, response) => response.setHeader('refresh', '1; url=/new').end('<p>Moved'),
    '/new': '<p>Open daily',
  });
  expect(getText(firstLoad)).toBe('Open daily');
});
