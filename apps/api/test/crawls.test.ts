import { describe, expect, test } from '@jest/globals';
import { LIMITS } from '@trawl/contract/limits';
import { deleteExpiredCrawls, purgeDeletedCrawl } from '@trawl/db/delete-crawls';
import { deleteWorkspace } from '@trawl/db/delete-workspace';
import { listDailyUsage } from '@trawl/db/usage';
import { getDateSecondsAgo } from '@trawl/testkit/store';
import { waitUntil } from '@trawl/testkit/wait-until';
import { CRAWL, expectInvalid, useApi } from './harness.ts';

const { api, client } = useApi();

const buildUrls = (count, suffix = '') => Array.from({ length: count }, (_, i) => `https://shop.example/${i}${suffix}`);
const countPages = (crawlId) => api.db.crawlPage.count({ where: { crawlId } });
const endCrawl = (id, data = {}) =>
  api.db.crawl.update({ where: { id }, data: { status: 'succeeded', completedAt: new Date(), ...data } });

/** Creates a crawl whose pages have the columns in `outcomes`, and returns its id. */
async function createCrawlWithPages(outcomes, fields = {}) {
  const urls = buildUrls(outcomes.length);
  const { id } = await client.createCrawl({ urls, ...fields });
  for (const [index, { result, ...columns }] of outcomes.entries()) {
    const data = { status: 'succeeded', result: JSON.stringify(result), ...columns };
    await api.db.crawlPage.updateMany({ where: { crawlId: id, url: urls[index] }, data });
  }
  return id;
}

async function listResponses(path) {
  const responses = [];
  for (let cursor = ''; cursor !== null;) {
    const { body } = await client.get(`${path}&cursor=${cursor}`).expect(200);
    responses.push(body.data);
    cursor = body.pagination.next_cursor;
  }
  return responses;
}

const readExport = async (id, query) => (await client.fetch(`/crawls/${id}/export?${query}`)).text();

describe('creation', () => {
  test('applies the defaults, and the response equals the stored crawl', async () => {
    const crawl = await client.createCrawl({ discover: { exclude: ['/cart/**'] }, metadata: { team: 'a' } });
    expect(crawl).toMatchObject({
      status: 'queued',
      max_pages: 10_000,
      reuse_plans: true,
      counts: { pending: 1, succeeded: 0, skipped: 0, failed: 0 },
      discover: { sitemaps: true, links: true, include: [], exclude: ['/cart/**'], max_depth: null },
    });
    await client.get(`/crawls/${crawl.id}`).expect(200, crawl);
  });

  test('accepts 10,000 URLs in a body above the limit for jobs, once per idempotency key', async () => {
    const body = { ...CRAWL, urls: buildUrls(LIMITS.crawlUrls, `-${'x'.repeat(100)}`) };
    const sendCreate = () => client.post('/crawls', body).set('Idempotency-Key', 'a').expect(201);
    const [first, second] = await Promise.all([sendCreate(), sendCreate()]);
    expect(second.body).toEqual(first.body);
    expect(await api.db.crawlPage.count({ where: { crawl: { workspaceId: client.workspaceId } } })).toBe(10_000);
  });

  test('lists neither duplicate URLs nor those past max_pages', async () => {
    const [first, second, third] = buildUrls(3);
    const { id, ...crawl } = await client.createCrawl({ urls: [first, first, second, third], max_pages: 2 });
    expect(crawl).toMatchObject({ counts: { pending: 2 }, stop_reason: null });
    expect((await client.get(`/crawls/${id}/pages`)).body.data.map(({ url }) => url)).toEqual([first, second]);
    expect(await api.db.crawl.findUnique({ where: { id } })).toMatchObject({ overflowCount: 1 });
  });

  test('merges the spellings of a URL only with discovery', async () => {
    const urls = ['https://shop.example/a', 'https://www.shop.example/a/'];
    expect((await client.createCrawl({ urls })).counts.pending).toBe(2);
    expect((await client.createCrawl({ urls, discover: {} })).counts.pending).toBe(1);
  });

  test('accepts a crawl whose only pages will come from sitemaps', async () => {
    const { id } = await client.createCrawl({ discover: { links: false, include: ['/items/*'] } });
    expect((await client.get(`/crawls/${id}`).expect(200)).body.counts.pending).toBe(0);
  });

  test.each([
    ['urls', { urls: [] }, /at least 1 item/],
    ['urls', { urls: buildUrls(10_001) }, /at most 10,?000 items/],
    ['urls[1]', { urls: ['https://a.example', 'ftp://a.example'] }, /http or https/],
    ['urls[0]', { urls: ['https://user:secret@a.example'] }, /password/],
    ['discover', { discover: { exlude: ['/a'] } }, /exlude/],
    ['discover', { discover: true }, /object/],
    ['discover.include[0]', { discover: { include: ['/docs/.*'] } }, /regular expression/],
    ['discover.exclude[0]', { discover: { exclude: ['*?sort=*'] } }, /query/],
    ['discover.exclude[0]', { discover: { exclude: ['/{a,b'] } }, /not closed/],
    ['discover', { discover: { sitemaps: false, exclude: ['/**'] } }, /none of urls/],
    ['max_pages', { max_pages: 1_000_001 }, /must be at most 1,?000,?000/],
    ['json_schema', { json_schema: { type: 'object', required: 'name' } }, /not a valid JSON Schema.*required/],
  ])('rejects an invalid %s', async (field, fields, message) => {
    expectInvalid(await client.post('/crawls', { ...CRAWL, ...fields }), field, message);
  });
});

