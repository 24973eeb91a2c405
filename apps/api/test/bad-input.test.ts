import { once } from 'node:events';
import { request } from 'node:http';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { LIMITS } from '@trawl/contract/limits';
import * as fc from 'fast-check';
import { parseMemberSources } from '../src/http/json-source.ts';
import { expectInvalid, JOB, sendRequest, useApi, WEBHOOK } from './harness.ts';

const { api, client } = useApi();

const description = 'Prix à Zürich';
const JOB_JSON = JSON.stringify({ ...JOB, description });

test.each([
  ['suggested_urls', Array(51).fill('https://shop.test/'), /^must have at most 50 items$/],
  ['timeout_s', 0, /^must be at least 1$/],
  ['timeout_s', 1.5, /^must be an integer$/],
  ['reuse_plans', 'yes', /^must be true or false$/],
])('an invalid %s is reported with its constraint', async (field, value, message) => {
  expectInvalid(await client.post('/jobs', { ...JOB, [field]: value }), field, message);
});

describe('a body', () => {
  test.each([
    ['UTF-8 with a byte-order mark', Buffer.from(`\uFEFF${JOB_JSON}\r\n`), 'application/json'],
    ['UTF-16LE with a byte-order mark', Buffer.from(`\uFEFF${JOB_JSON}`, 'utf16le'), 'application/json; charset=utf-8'],
    ['UTF-16BE with a byte-order mark', Buffer.from(`\uFEFF${JOB_JSON}`, 'utf16le').swap16(), 'application/json'],
    ['a declared Latin-1', Buffer.from(JOB_JSON, 'latin1'), 'application/json; charset=ISO-8859-1'],
    ['an uppercase media type', Buffer.from(JOB_JSON), 'Application/JSON;Charset="UTF8"'],
    ['a +json type', Buffer.from(JOB_JSON), 'application/vnd.api+json'],
  ])('in %s is decoded correctly', async (_name, bytes, type) => {
    expect((await client.postText('/jobs', bytes, type).expect(201)).body.description).toBe(description);
  });

  test.each([
    ['truncated', '{"description": ', /not valid JSON/],
    ['in single quotes', "{'description': 'x'}", /not valid JSON.*position 1/],
    ['empty', '', /empty/],
    ['an array', '[]', /JSON object/],
    ['null', 'null', /JSON object/],
    ['double-encoded JSON', JSON.stringify(JOB_JSON), /JSON object/],
    ['undeclared Latin-1', Buffer.from(JOB_JSON, 'latin1'), /cannot be decoded as utf-8/],
  ])('that is %s is rejected with the cause', async (_name, text, cause) => {
    expectInvalid(await client.postText('/jobs', text), 'body', cause);
  });

  test('with an unsupported charset or encoding is rejected with the cause', async () => {
    expectInvalid(await client.postText('/jobs', JOB_JSON, 'application/json; charset=klingon'), 'body', /klingon/);
    const compressed = await client.postText('/jobs', gzipSync(JOB_JSON)).set('content-encoding', 'gzip');
    expectInvalid(compressed, 'Content-Encoding', /uncompressed/);
  });

  test.each(['application/x-www-form-urlencoded', 'text/plain', 'json;;'])('sent as %s is rejected', async (type) => {
    expectInvalid(await client.postText('/jobs', JOB_JSON, type), 'Content-Type', /must be application\/json/);
  });

  test('that is missing is rejected', async () => {
    expectInvalid(await client.post('/webhooks'), 'Content-Type', /missing/);
  });

  test('is accepted at the size limit and rejected above it', async () => {
    const maxSizeBody = JSON.stringify(JOB).padEnd(LIMITS.requestBytes);
    const tooLargeError = { code: 'TOO_LARGE', message: 'The request body is larger than 1048576 bytes' };
    await client.postText('/jobs', maxSizeBody).expect(201);
    await client.postText('/jobs', `${maxSizeBody} `).expect(413, tooLargeError);
    await client.postText('/jobs', maxSizeBody.repeat(20)).expect(413, tooLargeError);
  });

  test.each([
    ['declares an oversized Content-Length', { 'content-length': 1e12 }, 1],
    ['streams past the size limit', {}, LIMITS.requestBytes + 1],
  ])('that %s is rejected before the upload completes', async (_name, extraHeaders, bytes) => {
    const headers = { authorization: `Bearer ${client.apiKey}`, 'content-type': 'application/json', ...extraHeaders };
    const upload = request(`${api.url}/v1/workspaces/${client.workspaceId}/jobs`, { method: 'POST', headers });
    upload.write(' '.repeat(bytes));
    const [{ statusCode }] = await once(upload, 'response');
    upload.destroy();
    expect(statusCode).toBe(413);
  });

  test.each(['json_schema', 'unknown'])('with %s nested 400,000 levels deep is rejected', async (field) => {
    const text = `${JOB_JSON.slice(0, -1)},"${field}":${'['.repeat(400_000)}${']'.repeat(400_000)}}`;
    expectInvalid(await client.postText('/jobs', text).set('idempotency-key', 'a'), field, /100 levels/);
  });

  test('consisting mostly of escape sequences is accepted', async () => {
    await client.post('/jobs', { ...JOB, unknown: '"'.repeat(500_000) }).expect(201);
  });

  test('with a duplicate key stores the validated value', async () => {
    const text = '{"json_schema": [], "description": "x", "json_\\u0073chema": {"type": "object"}}';
    expect((await client.postText('/jobs', text).expect(201)).body.json_schema).toEqual({ type: 'object' });
  });
});

