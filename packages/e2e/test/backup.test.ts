import { execFile } from 'node:child_process';
import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { Trawl } from '@trawl/client/client';
import { verifyWebhook } from '@trawl/client/verify-webhook';
import { runQuery } from '@trawl/servers/migrate';
import { findPostgres } from '@trawl/servers/programs';
import { startDedicatedPostgres, startDedicatedRedis } from '@trawl/testkit/dedicated-servers';
import { createFinishCall, startMockModel } from '@trawl/testkit/mock-model';
import { startReceiver } from '@trawl/testkit/receiver';
import { startSite } from '@trawl/testkit/site';
import { startStack } from '@trawl/testkit/stack';

const runPostgresProgram = (program, ...args) => promisify(execFile)(join(findPostgres()!, program), args);

test('restoring a dump with the same secret key recovers results, API keys, webhooks and queued jobs', async () => {
  await using disposables = new AsyncDisposableStack();
  const registerResource = (resource) => disposables.adopt(resource, () => resource.close?.() ?? resource.stop());
  const dumpPath = join(disposables.use(await mkdtempDisposable(join(tmpdir(), 'trawl-dump-'))).path, 'trawl.dump');
  const site = registerResource(await startSite({ '/': '<h1>Kettle</h1>' }));
  const model = registerResource(await startMockModel(() => createFinishCall({ name: 'Kettle' })));
  const receiver = registerResource(await startReceiver());
  const env = {
    ...model.env,
    TRAWL_ALLOW_PRIVATE: `${site.host},${receiver.host}`,
    NODE_EXTRA_CA_CERTS: receiver.caFile,
  };

  const original = registerResource(await startStack({ env, services: ['api', 'worker'] }));
  const originalClient = new Trawl(original);
  const webhook = await originalClient.webhooks.create({ url: receiver.url });
  const request = {
    description: 'Name',
    json_schema: { type: 'object' },
    suggested_urls: [site.url()],
    webhook_id: webhook.id,
  };
  const finishedJob = await originalClient.jobs.wait((await originalClient.jobs.create(request)).id);
  await original.services.worker.stop();
  const queuedJob = await originalClient.jobs.create(request);
  await runPostgresProgram('pg_dump', '--format=custom', `--file=${dumpPath}`, original.databaseUrl);
  await original.stop();

  const [postgres, redis] = [
    registerResource(await startDedicatedPostgres()),
    registerResource(await startDedicatedRedis()),
  ];
  await runQuery(postgres.url, 'CREATE DATABASE restored');
  const databaseUrl = Object.assign(new URL(postgres.url), { pathname: 'restored' }).href;
  await runPostgresProgram('pg_restore', '--no-owner', '--exit-on-error', `--dbname=${databaseUrl}`, dumpPath);
  const restored = registerResource(
    await startStack({
      env: { ...env, TRAWL_SECRET_KEY: original.env.TRAWL_SECRET_KEY },
      databases: { databaseUrl, redisUrl: redis.url },
    }),
  );

  const restoredClient = new Trawl({ ...original, url: restored.url });
  expect(await restoredClient.jobs.get(finishedJob.id)).toEqual(finishedJob);
  expect(await restoredClient.jobs.wait(queuedJob.id)).toMatchObject({
    status: 'succeeded',
    result: { name: 'Kettle' },
  });
  const verifiedEvents = (await receiver.waitForDeliveries(2)).map(({ body, headers }) =>
    verifyWebhook({ body, signature: headers['x-trawl-signature'], secret: webhook.signing_secret }),
  );
  expect(new Set(verifiedEvents.map(({ job }) => job.id))).toEqual(new Set([finishedJob.id, queuedJob.id]));
}, 240_000);