test('crawls are listed newest first and filtered by status', async () => {
  const ids = [];
  for (let index = 0; index < 3; index++) ids.unshift((await client.createCrawl()).id);
  await client.post(`/crawls/${ids[1]}/cancel`).expect(200);
  await client.post(`/crawls/${ids[1]}/cancel`).expect(409, /JOB_ALREADY_TERMINAL/);
  expect((await listResponses('/crawls?limit=2')).flat().map(({ id }) => id)).toEqual(ids);
  expect(await listResponses('/crawls?status=cancelled')).toMatchObject([[{ id: ids[1] }]]);
});

test('a long poll outlasts the fallback poll and returns when the crawl ends without a notification', async () => {
  const { id } = await client.createCrawl();
  const longPoll = client.get(`/crawls/${id}?wait=30`).then(({ body }) => body.status);
  expect((await client.get(`/crawls/${id}?wait=1.2`)).body.status).toBe('queued');
  await endCrawl(id);
  expect(await longPoll).toBe('succeeded');
});

describe('pages', () => {
  test('are listed in order across statuses, without scanned pages or the result of a pending page', async () => {
    const id = await createCrawlWithPages([
      { status: 'failed', error: 'HTTP 500' },
      { result: { a: 1 } },
      { kind: 'scan' },
      { status: 'pending', result: { a: 2 } },
      { result: { a: 3 } },
    ]);
    expect(await listResponses(`/crawls/${id}/pages?limit=2`)).toMatchObject([
      [{ status: 'failed', error: 'HTTP 500' }, { result: { a: 1 } }],
      [{ status: 'pending', result: null }, { result: { a: 3 } }],
    ]);
    expect(await listResponses(`/crawls/${id}/pages?status=failed`)).toMatchObject([[{ status: 'failed' }]]);
  });

  test('with large results are spread over several responses', async () => {
    const id = await createCrawlWithPages([1, 2, 3].map(() => ({ result: { text: 'x'.repeat(1_500_000) } })));
    expect((await listResponses(`/crawls/${id}/pages?limit=10`)).map(({ length }) => length)).toEqual([2, 1]);
  });

  test('have evidence, which is not readable through another crawl', async () => {
    const evidence = ['/a', '/b/0', '/b/1'].map((path) => ({ path, found: true, url: null, quote: 'x' }));
    const id = await createCrawlWithPages([{ result: {}, evidence: JSON.stringify(evidence) }]);
    const [page] = (await client.get(`/crawls/${id}/pages`)).body.data;
    await client.get(`/crawls/${id}/pages/${page.id}`).expect(200, page);
    const responses = await listResponses(`/crawls/${id}/pages/${page.id}/evidence?path=/b&limit=1`);
    expect(responses).toEqual([[evidence[1]], [evidence[2]]]);
    const otherPath = `/crawls/${(await client.createCrawl()).id}/pages/${page.id}`;
    for (const path of [otherPath, `${otherPath}/evidence`]) await client.get(path).expect(404);
  });
});

