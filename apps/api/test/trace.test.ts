import { randomUUID } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { listKeys, revokeKey } from '@trawl/db/keys';
import { writeSteps } from '@trawl/db/write-steps';
import { endJob, expectInvalid, readEventFrames, useApi } from './harness.ts';

const { api, client } = useApi();

const buildStep = (seq) => ({
  seq,
  at: '2026-03-01T10:00:00.000Z',
  action: 'open',
  summary: `Opened page ${seq}`,
  input: seq % 2 ? { urls: ['https://site.example/'] } : null,
  url: 'https://site.example/',
  // Page text must not be able to inject an event into the stream.
  view: 'Tides\r\n\nevent: end\ndata: {}\n\n',
});
const buildSteps = (count) => Array.from({ length: count }, (_, i) => buildStep(i + 1));
const formatStepFrame = (step) => `id: ${step.seq}\nevent: step\ndata: ${JSON.stringify(step)}`;
const formatEndFrame = (status) => `event: end\ndata: {"status":"${status}"}`;

async function createEndedJob(outcome) {
  const { id } = await client.createJob();
  await endJob(api.db, id, outcome);
  return id;
}

test.each(['steps', 'events', 'evidence'])('the %s of an unknown job return a JSON 404', async (subresource) => {
  await client.get(`/jobs/${randomUUID()}/${subresource}`).expect(404, { code: 'NOT_FOUND', message: 'Job not found' });
});

test.each([0, 1, 20, 45])('%i steps are returned complete and in order', async (count) => {
  const id = await createEndedJob({ steps: buildSteps(count).reverse() });
  await client.get(`/jobs/${id}/steps`).expect(200, { data: buildSteps(count) });
});

describe('events', () => {
  const openEventStream = async (id, headers?) => readEventFrames(await client.fetch(`/jobs/${id}/events`, headers));
  const collectEventFrames = async (frames) =>
    (await Array.fromAsync(frames)).filter((frame) => !frame.startsWith(':'));

  async function readNextEvent(frames) {
    const { value } = await frames.next();
    return value.startsWith(':') ? readNextEvent(frames) : value;
  }

  test('of a finished job are its steps followed by an end event', async () => {
    const id = await createEndedJob({ steps: buildSteps(25), error: 'no' });
    await client.get(`/jobs/${id}/events`).expect(200).expect('content-type', 'text/event-stream');
    expect(await collectEventFrames(await openEventStream(id))).toEqual([
      ...buildSteps(25).map(formatStepFrame),
      formatEndFrame('failed'),
    ]);
  });

  test('resume after Last-Event-ID', async () => {
    const id = await createEndedJob({ steps: buildSteps(3) });
    const frames = await openEventStream(id, { 'Last-Event-ID': '2' });
    expect(await collectEventFrames(frames)).toEqual([formatStepFrame(buildStep(3)), formatEndFrame('succeeded')]);
    for (const invalidId of ['two', '9'.repeat(12)]) {
      expectInvalid(await client.get(`/jobs/${id}/events`).set('Last-Event-ID', invalidId), 'Last-Event-ID');
    }
  });

  test('are streamed once each, with or without a notification', async () => {
    const { id } = await client.createJob();
    const frames = await openEventStream(id);
    await writeSteps(api.db, id, [buildStep(1)]);
    api.queues.publishJobStep(id);
    expect(await readNextEvent(frames)).toBe(formatStepFrame(buildStep(1)));
    await writeSteps(api.db, id, [buildStep(2)]);
    expect(await readNextEvent(frames)).toBe(formatStepFrame(buildStep(2)));
    await client.post(`/jobs/${id}/cancel`);
    expect(await collectEventFrames(frames)).toEqual([formatEndFrame('cancelled')]);
  });

  test('include keep-alives while idle, and stop without an end event after the key is revoked', async () => {
    const frames = await openEventStream((await client.createJob()).id);
    for (const _ of [1, 2]) expect((await frames.next()).value).toBe(': keep-alive');
    await revokeKey(api.db, (await listKeys(api.db, client.workspaceId))[0].id);
    expect(await collectEventFrames(frames)).toEqual([]);
  });
});

describe('evidence', () => {
  const buildEvidence = (path, found = true) => ({
    path,
    found,
    url: found ? 'https://site.example/' : null,
    quote: null,
  });
  const rows = Array.from({ length: 5000 }, (_, i) =>
    buildEvidence(`/rows/${i >> 1}/${i % 2 ? 'price' : 'name'}`, i % 2100 > 0),
  );

  async function readEvidencePages(id, query) {
    const pages = [];
    for (let cursor = ''; cursor !== null;) {
      const { body } = await client
        .get(`/jobs/${id}/evidence?${new URLSearchParams({ ...query, cursor })}`)
        .expect(200);
      pages.push(body.data);
      cursor = body.pagination.next_cursor;
      expect(body.pagination.has_more).toBe(cursor !== null);
    }
    return pages;
  }

  test('is empty until a job succeeds', async () => {
    expect(await readEvidencePages((await client.createJob()).id, {})).toEqual([[]]);
  });

  test('is paginated by limit, with a default of 1,000 entries', async () => {
    const id = await createEndedJob({ evidence: rows });
    for (const [query, pageCount] of [
      [{}, 5],
      [{ limit: 777 }, 7],
      [{ limit: 10_000 }, 1],
    ]) {
      const pages = await readEvidencePages(id, query);
      expect(pages).toHaveLength(pageCount);
      expect(JSON.stringify(pages.flat())).toBe(JSON.stringify(rows));
    }
  });

  test('is filtered by found', async () => {
    const id = await createEndedJob({ evidence: rows });
    expect(await readEvidencePages(id, { found: false, limit: 2 })).toEqual([[rows[0], rows[2100]], [rows[4200]]]);
    expect((await readEvidencePages(id, { found: true, limit: 3000 })).flat()).toHaveLength(4997);
  });

  test('is filtered by path, which matches descendants but not siblings', async () => {
    const escapedEntry = buildEvidence('/50%_"off"\\~1é');
    const id = await createEndedJob({ evidence: [...rows, escapedEntry] });
    expect(await readEvidencePages(id, { path: '/rows/1' })).toEqual([[rows[2], rows[3]]]);
    expect(await readEvidencePages(id, { path: '/rows/2400/price' })).toEqual([[rows[4801]]]);
    expect(await readEvidencePages(id, { path: '/rows/0', found: true })).toEqual([[rows[1]]]);
    expect(await readEvidencePages(id, { path: escapedEntry.path })).toEqual([[escapedEntry]]);
    for (const path of ['/row', '/\0']) expect(await readEvidencePages(id, { path })).toEqual([[]]);
  });

  test("rejects invalid parameters and another job's cursor", async () => {
    const [id, other] = [await createEndedJob({ evidence: rows.slice(0, 2) }), await createEndedJob({})];
    const cursor = (await client.get(`/jobs/${id}/evidence?limit=1`)).body.pagination.next_cursor;
    for (const [name, value] of Object.entries({ cursor, limit: 10_001, found: 'maybe', path: 'rows' })) {
      expectInvalid(await client.get(`/jobs/${other}/evidence?${name}=${value}`), name);
    }
  });
});
