import { randomUUID } from 'node:crypto';
import { describe, expect, jest, test } from '@jest/globals';
import { listKeys, revokeKey } from '@trawl/db/keys';
import { USAGE } from '@trawl/testkit/store';
import { waitUntil } from '@trawl/testkit/wait-until';
import { endJob, expectInvalid, insertMinimalJobs, startJob, TIMESTAMP, useApi, waitForStatus } from './harness.ts';

const { api, client } = useApi();

const JOB_NOT_FOUND = { code: 'NOT_FOUND', message: 'Job not found' };
const getJob = async (id) => (await client.get(`/jobs/${id}`).expect(200)).body;
const listJobs = async (query = '') => (await client.get(`/jobs?${query}`).expect(200)).body;
const getIds = ({ data }) => data.map(({ id }) => id);

/** Returns the ids newest first, matching the list order. */
async function createJobs(count, fields?) {
  const ids = [];
  while (ids.length < count) ids.unshift((await client.createJob(fields)).id);
  return ids;
}

async function listAllJobIds(query) {
  const ids = [];
  for (let cursor = ''; cursor !== null;) {
    const page = await listJobs(`${query}&cursor=${cursor}`);
    ids.push(...getIds(page));
    cursor = page.pagination.next_cursor;
  }
  return ids;
}

describe('get', () => {
  test('reflects the transition from running to succeeded', async () => {
    const job = await client.createJob();
    await startJob(api.db, job.id);
    expect(await getJob(job.id)).toEqual({ ...job, status: 'running', started_at: TIMESTAMP });

    const outcome = { result: { title: 'Tides' }, sources: ['https://site.example/'] };
    await endJob(api.db, job.id, { ...outcome, evidence: [{ path: '/title', found: false, url: null, quote: null }] });
    const ended = { status: 'succeeded', started_at: TIMESTAMP, completed_at: TIMESTAMP, attempts: 1, usage: USAGE };
    expect(await getJob(job.id)).toEqual({ ...job, ...outcome, ...ended, unfound: 1 });
    expect((await listJobs()).data).toEqual([await getJob(job.id)]);
  });

  test('returns a failed job with its error and usage, and no result', async () => {
    const { id } = await client.createJob();
    const error = 'agent could not complete the extraction';
    await endJob(api.db, id, { error });
    expect(await getJob(id)).toMatchObject({ status: 'failed', error, result: null, usage: USAGE, attempts: 1 });
    expect(await getJob(id)).toMatchObject({ sources: null, unfound: null, completed_at: TIMESTAMP });
  });

  test('returns the stored result text unchanged', async () => {
    const { id } = await client.createJob();
    const resultJson = '{"z":1,"2024":2,"2023":"\\u0000\\ud800$&"}';
    await endJob(api.db, id, { resultJson });
    for (const path of [`/jobs/${id}`, '/jobs'])
      expect((await client.get(path)).text).toContain(`"result":${resultJson}`);
  });

  test('accepts an id in either case, and returns 404 for an unknown id and 400 for a non-UUID', async () => {
    const job = await client.createJob();
    expect(await getJob(job.id.toUpperCase())).toEqual(job);
    await client.get(`/jobs/${randomUUID()}`).expect(404, JOB_NOT_FOUND);
    await client.get('/jobs/00000000-0000-0000-0000-000000000001').expect(404, JOB_NOT_FOUND);
    expectInvalid(await client.get('/jobs/42'), 'id', /UUID/);
  });

  test('disables caching and MIME sniffing', async () => {
    await client.get('/jobs').expect('cache-control', 'no-store').expect('x-content-type-options', 'nosniff');
  });
});