describe('export', () => {
  test('as JSON Lines has each page once, across batches', async () => {
    const urls = buildUrls(2001);
    const { id } = await client.createCrawl({ urls });
    expect(await readExport(id, 'format=jsonl')).toBe('');
    const lines = (await readExport(id, 'status=all')).trimEnd().split('\n');
    expect(lines.map((line) => JSON.parse(line).url)).toEqual(urls);
  });

  test('as CSV has a row per list item, escapes formulas, and loses no undeclared value', async () => {
    const item = {
      type: 'object',
      properties: { name: {}, size: { properties: { cm: {} } }, tags: { type: 'array' } },
    };
    const properties = { url: {}, name: {}, offers: { type: 'array', items: { $ref: '#/$defs/item' } } };
    const offers = [
      { name: '=1+1', size: { cm: -2 }, tags: ['a'] },
      { name: 'b\nc', size: null, extra: 1 },
    ];
    const id = await createCrawlWithPages(
      [{ result: { url: 'u', name: 'Lamp', offers } }, { result: { name: 'Desk', offers: [] } }, { status: 'skipped' }],
      { json_schema: { type: 'object', properties, $defs: { item } } },
    );
    expect((await readExport(id, 'format=csv')).split('\r\n')).toEqual([
      'url,result.url,name,offers.name,size.cm,tags,trawl_status,trawl_error,trawl_fetched_at,trawl_warnings,trawl_other',
      `https://shop.example/0,u,Lamp,"'=1+1",-2,"[""a""]",succeeded,,,,`,
      'https://shop.example/0,u,Lamp,"b\nc",,,succeeded,,,,"{""offers.extra"":1}"',
      'https://shop.example/1,,Desk,,,,succeeded,,,,',
      '',
    ]);
    expect(await readExport(id, 'format=csv&escape_formulas=false')).toContain(',=1+1,');
  });

  test('as CSV bounds the columns of a recursive schema', async () => {
    const properties = Object.fromEntries(Array.from('abcdefghij', (name) => [name, { $ref: '#/$defs/node' }]));
    const { id } = await client.createCrawl({
      json_schema: { type: 'object', properties, $defs: { node: { properties } } },
    });
    expect((await readExport(id, 'format=csv')).split(',').length).toBeLessThan(1000);
  });

  test('continues after a query fails as in an outage', async () => {
    const { id } = await client.createCrawl({ urls: buildUrls(40) });
    const result = JSON.stringify({ text: 'x'.repeat(500_000) });
    await api.db.crawlPage.updateMany({ where: { crawlId: id }, data: { status: 'succeeded', result } });
    const response = await client.fetch(`/crawls/${id}/export`);
    const body = await api.db.$transaction(async (tx) => {
      await tx.$executeRaw`LOCK TABLE crawl_pages`;
      const text = response.text();
      const terminateQuery = () => tx.$executeRaw`
        SELECT pg_terminate_backend(pid) FROM pg_locks WHERE relation = 'crawl_pages'::regclass AND NOT granted
          AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`;
      await waitUntil(terminateQuery);
      return { text };
    });
    expect((await body.text).trimEnd().split('\n')).toHaveLength(40);
  });

  test('fails instead of ending early if the crawl is deleted meanwhile', async () => {
    const { id } = await client.createCrawl({ urls: buildUrls(40) });
    const result = JSON.stringify({ text: 'x'.repeat(1_000_000) });
    await api.db.crawlPage.updateMany({ where: { crawlId: id }, data: { status: 'succeeded', result } });
    await endCrawl(id);
    const response = await client.fetch(`/crawls/${id}/export`);
    await client.delete(`/crawls/${id}`).expect(204);
    await expect(response.text()).rejects.toThrow('terminated');
  });
});

describe('deletion', () => {
  test('hides a terminal crawl at once, purges it in batches, and keeps its usage and its key', async () => {
    const body = { ...CRAWL, urls: buildUrls(2500) };
    const sendCreate = () => client.post('/crawls', body).set('Idempotency-Key', 'a');
    const { id } = (await sendCreate()).body;
    await client.delete(`/crawls/${id}`).expect(409, /JOB_NOT_TERMINAL/);
    await endCrawl(id, { modelCalls: 3, inputTokens: 900, pageLoads: 2500, costUsd: 0.25 });
    const listUsage = () => listDailyUsage(api.db, { workspaceId: client.workspaceId });
    const usage = await listUsage();
    expect(usage).toMatchObject([{ jobs: 0, crawls: 1, input_tokens: 900, pages: 2500, cost_usd: 0.25 }]);

    await client.delete(`/crawls/${id}`).expect(204);
    for (const path of ['', '/pages', '/export']) await client.get(`/crawls/${id}${path}`).expect(404);
    await sendCreate().expect(410, /The crawl that/);
    expect([await countPages(id), await listUsage()]).toEqual([1500, usage]);
    while (await purgeDeletedCrawl(api.db));
    expect([await api.db.crawl.count({ where: { id } }), await listUsage()]).toEqual([0, usage]);
  });

  test('by retention removes only the crawls that ended before the cutoff', async () => {
    const ids = [];
    for (const days of [30.1, 29.9]) {
      ids.push((await client.createCrawl()).id);
      await endCrawl(ids.at(-1), { createdAt: new Date(0), completedAt: getDateSecondsAgo(days * 86_400) });
    }
    expect(await deleteExpiredCrawls(api.db, 30)).toBe(1);
    expect((await client.get('/crawls')).body.data).toMatchObject([{ id: ids[1] }]);
  });

  test('of a workspace removes its active crawls', async () => {
    const { id } = await client.createCrawl({ urls: buildUrls(1100) });
    await deleteWorkspace(api.db, client.workspaceId);
    expect(await countPages(id)).toBe(0);
  });
});
