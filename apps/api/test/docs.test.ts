import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { CrawlPage } from '@trawl/contract/crawls';
import { ErrorBody } from '@trawl/contract/error-body';
import { ERROR_STATUS, JOB_ERRORS } from '@trawl/contract/errors';
import { Job } from '@trawl/contract/jobs';
import { LIMITS } from '@trawl/contract/limits';
import { EvidencePage } from '@trawl/contract/trace';
import { WebhookEvent } from '@trawl/contract/webhooks';
import { serveHttps } from '@trawl/testkit/receiver';
import { startStack } from '@trawl/testkit/stack';
import { waitUntil } from '@trawl/testkit/wait-until';
import { endJob, SECRET_KEY, useApi } from './harness.ts';

const { api, client } = useApi();

const readDocPage = (name) => readFileSync(new URL(`../../../docs/${name}.md`, import.meta.url), 'utf8');
const readCodeBlocks = (name, language) =>
  Array.from(readDocPage(name).matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm')), ([, code]) => code);

test.each(['jobs', 'crawls', 'monitors', 'webhooks'])(
  'the first request example in %s.md is accepted',
  async (name) => {
    const [, body] = /-d '([^']+)'/.exec(readCodeBlocks(name, 'sh')[0]);
    await client.postText(`/${name}`, body).expect(201);
  },
);

test.each([
  ['concepts', [ErrorBody]],
  ['jobs', [Job]],
  ['evidence', [EvidencePage]],
  ['webhooks', [WebhookEvent]],
  ['crawls', [CrawlPage]],
])("the JSON examples in %s.md match the contract's schemas", (name, schemas) => {
  const examples = readCodeBlocks(name, 'json').map((text) => JSON.parse(text));
  expect(schemas.map((schema, i) => schema.parse(examples[i]))).toEqual(examples);
});

test('every error code and fixed job error is documented', () => {
  for (const [code, status] of Object.entries(ERROR_STATUS))
    expect(readDocPage('concepts')).toContain(`| ${status} | \`${code}\` |`);
  for (const error of Object.values(JOB_ERRORS)) {
    expect(readDocPage('troubleshooting')).toContain(`| \`${typeof error === 'string' ? error : error('…')}\` |`);
  }
});

let socketDirectory, socketPath, proxy, dispatcher, receiver;
beforeAll(async () => {
  socketDirectory = await mkdtemp(join(tmpdir(), 'trawl-docs-'));
  socketPath = join(socketDirectory, 'receiver');
  proxy = await serveHttps((incoming, outgoing) => {
    const { method, headers, url: path } = incoming;
    const forwardResponse = (response) => response.pipe(outgoing.writeHead(response.statusCode, response.headers));
    incoming.pipe(request({ socketPath, method, headers, path }, forwardResponse));
  });
  const env = { TRAWL_SECRET_KEY: SECRET_KEY, TRAWL_ALLOW_PRIVATE: proxy.host, NODE_EXTRA_CA_CERTS: proxy.caFile };
  dispatcher = await startStack({ databases: api.databases, services: ['dispatcher'], env });
});
afterAll(async () => {
  receiver?.kill();
  await Promise.all([dispatcher.stop(), proxy.close(), rm(socketDirectory, { recursive: true })]);
});

test('the receiver in webhooks.md accepts the largest result, deduplicates events and rejects an invalid signature', async () => {
  const { id, signing_secret } = await client.createWebhook({ url: `https://${proxy.host}/trawl` });
  const sdk = new URL('../../../packages/client/src/sdk.ts', import.meta.url);
  const program = readCodeBlocks('webhooks', 'js')[0].replace('trawl/client', sdk.href);
  receiver = spawn(process.execPath, ['--input-type=module', '--eval', program], {
    cwd: new URL('..', import.meta.url),
    env: { PORT: socketPath, WEBHOOK_SECRET: signing_secret },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const printedJobs = [];
  createInterface(receiver.stdout).on('line', (line) => printedJobs.push(JSON.parse(line)));
  await waitUntil(() => existsSync(socketPath));
  const listDeliveries = () => client.get(`/webhooks/${id}/deliveries`).then(({ body }) => body.data);
  const waitForDelivery = (count) => waitUntil(async () => (await listDeliveries()).at(-count));

  const job = await client.createJob({ webhook_id: id });
  const text = 'x'.repeat(LIMITS.resultBytes - '{"text":""}'.length);
  api.queues.publishJobEnded(await endJob(api.db, job.id, { result: { text } }));
  const firstDelivery = await waitForDelivery(1);
  expect(firstDelivery).toMatchObject({ status_code: 204, job_id: job.id, attempt_number: 1 });

  await client.post(`/webhooks/${id}/deliveries/${firstDelivery.id}/redeliver`).expect(202);
  expect(await waitForDelivery(2)).toMatchObject({
    status_code: 204,
    event_id: firstDelivery.event_id,
    attempt_number: 2,
  });
  await client.post(`/webhooks/${id}/test`).expect(202);
  await Promise.all([waitForDelivery(3), waitUntil(() => printedJobs.length > 1)]);
  expect(printedJobs.map(({ result }) => result.text?.length ?? result)).toEqual([
    text.length,
    { sample: 'This is a Trawl test delivery.' },
  ]);

  await client.post(`/webhooks/${id}/rotate-secret`).expect(201);
  await client.post(`/webhooks/${id}/test`).expect(202);
  expect(await waitForDelivery(4)).toMatchObject({
    status_code: 401,
    response_body_truncated: expect.stringMatching(/signature/),
  });
  expect((await client.get(`/webhooks/${id}`)).body).toMatchObject({ failure_count: 1, last_status_code: 401 });
});
