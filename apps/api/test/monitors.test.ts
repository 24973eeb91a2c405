import { describe, expect, test } from '@jest/globals';
import { computeCrawlPageId } from '@trawl/db/crawl-page-id';
import { deleteExpiredJobs } from '@trawl/db/delete-jobs';
import { deleteWorkspace } from '@trawl/db/delete-workspace';
import { deleteExpiredRuns } from '@trawl/db/monitors/delete-monitors';
import { setWorkspaceEnabled } from '@trawl/db/workspaces';
import { getUrlKey } from '@trawl/discovery/urls';
import { createGuard } from '@trawl/egress/guard';
import { compareNextBatch, compareRun } from '../src/monitors/comparison/compare-run.ts';
import { fireTicks } from '../src/monitors/fire-ticks.ts';
import { createRunStarter } from '../src/monitors/run-starter.ts';
import { CRAWL, endJob, expectInvalid, JOB, useApi } from './harness.ts';

const { api, client } = useApi();
const SCHEDULE = { cron: '*/5 * * * *' };

const createMonitor = async (fields = {}) =>
  (await client.post('/monitors', { job: JOB, schedule: SCHEDULE, ...fields }).expect(201)).body;
const readBody = async (path) => (await client.get(path).expect(200)).body;
const startRun = async ({ id }) => (await client.post(`/monitors/${id}/runs`).expect(201)).body;
const listEventTypes = async ({ id }) =>
  (await api.db.event.findMany({ where: { webhookId: id } })).map(({ type }) => type);

async function readRun({ monitor_id: monitorId, id }) {
  const path = `/monitors/${monitorId}/runs/${id}`;
  return { ...(await readBody(path)), changes: (await readBody(`${path}/changes?limit=1000`)).data };
}

async function endJobRun(run, outcome) {
  await endJob(api.db, run.job_id, outcome);
  await compareRun(api.db, run.id);
  return readRun(run);
}
const runJob = async (monitor, outcome) => endJobRun(await startRun(monitor), outcome);

function fireDueTicks(now) {
  const starter = createRunStarter({ ...api, guard: createGuard({ allow: [] }) });
  return fireTicks({ db: api.db, starter, log: { error: ({ err }) => expect(err).toBeUndefined() } }, now);
}

test('a monitor has defaults, starts no run, and replays for its idempotency key', async () => {
  const sendRequest = () =>
    client.post('/monitors', { job: JOB, schedule: SCHEDULE }).set('idempotency-key', 'a').expect(201);
  const { body } = await sendRequest();
  expect(body).toMatchObject({
    job: { ...JOB, reuse_plans: true },
    crawl: null,
    schedule: { ...SCHEDULE, timezone: 'UTC' },
    daily_token_budget: 2_000_000,
    active: true,
    last_run: null,
  });
  expect((await sendRequest()).body).toEqual(body);
  expect((await readBody('/monitors')).data).toEqual([body]);
});

test.each([
  ['body', { crawl: CRAWL }],
  ['body', { job: null }],
  ['schedule.cron', { schedule: { cron: '* * * * *' } }],
  ['schedule.timezone', { schedule: { ...SCHEDULE, timezone: 'Mars/Olympus' } }],
  ['job.suggested_urls[0]', { job: { ...JOB, suggested_urls: ['https://user:secret@shop.example/'] } }],
  ['job.json_schema', { job: { ...JOB, json_schema: { type: 'object', required: 1 } } }],
  ['key', { key: ['skew'], job: { ...JOB, json_schema: { type: 'object', properties: { sku: {} } } } }],
])('an invalid %s is rejected', async (field, fields) => {
  expectInvalid(await client.post('/monitors', { job: JOB, schedule: SCHEDULE, ...fields }), field);
});

test('concurrent schedulers start one run for all missed ticks, and none beside a current run or in a disabled workspace', async () => {
  const monitor = await createMonitor();
  const afterTicks = (tickCount) => new Date(Date.parse(monitor.next_run_at) + tickCount * 300_000);
  const countRuns = () => api.db.monitorRun.count({ where: { monitorId: monitor.id } });
  await fireDueTicks(afterTicks(-0.001));
  expect(await countRuns()).toBe(0);

  await Promise.all([1, 2, 3].map(() => fireDueTicks(afterTicks(20.5))));
  const { last_run: run, next_run_at: nextRunAt } = await readBody(`/monitors/${monitor.id}`);
  expect([run.scheduled_at, nextRunAt]).toEqual([monitor.next_run_at, afterTicks(21).toISOString()]);
  await fireDueTicks(afterTicks(22));
  expect((await client.post(`/monitors/${monitor.id}/runs`).expect(409)).body.code).toBe('RUN_IN_PROGRESS');
  expect((await readBody('/jobs')).data).toMatchObject([{ id: run.job_id, reuse_plans: true }]);

  await endJobRun(run);
  await setWorkspaceEnabled(api.db, client.workspaceId, false);
  await fireDueTicks(afterTicks(23));
  expect(await countRuns()).toBe(1);
  await setWorkspaceEnabled(api.db, client.workspaceId, true);
  await fireDueTicks(afterTicks(23));
  expect(await countRuns()).toBe(2);
});

