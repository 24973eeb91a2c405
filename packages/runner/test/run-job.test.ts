import { once } from 'node:events';
import { describe, expect, test } from '@jest/globals';
import { JOB_ERRORS } from '@trawl/contract/errors';
import { createToolCall, neverReply } from '@trawl/testkit/mock-model';
import { NAME_SCHEMA, useRunner } from '@trawl/testkit/runner';

const { fixture, runJob } = useRunner();
const buildOpenCall = (path, notes?) => createToolCall('open', { urls: [fixture.site.url(path)], notes });
const pages = { '/b': '<p>Steel teapot</p>', '/c': '<p>Glass jug</p>' };

describe('termination', () => {
  test('an invalid schema fails before any page or model call', async () => {
    const { outcome } = await runJob({ schema: { ...NAME_SCHEMA, required: 'name' } });
    expect(outcome).toMatchObject({
      error: expect.stringMatching(/^invalid json_schema: /),
      usage: { model_calls: 0 },
    });
    expect(fixture.site.requests).toEqual([]);
  });

  test('without a configured model, the error names the missing setting', async () => {
    const { outcome } = await runJob({ env: { ANTHROPIC_API_KEY: '', ANTHROPIC_BASE_URL: '' }, seeds: [] });
    expect(outcome).toMatchObject({ error: expect.stringContaining('ANTHROPIC_API_KEY'), usage: { model: null } });
  });

  test('the job times out if the model does not respond', async () => {
    const { outcome } = await runJob({ timeoutS: 1, script: neverReply });
    expect(outcome).toMatchObject({ status: 'failed', error: JOB_ERRORS.budget });
  });

  test('cancellation aborts the model request and preserves the usage', async () => {
    const cancelController = new AbortController();
    let disconnected!: Promise<unknown>;
    const cancelAndStall = (request) => {
      disconnected = once(request.closed, 'abort');
      cancelController.abort();
      return neverReply(request);
    };
    const { outcome } = await runJob({
      pages,
      signal: cancelController.signal,
      script: [buildOpenCall('/b'), cancelAndStall],
    });
    await disconnected;
    expect(outcome).toMatchObject({ status: 'failed', usage: { model_calls: 1, pages: 2 } });
  });

  test('cancellation aborts a pending page load', async () => {
    const cancelController = new AbortController();
    let disconnected!: Promise<unknown>;
    const cancelAndStall = (_request, response) => {
      disconnected = once(response, 'close');
      cancelController.abort();
    };
    const { outcome } = await runJob({ pages: { '/': cancelAndStall }, signal: cancelController.signal });
    await disconnected;
    expect(outcome).toMatchObject({ status: 'failed', usage: { model_calls: 0 } });
  });
});
