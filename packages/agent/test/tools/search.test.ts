import { describe, expect, test } from '@jest/globals';
import { createToolCall, createFinishCall } from '@trawl/testkit/mock-model';
import { findElementId, useRunner } from '@trawl/testkit/runner';
import { createRedirectRoute, createStaticRoute } from '@trawl/testkit/site';

const { fixture, runJob } = useRunner();
const searchCall = createToolCall('search', { query: 'copper kettle & co' });
const openHit = ({ text }) => createToolCall('open', { urls: [findElementId(text, 'Kettle shop')], notes: 'one hit' });
const validFinish = createFinishCall({ name: 'Copper kettle' });

describe("Anthropic's web search", () => {
  const buildSearchReply = (content) => ({
    blocks: [{ type: 'web_search_tool_result', tool_use_id: 'srvtoolu_1', content }],
  });
  const replyWithHit = () =>
    buildSearchReply([
      { type: 'web_search_result', url: fixture.site.url(), title: 'Kettle shop', encrypted_content: 'SEALED' },
    ]);

  test('finds a source for a job without seeds, in a separate request', async () => {
    const { outcome, requests, prompts } = await runJob({
      seeds: [],
      script: [searchCall, replyWithHit, openHit, validFinish],
    });
    expect(prompts[0]).toContain('No page is open');
    expect(requests[1].body.tools).toMatchObject([{ name: 'web_search' }]);
    expect(prompts[1]).toContain('copper kettle & co');
    expect(prompts[2]).not.toContain('SEALED');
    expect(outcome).toMatchObject({
      status: 'succeeded',
      sources: [fixture.site.url()],
      usage: { model_calls: 4, search_count: 1 },
    });
    expect(outcome.usage.cost_usd).toBeGreaterThan(0.01);
  });

  test('is retried after pause_turn', async () => {
    const { prompts } = await runJob({
      seeds: [],
      script: [searchCall, { stopReason: 'pause_turn' }, replyWithHit, validFinish],
    });
    expect(prompts[3]).toContain('Kettle shop');
  });

  test.each([
    [buildSearchReply([]), 'no results'],
    [buildSearchReply({ type: 'web_search_tool_result_error', error_code: 'unavailable' }), 'FAILED: unavailable'],
    [{ status: 400, message: 'web search is disabled' }, 'web search is disabled'],
    [{ text: 'I have no such tool.' }, 'ran no web search'],
  ])('%j reaches the model as text', async (reply, message) => {
    const { outcome, prompts } = await runJob({ script: [searchCall, reply, validFinish] });
    expect(prompts[2]).toContain(message);
    expect(outcome.status).toBe('succeeded');
  });
});

test('without a search provider the tool is not offered, and a job without seeds names the settings', async () => {
  const script = [createFinishCall({}, false)];
  const { outcome, requests } = await runJob({ seeds: [], env: fixture.model.openAiEnv, script });
  expect(requests[0].body.tools.map(({ name }) => name)).not.toContain('search');
  expect(outcome.error).toMatch(/^agent could not complete the extraction: .*TRAWL_SEARCH_URL or BRAVE_API_KEY/);
  expect(outcome.warnings).toMatchObject([{ code: 'search_unavailable' }]);
});

describe('SearXNG', () => {
  const respondWithJson = (body) => createStaticRoute(JSON.stringify(body), 'application/json');
  const buildSearxngOptions = (route) => ({
    seeds: [],
    env: { TRAWL_SEARCH_URL: fixture.site.url('/searx/') },
    pages: { '/searx/search': route },
  });

  test('is used when set, and its snippets are shown', async () => {
    const route = respondWithJson({
      results: [{ url: fixture.site.url(), title: 'Kettle shop', content: 'Since 1901' }, { url: 'magnet:?x' }],
    });
    const { outcome, prompts } = await runJob({
      ...buildSearxngOptions(route),
      script: [searchCall, openHit, validFinish],
    });
    expect(fixture.site.requests[0].path).toBe('/searx/search?q=copper+kettle+%26+co&format=json');
    expect(prompts[1]).toMatch(/Since 1901.*1 results/s);
    expect(outcome).toMatchObject({ status: 'succeeded', usage: { model_calls: 3 } });
  });

  test.each([
    ['no results', respondWithJson({ results: [] })],
    ['engines did not answer', respondWithJson({ results: [], unresponsive_engines: [['one', 'timeout']] })],
    ['search.formats', createStaticRoute('', 'text/html', 403)],
    ['rate limiter', createStaticRoute('', 'text/html', 429)],
    ['status 302', createRedirectRoute('/')],
    ['sent no search results', '<p>A home page</p>'],
    ['could not be reached', (request) => request.socket.destroy()],
  ])('"%s" reaches the model as text', async (message, route) => {
    const { prompts } = await runJob({
      ...buildSearxngOptions(route),
      script: [searchCall, createFinishCall({}, false)],
    });
    expect(prompts[1]).toContain(message);
    expect(fixture.site.requests).toHaveLength(1);
  });
});