describe('wait', () => {
  /** Resolves when the API has subscribed to the notifications of job `id`. */
  async function startLongPoll(id, seconds = 60) {
    const subscribeSpy = jest.spyOn(api.subscriber, 'subscribe');
    const pendingResponse = client.get(`/jobs/${id}?wait=${seconds}`).then((response) => response);
    await waitUntil(() => subscribeSpy.mock.calls.length > 0);
    subscribeSpy.mockRestore();
    return { pendingResponse };
  }

  test('responds on the job-ended notification', async () => {
    const { id } = await client.createJob();
    const { pendingResponse } = await startLongPoll(id, 1e6);
    // The row stays queued, so only the notification can end the long poll.
    const notificationTimer = setInterval(() => api.queues.publishJobEnded({ id }), 50);
    expect((await pendingResponse.finally(() => clearInterval(notificationTimer))).body.id).toBe(id);
  });

  test('responds if the job-ended notification is lost, and ignores step notifications', async () => {
    const { id } = await client.createJob();
    const { pendingResponse } = await startLongPoll(id);
    api.queues.publishJobStep(id);
    await api.queues.redis.ping();
    await endJob(api.db, id, { result: { a: 1 } });
    expect((await pendingResponse).body).toMatchObject({ status: 'succeeded', result: { a: 1 } });
  });

  test('responds when the job is cancelled', async () => {
    const { id } = await client.createJob();
    const { pendingResponse } = await startLongPoll(id);
    await client.post(`/jobs/${id}/cancel`);
    expect((await pendingResponse).body.status).toBe('cancelled');
  });

  test('returns the unfinished job on timeout', async () => {
    const job = await client.createJob();
    for (const wait of [0, 0.05]) await client.get(`/jobs/${job.id}?wait=${wait}`).expect(200, job);
  });

  test('responds immediately for a terminal or unknown job', async () => {
    const { id } = await client.createJob();
    await endJob(api.db, id);
    await client.get(`/jobs/${id}?wait=60`).expect(200);
    await client.get(`/jobs/${randomUUID()}?wait=60`).expect(404);
  });

  test('returns 401 if the key is revoked during the wait', async () => {
    const { id } = await client.createJob();
    const { pendingResponse } = await startLongPoll(id);
    await revokeKey(api.db, (await listKeys(api.db, client.workspaceId))[0].id);
    await waitForStatus(401, () => client.get('/jobs'));
    await endJob(api.db, id);
    expect((await pendingResponse).status).toBe(401);
  });

  test.each(['-1', 'soon', 'Infinity'])('rejects %s', async (wait) => {
    expectInvalid(await client.get(`/jobs/${randomUUID()}?wait=${wait}`), 'wait');
  });
});

describe('list', () => {
  test('is initially empty', async () => {
    expect(await listJobs()).toEqual({ data: [], pagination: { next_cursor: null, has_more: false } });
  });

  test('returns the newest 20 jobs, and pagination is unaffected by new jobs', async () => {
    const ids = await createJobs(22);
    const first = await listJobs();
    expect(getIds(first)).toEqual(ids.slice(0, 20));
    expect(first.pagination).toEqual({ next_cursor: expect.stringMatching(/^[\w-]+$/), has_more: true });

    await client.createJob();
    const second = await listJobs(`limit=2&cursor=${first.pagination.next_cursor}`);
    expect(getIds(second)).toEqual(ids.slice(20));
    expect(second.pagination).toEqual({ next_cursor: null, has_more: false });
    expect((await listJobs('limit=100')).data).toHaveLength(23);
  });

  test('neither skips nor repeats jobs created in the same millisecond', async () => {
    const ids = await createJobs(7);
    await api.db.job.updateMany({ where: { id: { in: ids.slice(1, 6) } }, data: { createdAt: new Date(1e12) } });
    expect(await listAllJobIds('limit=2')).toEqual([ids[0], ids[6], ...ids.slice(1, 6)]);
  });

  test('filters by each status', async () => {
    const [queued, running, succeeded, failed, cancelled] = await createJobs(5);
    await startJob(api.db, running);
    await endJob(api.db, succeeded);
    await endJob(api.db, failed, { error: 'no' });
    await client.post(`/jobs/${cancelled}/cancel`);
    for (const [status, id] of Object.entries({ queued, running, succeeded, failed, cancelled })) {
      expect(await listAllJobIds(`status=${status}`)).toEqual([id]);
    }
  });

  test('filters by all given metadata pairs, combined with status and pagination', async () => {
    const twoPairJobIds = await createJobs(3, { metadata: { batch: 'a&b', 'row [1]': 'é' } });
    const onePairJobIds = await createJobs(2, { metadata: { batch: 'a&b' } });
    await createJobs(1, { metadata: { batch: 'a', other: 'a&b' } });
    await createJobs(1);
    await client.post(`/jobs/${twoPairJobIds[1]}/cancel`);
    const batchQuery = 'limit=2&metadata[batch]=a%26b';
    expect(await listAllJobIds(batchQuery)).toEqual([...onePairJobIds, ...twoPairJobIds]);
    expect(await listAllJobIds(`${batchQuery}&${new URLSearchParams({ 'metadata[row [1]]': 'é' })}`)).toEqual(
      twoPairJobIds,
    );
    expect(await listAllJobIds(`${batchQuery}&status=cancelled`)).toEqual([twoPairJobIds[1]]);
    expect(await listAllJobIds('metadata[batch]=%00')).toEqual([]);
  });

  test('searches descriptions for every word as literal text, in any case and script', async () => {
    const [priceJobId] = await createJobs(1, { description: 'ÉTÉ prices (50% off) 価格表', metadata: { shop: 'a' } });
    await insertMinimalJobs(api.db, client.workspaceId, 2100);
    const [summerJobId] = await createJobs(1, { description: 'Summer prices, a.b' });
    const searchJobs = (search, query = '') => listAllJobIds(`limit=1&${new URLSearchParams({ search })}${query}`);
    expect(await searchJobs(' PRICE ')).toEqual([summerJobId, priceJobId]);
    expect(await searchJobs('price', '&metadata[shop]=a')).toEqual([priceJobId]);
    for (const search of ['prices été', '(50%', '価格']) expect(await searchJobs(search)).toEqual([priceJobId]);
    for (const search of ['p.ices', 'pr_ces', '[a', '\\', '***=', '\0']) expect(await searchJobs(search)).toEqual([]);
  });

  test('finds metadata matches before and after 3,000 non-matching jobs', async () => {
    const olderJobs = await createJobs(3, { metadata: { batch: 'a' } });
    await api.db.job.updateMany({ where: { id: { in: olderJobs } }, data: { createdAt: new Date(1e12) } });
    await insertMinimalJobs(api.db, client.workspaceId, 3000, new Date(1.1e12));
    const newerJobs = await createJobs(3, { metadata: { batch: 'a' } });
    expect(await listAllJobIds('limit=2&metadata[batch]=a')).toEqual([...newerJobs, ...olderJobs]);
  });

  test('omits results with results=false', async () => {
    const { id } = await client.createJob();
    await endJob(api.db, id, { result: { a: 1 }, sources: ['https://site.example/'] });
    expect((await listJobs('results=false')).data).toEqual([{ ...(await getJob(id)), result: null }]);
  });

  test.each([
    ['limit', ['0', '101', '1.5', 'ten', '1&limit=2']],
    ['status', ['done', 'QUEUED', 'queued&status=failed']],
    ['results', ['no']],
    ['metadata', ['a']],
    ['cursor', ['nonsense', '%00', '%FF', btoa('{"created_at":"0000-00-00","id":"1"}'), 'a&cursor=b']],
  ])('rejects an invalid %s', async (name, values) => {
    for (const value of values) expectInvalid(await client.get(`/jobs?${name}=${value}`), name);
  });

  test("rejects a modified cursor and another workspace's cursor", async () => {
    await createJobs(2);
    const cursor = (await listJobs('limit=1')).pagination.next_cursor;
    const alteredCursor = cursor.slice(0, 20) + (cursor[20] === 'A' ? 'B' : 'A') + cursor.slice(21);
    expectInvalid(await client.get(`/jobs?cursor=${alteredCursor}`), 'cursor');
    expectInvalid(await (await api.createWorkspaceClient()).get(`/jobs?cursor=${cursor}`), 'cursor');
  });
});

