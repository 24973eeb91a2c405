import { describe, expect, test } from '@jest/globals';
import { createStaticRoute } from '@trawl/testkit/site';
import { performAction, clickLabel, assertLoaded, getText, useBrowser } from './helpers.ts';

const { serveSite, openSite } = useBrowser();

describe('click action', () => {
  test('dispatches trusted events', async () => {
    const { firstLoad } = await openSite(
      `<div style="height:3000px"></div><button onpointerdown="out.textContent = 'Hours 9-17 ' + event.isTrusted">Accept</button><p id=out>`,
    );
    expect(getText(await clickLabel(firstLoad, 'Accept'))).toContain('Hours 9-17 true');
  });

  test('reaches the far corner of the viewport, which is also the size of the window', async () => {
    const { firstLoad } = await openSite(`<p id=out></p><button style="position:fixed;right:0;bottom:0"
      onclick="out.append([event.isTrusted, innerWidth, innerHeight, outerWidth, outerHeight])">Help</button>`);
    expect(getText(await clickLabel(firstLoad, 'Help'))).toContain('true,1280,900,1280,900');
  });

  test('targets an element covered by an overlay, not the overlay', async () => {
    const { firstLoad } = await openSite(`<button onclick="out.append('expected')">More</button><p id=out></p>
      <div style="position:fixed;inset:0" onclick="out.append('banner')"></div>`);
    expect(getText(await clickLabel(firstLoad, 'More'))).toMatch(/^(?!.*banner).*expected/s);
  });

  test('opens a covered menu that listens for pointerdown', async () => {
    const { firstLoad } = await openSite(`<button onpointerdown="out.append('Euro')">Currency</button><p id=out></p>
      <div style="position:fixed;inset:0"></div>`);
    expect(getText(await clickLabel(firstLoad, 'Currency'))).toContain('Euro');
  });

  test('finds the target of a delegated listener by its text', async () => {
    const { firstLoad } =
      await openSite(`<h2>Yearly</h2><p style="cursor:pointer"><b>Yearly</b></p><p>Twin<p>Twin<p id=out></p>
      <label>Pick <input type=file hidden></label>
      <script>document.onclick = ({ target }) => out.append('Hit ' + target.localName)</script>`);
    expect(getText(await performAction(firstLoad, { do: 'click', text: 'yearly' }))).toContain('Hit b');
    expect(await performAction(firstLoad, { do: 'click', text: 'Twin' })).toMatchObject({
      message: expect.stringMatching(/^2 /),
    });
    expect(await performAction(firstLoad, { do: 'click', text: 'Pick' })).toMatchObject({ reason: 'refused' });
  });

  test('on a subframe link loads documents, applies robots.txt and navigates the frame', async () => {
    const { firstLoad, site } = await openSite({
      '/': '<h1>Top</h1><iframe src=/frame></iframe>',
      '/frame': '<a href=/fares>Fares</a> <a href=/private>Staff</a> <a href=/two>Next</a>',
      '/fares': createStaticRoute('to,fare\nHull,4', 'text/csv'),
      '/robots.txt': createStaticRoute('User-agent: *\nDisallow: /private', 'text/plain'),
      '/two': '<p>Second',
    });
    expect(getText(await clickLabel(firstLoad, 'Fares'))).toContain('Hull | 4');
    expect(await clickLabel(firstLoad, 'Staff')).toMatchObject({ reason: 'robots' });
    expect(getText(await clickLabel(firstLoad, 'Next'))).toBe('# Top\nSecond');
    expect(site.requests.map(({ path }) => path)).not.toContain('/private');
  });

  test('works inside a closed shadow root and a cross-site frame', async () => {
    const button = `<button onclick="this.textContent = 'Pressed ' + event.isTrusted">Press</button>`;
    const otherSite = await serveSite({ '/': button });
    const pageWithFrame = await openSite(
      `<div style="height:2000px">Top</div><iframe src="${otherSite.url()}"></iframe>`,
    );
    const shadowed = await openSite(`<div><template shadowrootmode=closed>${button}</template></div>`);
    expect(getText(await clickLabel(pageWithFrame.firstLoad, 'Press'))).toContain('Pressed true');
    expect(getText(await clickLabel(shadowed.firstLoad, 'Press'))).toContain('Pressed true');
  });

  test('follows a link, and back restores the previous page', async () => {
    const { firstLoad, loader } = await openSite({ '/': '<a href=/two>Next</a>', '/two': '<p>Second' });
    const secondLoad = await clickLabel(firstLoad, 'Next');
    expect([getText(secondLoad), loader.pagesLoaded]).toEqual(['Second', 2]);
    expect(await clickLabel(firstLoad, 'Next')).toMatchObject({ reason: 'gone' });
    expect(getText(await performAction(secondLoad, { do: 'back' }))).toContain('Next');
  });

  test('follows a fragment link, and back restores the previous fragment', async () => {
    const { firstLoad } = await openSite(
      `<a href=#two>Next</a><p id=out></p><script>onhashchange = () => (out.textContent = 'At ' + (location.hash || 'start'))</script>`,
    );
    expect(getText(await clickLabel(firstLoad, 'Next'))).toContain('At #two');
    expect(getText(await performAction(firstLoad, { do: 'back' }))).toContain('At start');
  });

  test('fails on a link whose connection is reset, and back restores the page', async () => {
    const { firstLoad, site } = await openSite({
      '/': '<a href=/dead>Dead</a>',
      '/dead': (request) => void request.socket.destroy(),
    });
    expect(await clickLabel(firstLoad, 'Dead')).toMatchObject({ reason: 'network', url: site.url('/dead') });
    expect(getText(await performAction(firstLoad, { do: 'back' }))).toContain('Dead');
  });

  test('fails with reason "gone" on a removed element', async () => {
    const { firstLoad } = await openSite('<button onclick="this.remove()">Once</button>Text');
    await clickLabel(firstLoad, 'Once');
    expect(await clickLabel(firstLoad, 'Once')).toMatchObject({ reason: 'gone' });
  });

  test.each([
    ['a link', '<a href=/two target=_blank>Open</a>'],
    ['a script', `<button onclick="window.open('/two')">Open</button>`],
    [
      'a script that fills it later',
      `<button onclick="const tab = window.open(); setTimeout(() => (tab.location = '/two'), 100)">Open</button>`,
    ],
    ['a form', '<form method=post action=/two target=_blank><button>Open</button></form>'],
  ])('switches to a popup opened by %s, and back returns to the opener', async (_name, html) => {
    const { firstLoad, site } = await openSite({ '/': html, '/two': '<p>Second' });
    const secondLoad = await clickLabel(firstLoad, 'Open');
    expect(getText(secondLoad)).toBe('Second');
    expect(site.requests.find(({ path }) => path === '/two')?.headers['user-agent']).toContain('Trawl/');
    expect(getText(await performAction(secondLoad, { do: 'back' }))).toContain('Open');
  });

  test('allows back from a popup whose opener is closed', async () => {
    const { firstLoad } = await openSite({ '/': '<a href=/two target=_blank>Open</a>', '/two': '<p>Second' });
    const secondLoad = await clickLabel(firstLoad, 'Open');
    await assertLoaded(firstLoad).tab!.close();
    expect(getText(await performAction(secondLoad, { do: 'back' }))).toContain('Open');
  });

  test('accepts an alert, and a confirm dialog only on request', async () => {
    const { firstLoad } = await openSite(
      `<script>alert('Welcome')</script><button onclick="if (confirm('Sure?')) this.textContent = 'Shown'">Show</button>`,
    );
    expect(assertLoaded(firstLoad).notices).toEqual([expect.stringContaining('Welcome')]);
    const dismissed = assertLoaded(await clickLabel(firstLoad, 'Show'));
    expect(dismissed.notices).toEqual([expect.stringMatching(/dismissed: "Sure\?".*"accept": true/)]);
    expect(dismissed.view.text).not.toContain('Shown');
    const secondLoad = await performAction(firstLoad, { do: 'click', text: 'Show', acceptsConfirm: true });
    expect(assertLoaded(secondLoad)).toMatchObject({
      notices: [expect.stringContaining('Sure?')],
      view: { text: expect.stringContaining('Shown') },
    });
  });
});
