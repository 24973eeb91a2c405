import { expect, test } from '@jest/globals';

export function defineFormTests(consolePage) {
  test('a draft survives a reload and an example, and Fields and JSON Schema convert to each other', async () => {
    const { page } = consolePage;
    const getSchemaText = () => page.$eval('.editor textarea', (node) => node.value);
    await consolePage.openSignedIn('/new');
    await consolePage.fillField('What do you want to know?', 'My own question');
    await consolePage.fillField('Shape of the result', 'name');
    await page.click('.examples li:first-child button');
    await page.click('.examples li:last-child button');
    await page.reload();
    await consolePage.clickButton('Restore my draft');
    expect(await consolePage.getInputValue('description')).toBe('My own question');

    await consolePage.clickButton('JSON Schema');
    await consolePage.fillField('Shape of the result', (await getSchemaText()).replaceAll('name', 'title'));
    await consolePage.clickButton('Fields');
    expect(await consolePage.getInputValue('fields')).toBe('title');
    await consolePage.fillField('Shape of the result', 'title, price:number');
    await consolePage.clickButton('JSON Schema');
    expect(JSON.parse(await getSchemaText()).required).toEqual(['title', 'price']);

    await consolePage.fillField('Shape of the result', '{"type": "object", "minProperties": 1}');
    await consolePage.clickButton('Fields');
    await consolePage.clickButton('Keep it');
    expect(await getSchemaText()).toContain('minProperties');
  });

  test('submitting again after a lost response and a reload creates no second job', async () => {
    const { page } = consolePage;
    await consolePage.openSignedIn('/new');
    await consolePage.fillField('What do you want to know?', 'Only once');
    await consolePage.fillField('Shape of the result', 'name');
    await page.evaluate(() => {
      const sendRequest = fetch;
      window.fetch = async (url, options) => {
        const response = await sendRequest(url, options);
        if (options.method === 'POST') throw new TypeError('Failed to fetch');
        return response;
      };
    });
    await consolePage.clickButton('Run job');
    await consolePage.waitForText('could not reach Trawl');

    await page.reload();
    await page.evaluate(() => {
      const observer = new MutationObserver(
        () => (window.hasShownPermission ||= document.body.textContent.includes('permission')),
      );
      observer.observe(document.body, { childList: true, subtree: true });
    });
    await consolePage.clickButton('Run job');
    await consolePage.waitForText('Only once', 'h1');
    expect((await consolePage.trawl.jobs.page()).data).toHaveLength(1);
    expect(await page.evaluate(() => window.hasShownPermission)).toBe(false);
  });
}
