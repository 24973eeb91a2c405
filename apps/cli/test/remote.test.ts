import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { runQuery } from '@trawl/servers/migrate';
import { createFinishCall, neverReply } from '@trawl/testkit/mock-model';
import { buildWorkbook } from '@trawl/testkit/office';
import { extractShopProduct, startShop } from '@trawl/testkit/shop';
import { runTrawl } from './run-trawl.ts';

let shop, directory;

beforeAll(async () => {
  shop = await startShop();
  directory = await mkdtemp(join(tmpdir(), 'trawl-remote-'));
});
beforeEach(() => shop.model.setScript(extractShopProduct));
afterAll(async () => {
  await shop.close();
  await rm(directory, { recursive: true });
});

function runCli(args, settings = {}) {
  const server = { TRAWL_HOME: directory, TRAWL_URL: shop.stack.url, TRAWL_API_KEY: shop.stack.apiKey };
  return runTrawl(args, { ...shop.model.env, ...server, ...settings }, { cwd: directory });
}
const runJsonCommand = async (...args) => JSON.parse((await runCli([...args, '--json'])).stdout);
const buildExtractArgs = (name, ...extraArgs) => [
  'extract',
  'The product',
  '--fields',
  'name, price:number',
  '--url',
  shop.site.url(`/item?name=${name}`),
  ...extraArgs,
];

test('writes only the result to stdout, and the jobs commands read the job afterwards', async () => {
  const { code, stdout, stderr } = await runCli(buildExtractArgs('lamp', '--metadata', 'test=read'));
  expect([code, JSON.parse(stdout)]).toEqual([0, { name: 'lamp', price: 4 }]);
  expect(stderr).toContain('model calls 1');
  const [{ id }] = await runJsonCommand('jobs', 'list', '--metadata', 'test=read');
  expect((await runCli(['jobs', 'result', id, '--format', 'jsonl'])).stdout).toBe('{"name":"lamp","price":4}\n');
  expect((await runCli(['jobs', 'evidence', id])).stdout).toMatch(/^\/name\t.*lamp/);
  expect((await runCli(['jobs', 'steps', id])).stdout).toMatch(/succeeded\n$/);
});

test('escapes formulas in CSV and control characters in JSON', async () => {
  shop.model.setScript(() => createFinishCall({ name: '=1+1\u009b2J', price: -2 }));
  expect((await runCli(buildExtractArgs('x', '--format', 'csv'))).stdout).toBe(
    `\uFEFFname,price\r\n"'=1+1\u009b2J",-2\r\n`,
  );
  expect((await runCli(buildExtractArgs('x', '--format', 'csv', '--no-escape-formulas'))).stdout).toContain('\n=1+1');
  expect((await runCli(buildExtractArgs('x'))).stdout).toContain('\\u009b2J');
});

test('each failure type has its own exit code and error message', async () => {
  const runs = await Promise.all([
    runCli(buildExtractArgs('missing', '--quiet')),
    runCli(['extract', 'x', '--schema', 'absent.json']),
    runCli(['jobs'], { TRAWL_API_KEY: 'pcft_live_wrong' }),
    runCli(['jobs'], { TRAWL_URL: shop.site.origin }),
  ]);
  expect(runs.map(({ code, stdout }) => [code, stdout])).toEqual([
    [1, ''],
    [2, ''],
    [3, ''],
    [4, ''],
  ]);
  expect(runs[0].stderr).toBe('trawl: agent could not complete the extraction\n');
  expect(runs[1].stderr).toBe('trawl: cannot read absent.json: no such file\n');
});

test('an error is printed once, and names the option instead of the API field', async () => {
  expect((await runCli(buildExtractArgs('missing'))).stderr.match(/could not complete/g)).toHaveLength(1);
  expect((await runCli(buildExtractArgs('x', '--url', 'ftp://a', '--timeout', '5000'))).stderr).toBe(
    'trawl: URL number 2: must be an http or https URL\n--timeout: must be at most 3600\n',
  );
});

test.each(['--tier nnoe', '--batch b', '--concurrency 2'])('%s is rejected before any model call', async (flag) => {
  const { code, stderr } = await runCli(buildExtractArgs('lamp', ...flag.split(' ')));
  expect([code, stderr]).toEqual([2, expect.stringContaining(flag.split(' ')[0])]);
  expect(shop.model.requests).toHaveLength(0);
});

test('Ctrl-C cancels the job', async () => {
  const run = runCli(buildExtractArgs('slow', '--metadata', 'test=interrupt'));
  shop.model.setScript((request) => (run.child.kill('SIGINT'), neverReply(request)));
  expect((await run).code).toBe(130);
  expect(await runJsonCommand('jobs', '--metadata', 'test=interrupt')).toMatchObject([{ status: 'cancelled' }]);
});

