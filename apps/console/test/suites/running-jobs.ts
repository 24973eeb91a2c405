import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { createToolCall, createFinishCall, neverReply } from '@trawl/testkit/mock-model';

export function defineRunningJobTests(consolePage) {
  function createJob(description, path) {
    return consolePage.trawl.jobs.create({
      description,
      json_schema: { type: 'object' },
      suggested_urls: [consolePage.site.url(path)],
    });
  }

  test('a job submitted from the form streams its steps and renders its result with evidence', async () => {
    const { page, site } = consolePage;
    site.routes['/'] = '<title>Chandlery</title><h1>Chandlery</h1><a href="/ropes">Ropes</a>';
    site.routes['/ropes'] = '<title>Ropes</title><p>Mooring line, £1,249.50 a coil</p><p>Heaving line, £18 a coil</p>';
    const result = {
      items: [
        { name: 'Mooring line', price: 1249.5 },
        { name: 'Heaving line', price: 77 },
      ],
    };
    const [openReply, finishReply] = [Promise.withResolvers(), Promise.withResolvers()];
    consolePage.model.setScript([() => openReply.promise, () => finishReply.promise]);

    await consolePage.openSignedIn('/new');
    await consolePage.clickButton('Run job');
    await consolePage.waitForText('must not be empty');
    expect(await page.evaluate(() => document.activeElement.name)).toBe('description');
    await page.keyboard.type("The chandler's ropes");
    await page.keyboard.press('Tab');
    await page.keyboard.type(site.url('/'));
    await consolePage.fillField('Shape of the result', 'name, price:number');
    await consolePage.getByRole('checkbox', 'A list of these').click();
    await page.click('summary');
    await consolePage.fillField('Metadata', 'customer=acme');
    await consolePage.clickButton('JSON Schema');
    const schema = await page.$eval('.editor textarea', (node) => node.value);
    await consolePage.fillField('Shape of the result', schema.replace('"array",', '"array"'));
    await consolePage.waitForText('Line 6, column 7: a comma is missing');
    await consolePage.expectAccessibleLayout('form');
    await consolePage.fillField('Shape of the result', schema);
    await page.keyboard.down('Control');
    await page.keyboard.press('Enter');
    await page.keyboard.up('Control');

    await consolePage.waitForText('Running');
    await consolePage.waitForText('open', '.steps');
    openReply.resolve(createToolCall('open', { urls: [site.url('/ropes')] }));
    await consolePage.waitForText('/ropes', '.steps');
    await consolePage.expectAccessibleLayout('running');
    await page.locator('.steps li:nth-child(2) button').click();
    await consolePage.waitForText('Mooring line, £1,249.50 a coil', 'dialog');
    await consolePage.expectAccessibleLayout('step');
    await page.keyboard.press('Escape');

    finishReply.resolve(createFinishCall(result));
    await consolePage.waitForText('1 value not found');
    await consolePage.waitForText('77', '.unfound');
    await consolePage.waitForText('finish', '.steps');
    expect(await consolePage.getTexts('[role=gridcell]')).toEqual(['Mooring line', '1249.5', 'Heaving line', '77']);
    await consolePage.waitForText(site.url('/ropes'), '[aria-label=Sources]');
    await consolePage.waitForText('Model calls\n2');
    await consolePage.getByRole('gridcell', '1249.5').click();
    await consolePage.waitForText('£1,249.50', '.evidence blockquote');
    expect(await consolePage.getTexts('mark')).toEqual(['1,249.50']);
    await consolePage.expectAccessibleLayout('succeeded');
    await page.keyboard.press('ArrowDown');
    await consolePage.waitForText('Not found', '.evidence');
    await consolePage.clickButton('JSON');
    await consolePage.waitForText('77', '.json .unfound');
    await consolePage.expectAccessibleLayout('json');

    const id = consolePage.getCurrentId();
    expect(await consolePage.trawl.jobs.get(id)).toMatchObject({
      json_schema: JSON.parse(schema),
      metadata: { customer: 'acme' },
    });
    expect(JSON.parse(await consolePage.downloadFile('Download JSON', `trawl-${id}.json`))).toEqual(result);
    expect(await consolePage.downloadFile('Download CSV', `trawl-${id}.csv`)).toBe(
      '\ufeffname,price\r\nMooring line,1249.5\r\nHeaving line,77\r\n',
    );
  }, 120_000);

  test('the no-model example extracts a result from a JSON-LD article', async () => {
    const article = {
      name: 'Trawling',
      headline: 'method of fishing',
      datePublished: '2002-06-01T10:00:00Z',
      dateModified: '2026-11-30T08:15:00Z',
    };
    const data = JSON.stringify({ '@context': 'https://schema.org', '@type': 'Article', ...article });
    consolePage.site.routes['/wiki'] =
      `<title>Trawling</title><script type="application/ld+json">${data}</script><p>A net.`;
    consolePage.model.setScript([]);
    await consolePage.openSignedIn('/new');
    await consolePage.page.locator('.examples li:first-child button').click();
    await consolePage.fillField('Pages to start from', consolePage.site.url('/wiki'));
    expect(await consolePage.page.$eval('[name=urls]', (node) => node.value)).toBe(consolePage.site.url('/wiki'));
    await consolePage.clickButton('Run job');
    await consolePage.waitForText('Succeeded');
    expect(await consolePage.getTexts('[role=gridcell]')).toEqual(Object.values(article));
    expect(consolePage.model.requests).toEqual([]);
    await consolePage.waitForText('Method\nStructured data');
  });

  test('a job is cancelled, run again, copied as curl and edited', async () => {
    consolePage.site.routes['/slow'] = '<p>Nothing here.';
    consolePage.model.setScript(neverReply);
    const originalJob = await createJob(`It's "$HOME" \`id\` é`, '/slow');
    const request = {
      description: originalJob.description,
      json_schema: originalJob.json_schema,
      suggested_urls: originalJob.suggested_urls,
    };
    await consolePage.openSignedIn(`/jobs/${originalJob.id}`);
    await consolePage.waitForText('open', '.steps');
    await consolePage.clickButton('Cancel job');
    await consolePage.waitForText('The job was cancelled');
    await consolePage.waitForText('Pages\n1');

    consolePage.model.setScript(() =>
      createToolCall('finish', { satisfied: false, reason: 'The page lists no ropes.' }),
    );
    await consolePage.clickButton('Run again');
    await consolePage.waitForText('agent could not complete the extraction', '[role=alert]');
    await consolePage.waitForText('Reason: The page lists no ropes.', '[role=alert]');
    await consolePage.expectAccessibleLayout('failed');
    expect(await consolePage.trawl.jobs.get(consolePage.getCurrentId())).toMatchObject({
      ...request,
      status: 'failed',
    });

    const command = await consolePage.copyWithButton('Copy as curl');
    expect(command).not.toContain(consolePage.apiKey);
    const env = { PATH: process.env.PATH, TRAWL_API_KEY: consolePage.apiKey };
    const { stdout } = await promisify(execFile)('/bin/sh', ['-c', command], { env });
    expect(JSON.parse(stdout)).toMatchObject(request);

    await consolePage.clickButton('Edit a copy');
    await consolePage.fillField('What do you want to know?', 'Something else');
    await consolePage.getByRole('link', 'Jobs').click();
    await consolePage.waitForText('Cancelled', '.list');
    await consolePage.expectAccessibleLayout('list');
    await consolePage.page.goBack();
    await consolePage.clickButton('Run job');
    await consolePage.waitForText('Something else', 'h1');
    expect(await consolePage.trawl.jobs.wait(consolePage.getCurrentId())).toMatchObject({
      ...request,
      description: 'Something else',
    });
  }, 120_000);

  test('a hidden tab closes its event stream and loads the missed steps when visible again', async () => {
    const { page, site } = consolePage;
    const setVisibility = (value) =>
      page.evaluate((state) => {
        Object.defineProperty(document, 'visibilityState', { value: state, configurable: true });
        document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
      }, value);
    const finishReply = Promise.withResolvers();
    site.routes['/late'] = '<p>High water at noon.';
    consolePage.model.setScript([() => finishReply.promise]);
    const { id } = await createJob('The tide', '/late');
    await consolePage.openSignedIn(`/jobs/${id}`);
    await consolePage.waitForText('/late', '.steps');

    const streamFailure = new Promise((resolve) =>
      page.on('requestfailed', (request) => request.url().endsWith('/events') && resolve(request.failure())),
    );
    await setVisibility('hidden');
    expect(await streamFailure).toEqual({ errorText: 'net::ERR_ABORTED' });
    finishReply.resolve(createFinishCall({ time: 'noon' }));
    await consolePage.trawl.jobs.wait(id);
    await setVisibility('visible');
    await consolePage.waitForText('noon', '[role=grid]');
    await consolePage.waitForText('finish', '.steps');
  });

  test('markup from a page, a model or a caller is escaped, and only HTTP(S) URLs become links', async () => {
    const { page, site } = consolePage;
    const markup = '<img src=/x onerror=alert(1)><script>alert(2)</script>';
    const escaped = markup.replaceAll('<', '&lt;');
    site.routes['/hostile'] =
      `<title>${escaped}</title><p>${escaped}</p><p>javascript:alert(3) ${site.url('/next')}</p>`;
    const values = [markup, 'javascript:alert(3)', site.url('/next'), '=1+1', 'x'.repeat(3000)];
    consolePage.model.setScript(() => createFinishCall({ rows: values.map((value) => ({ [markup]: value })) }));
    const { id } = await createJob(markup, '/hostile');
    await consolePage.openSignedIn(`/jobs/${id}`);
    await consolePage.waitForText(markup, '[role=columnheader]');
    expect(await consolePage.getTexts('h1')).toEqual([markup]);

    const links = [];
    await page.focus('[role=grid]');
    await page.keyboard.press('Enter');
    for (const value of values) {
      await consolePage.waitForText(value, '.evidence-value');
      links.push(...(await page.$$eval('.evidence-value a', (nodes) => nodes.map((node) => node.href))));
      await page.keyboard.press('ArrowDown');
    }
    expect(links).toEqual([site.url('/next')]);
    await consolePage.expectAccessibleLayout('hostile');
    await consolePage.clickButton('JSON');
    await consolePage.waitForText(markup, '.json');
    expect(await consolePage.downloadFile('Download CSV', `trawl-${id}.csv`)).toContain("'=1+1");
    await page.locator('.steps button').click();
    await consolePage.waitForText('onerror=alert(1)', 'dialog');
    expect(await page.$$('main img, main script')).toEqual([]);
  });
}
