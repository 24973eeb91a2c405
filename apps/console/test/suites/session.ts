import { expect, test } from '@jest/globals';
import { ROLES } from '@trawl/contract/permissions';
import { createKey, revokeKey } from '@trawl/db/keys';
import { createWorkspace } from '@trawl/db/workspaces';
import { signIn } from '@trawl/testkit/console';

export function defineSessionTests(consolePage) {
  const createKeyWithPermissions = (permissions) => createKey(consolePage.db, consolePage.workspaceId, permissions);
  const REQUEST = { description: 'Waits for ever', json_schema: { type: 'object' } };

  test('the API key is sent once and not stored, and the session persists across reloads until sign-out', async () => {
    const { page } = consolePage;
    const urlsSentKey = [];
    page.on('request', (request) => {
      if (JSON.stringify([request.url(), request.headers()]).includes(consolePage.apiKey))
        urlsSentKey.push(request.url());
    });
    const policy = (await page.goto(consolePage.stack.url)).headers()['content-security-policy'];
    expect(policy).toContain("default-src 'none'");
    expect(policy).not.toContain('unsafe');
    await consolePage.waitForText('Sign in');
    await consolePage.expectAccessibleLayout('sign-in');
    await consolePage.fillField('API key', 'pcft_live_wrong');
    await consolePage.clickButton('Sign in');
    await consolePage.waitForText('key', '.hint.error');

    await signIn(page, ` "Bearer ${consolePage.apiKey}" `);
    await consolePage.waitForText('No jobs yet');
    await consolePage.expectAccessibleLayout('empty');
    await page.reload();
    await consolePage.waitForText('No jobs yet');

    expect(urlsSentKey).toEqual([`${consolePage.stack.url}/v1/session`]);
    expect(await page.evaluate(() => [localStorage.length, sessionStorage.length, document.cookie])).toEqual([
      0,
      0,
      '',
    ]);
    const cookies = await page.browserContext().cookies();
    expect(cookies).toEqual([expect.objectContaining({ httpOnly: true, sameSite: 'Strict' })]);
    expect(cookies[0].value).not.toContain(consolePage.apiKey);

    await consolePage.clickButton('Sign out');
    await consolePage.waitForText('Sign in', 'h1');
    await page.reload();
    await consolePage.waitForText('Sign in', 'h1');
  });

  test('revoking the key ends the session and clears its cached data', async () => {
    const key = await createKeyWithPermissions(ROLES.owner);
    await consolePage.trawl.jobs.create(REQUEST);
    await consolePage.openSignedIn('/jobs', key.apiKey);
    await consolePage.waitForText(REQUEST.description);
    await revokeKey(consolePage.db, key.id);
    await consolePage.waitForText('Your session has ended');

    await signIn(consolePage.page, (await createWorkspace(consolePage.db, 'Other')).apiKey);
    expect((await consolePage.getTexts('body')).join()).not.toContain(REQUEST.description);
    await consolePage.waitForText('No jobs yet');
  });

  test('an expired session returns to the sign-in page, and the draft is there after signing in again', async () => {
    await consolePage.openSignedIn('/new');
    await consolePage.fillField('What do you want to know?', 'Unsent');
    await consolePage.db.session.updateMany({ data: { expiresAt: new Date(Date.now() - 1000) } });
    await consolePage.navigateTo('/webhooks');
    await consolePage.waitForText('Your session has ended');
    await consolePage.navigateTo('/new');
    await signIn(consolePage.page, consolePage.apiKey);
    expect(await consolePage.getInputValue('description')).toBe('Unsent');
    await consolePage.clickButton('Sign out');
    await consolePage.waitForText('Sign in', 'h1');
    expect(await consolePage.page.evaluate(() => sessionStorage.length)).toBe(0);
  });

  test('controls that the member role has no permission for are hidden', async () => {
    const job = await consolePage.trawl.jobs.create(REQUEST);
    const webhook = await consolePage.trawl.webhooks.create({ url: consolePage.receiver.url });
    await consolePage.openSignedIn(`/jobs/${job.id}`, (await createKeyWithPermissions(ROLES.member)).apiKey);
    await consolePage.waitForText('Waiting for a worker');
    expect(await consolePage.getTexts('.topbar nav a')).toEqual([
      'Jobs',
      'Crawls',
      'Monitors',
      'Plans',
      'Webhooks',
      'API',
    ]);
    expect(await consolePage.getTexts('main button')).toEqual(['Copy as curl']);

    await consolePage.page.goto(`${consolePage.stack.url}/#/webhooks/${webhook.id}`);
    await consolePage.waitForText('Nothing sent yet');
    expect(await consolePage.getTexts('main button')).toEqual([]);
    await consolePage.page.goto(`${consolePage.stack.url}/#/new`);
    await consolePage.waitForText('This key cannot create jobs');
  });

  test('a key with only trawl.create opens the form and displays the created job id', async () => {
    await consolePage.openSignedIn('/', (await createKeyWithPermissions(['trawl.create'])).apiKey);
    await consolePage.fillField('What do you want to know?', 'A name');
    await consolePage.fillField('Shape of the result', 'name');
    await consolePage.clickButton('Run job');
    await consolePage.waitForText('Following it takes');
    const { data } = await consolePage.trawl.jobs.page();
    expect(await consolePage.getTexts('.notice code')).toEqual([data[0].id, 'trawl.read']);
  });

  test('a key with only trawl.read opens a job by its id', async () => {
    const job = await consolePage.trawl.jobs.create(REQUEST);
    await consolePage.openSignedIn('/', (await createKeyWithPermissions(['trawl.read'])).apiKey);
    await consolePage.waitForText('This key cannot list jobs');
    await consolePage.getByRole('searchbox', 'Job id').fill(job.id);
    await consolePage.page.keyboard.press('Enter');
    await consolePage.waitForText(REQUEST.description, 'h1');
    await consolePage.page.goto(`${consolePage.stack.url}/#/jobs/${crypto.randomUUID()}`);
    await consolePage.waitForText('Job not found', '[role=alert]');
    expect(await consolePage.getTexts('h1')).toEqual(['Job']);
  });
}