test('runs past the daily token budget fail, and the tenth failure pauses the monitor', async () => {
  const webhook = await client.createWebhook();
  const monitor = await createMonitor({ daily_token_budget: 1, webhook_id: webhook.id });
  const { job_id: jobId } = await runJob(monitor);
  expect(await readBody(`/jobs/${jobId}`)).toMatchObject({ token_budget: 1 });
  for (let failureCount = 0; failureCount < 10; failureCount++) {
    expect(await readBody(`/monitors/${monitor.id}`)).toMatchObject({ active: true, failure_count: failureCount });
    expect(await startRun(monitor)).toMatchObject({
      status: 'failed',
      job_id: null,
      error: expect.stringContaining('daily_token_budget'),
    });
  }
  expect(await readBody(`/monitors/${monitor.id}`)).toMatchObject({
    active: false,
    next_run_at: null,
    auto_paused_at: expect.any(String),
  });
  expect(await listEventTypes(webhook)).toEqual(Array(10).fill('monitor.failed'));

  await api.db.monitor.update({ where: { id: monitor.id }, data: { spentOn: new Date(0) } });
  const { body } = await client.patch(`/monitors/${monitor.id}`, { active: true }).expect(200);
  expect(body).toMatchObject({ failure_count: 0, auto_paused_at: null, next_run_at: expect.any(String) });
  expect(await runJob(monitor)).toMatchObject({ status: 'succeeded' });
});

test('the last known values outlast a failure and retention, and only a change sends an event', async () => {
  const webhook = await client.createWebhook();
  const monitor = await createMonitor({ webhook_id: webhook.id });
  const buildOutcome = (price) => ({
    result: { price },
    evidence: [{ path: '/price', found: true, url: 'https://shop.example/', quote: `$${price}` }],
  });
  expect(await runJob(monitor, buildOutcome(5))).toMatchObject({ is_baseline: true, change_count: 0 });
  expect(await runJob(monitor, buildOutcome(5))).toMatchObject({ is_baseline: false, change_count: 0 });
  expect(await listEventTypes(webhook)).toEqual([]);
  expect(await runJob(monitor, { error: 'blocked' })).toMatchObject({
    status: 'failed',
    error: 'blocked',
    changes: [],
  });

  const data = { createdAt: new Date(0), completedAt: new Date(0) };
  await api.db.monitorRun.updateMany({ where: { monitorId: monitor.id }, data });
  await api.db.job.updateMany({ where: { monitorId: monitor.id }, data });
  await Promise.all([deleteExpiredRuns(api.db, 1), deleteExpiredJobs(api.db, 1)]);
  expect((await readBody(`/monitors/${monitor.id}/runs`)).data).toEqual([]);

  const { changes } = await runJob(monitor, buildOutcome(6));
  const evidence = { previous: buildOutcome(5).evidence, current: buildOutcome(6).evidence };
  expect(changes).toMatchObject([
    { type: 'changed', url: 'https://shop.example/', path: '/price', previous: 5, current: 6, evidence },
  ]);
  expect(await listEventTypes(webhook)).toEqual(['monitor.changed']);

  await runJob(monitor, buildOutcome(7));
  const historyPath = `/monitors/${monitor.id}/changes?limit=1&value_id=${changes[0].value_id}`;
  const { data: newest, pagination } = await readBody(historyPath);
  expect([...newest, ...(await readBody(`${historyPath}&cursor=${pagination.next_cursor}`)).data]).toMatchObject([
    { current: 7 },
    { current: 6 },
  ]);
});

