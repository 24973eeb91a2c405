import { readdirSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { LIMITS } from '@trawl/contract/limits';
import { getChromiumTempDirectory, recordLaunches } from '@trawl/testkit/chromium-processes';
import { buildPdf } from '@trawl/testkit/pdf';
import { createRedirectRoute, createStaticRoute } from '@trawl/testkit/site';
import { performAction, clickLabel, respondEndlessly, assertLoaded, getText, useBrowser } from '../helpers.ts';

const { log, pids } = recordLaunches();
const { openSite } = useBrowser({ log });

const PDF = buildPdf('BT /F 12 Tf 20 100 Td (Kettle 49) Tj ET');

const respondWithAttachment = (body: string, contentType: string, filename: string) => (_request, response) =>
  response
    .writeHead(200, { 'content-type': contentType, 'content-disposition': `attachment; filename="${filename}"` })
    .end(body);

test.each([
  ['application/json', '{"name":"Kettle"}'],
  ['text/csv', 'name,price\nKettle,49\nPan,20\n'],
  ['application/xml', '<?xml version="1.0"?><item><name>Kettle</name></item>'],
  ['text/plain', 'Kettle'],
  ['application/pdf', PDF],
])('loads %s as a document without a tab', async (contentType, body) => {
  const { firstLoad, loader } = await openSite({ '/': createStaticRoute(body, contentType) });
  expect(assertLoaded(firstLoad)).toMatchObject({
    status: 200,
    tab: null,
    view: { text: expect.stringContaining('Kettle') },
  });
  expect(loader.pagesLoaded).toBe(1);
});

test('loads an attachment behind an extensionless redirect without writing a file', async () => {
  const { firstLoad, site } = await openSite({
    '/': createRedirectRoute('/get'),
    '/get': respondWithAttachment(PDF, 'application/octet-stream', 'prices.pdf'),
  });
  expect(assertLoaded(firstLoad).view).toMatchObject({
    url: site.url('/get'),
    text: expect.stringContaining('Kettle 49'),
  });
  expect(
    readdirSync(getChromiumTempDirectory(pids[0]!), { recursive: true }).filter((name) =>
      /prices|download/i.test(String(name)),
    ),
  ).toEqual([]);
});

test.each([
  ['Latin-1', 'café crème', 'latin1'],
  ['UTF-8 in many chunks', '価格é'.repeat(400_000), 'utf8'],
] as const)('downloads a document with Content-Length unchanged in one request: %s', async (_name, text, encoding) => {
  const { firstLoad, site } = await openSite({
    '/': (_request, response) =>
      response.setHeader('content-type', `text/plain; charset=${encoding}`).end(Buffer.from(text, encoding)),
  });
  expect(getText(firstLoad) === text).toBe(true);
  expect(site.requests).toHaveLength(1);
});

test('loads a single-use URL', async () => {
  let requestCount = 0;
  const { firstLoad } = await openSite({
    '/': (_request, response) =>
      response.writeHead(requestCount++ ? 410 : 200, { 'content-type': 'text/plain' }).end(`Copy ${requestCount}`),
  });
  expect(getText(firstLoad)).toBe('Copy 1');
});

test.each([
  ['a link', '<a href=/file>Get</a>'],
  ['a link that asks to be saved', '<a href=/file download>Get</a>'],
  ['a link to a new tab', '<a href=/file target=_blank>Get</a>'],
  ['a form', '<form method=post action=/file><button>Get</button></form>'],
  [
    'a script',
    `<button onclick="Object.assign(document.createElement('a'), { href: '/file', download: 'x' }).click()">Get</button>`,
  ],
])("downloads a document via %s with the job's cookies, and keeps the tab usable", async (_name, html) => {
  const { firstLoad } = await openSite({
    '/': (_request, response) => response.setHeader('set-cookie', 'visitor=ann; HttpOnly').end(html),
    '/file': (request, response) =>
      respondWithAttachment(`For ${request.headers.cookie}`, 'text/plain', 'a.txt')(request, response),
  });
  expect(assertLoaded(await clickLabel(firstLoad, 'Get'))).toMatchObject({
    tab: null,
    view: { text: 'For visitor=ann' },
  });
  expect(getText(await performAction(firstLoad, { do: 'wait' }))).toContain('Get');
});

test.each([
  [
    'with no type',
    (_request, response) => (response.removeHeader('content-type'), response.end('<!doctype html><b>Kettle</b>')),
  ],
  ['as an attachment', respondWithAttachment('<html><b>Kettle</b>', 'text/html', 'a.html')],
])('renders HTML sent %s as a page', async (_name, route) => {
  const { firstLoad } = await openSite({ '/': route });
  expect(assertLoaded(firstLoad)).toMatchObject({ tab: expect.anything(), view: { text: 'Kettle' } });
});

test('returns the current page if it navigates to an unsupported download', async () => {
  const { firstLoad } = await openSite({
    '/': `<p>Version 3</p><script>onload = () => (location = '/film')</script>`,
    '/film': respondEndlessly('video/mp4', 'x'.repeat(65536)),
  });
  expect(assertLoaded(firstLoad)).toMatchObject({
    view: { text: 'Version 3' },
    notices: [expect.stringContaining('media file')],
  });
});

test.each([
  ['text/csv', {}, { reason: 'network' }],
  ['text/csv', { 'content-length': 9999 }, { reason: 'network' }],
  ['text/html', {}, { isPartial: true }],
])('detects a truncated %s response with headers %j', async (contentType, headers, outcome) => {
  const { firstLoad } = await openSite({
    '/': (_request, response) => {
      response.writeHead(200, { 'content-type': contentType, ...headers });
      response.write('name,price\nKettle,49\n'.repeat(100), () => response.socket?.end());
    },
  });
  expect(firstLoad).toMatchObject(outcome);
});

test.each([
  [
    'declared',
    (_request, response) =>
      void response
        .writeHead(200, { 'content-type': 'application/pdf', 'content-length': LIMITS.documentBytes + 1 })
        .write('%PDF'),
  ],
  ['endless', respondEndlessly('text/plain', 'x'.repeat(65536))],
  [
    'compressed',
    (_request, response) =>
      response
        .writeHead(200, { 'content-type': 'application/json', 'content-encoding': 'gzip' })
        .end(gzipSync(Buffer.alloc(LIMITS.documentBytes * 4, ' '))),
  ],
])('rejects a document over the size limit: %s', async (_name, route) => {
  expect((await openSite({ '/': route })).firstLoad).toMatchObject({
    reason: 'too_large',
    message: expect.stringContaining('25 MiB'),
  });
});

test('includes the next page URL from the Link header in the view', async () => {
  const link = ['<?page=2>; rel="next"', '<?page=9>; rel="last"'];
  const { firstLoad, site } = await openSite({
    '/': (_request, response) => response.writeHead(200, { 'content-type': 'application/json', link }).end('[1]'),
  });
  expect(getText(firstLoad)).toContain(`Link.next: ${site.url('/?page=2')}[L1]`);
  expect(assertLoaded(firstLoad).view.data.labelledValues).toContainEqual({
    label: 'Link.next',
    value: site.url('/?page=2'),
  });
});

test.each([
  ['a document', `location = '/prices'`, 'Kettle 49'],
  ['nowhere', 'stop()', 'Before'],
])(
  'does not wait for the parse timeout after a script navigates to %s during parsing',
  async (_name, script, text) => {
    const { firstLoad } = await openSite({
      '/': `<p>Before</p><script>${script}</script>`,
      '/prices': createStaticRoute('Kettle 49', 'text/plain'),
    });
    expect(getText(firstLoad)).toBe(text);
    // The test timeout is below `PARSE_TIMEOUT_MS` (30 s).
  },
  25_000,
);

test.each([
  ['UTF-8', Buffer.from('<p>Café Zürich, £5')],
  ['Windows-1252', Buffer.from('<p>Café Zürich, £5', 'latin1')],
])('decodes a %s page that declares no encoding', async (_name, bytes) => {
  expect(getText((await openSite({ '/': createStaticRoute(bytes, 'text/html') })).firstLoad)).toBe('Café Zürich, £5');
});
