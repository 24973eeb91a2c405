import { expect, test } from '@jest/globals';
import { createStaticRoute } from '@trawl/testkit/site';
import { assertLoaded, CHOSEN_BY_AGENT, clickLabel, getText, performAction, useBrowser } from '../helpers.ts';

const { serveSite, createLoader } = useBrowser();
const REPORT = `<p id=out></p><button onclick="report()">Again</button><script>
  report = () => out.textContent = [navigator.language, (49.9).toLocaleString(undefined, { minimumFractionDigits: 2 }), new Date(0).getHours()].join(' ');
  report()</script>`;

test('locale and timezone apply to frames, popups, documents and robots.txt of one job only', async () => {
  const site = await serveSite({
    '/': `${REPORT}<iframe src=/frame></iframe><button onclick="window.open('/frame')">Open</button>`,
    '/frame': REPORT,
    '/prices.csv': createStaticRoute('name,price\npan,4', 'text/csv'),
  });
  const loader = await createLoader(undefined, { locale: 'de-DE', timezone: 'Asia/Tokyo' });
  const firstLoad = await loader.openPage(site.url(), CHOSEN_BY_AGENT);
  expect(getText(firstLoad).match(/de-DE 49,90 9/g)).toHaveLength(2);
  const popup = await clickLabel(firstLoad, 'Open');
  expect(getText(popup)).toContain('de-DE 49,90 9');
  await assertLoaded(firstLoad).tab!.close();
  await loader.openPage(site.url('/prices.csv'), CHOSEN_BY_AGENT);
  expect(getText(await performAction(popup, { do: 'click', text: 'Again' }))).toContain('de-DE 49,90 9');
  expect(site.requests.map(({ path }) => path)).toContain('/robots.txt');
  expect(site.requests.filter(({ headers }) => headers['accept-language'] !== 'de-DE,de;q=0.9')).toEqual([]);

  const otherLoad = await (await createLoader()).openPage(site.url('/frame'), CHOSEN_BY_AGENT);
  expect(getText(otherLoad)).toContain('en-US 49.90');
});