test('--each appends outcomes to input rows, and resumes after SIGKILL without rerunning jobs', async () => {
  await writeFile(join(directory, 'rows.csv'), 'id;Name\r\n1;a\r\n2;missing\r\n3;\r\n4;R&D\r\n5;last\r\n');
  const args = buildExtractArgs('{name}', '--each', 'rows.csv', '--concurrency', '1');
  const firstRun = runCli(args);
  shop.model.setScript(
    (request) => (request.index === 2 && firstRun.child.kill('SIGKILL'), extractShopProduct(request)),
  );
  await firstRun;

  const { code, stdout } = await runCli(args);
  expect(code).toBe(1);
  expect(
    stdout
      .replace(/[\da-f-]{36}/g, 'JOB')
      .replace(/\d{4}-[\d-]+T[\d:.]+Z/g, 'TIME')
      .split('\r\n'),
  ).toEqual([
    '\uFEFFid,Name,name,price,trawl_error,trawl_job_id,trawl_fetched_at',
    '1,a,a,1,,JOB,TIME',
    '2,missing,,,agent could not complete the extraction,JOB,TIME',
    '3,,,,"the cell in column ""name"" is empty",,',
    '4,R&D,R&D,3,,JOB,TIME',
    '5,last,last,4,,JOB,TIME',
    '',
  ]);
  expect(shop.model.requests).toHaveLength(4);

  expect(await runJsonCommand(...args)).toHaveLength(5);
  expect(shop.model.requests).toHaveLength(8);
});

test('--each preserves the order of input columns and their negative numbers', async () => {
  await writeFile(join(directory, 'years.csv'), 'shop,2024,2023\na,-5.5,-1+2\n');
  const { stdout } = await runCli(buildExtractArgs('{shop}', '--each', 'years.csv'));
  expect(stdout).toMatch(
    /^\uFEFFshop,2024,2023,name,price,trawl_error,trawl_job_id,trawl_fetched_at\r\na,-5.5,"'-1\+2",a,1,,/,
  );
});

test.each([
  ['western.csv', Buffer.from('Name;Preis\r\nKäse;4 \x80\r\nMüsli;5 \x80\r\n', 'latin1')],
  [
    'sheet.xlsx',
    buildWorkbook({
      Data: {
        rows: [
          ['Name', 'Preis'],
          ['Käse', '4 €'],
          ['Müsli', '5 €'],
        ],
      },
    }),
  ],
])('--each reads %s, and prints the total cost', async (filename, bytes) => {
  await writeFile(join(directory, filename), bytes);
  const { code, stdout, stderr } = await runCli(buildExtractArgs('{name}', '--each', filename));
  expect([code, stdout]).toEqual([0, expect.stringMatching(/\nKäse,4 €,Käse,4,.*\r\nMüsli,5 €,Müsli,5,/)]);
  expect(stderr).toMatch(/\$0\.\d*[1-9]/);
});

test('webhooks can be created, disabled and deleted', async () => {
  const { id, signing_secret: secret } = await runJsonCommand('webhooks', 'create', shop.site.url('/hook'));
  expect(secret).toHaveLength(64);
  expect(await runJsonCommand('webhooks', 'update', id, '--no-active')).toMatchObject({ active: false });
  expect((await runCli(['webhooks'])).stdout).toMatch(new RegExp(`${id}.*off`));
  expect((await runCli(['webhooks', 'test', id])).code).toBe(3);
  await runCli(['webhooks', 'delete', id]);
  expect(await runJsonCommand('webhooks')).toEqual([]);
});

test('without a server, extract starts a temporary stack and rejects --webhook', async () => {
  const home = join(tmpdir(), `trawl-once-${process.pid}`);
  const settings = { TRAWL_URL: '', TRAWL_API_KEY: '', TRAWL_HOME: home, TRAWL_ALLOW_PRIVATE: shop.site.host };
  const { stdout } = await runCli(buildExtractArgs('stool'), settings);
  const webhookRun = await runCli(buildExtractArgs('stool', '--webhook', crypto.randomUUID()), settings);
  await rm(home, { recursive: true });
  expect(JSON.parse(stdout)).toEqual({ name: 'stool', price: 5 });
  expect(webhookRun).toMatchObject({ code: 2, stderr: expect.stringContaining('run `trawl start` first') });
}, 120_000);

test('a batch sends job options, prints warnings and the total cost, and its job can be deleted', async () => {
  await writeFile(join(directory, 'one.csv'), 'item\nlamp\n');
  const args = [
    'extract',
    'The {item}',
    '--fields',
    'name, price:number',
    '--url',
    shop.site.url('/item?name=lamp'),
    '--each',
    'one.csv',
    '--batch',
    'options',
    '--locale',
    'de-DE',
    '--timezone',
    'Europe/Berlin',
    '--token-budget',
    '50000',
  ];
  const [{ job_id: id }] = await runJsonCommand(...args);
  const [storedOptions] = await runQuery(
    shop.stack.databaseUrl,
    `UPDATE jobs SET warnings = $2, usage = '{"cost_usd": 0.25}' WHERE id = $1 RETURNING locale, timezone, token_budget`,
    [id, JSON.stringify([{ code: 'rows_dropped', path: '/items', message: 'Two rows were dropped.' }])],
  );
  expect(storedOptions).toEqual({ locale: 'de-DE', timezone: 'Europe/Berlin', token_budget: 50_000 });

  const { stdout, stderr } = await runCli(args);
  expect(stdout).toMatch(/,trawl_warnings\r\n.*,Two rows were dropped\.\r\n$/);
  expect(stderr).toContain('Row 2: Warning (rows_dropped) at /items: Two rows were dropped.');
  expect(stderr).toContain('Total cost: $0.2500.');
  expect(await runJsonCommand('jobs', 'delete', id)).toEqual({ id, deleted: true });
});

