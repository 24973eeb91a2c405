import { expect, test } from '@jest/globals';

const MARKUP = '<img src=/x onerror=alert(1)>';

export function defineCrawlTests(consolePage) {
  /** Stores the outcomes that a worker would: 26 results, one failure, and the rest pending. */
  async function storeOutcomes(crawlId) {
    const { db } = consolePage;
    const pages = await db.crawlPage.findMany({ where: { crawlId }, orderBy: { seq: 'asc' }, take: 27 });
    for (const [index, { id, url }] of pages.entries()) {
      const evidence = [
        { path: '/name', found: false, url: null, quote: null },
        { path: '/price', found: true, url, quote: `Now €${index}.50` },
      ];
      const outcome =
        index === 26
          ? { status: 'failed', httpStatus: 503, error: `The site answered HTTP 503. ${MARKUP}` }
          : {
              status: 'succeeded',
              httpStatus: 200,
              method: 'plan',
              result: JSON.stringify({ name: MARKUP, price: index + 0.5 }),
              evidence: JSON.stringify(evidence),
            };
      await db.crawlPage.update({ where: { id }, data: { ...outcome, fetchedAt: new Date() } });
    }
    const counts = { pendingCount: 13, succeededCount: 26, failedCount: 1 };
    await db.crawl.update({ where: { id: crawlId }, data: { status: 'running', startedAt: new Date(), ...counts } });
  }

  test('a crawl is created, followed, inspected, exported, cancelled and deleted', async () => {
    const { page, site } = consolePage;
    const urls = Array.from({ length: 40 }, (_, index) => site.url(`/products/${index}`));
    await consolePage.openSignedIn('/crawls');
    await consolePage.getByRole('link', 'Start your first crawl').click();
    await consolePage.fillField('What do you want from each page?', 'The name and price');
    await consolePage.fillField('Pages to start from', urls.join('\n'));
    await consolePage.fillField('Shape of the result', 'name, price:number');
    await consolePage.fillField('Page limit', '0');
    await consolePage.clickButton('Start crawl');
    await consolePage.waitForText('This must be at least 1.');
    await consolePage.expectAccessibleLayout('crawl-form');
    await consolePage.fillField('Page limit', '1,000');
    await consolePage.fillField('Never fetch these paths', '/cart/**');
    await consolePage.clickButton('Start crawl');
    await consolePage.waitForText('0 of 40 pages');
    const id = consolePage.getCurrentId();
    expect(await consolePage.trawl.crawls.get(id)).toMatchObject({
      reuse_plans: true,
      max_pages: 1000,
      discover: { exclude: ['/cart/**'] },
    });

    await storeOutcomes(id);
    await consolePage.waitForText('27 of 40 pages');
    await consolePage.clickButton('Failed 1');
    await consolePage.waitForText(`HTTP 503. ${MARKUP}`, '.list');
    await consolePage.expectAccessibleLayout('crawl-running');
    await consolePage.clickButton('Succeeded 26');
    await consolePage.waitForText('price: 24.5', '.list');
    await consolePage.clickButton('Next');
    await consolePage.getByRole('link', urls[25]).click();
    await consolePage.waitForText('1 value not found');
    await consolePage.getByRole('gridcell', '25.5').click();
    await consolePage.waitForText('Now €25.50', 'blockquote');
    await consolePage.expectAccessibleLayout('crawl-page');
    await page.click('.back-link');
    await consolePage.waitForText('Page 2');

    await consolePage.getByRole('link', 'Export JSONL').click();
    expect((await consolePage.readDownload()).trim().split('\n')).toHaveLength(26);
    await consolePage.clickButton('Cancel crawl');
    await consolePage.clickButton('Delete');
    await page.locator('dialog .danger').click();
    await consolePage.waitForText('No crawls yet');
  });
}
