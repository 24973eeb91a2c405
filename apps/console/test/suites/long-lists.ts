import { expect, test } from '@jest/globals';
import { storeListJob } from '@trawl/testkit/console';

export function defineLongListTests(consolePage) {
  test('the job list paginates, searches, filters and refetches, and keeps its filters for the link back', async () => {
    for (let n = 1; n <= 27; n++) {
      const metadata = { tenth: String(n % 10 === 0) };
      await consolePage.trawl.jobs.create({ json_schema: { type: 'object' }, description: `Job ${n}`, metadata });
    }
    const expectJobs = async (names) => {
      await consolePage.page.waitForFunction(
        (count) => document.querySelectorAll('.list-link').length === count,
        {},
        names.length,
      );
      expect(await consolePage.getTexts('.list-link')).toEqual(names);
    };
    await consolePage.openSignedIn();
    await consolePage.clickButton('Older');
    await expectJobs(['Job 2', 'Job 1']);
    await consolePage.clickButton('Newer');
    await consolePage.waitForText('Job 27');

    await consolePage.getByRole('searchbox', 'Description, job id or key=value').fill('7 JOB');
    await consolePage.page.keyboard.press('Enter');
    await expectJobs(['Job 27', 'Job 17', 'Job 7']);
    await consolePage.page.click('.list-link');
    await consolePage.page.locator('.back-link').click();
    await expectJobs(['Job 27', 'Job 17', 'Job 7']);

    await consolePage.getByRole('searchbox', 'Description, job id or key=value').fill('tenth = true');
    await consolePage.page.keyboard.press('Enter');
    await expectJobs(['Job 20', 'Job 10']);
    await consolePage.clickButton('Cancelled');
    await consolePage.waitForText('No job matches');
    const { data } = await consolePage.trawl.jobs.page({ metadata: { tenth: 'true' } });
    await consolePage.trawl.jobs.cancel(data[1].id);
    await expectJobs(['Job 10']);
    await consolePage.page.reload();
    await expectJobs(['Job 10']);
  });

  test('a 50,000-row result is virtualized, supports keyboard navigation and fetches evidence on demand', async () => {
    const { page } = consolePage;
    const id = await storeListJob(consolePage.db, consolePage.workspaceId, 50_000);
    const evidenceRequests = [];
    page.on(
      'request',
      (request) => request.url().includes('/evidence') && evidenceRequests.push(new URL(request.url())),
    );
    const isCursorVisible = () => {
      const box = document.querySelector('.cursor')?.getBoundingClientRect();
      return box && document.elementFromPoint(box.left + 5, box.top + box.height / 2)?.closest('.cursor');
    };
    await consolePage.openSignedIn(`/jobs/${id}`);
    await consolePage.waitForText('50,000 rows');
    await consolePage.waitForText('10.5', '.unfound');

    await page.focus('[role=grid]');
    for (const key of ['End', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
    await consolePage.waitForText('Product 50000 | SKU-149999', '.evidence blockquote');
    await page.waitForFunction(isCursorVisible);
    await page.keyboard.press('ArrowUp');
    await consolePage.waitForText('rows[49998].sku', '.evidence');
    await consolePage.expectAccessibleLayout('many-rows');
    await page.keyboard.press('Escape');
    expect(await page.$('.evidence')).toBeNull();

    await consolePage.getByRole('checkbox', 'Unfound only').click();
    await consolePage.waitForText('50 of 50,000 rows');
    await consolePage.getByRole('searchbox', 'Search rows').fill('product 49003');
    await consolePage.waitForText('1 of 50,000 rows');
    expect(await consolePage.getTexts('[role=rowheader]')).toEqual(['49003']);

    await consolePage.clickButton('JSON');
    await page.focus('[role=grid]');
    for (const key of ['End', 'ArrowUp', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
    await consolePage.waitForText('{"name": "Product 50000", "sku": "SKU-149999"', '.cursor');
    await consolePage.waitForText('rows[49999].url', '.evidence');
    await page.waitForFunction(isCursorVisible);

    expect(await page.evaluate(() => document.querySelectorAll('*').length)).toBeLessThan(2000);
    expect(evidenceRequests.every(({ searchParams: query }) => query.has('path') || query.has('found'))).toBe(true);
    const csv = await consolePage.downloadFile('Download CSV', `trawl-${id}.csv`);
    expect(csv.trim().split('\r\n')).toHaveLength(50_001);
  }, 120_000);
}
