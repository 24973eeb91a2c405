import { expect, test } from '@jest/globals';
import { verifyWebhook } from '@trawl/client/verify-webhook';
import { reapUnclaimedJobs } from '@trawl/db/reap-jobs';
import { INSECURE_HOST } from '@trawl/testkit/console';
import { waitUntil } from '@trawl/testkit/wait-until';

export function defineWebhookTests(consolePage) {
  test('a webhook is created, tested, redelivered, rotated, disabled and deleted', async () => {
    const { receiver } = consolePage;
    receiver.handleDelivery = (_delivery, response) =>
      response.writeHead(500).end('<img src=/x onerror=alert(1)> not now');
    // Uses an insecure context, common when self-hosting, in which the Clipboard API is unavailable.
    await consolePage.openSignedIn(
      '/webhooks',
      consolePage.apiKey,
      consolePage.stack.url.replace('127.0.0.1', INSECURE_HOST),
    );
    await consolePage.waitForText('No webhooks yet');
    await consolePage.clickButton('Add webhook');
    await consolePage.fillField('URL', receiver.url.replace('https', 'http'));
    await consolePage.clickButton('Save');
    await consolePage.waitForText('only to URLs that start with https://');
    await consolePage.fillField('URL', receiver.url);
    await consolePage.getByRole('button', 'Save').click({ count: 2, delay: 100 });
    const firstSecret = await consolePage.copyWithButton('Copy secret');
    await consolePage.expectAccessibleLayout('webhook-secret');
    await consolePage.clickButton('Done');
    await consolePage.waitForText('Nothing sent yet');
    expect(await consolePage.getTexts(':focus')).toEqual(['Add webhook']);
    expect((await consolePage.getTexts('body')).join()).not.toContain(firstSecret);
    await consolePage.expectAccessibleLayout('webhooks');

    await consolePage.getByRole('link', receiver.url).click();
    await consolePage.getByRole('button', 'Send a test').click({ count: 2 });
    await consolePage.waitForText('<img src=/x onerror=alert(1)> not now');
    await consolePage.waitForText('Failing');
    await consolePage.waitForText('· Test');
    expect(await consolePage.getTexts('li a[href*="/jobs/"]')).toEqual([]);
    await consolePage.clickButton('Rotate secret');
    await consolePage.page.locator('dialog .danger').click();
    await consolePage.waitForText('Signing secret', 'dialog');
    const [secondSecret] = await consolePage.getTexts('dialog pre');
    await consolePage.clickButton('Done');
    await consolePage.waitForText('Failures in a row\n0');
    expect(await consolePage.getTexts('.subtitle .badge')).toEqual(['Failing']);

    receiver.handleDelivery = () => 204;
    await consolePage.getByRole('button', 'Redeliver').click({ count: 2 });
    await consolePage.waitForText('HTTP 204');
    await consolePage.waitForText('attempt 2');
    await consolePage.expectAccessibleLayout('webhook');
    const events = [firstSecret, secondSecret].map((secret, index) => {
      const { body, headers } = receiver.received[index];
      return [
        verifyWebhook({ body, secret, signature: headers['x-trawl-signature'] }).event,
        headers['x-trawl-event-id'],
      ];
    });
    expect(events[1]).toEqual(events[0]);
    const { body, headers } = receiver.received[1];
    expect(() => verifyWebhook({ body, secret: firstSecret, signature: headers['x-trawl-signature'] })).toThrow();
    expect(await consolePage.db.event.findMany({ where: { webhookId: consolePage.getCurrentId() } })).toMatchObject([
      { attemptsRequested: 2 },
    ]);

    await consolePage.clickButton('Change URL');
    await consolePage.fillField('URL', `${receiver.url}/v2`);
    await consolePage.clickButton('Save');
    await consolePage.waitForText('/v2', 'h1');
    await consolePage.clickButton('Disable');
    await consolePage.waitForText('its events are dropped');
    expect(await consolePage.trawl.webhooks.list()).toMatchObject([{ active: false }]);
    await consolePage.clickButton('Enable');
    await consolePage.waitForText('Active');

    await consolePage.clickButton('Delete');
    await consolePage.clickButton('Keep it');
    expect(await consolePage.trawl.webhooks.list()).toHaveLength(1);
    await consolePage.clickButton('Delete');
    await consolePage.page.locator('dialog .danger').click();
    await consolePage.waitForText('No webhooks yet');
  });

  test('a webhook that was created with an http:// URL is marked as undeliverable', async () => {
    const { id } = await consolePage.trawl.webhooks.create({ url: consolePage.receiver.url.replace('https', 'http') });
    await consolePage.openSignedIn(`/webhooks/${id}`);
    await consolePage.waitForText('only to URLs that start with https://', '[role=alert]');
    expect(await consolePage.getTexts('.subtitle .badge')).toEqual(['Not HTTPS']);
  });

  test("a job's delivery links to that job", async () => {
    const { id } = await consolePage.trawl.webhooks.create({ url: consolePage.receiver.url });
    const job = await consolePage.trawl.jobs.create({
      description: 'The next high tide',
      json_schema: { type: 'object' },
      webhook_id: id,
    });
    await waitUntil(async () => (await reapUnclaimedJobs(consolePage.db, 0)).length > 0);
    await waitUntil(async () => (await consolePage.trawl.webhooks.deliveries(id)).length > 0);
    await consolePage.openSignedIn(`/webhooks/${id}`);
    await consolePage.getByRole('link', 'Job').click();
    await consolePage.waitForText('The next high tide');
    expect(consolePage.page.url()).toContain(job.id);
  });
}
