import { expect, test } from '@jest/globals';
import { schemaFromFields } from '@trawl/client/fields';
import { finishJob } from '@trawl/db/finish-job';
import { USAGE } from '@trawl/testkit/store';
import { MOBILE_VIEWPORT } from '../console-page.ts';

export function defineStoredJobTests(consolePage) {
  /** `quotes` maps each pointer to its quote, or to null for an unfound value. */
  async function openResult(result, quotes = {}, outcome = {}) {
    const { id } = await consolePage.insertJob({ status: 'running', usage: undefined, completedAt: null });
    const evidence = Object.entries(quotes).map(([path, quote]) => ({
      path,
      quote,
      found: quote !== null,
      url: quote && 'https://acme.test/',
    }));
    await finishJob(
      consolePage.db,
      id,
      { status: 'succeeded', resultJson: JSON.stringify(result), evidence, sources: [], usage: USAGE, ...outcome },
      [],
    );
    await consolePage.openSignedIn(`/jobs/${id}`);
  }

  test('a result with several lists and nested records renders completely', async () => {
    const plans = [
      { name: 'Basic', price: { amount: 9, currency: 'EUR' }, support: ['email', 'telegraph'] },
      { name: 'Pro', price: null },
    ];
    await openResult(
      { company: { name: 'Acme', listed: false }, plans, offices: [{ 'town/city': 'Lisbon' }] },
      {
        '/plans/0/support/0': '9 EUR, email, chat',
        '/plans/0/support/1': null,
        '/offices/0/town~1city': 'Offices in Lisbon',
      },
    );
    await consolePage.waitForText('email, telegraph', '.unfound');
    expect(await consolePage.getTexts('.fields [role=row] > *')).toEqual([
      'company.name',
      'Acme',
      'company.listed',
      'false',
    ]);
    expect(await consolePage.getTexts('[role=columnheader]')).toEqual([
      '#',
      'name',
      'price.amount',
      'price.currency',
      'support',
      'price',
    ]);

    await consolePage.page.click('.unfound');
    await consolePage.waitForText('plans[0].support[1]', '.evidence');
    expect(await consolePage.getTexts('.evidence .badge')).toEqual(['Found', 'Not found']);
    await consolePage.expectAccessibleLayout('nested');
    await consolePage.getByRole('gridcell', 'false').click();
    await consolePage.waitForText('contains no text or number');
    await consolePage.page.select('[aria-label=List]', '1');
    await consolePage.getByRole('gridcell', 'Lisbon').click();
    await consolePage.waitForText('Offices in Lisbon', 'blockquote');
  });

  test('no value is clipped at phone width, and warnings, cost, method and nulls are explained', async () => {
    const { page } = consolePage;
    const items = [
      { name: 'Braided polyester mooring line with a spliced eye', price: 1363.5 },
      { name: 'Cleat', price: null },
    ];
    await page.setViewport(MOBILE_VIEWPORT);
    await openResult(
      { items },
      {},
      {
        usage: { ...USAGE, method: 'structured_data', cost_usd: 0.0123 },
        warnings: [{ code: 'possibly_incomplete', path: '/items', message: 'The list may go on.' }],
      },
    );
    await consolePage.waitForText('1363.5', '[role=gridcell]');
    const clippedTexts = await page.$$eval('[role=gridcell] bdi', (nodes) =>
      nodes
        .filter((node) => node.getBoundingClientRect().right > node.closest('.grid').getBoundingClientRect().right)
        .map((node) => node.innerText),
    );
    expect(clippedTexts).toEqual([]);
    for (const text of [
      'Warning at /items: The list may go on.',
      '1 value is null because',
      'Method\nStructured data',
      'Cost\n$0.0123',
    ])
      await consolePage.waitForText(text);
    await page.setViewport({ width: 1280, height: 860 });
    await consolePage.expectAccessibleLayout('structured-data');
  });

  test('a job whose webhook was deleted is run again and copied without it', async () => {
    const jsonSchema = JSON.stringify(schemaFromFields('name, price:number', { list: true }));
    const { id } = await consolePage.insertJob({ jsonSchema, webhookId: crypto.randomUUID(), locale: 'de-DE' });
    await consolePage.openSignedIn(`/jobs/${id}`);
    await consolePage.getByRole('button', 'Run again').click({ count: 2 });
    await consolePage.waitForText('This job has no webhook');
    expect((await consolePage.trawl.jobs.page({ status: 'queued' })).data).toMatchObject([
      { webhook_id: null, locale: 'de-DE' },
    ]);

    await consolePage.navigateTo(`/jobs/${id}`);
    await consolePage.waitForText('Succeeded');
    await consolePage.clickButton('Edit a copy');
    await consolePage.waitForText('has been deleted');
    expect(await Promise.all(['fields', 'locale', 'webhook_id'].map(consolePage.getInputValue))).toEqual([
      'name, price:number',
      'de-DE',
      '',
    ]);
  });

  test('Delete removes a finished job after confirmation and returns to the list', async () => {
    const { id } = await consolePage.insertJob();
    await consolePage.openSignedIn(`/jobs/${id}`);
    await consolePage.clickButton('Delete');
    await consolePage.page.locator('dialog .danger').click();
    await consolePage.waitForText('Jobs', 'h1');
    await expect(consolePage.trawl.jobs.get(id)).rejects.toMatchObject({ code: 'NOT_FOUND' });
  });
}
