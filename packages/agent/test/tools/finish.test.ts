import { describe, expect, test } from '@jest/globals';
import { JOB_ERRORS } from '@trawl/contract/errors';
import { createToolCall, createFinishCall } from '@trawl/testkit/mock-model';
import { findElementId, NAME_SCHEMA, buildObjectSchema, useRunner } from '@trawl/testkit/runner';
import { createRedirectRoute } from '@trawl/testkit/site';

const { fixture, runJob } = useRunner();
const validFinish = createFinishCall({ name: 'Copper kettle' });

test('satisfied: false fails the job even with a valid result, and the trace records the reason', async () => {
  const { outcome, steps } = await runJob({
    script: [createToolCall('finish', { satisfied: false, result: { name: 'x' }, reason: 'Sold out.' })],
  });
  expect(outcome).toMatchObject({ status: 'failed', error: JOB_ERRORS.unsatisfied });
  expect(steps.at(-1).summary).toContain('Sold out.');
});

describe('an invalid result', () => {
  test('is returned to the model with its violations, and the page stays in the prompt', async () => {
    const { outcome, prompts } = await runJob({
      script: [createFinishCall({ name: 7 }), createFinishCall('Copper kettle'), validFinish],
    });
    expect(prompts[1]).toMatch(/# Copper kettle.*result\/name must be string\nYou sent: \{"name":7\}/s);
    expect(prompts[2]).toContain('result must be an object');
    expect(outcome.status).toBe('succeeded');
  });

  test('fails the job on the third attempt, and counts as neither a repeat nor a step', async () => {
    const { outcome, prompts } = await runJob({ script: () => createFinishCall({}) });
    expect(outcome).toMatchObject({ error: JOB_ERRORS.invalidResult, usage: { model_calls: 3 } });
    expect(prompts[2]).toContain('120 steps');
    expect(prompts[2]).not.toContain('repeat');
  });

  test('is rejected by isValidResult', async () => {
    expect(await fixture.runner.isValidResult(NAME_SCHEMA, { name: 'x' })).toBe(true);
    expect(await fixture.runner.isValidResult(NAME_SCHEMA, { name: 1 })).toBe(false);
    expect(await fixture.runner.isValidResult({ type: 'thing' }, {})).toBe(false);
  });
});

test('a pattern with catastrophic backtracking fails its job', async () => {
  const { outcome } = await runJob({
    schema: buildObjectSchema({ name: { pattern: '^(a+)+$' } }),
    script: [createFinishCall({ name: `${'a'.repeat(50)}!` })],
  });
  expect(outcome.error).toMatch(/^invalid json_schema: /);
});

describe('links', () => {
  const query = `?ref=${'x1'.repeat(88)}`;
  const buildShopOptions = (href) => ({
    seeds: ['/old'],
    pages: { '/old': createRedirectRoute('/shop/v2/'), '/shop/v2/': `<p>See <a href="${href}">Kettle</a></p>` },
  });
  const citeLink = ({ text }) => createFinishCall({ name: { $url: findElementId(text, 'Kettle') } });
  const uriSchema = buildObjectSchema({ name: { type: 'string', format: 'uri' } });

  test.each([
    ['a plain string', NAME_SCHEMA, `item-7${query}`, `item-7${query}`],
    ['format: uri', uriSchema, `item-7${query}`, `item-7${query}`],
    ['a plain string, with brackets', NAME_SCHEMA, 'item-7?size[]=a|b', 'item-7?size[]=a|b'],
    ['format: uri, with brackets', uriSchema, 'item-7?size[]=a|b', 'item-7?size%5B%5D=a%7Cb'],
  ])('a cited link becomes its exact URL in %s', async (_, schema, href, expected) => {
    const { outcome } = await runJob({ ...buildShopOptions(href), schema, script: [citeLink] });
    expect(outcome).toMatchObject({
      result: { name: fixture.site.url(`/shop/v2/${expected}`) },
      evidence: [{ found: true }],
    });
  });

  test('a page id resolves to the URL after redirects', async () => {
    const { outcome } = await runJob({
      ...buildShopOptions('item-7'),
      script: [createFinishCall({ name: { $url: 'P1' } })],
    });
    expect(outcome.result).toEqual({ name: fixture.site.url('/shop/v2/') });
  });

  test('a reference serialized as a string is resolved', async () => {
    const citeLinkAsString = ({ text }) =>
      createFinishCall({ name: JSON.stringify({ $url: findElementId(text, 'Kettle') }) });
    const { outcome } = await runJob({ ...buildShopOptions('item-7'), script: [citeLinkAsString] });
    expect(outcome.result).toEqual({ name: fixture.site.url('/shop/v2/item-7') });
  });

  test.each([
    ['an unknown id', { $url: 'L99' }, 'id of no link'],
    ['a bare id', 'L1', 'hold the id of a link'],
    ['an id left in text', 'Kettle[L1]', 'hold the id of a link'],
  ])('%s is rejected and never appears in a result', async (_, name, message) => {
    const { outcome, prompts } = await runJob({
      ...buildShopOptions('item-7'),
      script: () => createFinishCall({ name }),
    });
    expect(prompts[1]).toContain(message);
    expect(outcome.status).toBe('failed');
  });

  test('page values that resemble ids are preserved', async () => {
    const result = { name: ['L1', 'F1', 'v1'] };
    const pages = { '/': '<p>The L1 cache of the F1 car, v1. <a href="/x">More</a></p>' };
    const { outcome } = await runJob({ pages, schema: { type: 'object' }, script: [createFinishCall(result)] });
    expect(outcome.result).toEqual(result);
  });
});

describe('an email address, phone number or URL without evidence', () => {
  test.each(['sales@example.com', '+44 20 7946 0958', 'https://example.com/kettle'])(
    '%s is rejected once',
    async (name) => {
      const { outcome, prompts } = await runJob({ script: () => createFinishCall({ name }) });
      expect(prompts).toHaveLength(2);
      expect(prompts[1]).toContain(`result/name: ${name}`);
      expect(outcome).toMatchObject({ result: { name }, evidence: [{ found: false }] });
    },
  );

  test('is accepted immediately if the task contains it', async () => {
    const { prompts } = await runJob({
      description: 'Echo me@example.com',
      script: [createFinishCall({ name: 'me@example.com' })],
    });
    expect(prompts).toHaveLength(1);
  });
});
