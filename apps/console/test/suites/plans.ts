import { expect, test } from '@jest/globals';

export function definePlanTests(consolePage) {
  test('a plan is listed, shows its locators and failed audit as text, and is deleted', async () => {
    const locators = [
      { template: 1, path: '/name', locator: 'the text of <h1 class="title">' },
      {
        template: 1,
        path: '/price',
        locator: 'the value labelled "Price" in div.product-summary > table.specification',
      },
      { template: 1, path: '/price', locator: 'p.price' },
      { template: 2, path: '', locator: 'click "Details"' },
    ];
    const failedAudit = {
      crawl_id: null,
      at: new Date(),
      job_id: crypto.randomUUID(),
      reason: 'The plan and the model differ at /price.',
    };
    await consolePage.db.plan.create({
      data: {
        workspaceId: consolePage.workspaceId,
        keyHash: crypto.randomUUID(),
        origin: 'https://shop.test',
        description: 'The name and price',
        jsonSchema: '{"type":"object"}',
        status: 'suspended',
        revision: 1,
        locators: JSON.stringify(locators),
        replayCount: 1200,
        auditCount: 12,
        failedAuditCount: 1,
        lastFailedAudit: JSON.stringify(failedAudit),
      },
    });
    await consolePage.openSignedIn('/plans');
    await consolePage.waitForText('1,200 replays');
    await consolePage.expectAccessibleLayout('plans');
    await consolePage.page.click('.list-link');
    await consolePage.waitForText(failedAudit.reason);
    expect(await consolePage.getTexts('.locators dd')).toEqual(locators.map(({ locator }) => locator));
    expect(await consolePage.getTexts('.locators dt')).toEqual(['name', 'price', 'Before reading']);
    await consolePage.waitForText('Failed audits\n1');
    await consolePage.expectAccessibleLayout('plan');
    await consolePage.clickButton('Delete');
    await consolePage.page.locator('dialog .danger').click();
    await consolePage.waitForText('No plans yet');
  });
}