test('a new question cancels the current run and starts a new baseline, but a new key or timeout does not', async () => {
  const monitor = await createMonitor();
  await runJob(monitor, { result: { rows: [{ a: 'x', b: 1 }] } });
  await client.patch(`/monitors/${monitor.id}`, { key: ['b'], job: { ...JOB, timeout_s: 9 } }).expect(200);
  expect((await runJob(monitor, { result: { rows: [{ a: 'y', b: 1 }] } })).changes).toMatchObject([
    { type: 'changed', key: { b: 1 } },
  ]);

  const run = await startRun(monitor);
  await client.patch(`/monitors/${monitor.id}`, { job: { ...JOB, description: 'The author' } }).expect(200);
  expect([await readRun(run), await readBody(`/jobs/${run.job_id}`)]).toMatchObject([
    { status: 'cancelled' },
    { status: 'cancelled' },
  ]);
  expect(await runJob(monitor, { result: { author: 'z' } })).toMatchObject({ is_baseline: true, changes: [] });
});

test('deleting a monitor or its workspace leaves none of its rows', async () => {
  const monitors = [await createMonitor(), await createMonitor()];
  for (const monitor of monitors) for (const price of [1, 2]) await runJob(monitor, { result: { price } });
  const countRows = ({ id }) =>
    Promise.all(
      [api.db.monitorRun, api.db.monitorChange, api.db.monitorPage].map((table) =>
        table.count({ where: { monitorId: id } }),
      ),
    );
  await client.delete(`/monitors/${monitors[0].id}`).expect(204);
  await client.get(`/monitors/${monitors[0].id}`).expect(404);
  expect(await Promise.all(monitors.map(countRows))).toEqual([
    [0, 0, 0],
    [2, 1, 1],
  ]);
  await deleteWorkspace(api.db, client.workspaceId);
  expect(await countRows(monitors[1])).toEqual([0, 0, 0]);
});