test('U+0000 and lone surrogates are preserved in JSON fields and become U+FFFD in text fields', async () => {
  const [malformedText, sanitizedText] = ['a\0b\ud800c\udc00', 'a\uFFFDb\uFFFDc\uFFFD'];
  const jsonFields = {
    json_schema: { type: 'object', [malformedText]: malformedText },
    metadata: { [malformedText]: malformedText },
  };
  const buildTextFields = (text) => ({ description: text, model_tier: text, suggested_urls: [WEBHOOK.url + text] });
  const { body: job } = await client
    .post('/jobs', { ...jsonFields, ...buildTextFields(malformedText) })
    .set('idempotency-key', 'a');
  expect(job).toMatchObject({ ...jsonFields, ...buildTextFields(sanitizedText) });
  await client.get(`/jobs/${job.id}`).expect(200, job);

  const webhook = await client.createWebhook({ url: WEBHOOK.url + malformedText });
  expect(webhook.url).toBe(WEBHOOK.url + sanitizedText);
  expect((await client.patch(`/webhooks/${webhook.id}`, { url: WEBHOOK.url + malformedText })).body.url).toBe(
    webhook.url,
  );
});

test.each([
  ['get', '/nothing'],
  ['get', '/v1/nothing'],
  ['get', '/assets/nothing.js'],
  ['put', '/v1/me'],
  ['post', '/'],
  ['get', '/%E0%A4%A'],
  ['get', '/%00'],
  ['get', '/..%2fpackage.json'],
  ['get', '/docs/..%2fpackage.json'],
])('%s %s returns a JSON 404', async (method, path) => {
  const { body } = await sendRequest(api.url, method, path).expect(404);
  expect(body).toEqual({ code: 'NOT_FOUND', message: expect.stringContaining(`${method.toUpperCase()} ${path}`) });
});

test('invalid percent-encoding in an id returns 400', async () => {
  expectInvalid(await client.get('/jobs/%E0%A4%A'), 'request', /decode/);
  expectInvalid(await client.get('/jobs/%00'), 'id');
});

test.each([
  ['authorization', 'Bearer'],
  ['authorization', 'Bearer ÿ%00'],
  ['authorization', 'Basic YTpi'],
  ['cookie', 'trawl_session=%00%E0; ;='],
  ['cookie', 'trawl_session=%00'],
])('a malformed %s header returns 401', async (name, value) => {
  await sendRequest(api.url, 'get', '/v1/me').set(name, value).expect(401);
});

test('no body or query causes a 500', async () => {
  const valueArbitrary = fc.oneof(
    fc.jsonValue({ stringUnit: 'binary' }),
    fc.string({ unit: fc.constantFrom('\0', '\ud83d') }),
  );
  const createFieldsArbitrary = (names) =>
    fc.dictionary(fc.constantFrom(...names.split(' ')), valueArbitrary, { maxKeys: 2 });
  const fields = createFieldsArbitrary(
    'description json_schema suggested_urls webhook_id timeout_s model_tier metadata url active',
  );
  await fc.assert(
    fc.asyncProperty(
      fields,
      createFieldsArbitrary('limit cursor status metadata[a] metadata[]'),
      async (body, query) => {
        const responses = await Promise.all([
          client.post('/jobs', { ...JOB, ...body }),
          client.post('/webhooks', { ...WEBHOOK, ...body }),
          client.get(
            `/jobs?${new URLSearchParams(Object.entries(query).map(([name, value]) => [name, JSON.stringify(value)]))}`,
          ),
        ]);
        return responses.every(({ status }) => status < 500);
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});

test("parseMemberSources returns each value's source text without whitespace", async () => {
  const getDepth = (value) =>
    value && typeof value === 'object' ? 1 + Math.max(0, ...Object.values(value).map(getDepth)) : 0;
  const punctuationArbitrary = fc.string({ unit: fc.constantFrom(...'{}[],:"\\ a'.split('')) });
  await fc.assert(
    fc.property(
      fc.dictionary(punctuationArbitrary, fc.oneof(fc.jsonValue(), punctuationArbitrary)),
      fc.nat(4),
      (object, indent) => {
        const expected = Object.entries(object).map(([key, value]) => [
          key,
          { text: JSON.stringify(value), depth: getDepth(value) },
        ]);
        expect([...parseMemberSources(JSON.stringify(object, null, indent))]).toEqual(expected);
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});
