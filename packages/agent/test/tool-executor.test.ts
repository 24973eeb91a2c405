import { describe, expect, test } from '@jest/globals';
import { createToolCall, createFinishCall } from '@trawl/testkit/mock-model';
import { findElementId, useRunner } from '@trawl/testkit/runner';
import { createStaticRoute } from '@trawl/testkit/site';

const { fixture, runJob } = useRunner();
const validFinish = createFinishCall({ name: 'Copper kettle' });
const buildOpenCall = (path, notes?) => createToolCall('open', { urls: [fixture.site.url(path)], notes });
const pages = { '/b': '<p>Steel teapot</p>', '/c': '<p>Glass jug</p>' };

describe('tool calls', () => {
  test('all calls of a reply run, even after a page load fails', async () => {
    const { prompts } = await runJob({
      pages,
      script: [[buildOpenCall('/gone', 'a'), buildOpenCall('/b', 'b'), buildOpenCall('/c')], validFinish],
    });
    expect(prompts[1]).toMatch(/Steel teapot.*Glass jug.*- a\n- b.*gone FAILED: .*404/s);
  });

  test('arguments with missing or extra quotes or brackets are coerced', async () => {
    const script = [
      [
        createToolCall('open', { urls: '/b' }),
        createToolCall('read', { id: 'P2', part: '1' }),
        createToolCall('find', { text: 7 }),
      ],
      createToolCall('finish', { satisfied: 'true', result: '{"name":"Steel teapot"}' }),
    ];
    const { outcome, prompts } = await runJob({ pages, script });
    expect(prompts[1]).not.toContain('FAILED');
    expect(outcome).toMatchObject({ result: { name: 'Steel teapot' } });
  });

  test.each([
    ['a page that was opened', createToolCall('open', { urls: ['L1'] }), '<p>Two'],
    ['a document', createToolCall('act', { do: 'click', id: 'L1' }), createStaticRoute('Two', 'text/plain')],
  ])('back returns from %s', async (_, navigationCall, nextRoute) => {
    const { steps } = await runJob({
      pages: { '/': '<a href=/next>Index</a>', '/next': nextRoute },
      script: [navigationCall, createToolCall('act', { do: 'back' }), validFinish],
    });
    expect(steps[2]).toMatchObject({ url: fixture.site.url(), view: expect.stringContaining('Index') });
  });

  test('an element without an id is clicked by its text', async () => {
    const page = `<p>Yearly</p><script>document.onclick = () => document.body.append('Ninety')</script>`;
    const { prompts } = await runJob({
      pages: { '/': page },
      script: [createToolCall('act', { do: 'click', text: 'Yearly' }), validFinish],
    });
    expect(prompts[1]).toContain('Ninety');
  });

  test('a link opens by its id or its path', async () => {
    const { prompts } = await runJob({
      pages: { ...pages, '/': '<a href="b">More</a>' },
      script: [
        ({ text }) => createToolCall('open', { urls: [findElementId(text, 'More'), '/c', 'L999'], notes: null }),
        validFinish,
      ],
    });
    expect(prompts[1]).toMatch(/Steel teapot.*Glass jug.*L999 FAILED/s);
  });

  test.each([
    ['an unknown tool', createToolCall('teleport', {}), /no such tool/],
    ['an invalid input', createToolCall('open', { urls: true }), /expected array/],
    ['an unknown id', createToolCall('read', { id: 'F77' }), /No page holds the id F77/],
    ['an out-of-range part', createToolCall('read', { id: 'P1', part: 9 }), /parts 1 to 1/],
  ])('%s is reported to the model, and the following finish is skipped', async (_, invalidCall, message) => {
    const { outcome, prompts } = await runJob({
      script: [[invalidCall, createFinishCall({ name: 'early' })], validFinish],
    });
    expect(prompts[1]).toMatch(message);
    expect(prompts[1]).toContain('finish skipped');
    expect(outcome).toMatchObject({ result: { name: 'Copper kettle' } });
  });

  test('a non-HTTP URL is not opened', async () => {
    const { prompts } = await runJob({
      script: [createToolCall('open', { urls: ['data:text/html,<p>Smuggled'] }), validFinish],
    });
    expect(prompts[1]).toMatch(/FAILED: .*http/);
  });
});
