import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, expect } from '@jest/globals';
import { Trawl } from '@trawl/client/client';
import { connectDb } from '@trawl/db/client';
import { createWorkspace } from '@trawl/db/workspaces';
import { launchConsoleBrowser } from '@trawl/testkit/console';
import { startMockModel } from '@trawl/testkit/mock-model';
import { startReceiver } from '@trawl/testkit/receiver';
import { startSite } from '@trawl/testkit/site';
import { startStack } from '@trawl/testkit/stack';
import { USAGE } from '@trawl/testkit/store';
import { waitUntil } from '@trawl/testkit/wait-until';
import axe from 'axe-core';

export const MOBILE_VIEWPORT = { width: 360, height: 740 };
/** Animations would keep Chromium's software renderer busy. */
const REDUCED_MOTION = { name: 'prefers-reduced-motion', value: 'reduce' };
/** The axe rules whose outcome depends on the viewport or the colour scheme. */
const LAYOUT_RULES = ['color-contrast', 'link-in-text-block', 'scrollable-region-focusable'];

/**
 * Starts the API and the dispatcher once, and creates a workspace and a browser context per test. Fails a test on a CSP
 * violation, an uncaught page error, a native dialog or a cross-origin request.
 */
export function setUpConsolePage() {
  let browser;
  let context;
  let downloadDirectory;
  let pageErrors;

  beforeAll(async () => {
    const [site, model, receiver] = await Promise.all([startSite(), startMockModel(), startReceiver()]);
    const env = {
      ...model.env,
      TRAWL_ALLOW_PRIVATE: `${site.host},${receiver.host}`,
      NODE_EXTRA_CA_CERTS: receiver.caFile,
    };
    browser = await launchConsoleBrowser();
    const stack = await startStack({ env, services: ['api', 'dispatcher'] });
    Object.assign(consolePage, { site, model, receiver, stack, db: connectDb(stack.databaseUrl, 60_000) });
  }, 120_000);

  afterAll(async () => {
    await Promise.all([browser.close(), consolePage.db.$disconnect()]);
    await consolePage.stack.stop();
    await Promise.all([consolePage.site.close(), consolePage.model.close(), consolePage.receiver.close()]);
  });

  beforeEach(async () => {
    pageErrors = [];
    downloadDirectory = await mkdtemp(join(tmpdir(), 'trawl-downloads-'));
    context = await browser.createBrowserContext({
      downloadBehavior: { policy: 'allow', downloadPath: downloadDirectory },
    });
    const page = await context.newPage();
    page.setDefaultTimeout(40_000);
    await page.emulateMediaFeatures([REDUCED_MOTION]);
    page.on('pageerror', (error) => pageErrors.push(error.message));
    page.on('dialog', (dialog) => pageErrors.push(`dialog: ${dialog.message()}`));
    page.on('request', (request) => {
      if (new URL(request.url()).port !== new URL(consolePage.stack.url).port)
        pageErrors.push(`request: ${request.url()}`);
    });
    await page.evaluateOnNewDocument(() =>
      addEventListener('securitypolicyviolation', (event) => {
        throw new Error(`policy: ${event.violatedDirective} ${event.blockedURI}`);
      }),
    );
    const workspace = await createWorkspace(consolePage.db, 'Harbour');
    Object.assign(consolePage, workspace, { page, trawl: new Trawl({ url: consolePage.stack.url, ...workspace }) });
  });

  afterEach(async () => {
    await context.close();
    // A worker that a later test starts must find nothing to run.
    const cancellation = { where: { completedAt: null }, data: { status: 'cancelled', completedAt: new Date() } };
    await Promise.all([consolePage.db.job.updateMany(cancellation), consolePage.db.crawl.updateMany(cancellation)]);
    await rm(downloadDirectory, { recursive: true });
    expect(pageErrors).toEqual([]);
  });

  const consolePage = {
    async openSignedIn(route = '/', apiKey = consolePage.apiKey, origin = consolePage.stack.url) {
      const headers = { authorization: `Bearer ${apiKey}` };
      const response = await fetch(`${consolePage.stack.url}/v1/session`, { method: 'POST', headers });
      const [name, value] = response.headers.get('set-cookie').split(/[=;]/);
      await context.setCookie({ name, value, domain: new URL(origin).hostname });
      await consolePage.page.goto(`${origin}/#${route}`);
    },

    navigateTo: (route) => consolePage.page.evaluate((hash) => void (location.hash = hash), route),
    getInputValue: (name) => consolePage.page.$eval(`[name=${name}]`, (node) => node.value),
    getCurrentId: () => consolePage.page.url().split('/').at(-1),

    /** Inserts a succeeded job, unless `fields` has another status. */
    insertJob: (fields) =>
      consolePage.db.job.create({
        data: {
          workspaceId: consolePage.workspaceId,
          description: 'A stored job',
          jsonSchema: '{"type":"object"}',
          maxSteps: 10,
          timeoutS: 120,
          modelTier: 'default',
          status: 'succeeded',
          usage: USAGE,
          startedAt: new Date(),
          completedAt: new Date(),
          ...fields,
        },
      }),

    /** Waits until an element that matches `selector` contains `text`. */
    async waitForText(text, selector = 'body') {
      const getVisibleText = () => consolePage.getTexts(selector).then((texts) => texts.join('\n'));
      await waitUntil(async () => (await getVisibleText()).includes(text), 40_000).catch(async () =>
        expect(await getVisibleText()).toContain(text),
      );
    },

    // `$$eval` would transfer a handle for each element.
    getTexts: (selector) =>
      consolePage.page.evaluate(
        (query) => [...document.querySelectorAll(query)].map((node) => node.innerText.trim()),
        selector,
      ),
    getByRole: (role, name) => consolePage.page.locator(`::-p-aria([role="${role}"][name=${JSON.stringify(name)}])`),
    clickButton: (name) => consolePage.getByRole('button', name).click(),

    /** Replaces the value of the textbox labelled `name` in a single input event. */
    async fillField(name, text) {
      const field = await consolePage.page.waitForSelector(`::-p-aria([role="textbox"][name=${JSON.stringify(name)}])`);
      await field.focus();
      await field.evaluate((node) => node.select());
      await consolePage.page.keyboard.sendCharacter(text);
    },

    /** Clicks `button` and returns the clipboard text, read from a paste event. */
    async copyWithButton(button) {
      const { page } = consolePage;
      await Promise.all([page.waitForSelector('::-p-text(Copied)'), consolePage.clickButton(button)]);
      const pasted = await page.evaluateHandle(() => ({
        text: new Promise((resolve) =>
          addEventListener('paste', (event) => resolve(event.clipboardData.getData('text'))),
        ),
      }));
      await page.keyboard.press('v', { commands: ['Paste'] });
      return pasted.evaluate(({ text }) => text);
    },

    async downloadFile(button, file) {
      await consolePage.clickButton(button);
      return consolePage.readDownload(file);
    },

    /** Waits for the download named `file`, or for any if it is omitted. */
    async readDownload(file?) {
      const isExpected = (name) => (file ? name === file : !name.endsWith('.crdownload') && !name.startsWith('.'));
      const fileName = await waitUntil(async () => (await readdir(downloadDirectory)).find(isExpected));
      return readFile(join(downloadDirectory, fileName), 'utf8');
    },

    /**
     * Asserts no axe violations and no horizontal overflow, in desktop light mode and mobile dark mode.
     * If `SCREENSHOTS` is set, saves a screenshot of each mode to that directory.
     */
    async expectAccessibleLayout(state) {
      const { page } = consolePage;
      const desktopViewport = page.viewport();
      if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
      for (const [scheme, viewport, axeOptions] of [
        ['light', desktopViewport, {}],
        ['dark', MOBILE_VIEWPORT, { runOnly: LAYOUT_RULES }],
      ]) {
        await page.emulateMediaFeatures([REDUCED_MOTION, { name: 'prefers-color-scheme', value: scheme }]);
        await page.setViewport(viewport);
        const violationMessages = await page.evaluate(async (options) => {
          await new Promise(requestAnimationFrame);
          const { violations } = await window.axe.run({ ...options, preload: false, resultTypes: ['violations'] });
          const overflowPx = document.documentElement.scrollWidth - innerWidth;
          return [
            ...violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)),
            ...(overflowPx > 0 ? [`${overflowPx} px too wide`] : []),
          ];
        }, axeOptions);
        const screenshotDirectory = process.env.SCREENSHOTS;
        if (screenshotDirectory) {
          // `fullPage` would leave the viewport height unchanged, and so place fixed elements mid-page.
          await page.setViewport({
            ...viewport,
            height: await page.evaluate(() => document.documentElement.scrollHeight),
          });
          await page.screenshot({ path: join(screenshotDirectory, `${state}-${scheme}.png`) });
        }
        expect({ state, scheme, found: violationMessages }).toEqual({ state, scheme, found: [] });
      }
      await page.setViewport(desktopViewport);
    },
  };
  return consolePage;
}
