import { afterAll, beforeAll, expect, jest, test } from '@jest/globals';
import { LIMITS } from '@trawl/contract/limits';
import { connectDb } from '@trawl/db/client';
import { startStack } from '@trawl/testkit/stack';
import { createClient } from './harness.ts';

const MIB = 1024 * 1024;
const HEAP_MIB = 160;

jest.setTimeout(180_000);

let stack, db, client;
beforeAll(async () => {
  stack = await startStack({
    services: ['api'],
    env: { NODE_OPTIONS: `${process.env.NODE_OPTIONS} --max-old-space-size=${HEAP_MIB}` },
  });
  db = connectDb(stack.databaseUrl, 60_000);
  client = createClient(stack.url, stack);
});
afterAll(async () => {
  await db.$disconnect();
  await stack.stop();
});

/** Duplicates the row in SQL, so that Postgres compresses the result only once. */
async function storeResults(count, bytes) {
  const { id } = await client.createJob();
  const result = `{"text":"${'x'.repeat(bytes - 11)}"}`;
  await db.job.updateMany({ where: { id }, data: { status: 'succeeded', result, resultBytes: bytes } });
  await db.$executeRaw`
    INSERT INTO jobs (id, workspace_id, status, description, json_schema, max_steps, timeout_s, model_tier, result, result_bytes)
    SELECT gen_random_uuid(), workspace_id, status, description, json_schema, 1, 1, model_tier, result, result_bytes
    FROM jobs, generate_series(2, ${count}) WHERE id = ${id}::uuid`;
  return { id, result };
}

test('a page of 100 results is streamed by a process whose heap is less than half the page size', async () => {
  await storeResults(100, 4 * MIB);
  let [bytes, tail] = [0, ''];
  for await (const chunk of (await client.fetch('/jobs?limit=100')).body) {
    bytes += chunk.length;
    tail = (tail + Buffer.from(chunk.subarray(-100)).toString()).slice(-100);
  }
  expect(bytes).toBeGreaterThan(400 * MIB);
  expect(tail).toMatch(/x"\}\}\],"pagination":\{"next_cursor":null,"has_more":false\}\}$/);
});

test('stalled or disconnected clients retain neither a page in memory nor a Postgres connection', async () => {
  await storeResults(100, 2 * MIB);
  const stalledResponses = [];
  while (stalledResponses.length < 12) stalledResponses.push(await client.fetch('/jobs?limit=100'));
  await client.get('/jobs?results=false').expect(200);
  await Promise.all(stalledResponses.map(({ body }) => body.cancel()));
  await client.get('/jobs?results=false').expect(200);
});

test('a result of the maximum size is returned complete', async () => {
  const { id, result } = await storeResults(1, LIMITS.resultBytes);
  expect((await (await client.fetch(`/jobs/${id}`)).text()).endsWith(`"result":${result}}`)).toBe(true);
});
