import { expect, test } from '@jest/globals';
import { claimJob } from '@trawl/db/claim-job';
import { deleteWorkspace } from '@trawl/db/delete-workspace';
import { findSavedPlan, savePlan, tryAcquirePlanLease } from '@trawl/db/write-plans';
import { addPlan, useApi } from './harness.ts';

const { api, client } = useApi();

const CONTENT = {
  status: 'active',
  formatVersion: 1,
  data: '{}',
  locators: '[]',
  sourceId: crypto.randomUUID(),
} as const;
const buildKey = (workspaceId = client.workspaceId) => ({
  workspaceId,
  origin: 'https://shop.example',
  description: 'The price',
  jsonSchema: '{"type":"object"}',
  locale: null,
});

test('plans are listed newest first, in pages, and filtered by the origin of any URL', async () => {
  const ids: string[] = [];
  for (const host of ['a', 'b', 'a']) ids.push(await addPlan(api.db, client.workspaceId, `https://${host}.example`));
  const listPlans = async (query: string) => (await client.get(`/plans?${query}`).expect(200)).body;

  const firstPage = await listPlans('limit=2');
  const secondPage = await listPlans(`limit=2&cursor=${firstPage.pagination.next_cursor}`);
  expect([...firstPage.data, ...secondPage.data].map(({ id }) => id)).toEqual(ids.toReversed());
  expect(secondPage.pagination.has_more).toBe(false);
  expect((await listPlans('origin=https://B.example:443/item/7')).data.map(({ id }) => id)).toEqual([ids[1]]);
});

test('of two saves from one revision, only one is stored', async () => {
  for (const baseRevision of [0, 1]) {
    const saves = [1, 2].map(() => savePlan(api.db, buildKey(), baseRevision, CONTENT));
    expect((await Promise.all(saves)).filter(Boolean)).toHaveLength(1);
  }
  expect(await findSavedPlan(api.db, buildKey())).toMatchObject({ revision: 2 });
});

test("a plan is invisible to another workspace's jobs, and is deleted with its workspace", async () => {
  const otherKey = buildKey((await api.createWorkspaceClient()).workspaceId);
  await savePlan(api.db, otherKey, 0, CONTENT);
  expect(await findSavedPlan(api.db, buildKey())).toBeNull();
  await deleteWorkspace(api.db, otherKey.workspaceId);
  expect(await findSavedPlan(api.db, otherKey)).toBeNull();
});

test.each(['Job', 'Crawl'])('deleting a %s deletes the plan that it refined, and no other', async (kind) => {
  const [source, otherSource] = [await client[`create${kind}`](), await client[`create${kind}`]()];
  const key = { ...buildKey(), description: kind };
  await savePlan(api.db, key, 0, CONTENT);
  await savePlan(api.db, key, 1, { ...CONTENT, sourceId: source.id });
  async function deleteSource(id) {
    await client.post(`/${kind.toLowerCase()}s/${id}/cancel`).expect(200);
    await client.delete(`/${kind.toLowerCase()}s/${id}`).expect(204);
  }

  await deleteSource(otherSource.id);
  expect(await findSavedPlan(api.db, key)).toMatchObject({ revision: 2 });
  await deleteSource(source.id);
  expect(await findSavedPlan(api.db, key)).toBeNull();
});

test('the learning lease passes on when its job ends', async () => {
  const [first, second] = [await client.createJob(), await client.createJob()];
  for (const { id } of [first, second]) await claimJob(api.db, id, crypto.randomUUID());
  expect(await tryAcquirePlanLease(api.db, buildKey(), first.id)).toBe(true);
  expect(await tryAcquirePlanLease(api.db, buildKey(), second.id)).toBe(false);
  await client.post(`/jobs/${first.id}/cancel`).expect(200);
  expect(await tryAcquirePlanLease(api.db, buildKey(), second.id)).toBe(true);
});
