import { expect, test } from '@jest/globals';
import { buildObjectSchema, useRunner } from '@trawl/testkit/runner';

const { fixture, runJob } = useRunner();
const product = JSON.stringify({ '@context': 'https://schema.org', '@type': 'Product', name: 'Copper kettle' });
const jobOptions = {
  tier: 'none',
  pages: { '/': `<script type="application/ld+json">${product}</script><p>A shop</p>` },
};

test('tier none needs no key and calls no model', async () => {
  const { outcome, steps } = await runJob({ ...jobOptions, env: { ANTHROPIC_API_KEY: '', ANTHROPIC_BASE_URL: '' } });
  expect(outcome).toMatchObject({
    result: { name: 'Copper kettle' },
    sources: [fixture.site.url()],
    usage: { model: null, model_calls: 0, pages: 1 },
  });
  expect(steps.map(({ action }) => action)).toEqual(['open', 'finish']);
});

test.each([
  ['no seed', { seeds: [] }, /suggested_urls/],
  ['a seed that fails', { seeds: ['/', '/gone'] }, /could not read .*gone: .*404/],
  [
    'a value that violates the schema',
    { schema: buildObjectSchema({ name: { type: 'string', maxLength: 3 } }) },
    /name/,
  ],
])('tier none with %s fails, naming the cause', async (_, overrides, message) => {
  const { outcome, requests } = await runJob({ ...jobOptions, ...overrides });
  expect(outcome.error).toMatch(message);
  expect(requests).toEqual([]);
});
