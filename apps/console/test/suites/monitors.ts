import { expect, test } from '@jest/globals';
import { createFinishCall } from '@trawl/testkit/mock-model';

export function defineMonitorTests(consolePage) {
  function publishProducts(items) {
    const rows = items.map(({ name, price }) => `<p>${name.replaceAll('<', '&lt;')} costs €${price}</p>`);
    consolePage.site.routes['/prices'] = `<title>Prices</title>${rows.join('')}`;
    consolePage.model.setScript(() => createFinishCall({ items }));
  }

  test('a monitor is created, run, compared, edited, paused and deleted', async () => {
    const { page, site, trawl } = consolePage;
    const markup = '<img src=/x onerror=alert(1)>';
    await consolePage.openSignedIn('/monitors/new');
    await consolePage.fillField('What do you want to know?', 'Every price');
    await consolePage.fillField('Pages to start from', site.url('/prices'));
    await consolePage.fillField('Shape of the result', 'name, price:number');
    await page.click('[name=isList]');
    await page.click('[name=reuse_plans]');
    await consolePage.fillField('Row key', 'name');
    await consolePage.fillField('Cron expression', '0 0 29 2 *');
    await consolePage.expectAccessibleLayout('monitor-form');
    await consolePage.clickButton('Create monitor');
    await consolePage.waitForText('No runs yet');
    const id = consolePage.getCurrentId();

    publishProducts([
      { name: 'Rope', price: 20 },
      { name: 'Cleat', price: 7 },
      { name: 'Oar', price: 31 },
    ]);
    await consolePage.getByRole('button', 'Run now').click({ count: 2 });
    await consolePage.waitForText('Baseline', '.list');
    publishProducts([
      { name: 'Oar', price: 31 },
      { name: markup, price: 5 },
      { name: 'Rope', price: 18.5 },
    ]);
    await consolePage.clickButton('Run now');
    await consolePage.waitForText('1 added, 1 removed, 1 changed', '.list');
    await page.waitForSelector('svg[aria-label^="From 20 to 18.5"]');
    expect(await consolePage.getTexts('.list-link')).toEqual(['3 changes', 'Baseline']);
    await consolePage.expectAccessibleLayout('monitor');

    await page.click('.list-link');
    await consolePage.waitForText('20 → 18.5 -7.5%', '.diff');
    expect((await consolePage.getTexts('.change strong')).toSorted()).toEqual([markup, 'Cleat', 'Rope: price']);
    await page.locator('summary::-p-text(history)').click();
    await consolePage.waitForText('Rope costs €20', 'blockquote');
    expect(await consolePage.getTexts('mark')).toEqual(['20', '18.5']);
    await consolePage.expectAccessibleLayout('monitor-run');

    const original = await trawl.monitors.get(id);
    await consolePage.navigateTo(`/monitors/${id}/edit`);
    await consolePage.fillField('Cron expression', '* * * * *');
    await consolePage.clickButton('Save');
    await consolePage.waitForText('5 minutes', '[role=alert]');
    await consolePage.fillField('Cron expression', '30 7 29 2 *');
    await consolePage.clickButton('Save');
    await consolePage.clickButton('Pause');
    await consolePage.waitForText('Paused');
    expect(await trawl.monitors.get(id)).toMatchObject({
      job: original.job,
      key: ['name'],
      schedule: { cron: '30 7 29 2 *' },
      active: false,
    });
    await consolePage.clickButton('Delete');
    await page.locator('dialog .danger').click();
    await consolePage.waitForText('No monitors yet');
  }, 120_000);
}
