import { expect, test } from '@jest/globals';
import { createStaticRoute } from '@trawl/testkit/site';
import { waitUntil } from '@trawl/testkit/wait-until';
import { assertLoaded, CHOSEN_BY_AGENT, clickLabel, getText, performAction, typeText, useBrowser } from '../helpers.ts';

const { openSite } = useBrowser();
const listWrites = (site) =>
  site.requests.filter(({ method }) => method !== 'GET').map(({ method, path }) => `${method} ${path}`);
const createScript = (source) => createStaticRoute(source, 'text/javascript');
const DELETE_CALL = `fetch('/item', { method: 'DELETE' }).catch(() => fetch('/failed'))`;
const OVERRIDE_FIELDS = '<input type=hidden name=_method value=delete><button>Go</button>';

test.each([
  ['the page', `<button onclick="${DELETE_CALL}">Go</button>`],
  ['a frame', '<iframe src=/frame></iframe>'],
  ['a popup', '<a href=/popup target=_blank>Go</a>'],
  ['a worker', `<script>w = new Worker('/worker.js')</script><button onclick="w.postMessage(1)">Go</button>`],
  ['a shared worker', `<button onclick="new SharedWorker('/call.js')">Go</button>`],
  ['a service worker', `<button onclick="navigator.serviceWorker.register('/call.js')">Go</button>`],
])('refuses a DELETE from %s', async (_name, html) => {
  const { firstLoad, site } = await openSite({
    '/': `<p>Items</p>${html}`,
    '/frame': `<button onclick="${DELETE_CALL}">Go</button>`,
    '/popup': `<p>Popup<script>${DELETE_CALL}</script>`,
    '/worker.js': createScript(`onmessage = () => ${DELETE_CALL}`),
    '/call.js': createScript(DELETE_CALL),
  });
  const clicked = await clickLabel(firstLoad, 'Go');
  await waitUntil(() => site.requests.some(({ path }) => ['/failed', '/item'].includes(path)));
  const waitResult = await performAction(clicked, { do: 'wait', seconds: 0 });
  expect(listWrites(site)).toEqual([]);
  expect(clicked.requests ?? waitResult.requests).toMatchObject([
    { method: 'DELETE', refusalReason: expect.any(String) },
  ]);
});

test('refuses a method override in forms, beacons and blobs', async () => {
  const { firstLoad, site } = await openSite(`<iframe name=inner></iframe>
    <form method=post action=/a>${OVERRIDE_FIELDS.replace('Go', 'Top')}</form>
    <form method=post action=/b target=inner enctype=multipart/form-data>${OVERRIDE_FIELDS.replace('Go', 'Frame')}</form>
    <form method=post action=/c target=_blank>${OVERRIDE_FIELDS.replace('Go', 'Popup')}</form>
    <button onclick="navigator.sendBeacon('/d', '_method=PUT'); fetch('/e', { method: 'POST', body: new Blob(['_method=PUT']) })">Script</button>`);
  expect(await clickLabel(firstLoad, 'Top')).toMatchObject({ reason: 'refused' });
  const requests = [];
  for (const label of ['Frame', 'Popup', 'Script']) requests.push(...(await clickLabel(firstLoad, label)).requests);
  expect(requests.filter(({ refusalReason }) => refusalReason)).toHaveLength(4);
  expect(listWrites(site)).toEqual([]);
});

test('refuses controls by name, also through Enter and by URL', async () => {
  const { firstLoad, site, loader } = await openSite(`<script>write = () => fetch('/write')</script>
    <button onclick="write()" aria-label="Delete row">×</button>
    <form action=/write><input aria-label=Quantity><input type=submit value="Jetzt kaufen"></form>
    <form method=post action=/write><button><b>Send</b></button></form>
    <a href="/write?action=delete&id=3">Delete kettle</a>
    <button onclick="write()">Publish</button>`);
  for (const label of ['Jetzt kaufen', 'Delete kettle'])
    expect(await clickLabel(firstLoad, label)).toMatchObject({ reason: 'refused' });
  for (const text of ['×', 'Send', 'Publish'])
    expect(await performAction(firstLoad, { do: 'click', text })).toMatchObject({ reason: 'refused' });
  expect(await loader.openPage(site.url('/write?action=delete&id=3'), CHOSEN_BY_AGENT)).toMatchObject({
    reason: 'refused',
  });
  expect(await typeText(firstLoad, 'Quantity', '2', true)).toMatchObject({ reason: 'refused' });
  expect(site.requests.filter(({ path }) => path.startsWith('/write'))).toEqual([]);
});

test('follows a link whose name starts with a verb, but lets it send no POST', async () => {
  const { firstLoad, site } = await openSite({
    '/': `<a href=/help onclick="fetch('/x', { method: 'POST' }); return false">Delete photo</a> <a href=/homes>Buy</a>`,
    '/homes': `<script>fetch('/list', { method: 'POST' }).then((r) => r.text()).then((t) => document.write(t))</script>`,
    '/list': 'Three homes',
  });
  await clickLabel(firstLoad, 'Delete photo');
  expect(getText(await clickLabel(firstLoad, 'Buy'))).toBe('Three homes');
  expect(listWrites(site)).toEqual(['POST /list']);
});

test('refuses a POST with a typed message, also after back, and allows the search form beside it', async () => {
  const { firstLoad, site } = await openSite({
    '/': `<form method=post action=/contact><textarea name=t aria-label=Text></textarea><button>Continue</button></form>
      <input type=email id=address aria-label=Address>
      <button onclick="fetch('/join', { method: 'POST', body: JSON.stringify([address.value]) })">Join</button>
      <form method=post action=/find><input name=q aria-label=Buscar><button>Enviar</button></form>`,
    '/find': 'Found',
  });
  await typeText(firstLoad, 'Text', 'Hello there');
  await typeText(firstLoad, 'Address', 'ann+1@example.com');
  expect(await clickLabel(firstLoad, 'Continue')).toMatchObject({ reason: 'refused' });
  await clickLabel(firstLoad, 'Join');
  const searchResult = await typeText(firstLoad, 'Buscar', 'pan', true);
  expect(searchResult.requests).toEqual([{ method: 'POST', url: site.url('/find'), count: 1 }]);
  const restored = await performAction(searchResult, { do: 'back' });
  await clickLabel(restored, 'Continue');
  expect(listWrites(site)).not.toContain('POST /join');
  expect(getText(restored)).toContain('Hello there');
  expect(listWrites(site)).toEqual(['POST /find']);
});

test('never accepts a dialog that confirms a deletion, and back does not repeat a confirmed POST', async () => {
  const { firstLoad, site } = await openSite({
    '/': `<form method=post action=/a onsubmit="return confirm('Really delete it?')"><button>One</button></form>
      <form method=post action=/b onsubmit="return confirm('Sure?')"><button>Two</button></form>`,
    '/b': (_request, response) => response.setHeader('cache-control', 'no-store').end('<a href=/c>Three</a>'),
    '/c': 'End',
  });
  const clickAccepting = (text) => performAction(firstLoad, { do: 'click', text, acceptsConfirm: true });
  expect(assertLoaded(await clickAccepting('One')).notices).toEqual([expect.stringMatching(/dismissed.*only reads/)]);
  const lastLoad = await clickLabel(await clickAccepting('Two'), 'Three');
  expect(await performAction(lastLoad, { do: 'back' })).toMatchObject({ reason: 'refused' });
  expect(listWrites(site)).toEqual(['POST /b']);
});