describe('cancel', () => {
  test('cancels a queued job without creating a webhook event', async () => {
    const job = await client.createJob({ webhook_id: (await client.createWebhook()).id });
    const { body } = await client.post(`/jobs/${job.id}/cancel`).expect(200);
    expect(body).toMatchObject({
      ...job,
      status: 'cancelled',
      completed_at: TIMESTAMP,
      attempts: 1,
      usage: {
        method: 'agent',
        model: null,
        model_calls: 0,
        input_tokens: 0,
        cached_input_tokens: 0,
        output_tokens: 0,
        search_count: 0,
        pages: 0,
        cost_usd: 0,
      },
    });
    expect(await api.db.event.count({ where: { jobId: job.id } })).toBe(0);
  });

  test('cancels a running job, notifies its worker and discards a late result', async () => {
    const { id } = await client.createJob();
    await startJob(api.db, id);
    const notification = new Promise((resolve) => api.subscriber.subscribe(id, resolve));
    await client.post(`/jobs/${id}/cancel`).expect(200);
    expect(await notification).toBe('ended');
    await endJob(api.db, id, { result: { late: true } });
    expect(await getJob(id)).toMatchObject({ status: 'cancelled', result: null, error: null, attempts: 1 });
  });

  test('returns 409 for a terminal job and does not modify it', async () => {
    const [succeeded, failed, cancelled] = await createJobs(3);
    await endJob(api.db, succeeded);
    await endJob(api.db, failed, { error: 'no' });
    await client.post(`/jobs/${cancelled}/cancel`);
    for (const [status, id] of Object.entries({ succeeded, failed, cancelled })) {
      const initialJob = await getJob(id);
      const { body } = await client.post(`/jobs/${id}/cancel`).expect(409);
      expect(body).toEqual({ code: 'JOB_ALREADY_TERMINAL', message: expect.stringMatching(`${status}$`) });
      expect(await getJob(id)).toEqual(initialJob);
    }
  });

  test('succeeds once among concurrent attempts', async () => {
    const { id } = await client.createJob();
    const responses = await Promise.all(Array.from({ length: 5 }, () => client.post(`/jobs/${id}/cancel`)));
    expect(responses.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 409, 409, 409, 409]);
  });

  test('requires an existing job id and ignores the body', async () => {
    await client.post(`/jobs/${randomUUID()}/cancel`).expect(404, JOB_NOT_FOUND);
    expectInvalid(await client.post('/jobs/42/cancel'), 'id');
    await client.postText(`/jobs/${(await client.createJob()).id}/cancel`, '', 'text/plain').expect(200);
  });
});
