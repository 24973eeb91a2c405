import { expect, test } from '@jest/globals';
import { createToolCall, createFinishCall } from '@trawl/testkit/mock-model';
import { useRunner } from '@trawl/testkit/runner';

const { fixture, runJob } = useRunner();
const validFinish = createFinishCall({ name: 'Copper kettle' });
const buildOpenCall = (n, notes?) => createToolCall('open', { urls: [fixture.site.url(`/item?n=${n}`)], notes });
const buildItemPages = (wordCount) => ({
  '/item': (_request, _response, url) =>
    `<h1>Item ${url.searchParams.get('n')}.</h1><p>${'filler '.repeat(wordCount)}</p>`,
});
const pages = buildItemPages(300);

test('over 100 steps the prompt size stays constant, and notes and pages remain readable', async () => {
  const finalCalls = [createToolCall('read', { id: 'NOTES' }), createToolCall('find', { text: 'Copper' }), validFinish];
  const { outcome, prompts } = await runJob({
    pages,
    timeoutS: 600,
    script: ({ index }) =>
      index < 100 ? buildOpenCall(index, `finding ${index}: ${'detail '.repeat(80)}`) : finalCalls[index - 100],
  });
  expect(prompts[100].length).toBeLessThan(prompts[80].length * 1.05);
  expect(prompts[100]).not.toContain('finding 0:');
  expect(prompts[100]).toMatch(/earlier entries are stored.*Read NOTES.*finding 99:/s);
  expect(prompts[101]).toContain('finding 0:');
  expect(prompts[102]).toMatch(/\(P1, part 1\)[^<]*Copper kettle/);
  expect(outcome).toMatchObject({ evidence: [{ found: true, url: fixture.site.url() }], usage: { pages: 101 } });
}, 120_000);

test('finish is rejected once if notes were truncated, and the feedback includes those notes', async () => {
  const notes = (index) => `finding ${index}: ${'detail '.repeat(2000)}`;
  const { outcome, prompts } = await runJob({
    pages,
    script: ({ index }) => (index < 2 ? buildOpenCall(index, notes(index)) : validFinish),
  });
  expect(prompts.map((text) => text.includes('finding 0:'))).toEqual([false, true, false, true]);
  expect(outcome.status).toBe('succeeded');
});

test('50 seeds opened together share the context window, each with a truncation notice', async () => {
  const seeds = Array.from({ length: 50 }, (_, n) => `/item?n=${n}`);
  const openRemainingSeeds = ({ text }) =>
    createToolCall('open', { urls: /not yet opened: (.*)/.exec(text)[1].split(' '), notes: 'Item 0' });
  const { prompts } = await runJob({ pages: buildItemPages(5000), seeds, script: [openRemainingSeeds, validFinish] });
  expect(prompts[0].match(/# Item/g)).toHaveLength(1);
  expect(prompts[1].match(/# Item \d+\.\n[^<]*cut for lack of room/g)).toHaveLength(49);
  expect(prompts[1].length).toBeLessThan(350_000);
});

test('a truncated page is rendered in full when read, even with many expiring pages', async () => {
  const script = [
    Array.from({ length: 8 }, (_, n) => buildOpenCall(n)),
    createToolCall('read', { id: 'P4' }),
    validFinish,
  ];
  const { prompts } = await runJob({ pages: buildItemPages(9000), script });
  expect(prompts[1]).toContain('show P4 alone');
  expect(prompts[2]).toContain('show P5 alone');
  expect(prompts[2]).not.toContain('show P4 alone');
});
