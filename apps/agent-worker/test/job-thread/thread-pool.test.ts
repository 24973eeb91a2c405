import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { JOB_ERRORS } from '@trawl/contract/errors';
import { createGuard } from '@trawl/egress/guard';
import { RunnerSettings } from '@trawl/runner/settings';
import { launchTestBrowser } from '@trawl/testkit/browser';
import { createFinishCall, createToolCall, neverReply, startMockModel } from '@trawl/testkit/mock-model';
import { buildObjectSchema, findElementId, NAME_SCHEMA } from '@trawl/testkit/runner';
import { allowedHosts, startSite } from '@trawl/testkit/site';
import { waitUntil } from '@trawl/testkit/wait-until';
import { createJobThreadPool } from '../../src/job-thread/thread-pool.ts';

const MEMORY_LIMIT_MB = 64;
const serveCsv = (rowCount: number) => (_, response) => {
  const rows = Array.from({ length: rowCount }, (_, index) => `part ${index},${index},bin ${index},lot ${index}`);
  response.writeHead(200, { 'content-type': 'text/csv' }).end(['name,stock,bin,lot', ...rows].join('\n'));
};

let browser, site, model, pool;
beforeAll(async () => {
  browser = launchTestBrowser();
  model = await startMockModel();
  site = await startSite({
    '/': `<h1>Kettles</h1><button onclick="this.after('Copper kettle')">Details</button>`,
    '/links': `${'<a href=/a>a</a> '.repeat(5100)}
      <button onclick="this.after('Last kettle')">Details</button>`,
    '/nested': `<p>Kettles<script type="application/ld+json">[${'{},'.repeat(1_000_000)}{}]</script>`,
    '/parts.csv': serveCsv(6000),
    '/large.csv': serveCsv(20_000),
    // A job is ended when its heap reaches three times the limit. These rows take about four times.
    '/huge.csv': serveCsv(560_000),
  });
  const guard = createGuard({ allow: allowedHosts, resolve: async () => [] });
  const settings = RunnerSettings.parse(model.env);
  pool = createJobThreadPool({ browser, guard, settings, memoryLimitMb: MEMORY_LIMIT_MB });
});
afterAll(() => Promise.all([pool, browser, site, model].map((resource) => resource.close())));

async function executeJob({ path = '/', schema = NAME_SCHEMA, signal = new AbortController().signal } = {}) {
  const job = {
    description: 'Get the name.',
    jsonSchema: JSON.stringify(schema),
    suggestedUrls: [site.url(path)],
    modelTier: 'default',
    timeoutS: 170,
    locale: null,
    timezone: null,
  };
  const actions: string[] = [];
  const loggedErrors: unknown[] = [];
  const hooks = { signal, onStep: ({ action }) => actions.push(action) };
  const outcome = await pool.executeJob(job, hooks, { error: ({ err }) => loggedErrors.push(err) });
  expect(loggedErrors).toEqual([]);
  return { ...outcome, actions };
}

test('a job in a thread acts on a tab, and returns its steps, usage and evidence', async () => {
  model.setScript([
    ({ text }) => createToolCall('act', { do: 'click', id: findElementId(text, 'Details') }),
    createToolCall('act', { do: 'wait' }),
    createFinishCall({ name: 'Copper kettle' }),
  ]);
  expect(await executeJob()).toMatchObject({
    status: 'succeeded',
    resultJson: '{"name":"Copper kettle"}',
    actions: ['open', 'act', 'act', 'finish'],
    evidence: [{ path: '/name', found: true, url: site.url('/') }],
    usage: { model_calls: 3, pages: 1 },
  });
});

test('a target beyond the first message can be clicked', async () => {
  model.setScript([createToolCall('act', { do: 'click', id: 'B1' }), createFinishCall({ name: 'Last kettle' })]);
  expect(await executeJob({ path: '/links' })).toMatchObject({ evidence: [{ found: true }] });
});

test('evidence that spans several messages arrives complete and in order', async () => {
  model.setScript([
    [createToolCall('collect', { set: 'R1', fields: { name: 'name' } }), createFinishCall({ rows: { $rows: 'R1' } })],
  ]);
  const schema = buildObjectSchema({ rows: { type: 'array', items: NAME_SCHEMA } });
  const { evidence } = await executeJob({ path: '/parts.csv', schema });
  expect(evidence.map(({ path }) => path)).toEqual(Array.from({ length: 6000 }, (_, index) => `/rows/${index}/name`));
});

test('an error from the main thread keeps its class', async () => {
  const { error } = await executeJob({ schema: { type: 'object', properties: { name: { $ref: '#/missing' } } } });
  expect(error).toMatch(/^invalid json_schema: /);
});

test('aborting the signal ends a job that waits for the model', async () => {
  model.setScript(neverReply);
  const abortController = new AbortController();
  const outcome = executeJob({ signal: abortController.signal });
  await waitUntil(() => model.requests.length > 0);
  abortController.abort();
  expect(await outcome).toMatchObject({ status: 'failed', error: JOB_ERRORS.shutDown, usage: { pages: 1 } });
});

test('pages past the memory limit are refused, and the model can still finish', async () => {
  const urls = Array.from({ length: 8 }, (_, index) => site.url(`/large.csv?copy=${index}`));
  model.setScript([createToolCall('open', { urls }), createFinishCall({ name: 'Kettles' })]);
  expect(await executeJob()).toMatchObject({ status: 'succeeded' });
  expect(model.requests[1].text).toContain(`over its memory limit of ${MEMORY_LIMIT_MB} MiB`);
});

test('a page that cannot fit in the memory limit is refused before it is parsed', async () => {
  model.setScript([createFinishCall({ name: 'Kettles' })]);
  expect(await executeJob({ path: '/nested' })).toMatchObject({ status: 'succeeded' });
  expect(model.requests[0].text).toContain(`too large for the job's memory limit of ${MEMORY_LIMIT_MB} MiB`);
});

test('a job that exhausts its heap fails with the limit, and a concurrent job succeeds', async () => {
  const heavyOutcome = executeJob({ path: '/huge.csv' });
  const finishCall = createFinishCall({ name: 'Kettles' });
  model.setScript(({ text }) => (text.includes('/huge.csv') ? finishCall : heavyOutcome.then(() => finishCall)));
  expect(await Promise.all([heavyOutcome, executeJob()])).toMatchObject([
    { status: 'failed', error: expect.stringContaining(`out of memory (its limit is ${MEMORY_LIMIT_MB} MiB)`) },
    { status: 'succeeded' },
  ]);
});
