import { describe, expect, test } from '@jest/globals';
import { schemaFromFields } from '@trawl/client/fields';
import { createDraft, EMPTY_DRAFT } from '../../src/form/draft.ts';
import { convertSchemaToFields } from '../../src/form/field-list.ts';
import { parseCrawlDraft, parseJobDraft } from '../../src/form/parse-draft.ts';
import { EXAMPLES } from '../../src/jobs/examples.ts';
import { buildMonitorUpdate, createMonitorDraft, parseMonitorDraft } from '../../src/monitors/monitor-draft.ts';

describe('the job form', () => {
  const draft = { ...EMPTY_DRAFT, description: 'Prices', fields: 'name' };

  test('every example is a valid request, and one needs no model', () => {
    const requests = EXAMPLES.map((example) => parseJobDraft(example.draft).request);
    expect(requests.map((request) => request?.model_tier)).toEqual(['none', 'default', 'default']);
  });

  test('normalizes URL separators and missing schemes', () => {
    const urls = ' example.com/a?b=1,2\r\n\nhttp://example.org/, https://example.net/my file.pdf \n';
    expect(parseJobDraft({ ...draft, urls }).request?.suggested_urls).toEqual([
      'https://example.com/a?b=1,2',
      'http://example.org/',
      'https://example.net/my file.pdf',
    ]);
  });

  test.each([
    [{ description: ' ' }, 'description', /must not be empty/],
    [{ urls: 'ftp://example.com' }, 'urls', /"ftp:\/\/example.com" is not an http/],
    [{ model_tier: 'none' }, 'urls', /at least one URL/],
    [{ fields: 'price:money' }, 'schema', /unknown type "money"/],
    [{ timeout_s: '0' }, 'timeout_s', /^This must be at least 1\.$/],
    [{ token_budget: 'lots' }, 'token_budget', /must be a number/],
    [{ urls: 'a.test\n'.repeat(51) }, 'urls', /^This must have at most 50 items\.$/],
    [{ timezone: 'Berlin' }, 'timezone', /IANA/],
    [{ metadata: 'customer' }, 'metadata', /key=value/],
    [{ metadata: 'a=1\na=2' }, 'metadata', /"a" is given twice/],
  ])('rejects %j with a field error', (changes, field, message) => {
    const { request, errors } = parseJobDraft({ ...draft, ...changes });
    expect(request).toBeUndefined();
    expect(errors[field].message).toMatch(message);
  });
});

describe('a copy', () => {
  const request = {
    description: 'Prices',
    json_schema: schemaFromFields('name, tags:string[], link:url, since:date', { list: true }),
    model_tier: 'fast',
    timeout_s: 30,
    token_budget: 50_000,
    locale: 'de-DE',
    timezone: 'Europe/Berlin',
    reuse_plans: true,
    metadata: { shop: 'a=b' },
  };

  test('of a job or a crawl submits the same request', () => {
    const job = { ...request, suggested_urls: ['https://shop.test/'] };
    const discover = { sitemaps: false, links: true, include: ['/p/**', '/q/*'], exclude: [], max_depth: 0 };
    const crawl = { ...request, urls: ['https://shop.test/'], discover, max_pages: 7 };
    expect(createDraft(job)).toMatchObject({ schemaMode: 'fields', isList: true });
    expect(parseJobDraft({ ...createDraft(job), token_budget: '50,000', locale: 'de_DE' }).request).toEqual(job);
    expect(parseCrawlDraft(createDraft(crawl)).request).toEqual(crawl);
  });

  test.each([
    { type: 'object' },
    { ...schemaFromFields('name'), title: 'Product' },
    { type: 'object', properties: { name: { type: 'string' } }, required: ['name'] },
    { type: 'object', properties: { 'a, b': { type: ['string', 'null'] } }, required: ['a, b'] },
  ])('does not turn %j into fields', (schema) => expect(convertSchemaToFields(schema)).toBeUndefined());
});

test('editing a monitor changes only the edited fields', () => {
  const crawl = {
    description: 'Prices',
    json_schema: { type: 'object' },
    urls: ['https://shop.test/'],
    locale: 'de',
    discover: {},
  };
  const monitor = {
    job: null,
    crawl,
    schedule: { cron: '@daily', timezone: 'UTC' },
    key: ['sku'],
    daily_token_budget: 9,
  };
  const buildUpdate = (changes) =>
    buildMonitorUpdate(monitor, parseMonitorDraft({ ...createMonitorDraft(monitor), ...changes }).request);
  expect(buildUpdate({ key: '' })).toEqual({ key: null });
  expect(buildUpdate({ timeout_s: '5', locale: '' })).toEqual({ crawl: { ...crawl, timeout_s: 5, locale: undefined } });
  expect(buildUpdate({ monitorKind: 'job' })).toEqual({ job: expect.objectContaining({ suggested_urls: crawl.urls }) });
});
