import { once } from 'node:events';
import { expect, test } from '@jest/globals';
import { allowedHosts, createRedirectRoute } from '@trawl/testkit/site';
import { waitUntil } from '@trawl/testkit/wait-until';
import { WebSocketServer } from 'ws';
import { CHOSEN_BY_AGENT, clickLabel, performAction, typeText, useBrowser } from '../helpers.ts';

const { openSite } = useBrowser();
const listPosts = (site) => site.requests.filter(({ method }) => method !== 'GET').map(({ path }) => path);
const buildPost = (path, body = '""') =>
  `fetch('${path}', { method: 'POST', body: ${body} })`.replaceAll('"', '&quot;');

test('consent, a GraphQL search, a filter chip and a postback pager beside an email field all work', async () => {
  const query = `JSON.stringify({ query: 'query Find($q: String) { items(q: $q, deleted: false) { id } }', variables: { q: term.value } })`;
  const { firstLoad, site } = await openSite({
    '/': `<button onclick="${buildPost('/consent')}">Accept all &amp; continue</button>
      <input id=term placeholder="Search by name or email" onchange="${buildPost('/graphql', query)}">
      <div class=active-filters><button aria-label="Remove Red" onclick="${buildPost('/facets')}">×</button></div>
      <form id=aspnetForm method=post action=/list.aspx>
        <input type=hidden name=__EVENTTARGET value=grid><input type=hidden name=__VIEWSTATE value="/wEP+delete=">
        <input type=email name=newsletter><textarea name=feedback></textarea><input type=submit value=Send>
        <a href="javascript:aspnetForm.submit()">Next page</a>
      </form>`,
    '/list.aspx': 'Second page',
  });
  await clickLabel(firstLoad, 'Accept all');
  await typeText(firstLoad, 'Search by name', 'ann@example.com', true);
  await performAction(firstLoad, { do: 'click', text: '×' });
  expect(await clickLabel(firstLoad, 'Next page')).toMatchObject({ view: { text: 'Second page' } });
  expect(listPosts(site)).toEqual(['/consent', '/graphql', '/facets', '/list.aspx']);
});

test('row deletions, a purchase and a contact form send nothing', async () => {
  const { firstLoad, site } = await openSite(`
    <p class=filterable-list><button onclick="${buildPost('/a')}">Remove</button></p>
    <p><button onclick="${buildPost('/b')}">Delete water filter</button></p>
    <p><a href="#" onclick="${buildPost('/c')}">Confirm &amp; pay</a></p>
    <form method=post action=/d><label>About your research <textarea name=about></textarea></label><button>Submit</button></form>`);
  await typeText(firstLoad, 'About your research', 'Hello');
  for (const text of ['Remove', 'Delete water filter', 'Confirm & pay', 'Submit']) {
    const { reason, requests } = await performAction(firstLoad, { do: 'click', text });
    expect([text, reason === 'refused' || Boolean(requests?.[0].refusalReason)]).toEqual([text, true]);
  }
  expect(listPosts(site)).toEqual([]);
});

test('a consent button may send PUT, but not DELETE, and other buttons may send neither', async () => {
  const buildButton = (label, method, path) =>
    `<button onclick="fetch('${path}', { method: '${method}' })">${label}</button>`;
  const { firstLoad, site } = await openSite(`
    <div><p>This site uses cookies.</p><div>${buildButton('Agree', 'PUT', '/a')} ${buildButton('Reject', 'DELETE', '/b')}</div></div>
    <div>Chocolate cookies for two ${buildButton('Save', 'PUT', '/c')}</div>
    <div>Ann invites you to her team ${buildButton('Accept', 'PUT', '/d')}</div>`);
  for (const label of ['Agree', 'Reject', 'Save', 'Accept']) await clickLabel(firstLoad, label);
  expect(listPosts(site)).toEqual(['/a']);
});

test('a URL that names a deletion is not requested by a link, a script, a redirect or open', async () => {
  const { firstLoad, site, loader } = await openSite({
    '/': `<a href=/items/7/delete>Details</a> <button onclick="fetch('/items/8/delete')">More</button>`,
    '/short': createRedirectRoute('/items/9/delete'),
  });
  expect(await clickLabel(firstLoad, 'Details')).toMatchObject({ reason: 'refused' });
  expect((await clickLabel(firstLoad, 'More')).requests).toMatchObject([{ refusalReason: 'it names a deletion' }]);
  for (const path of ['/short', '/items/10/delete'])
    expect(await loader.openPage(site.url(path), CHOSEN_BY_AGENT)).toMatchObject({ reason: 'refused' });
  expect(site.requests.filter(({ path }) => path.includes('delete'))).toEqual([]);
});

test('the WebSocket messages of an action are checked and reported', async () => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  const messages = [];
  server.on('connection', (socket) => {
    socket.send('Ready');
    socket.on('message', (data) => socket.send(`Reply ${messages.push(String(data))}`));
  });
  await once(server, 'listening');
  const host = `127.0.0.1:${server.address().port}`;
  allowedHosts.add(host);
  try {
    const { firstLoad } = await openSite(`<p id=out></p><textarea id=note aria-label=Note></textarea>
      <script>socket = new WebSocket('ws://${host}/live?token=1'); socket.onmessage = ({ data }) => out.append(data)</script>
      <button onclick="socket.send(JSON.stringify({ type: 'delete', id: 7 }))">One</button>
      <button onclick="socket.send(new TextEncoder().encode(note.value))">Two</button>
      <button onclick="socket.send('page 2')">Three</button>`);
    await typeText(firstLoad, 'Note', 'Hello there');
    const requests = [];
    for (const label of ['One', 'Two', 'Three']) requests.push(...(await clickLabel(firstLoad, label)).requests);
    expect(requests).toEqual(
      [expect.stringMatching(/deletion/), expect.stringMatching(/typed/), undefined].map((refusalReason) => ({
        method: 'WebSocket',
        url: `ws://${host}/live`,
        count: 1,
        refusalReason,
      })),
    );
    await waitUntil(() => messages.length > 0);
    expect(messages).toEqual(['page 2']);
  } finally {
    allowedHosts.delete(host);
    server.close();
  }
});