describe('a monitor of a crawl', () => {
  const succeeded = (price, depth = 1) => ({ status: 'succeeded', result: JSON.stringify({ price }), depth });
  const skipped = (reason, method?) => ({ status: 'skipped', reason, method, depth: 1 });
  const FAILED = { status: 'failed', reason: 'http', depth: 1 };
  const buildPage = (title, skus, price = 1) => ({
    status: 'succeeded',
    result: JSON.stringify({ title, rows: [...skus].map((sku) => ({ sku, name: `Part ${sku}`, price })) }),
  });
  const createCrawlMonitor = () => createMonitor({ job: null, crawl: { ...CRAWL, discover: {} } });

  async function storeCrawl(monitor, pages, crawlFields = {}) {
    const run = await startRun(monitor);
    const { crawl_id: crawlId } = run;
    const data = Object.entries(pages).map(([name, page]) => {
      const url = `https://shop.example/${name}`;
      const id = computeCrawlPageId(crawlId, getUrlKey(url));
      return { kind: 'extract', ...page, id, crawlId, url, source: 'discovered' };
    });
    await api.db.crawlPage.createMany({ data });
    await api.db.crawl.update({
      where: { id: crawlId },
      data: { status: 'succeeded', succeededCount: 1, completedAt: new Date(), ...crawlFields },
    });
    return run;
  }

  async function runCrawl(...args) {
    const run = await storeCrawl(...args);
    await compareRun(api.db, run.id);
    return (await readRun(run)).changes.map(({ type, url }) => `${type} ${url.split('/').at(-1)}`).sort();
  }

  test('removes a page only on positive evidence', async () => {
    const monitor = await createCrawlMonitor();
    const names = ['gone', 'declined', 'layout', 'robots', 'down', 'unlisted'];
    const pages = Object.fromEntries(names.map((name) => [name, succeeded(1)]));
    expect(await runCrawl(monitor, { ...pages, deep: succeeded(1, 2), late: FAILED })).toEqual([]);
    const unreadPages = { layout: skipped('no_record', 'plan'), robots: skipped('robots'), down: FAILED };
    const laterPages = { late: succeeded(1), fresh: succeeded(1) };
    const absentPages = { gone: skipped('not_found'), declined: skipped('no_record', 'agent') };
    expect(
      await runCrawl(monitor, { ...unreadPages, ...laterPages, ...absentPages }, { isDiscoveryComplete: false }),
    ).toEqual(['added fresh', 'removed declined', 'removed gone']);
    // `deep` may be linked only from a page that could not be read.
    expect(await runCrawl(monitor, { ...unreadPages, ...laterPages })).toEqual(['removed unlisted']);
    const readPages = { layout: succeeded(1), robots: succeeded(1), down: succeeded(2), gone: succeeded(1) };
    expect(await runCrawl(monitor, { ...readPages, ...laterPages })).toEqual([
      'added gone',
      'changed down',
      'removed deep',
    ]);
  });

  test.each([
    ['sitemap', { status: 'succeeded', reason: 'no_links' }],
    ['scan', skipped('not_found')],
  ])('removes no page while a %s source gives no URLs, until that lasts', async (kind, emptySource) => {
    const monitor = await createCrawlMonitor();
    const pages = { kept: succeeded(1), dead: { kind, ...emptySource } };
    await runCrawl(monitor, { ...pages, a: succeeded(1), b: succeeded(1), source: { kind, status: 'succeeded' } });
    expect(await runCrawl(monitor, { ...pages, a: succeeded(1), source: { kind, status: 'succeeded' } })).toEqual([
      'removed b',
    ]);
    const runOutage = () => runCrawl(monitor, { ...pages, source: { kind, ...emptySource } });
    for (let runCount = 0; runCount < 4; runCount++) expect(await runOutage()).toEqual([]);
    await api.db.monitorRun.updateMany({ where: { monitorId: monitor.id }, data: { createdAt: new Date(0) } });
    expect(await runOutage()).toEqual(['removed a']);
  });

  test('reports nothing for the links of a page that failed or is partial, nor for an outage with status 200', async () => {
    const monitor = await createCrawlMonitor();
    await runCrawl(monitor, { list: FAILED });
    expect(await runCrawl(monitor, { list: succeeded(1), deep: succeeded(1, 2), fresh: succeeded(1) })).toEqual([
      'added fresh',
    ]);
    const partialPages = { list: { ...succeeded(1), pageState: '{"isPartial":true}' }, fresh: succeeded(1) };
    expect([await runCrawl(monitor, partialPages), await runCrawl(monitor, partialPages)]).toEqual([[], []]);
    const declinedPages = { list: skipped('no_record', 'agent'), fresh: skipped('no_record', 'agent') };
    expect(await runCrawl(monitor, declinedPages, { succeededCount: 0, skippedCount: 5 })).toEqual([]);
  });

  test('adds the pages of a sitemap that was denied in the baseline without reporting them', async () => {
    const monitor = await createCrawlMonitor();
    const map = { kind: 'sitemap', status: 'succeeded' };
    await runCrawl(monitor, { a: succeeded(1), map: { ...map, reason: 'no_links', httpStatus: 403 } });
    const pages = { a: succeeded(1), b: succeeded(1, 0), map };
    expect(await runCrawl(monitor, pages)).toEqual([]);
    expect(await runCrawl(monitor, { ...pages, c: succeeded(1, 0) })).toEqual(['added c']);
  });

  test('compares a redirect and its target as one page, whichever is found first', async () => {
    const monitor = await createCrawlMonitor();
    const alias = { kind: 'scan', ...skipped('alias'), finalUrl: 'https://shop.example/old' };
    const duplicate = { ...skipped('duplicate'), error: 'the page is a duplicate of https://shop.example/new' };
    await runCrawl(monitor, { old: succeeded(1), new: alias });
    expect(await runCrawl(monitor, { old: duplicate, new: succeeded(1) })).toEqual([]);
    expect(await runCrawl(monitor, { old: succeeded(2), new: alias })).toEqual(['changed old']);
  });

  test('follows a row to another page of its list, but not to another product', async () => {
    const monitor = await createCrawlMonitor();
    await runCrawl(monitor, {
      1: buildPage('Parts', 'ab'),
      2: buildPage('Parts', 'cd'),
      lamp: buildPage('Lamp', 'sm'),
      desk: buildPage('Desk', 'l'),
    });
    const run = await storeCrawl(monitor, {
      1: buildPage('Parts', 'na'),
      2: buildPage('Parts', 'bc'),
      3: buildPage('Parts', 'd', 2),
      lamp: buildPage('Lamp', 's'),
      desk: buildPage('Desk', 'lm'),
    });
    await compareRun(api.db, run.id);
    const { changes, counts } = await readRun(run);
    expect(changes.map(({ type, url, path, key }) => [type, url.split('/').at(-1), path, key?.sku])).toEqual([
      ['added', '1', '/rows/0', 'n'],
      ['added', '3', '', undefined],
      ['removed', 'lamp', '/rows/1', 'm'],
      ['added', 'desk', '/rows/1', 'm'],
      ['changed', '3', '/rows/0/price', 'd'],
    ]);
    expect(counts).toEqual({ added: 3, removed: 1, changed: 1 });
  });

  describe('with a page of its list that is not read', () => {
    const buildParts = (...pages) =>
      Object.fromEntries(
        pages.map((page, index) => [index + 1, typeof page === 'string' ? buildPage('Parts', page) : page]),
      );
    const PARTIAL = { ...buildPage('Parts', ''), pageState: '{"isPartial":true}' };

    test.each([
      [
        'onto a failed page',
        [
          ['ab', 'cd'],
          ['na', FAILED],
          ['na', FAILED],
          ['na', 'bcd'],
        ],
        [['added 1'], [], []],
      ],
      [
        'off a failed page',
        [
          ['ab', 'cd'],
          ['bc', FAILED],
          ['bc', 'd'],
        ],
        [[], ['removed 1']],
      ],
      [
        'onto a partial page',
        [
          ['ab', 'cd'],
          ['a', PARTIAL],
          ['a', 'bcd'],
        ],
        [[], []],
      ],
      ['onto a new page that fails', [['ab'], ['a', FAILED], ['a', 'b']], [[], ['added 2']]],
      [
        'onto a page that was never read',
        [
          ['ab', FAILED],
          ['a', FAILED],
          ['a', 'bc'],
        ],
        [[], []],
      ],
      [
        'off an undiscovered page',
        [
          ['a', 'b', { ...buildPage('Parts', 'cd'), depth: 2 }],
          ['ac', FAILED],
          ['ac', 'b', 'd'],
        ],
        [[], []],
      ],
      [
        'out of the list while pages fail in turn',
        [
          ['ab', 'c', 'd'],
          ['a', FAILED, 'd'],
          ['a', 'c', FAILED],
        ],
        [[], ['removed 1']],
      ],
      [
        'off a failed page onto an added one',
        [
          ['ab', 'cd'],
          ['na', FAILED, 'd'],
          ['na', 'bc', 'd'],
        ],
        [['added 1', 'added 3'], []],
      ],
      [
        'off a removed page onto a failed one',
        [
          ['ab', 'cd', 'e'],
          ['bc', FAILED, skipped('not_found')],
          ['bc', 'de'],
        ],
        [['removed 3'], ['removed 1']],
      ],
    ])('reports only true changes for a row that moves %s', async (_name, runs, expectedChanges) => {
      const monitor = await createCrawlMonitor();
      const changes = [];
      for (const pages of runs) changes.push(await runCrawl(monitor, buildParts(...pages)));
      expect(changes.slice(1)).toEqual(expectedChanges);
    });

    test('reports a removal from another list at once, and from that list when the failure has lasted', async () => {
      const monitor = await createCrawlMonitor();
      const evidence = [{ path: '/rows/0/sku', found: true, url: 'https://shop.example/1', quote: 'a' }];
      const firstPage = { ...buildPage('Parts', 'ab'), evidence: JSON.stringify(evidence) };
      await runCrawl(monitor, { ...buildParts(firstPage, 'c'), lamp: buildPage('Lamp', 'sm') });
      const pages = { ...buildParts('b', FAILED), lamp: buildPage('Lamp', 's') };
      expect(await runCrawl(monitor, pages)).toEqual(['removed lamp']);
      for (let runCount = 0; runCount < 3; runCount++) expect(await runCrawl(monitor, pages)).toEqual([]);
      await api.db.monitorRun.updateMany({ where: { monitorId: monitor.id }, data: { createdAt: new Date(0) } });
      const run = await storeCrawl(monitor, pages);
      await compareRun(api.db, run.id);
      expect(await readRun(run)).toMatchObject({
        change_count: 1,
        changes: [
          { type: 'removed', key: { sku: 'a' }, evidence: { previous: [{ path: '/rows/1/sku', quote: 'a' }] } },
        ],
      });
    });
  });

  test('reports each change once if its comparison is interrupted and resumed by several processes', async () => {
    const monitor = await createCrawlMonitor();
    const buildPages = (price) =>
      Object.fromEntries(Array.from({ length: 600 }, (_, index) => [index, succeeded(price)]));
    await runCrawl(monitor, buildPages(1));
    const run = await storeCrawl(monitor, buildPages(2));
    while ((await readRun(run)).change_count === 0) await compareNextBatch(api.db, run.id);
    expect(await readRun(run)).toMatchObject({ status: 'running', change_count: 500 });
    await Promise.all([compareRun(api.db, run.id), compareRun(api.db, run.id)]);
    const { status, change_count: changeCount, changes } = await readRun(run);
    expect([status, changeCount, changes.length, new Set(changes.map(({ url }) => url)).size]).toEqual([
      'succeeded',
      600,
      600,
      600,
    ]);
  });
});
