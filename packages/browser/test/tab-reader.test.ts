import { describe, expect, test } from '@jest/globals';
import { buildPdf } from '@trawl/testkit/pdf';
import { createStaticRoute } from '@trawl/testkit/site';
import { assertLoaded, getText, useBrowser } from './helpers.ts';

const { openSite } = useBrowser();

describe('block detection', () => {
  test.each([403, 200])('reports a bot check with HTTP %i as blocked', async (status) => {
    const { firstLoad } = await openSite({
      '/': createStaticRoute('<h1>Checking your browser before accessing the shop</h1>', 'text/html', status),
    });
    expect(firstLoad).toMatchObject({ reason: 'blocked', status, message: expect.stringContaining(`HTTP ${status}`) });
  });

  test('quotes an error page without element ids or advice for the model', async () => {
    const { firstLoad } = await openSite({
      '/': createStaticRoute('<h1>Lost?</h1><p>Back to the <a href="/home">Start</a>', 'text/html', 404),
    });
    expect(firstLoad.message).toBe('The site answered HTTP 404 Not Found. It says: "Lost? Back to the Start"');
  });

  test('does not block an article that quotes a bot check', async () => {
    const article = Array.from(
      { length: 60 },
      (_, index) => `<p>Paragraph ${index} explains one more detail of it.`,
    ).join('');
    expect((await openSite(`<h1>Why sites say "Checking your browser"</h1>${article}`)).firstLoad.kind).toBe('read');
  });

  test('does not block a short page whose contact form has a captcha', async () => {
    const form = '<input name=name><input name=email><label><input type=checkbox>Confirm you are not a robot</label>';
    expect(getText((await openSite(`<p>Ring 0113 496 0123</p>${form}`)).firstLoad)).toContain('0113 496 0123');
  });

  test('reports a login form and HTTP 401', async () => {
    const form = await openSite('<h1>Sign in</h1><input name=user><input type=password>');
    const basic = await openSite({
      '/': (_request, response) => response.writeHead(401, { 'www-authenticate': 'Basic realm="x"' }).end('No'),
    });
    expect(assertLoaded(form.firstLoad).notices).toEqual([expect.stringContaining('asks for a login')]);
    expect(basic.firstLoad).toMatchObject({ reason: 'blocked', status: 401 });
  });

  test.each([
    [404, '<p>No such kettle', 'text/html'],
    [500, '', 'text/html'],
    [400, '{"error":"No such kettle"}', 'application/json'],
  ])('reports HTTP %i as an HTTP error, not a block', async (status, body, contentType) => {
    const { firstLoad } = await openSite({ '/': createStaticRoute(body, contentType, status) });
    expect(firstLoad).toMatchObject({
      reason: 'http',
      status,
      message: expect.stringContaining(body ? 'No such kettle' : '500'),
    });
  });
});

test.each([
  ['JSON', '[{"name":"<b>Zoë</b>"},{"name":"Bob"}]', '[R1 2 records: name]\n<b>Zoë</b>'],
  ['a PDF', buildPdf('BT /F 12 Tf 50 700 Td (Day ticket) Tj ET'), '# PDF page 1 of 1\nDay ticket'],
])('%s that is served as text/html is read as a document', async (_name, body, expectedText) => {
  expect(getText((await openSite({ '/': createStaticRoute(body, 'text/html') })).firstLoad)).toContain(expectedText);
});
