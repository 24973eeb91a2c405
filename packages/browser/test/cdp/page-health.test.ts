import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { LIMITS } from '@trawl/contract/limits';
import { createRendererActivity } from '../../src/cdp/renderer-activity.ts';
import { respondEndlessly, assertLoaded, CHOSEN_BY_CALLER, getText, useBrowser } from '../helpers.ts';

const { openSite } = useBrowser({ limits: { maxRendererBytes: 1536 * 1024 * 1024 } });
const respondWithCompressionBomb = (_request, response) =>
  response.setHeader('content-encoding', 'gzip').end(gzipSync(`<!--${' '.repeat(LIMITS.pageBytes * 4)}`));

test.each([
  ['never ends', { '/': respondEndlessly('text/html', `<!--${'x'.repeat(65536)}-->`) }, '32 MiB'],
  ['is a compression bomb', { '/': respondWithCompressionBomb }, '32 MiB'],
  [
    'loads a script that never ends',
    { '/': '<script src=/js></script>', '/js': respondEndlessly('text/javascript', ' '.repeat(65536)) },
    '32 MiB',
  ],
  ['has a million nodes', { '/': '<p>x</p>'.repeat(500_000) }, '900,000 nodes'],
  [
    'makes a million nodes',
    { '/': `<div id=all hidden></div><script>all.innerHTML = '<p>x</p>'.repeat(500000)</script>` },
    '900,000 nodes',
  ],
])('rejects a page that %s, and loads the next page', async (_name, routes, limit) => {
  const { firstLoad, site, loader } = await openSite({ ...routes, '/small': '<p>Small' });
  expect(firstLoad).toMatchObject({ reason: 'too_large', message: expect.stringContaining(limit) });
  expect(getText(await loader.openPage(site.url('/small'), CHOSEN_BY_CALLER))).toBe('Small');
});

test('reads all rows of a 50,000-row table', async () => {
  const rows = Array.from({ length: 50_000 }, (_, index) => `<tr><td>Item ${index}<td>${index % 97}`).join('');
  const { firstLoad } = await openSite(`<table><tr><th>Name<th>Price${rows}</table>`);
  const { records } = assertLoaded(firstLoad).view.recordSets[0]!;
  expect([records.length, records.at(-1)?.cells[0]?.text]).toEqual([50_000, 'Item 49999']);
}, 120_000);

test('excludes whitespace nodes from the node limit', async () => {
  const { firstLoad } = await openSite(`<p>Small</p><div hidden>${'<!---->\n'.repeat(LIMITS.pageNodes / 2)}</div>`);
  expect(getText(firstLoad)).toBe('Small');
}, 120_000);

test('a renderer is busy only while its CPU time keeps growing', () => {
  const activity = createRendererActivity();
  const recordSample = (now, cpuTime) =>
    activity.recordSample(
      [
        { id: 1, cpuTime },
        { id: 2, cpuTime: 1 },
      ],
      now,
    );
  for (let second = 0; second <= 60; second++) recordSample(second * 1000, second * 0.02);
  expect(activity.isBusySince(0)).toBe(true);
  recordSample(65_000, 1.21);
  expect(activity.isBusySince(60_000)).toBe(false);
});