describe('crawl', () => {
  const buildItemUrl = (name) => shop.site.url(`/item?name=${name}`);
  const buildCrawlArgs = (...extraArgs) => ['crawl', 'The product', '--fields', 'name, price:number', ...extraArgs];
  const getCrawlId = (stderr) => /^Crawl (\S+)$/m.exec(stderr)[1];

  beforeAll(() => {
    shop.site.routes['/'] = '<p>Welcome to the shop. <a href="/item?name=lamp">Lamp</a> <a href="/cart">Cart</a>';
    shop.site.routes['/sitemap.xml'] = (_request, response) =>
      void response
        .setHeader('content-type', 'text/xml')
        .end(`<urlset><url><loc>${buildItemUrl('stool')}</loc></url></urlset>`);
  });

  test('extracts the pages that --dry-run lists, and the crawls commands read it afterwards', async () => {
    const scopeArgs = ['--url', shop.site.origin, '--include', '/item', '--exclude', '/cart'];
    const dryRun = await runCli(['crawl', ...scopeArgs, '--dry-run'], { TRAWL_ALLOW_PRIVATE: shop.site.host });
    expect(dryRun).toMatchObject({ code: 0, stdout: `${buildItemUrl('stool')}\n${buildItemUrl('lamp')}\n` });
    expect(shop.model.requests).toHaveLength(0);

    const { code, stdout, stderr } = await runCli(buildCrawlArgs(...scopeArgs));
    expect([code, stderr]).toEqual([0, expect.stringContaining('2 succeeded, 0 skipped, 0 failed')]);
    const pages = stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(Object.fromEntries(pages.map(({ url, result }) => [url, result]))).toEqual({
      [buildItemUrl('lamp')]: { name: 'lamp', price: 4 },
      [buildItemUrl('stool')]: { name: 'stool', price: 5 },
    });
    expect(shop.site.requests.map(({ path }) => path)).not.toContain('/cart');

    const id = getCrawlId(stderr);
    const [csv, evidence] = await Promise.all([
      runCli(['crawls', 'export', id, '--format', 'csv']),
      runCli(['crawls', 'evidence', id, pages[0].id]),
    ]);
    expect(csv.stdout).toMatch(/^\uFEFFurl,name,price,[^]*,lamp,4,succeeded,/);
    expect(evidence.stdout).toMatch(/^\/name\t/);
    expect(await runJsonCommand('crawls', 'delete', id)).toEqual({ id, deleted: true });
  });

  test('names a failed page of a URL file even with --quiet, and exits with 1', async () => {
    shop.site.routes['/private'] = (_request, response) => void response.writeHead(403).end();
    await writeFile(join(directory, 'urls.txt'), `${buildItemUrl('desk')}\n${shop.site.url('/private')}\n`);
    const { code, stdout, stderr } = await runCli(buildCrawlArgs('--urls', 'urls.txt', '--quiet'));
    expect([code, JSON.parse(stdout).result]).toEqual([1, { name: 'desk', price: 4 }]);
    expect(stderr).toMatch(/^Page failed: \S+\/private: .*\n$/);
  });

  test('is cancelled by Ctrl-C', async () => {
    const run = runCli(buildCrawlArgs('--url', buildItemUrl('slow'), '--no-discover', '--no-reuse-plans'));
    shop.model.setScript((request) => (run.child.kill('SIGINT'), neverReply(request)));
    const { code, stderr } = await run;
    expect([code, stderr]).toEqual([130, expect.stringContaining('Crawl cancelled')]);
  });
});

test('creates a monitor, prints what a run has changed, and pauses it', async () => {
  const { id, job } = await runJsonCommand(
    'monitors',
    'create',
    ...buildExtractArgs('stool', '--cron', '@yearly').slice(1),
  );
  expect(job.suggested_urls).toEqual([shop.site.url('/item?name=stool')]);
  expect(await runJsonCommand('monitors', 'run', id)).toMatchObject({
    status: 'succeeded',
    is_baseline: true,
    changes: [],
  });

  shop.site.routes['/item?name=stool'] = '<h1>stool</h1><p>Now $7</p>';
  shop.model.setScript([createFinishCall({ name: 'stool', price: 7 })]);
  expect((await runCli(['monitors', 'run', id])).stdout).toMatch(/^\S+ changed \S+ \/price: 5 -> 7\n$/);
  expect(await runJsonCommand('monitors', 'update', id, '--no-active')).toMatchObject({
    active: false,
    next_run_at: null,
  });
}, 120_000);
