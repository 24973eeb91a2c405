import { expect, test } from '@jest/globals';
import { endJob, expectInvalid, JOB, startJob, useApi } from './harness.ts';

const { api, client } = useApi();

test('locale, timezone and token_budget are returned and reach the worker', async () => {
  const options = { locale: 'zh-Hant-TW', timezone: 'Asia/Kolkata', token_budget: 5000 };
  const job = await client.createJob(options);
  expect(job).toMatchObject(options);
  await client.get(`/jobs/${job.id}`).expect(200, job);
  expect(await startJob(api.db, job.id)).toMatchObject({
    locale: 'zh-Hant-TW',
    timezone: 'Asia/Kolkata',
    tokenBudget: 5000,
  });
});

test.each([
  ['locale', ['', 'de_DE', 'german', 'de-DE,en', 'de\r\nCookie: a'], /BCP 47/],
  ['timezone', ['', 'Berlin', '+01:00', 'Europe/Berlin\0'], /IANA/],
  ['token_budget', [0, 1.5, '5000', 2 ** 31], /./],
])('an invalid %s is rejected', async (field, values, messagePattern) => {
  for (const value of values)
    expectInvalid(await client.post('/jobs', { ...JOB, [field]: value }), field, messagePattern);
});

test('warnings are stored with the outcome, and returned without results too', async () => {
  const warnings = [{ code: 'rows_dropped', path: '/rows', message: 'U+0000 is preserved: \0' }];
  const { id } = await client.createJob();
  await endJob(api.db, id, { warnings });
  expect((await client.get(`/jobs/${id}`)).body.warnings).toEqual(warnings);
  expect((await client.get('/jobs?results=false')).body.data).toMatchObject([{ warnings }]);
});
