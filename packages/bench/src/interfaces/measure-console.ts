import { connectDb } from '@trawl/db/client';
import { launchConsoleBrowser, signIn, storeListJob } from '@trawl/testkit/console';
import { type InterfaceBenchmarkOptions, measureGroups, measureMedianMs, type Row, startServices } from './harness.ts';
import { measureShopSizes, PRODUCT_GLOB, serveShop, SHOP_FIELDS, SMALL_SHOP_SIZE } from './shop.ts';

const JOB_ROW_COUNTS = [10, 50_000];
const ACTION_TIMEOUT_MS = 600_000;

interface Action {
  /** Not timed. It runs before each round. */
  prepare?: () => Promise<unknown>;
  perform: () => Promise<unknown>;
  /** The action is complete when an element that matches `selector` contains `text`. */
  outcome: [selector: string, text: string];
}

/** Yields the ms from each request, click or key press until Chromium has rendered its outcome, with no HTTP cache. */
export async function* measureConsole({ groups, pages }: InterfaceBenchmarkOptions): AsyncGenerator<Row> {
  await using disposables = new AsyncDisposableStack();
  const browser = disposables.use(await launchConsoleBrowser());
  const { shopSite, model, stack, trawl } = await startServices(disposables);
  const db = disposables.adopt(connectDb(stack.databaseUrl, 60_000), (client) => client.$disconnect());
  const page = await browser.newPage();
  page.setDefaultTimeout(ACTION_TIMEOUT_MS);
  // Animations would keep Chromium's software renderer busy, at the expense of the worker.
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await page.setCacheEnabled(false);
  await page.goto(stack.url);
  await signIn(page, stack.apiKey);

  async function performAction({ perform, outcome: [selector, text] }: Action): Promise<void> {
    await perform();
    await page.waitForSelector(`${selector} ::-p-text(${JSON.stringify(text)})`);
    await page.evaluate('new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))');
  }
  async function* measureActions(subject: string, actions: Record<string, Action>): AsyncGenerator<Row> {
    for (const [name, action] of Object.entries(actions))
      yield {
        subject,
        action: name,
        ms: await measureMedianMs(() => performAction(action), { beforeEach: action.prepare }),
      };
  }
  const createOpenAction = (route: string, ...outcome: Action['outcome']): Action => ({
    prepare: () => page.goto('about:blank'),
    perform: () => page.goto(`${stack.url}/#${route}`, { waitUntil: 'domcontentloaded' }),
    outcome,
  });
  /** Returns an action that starts from the outcome of `previous`. */
  const createNextAction = (previous: Action, perform: Action['perform'], ...outcome: Action['outcome']): Action => ({
    prepare: async () => (await previous.prepare?.(), performAction(previous)),
    perform,
    outcome,
  });
  const clickButton = (text: string) => () => page.click(`button::-p-text(${JSON.stringify(text)})`);
  const typeText = (selector: string, text: string): Promise<void> =>
    page.focus(selector).then(() => page.keyboard.sendCharacter(text));
  const pressGridKey = (key: 'End' | 'Enter') => () => page.focus('[role=grid]').then(() => page.keyboard.press(key));

  async function* measureJobs(): AsyncGenerator<Row> {
    for (const rowCount of JOB_ROW_COUNTS) {
      const open = createOpenAction(
        `/jobs/${await storeListJob(db, stack.workspaceId, rowCount)}`,
        '[role=grid]',
        'Product 1',
      );
      const lastName = `Product ${rowCount}`;
      const goToEnd = createNextAction(open, pressGridKey('End'), '[role=row]:has(.cursor)', lastName);
      const searchRows = (): Promise<void> => typeText('[type=search]', lastName);
      yield* measureActions(`job of ${rowCount} rows`, {
        open,
        'go to the last row': goToEnd,
        'show its evidence': createNextAction(goToEnd, pressGridKey('Enter'), 'blockquote', lastName),
        'search the rows': createNextAction(open, searchRows, '.toolbar', `1 of ${rowCount.toLocaleString('en')} rows`),
        'switch to JSON': createNextAction(open, () => page.click('.toggle-group :last-child'), '.json', 'Product 1'),
      });
    }
  }

  async function* measureCrawls(productCount: number): AsyncGenerator<Row> {
    const shop = serveShop(shopSite, model, productCount);
    const subject = `crawl of ${productCount} pages`;
    const openForm = createOpenAction('/crawls/new', 'form', 'Start crawl');
    async function fillForm(): Promise<void> {
      const { description, urls } = shop.createTask();
      await page.goto('about:blank');
      await performAction(openForm);
      const inputs = { description, urls: urls.join('\n'), include: PRODUCT_GLOB, fields: SHOP_FIELDS };
      for (const [name, text] of Object.entries(inputs)) await typeText(`form [name=${name}]`, text);
    }
    yield* measureActions(subject, {
      'start, until it has ended': {
        prepare: fillForm,
        perform: clickButton('Start crawl'),
        outcome: ['.page-header', 'Succeeded'],
      },
    });
    const open = createOpenAction(new URL(page.url()).hash.slice(1), '.list', 'TW-');
    yield* measureActions(subject, {
      open,
      "open a page's result": createNextAction(open, () => page.click('.list-link'), '[role=grid]', 'TW-'),
    });
  }

  async function* measureMonitors(productCount: number): AsyncGenerator<Row> {
    const shop = serveShop(shopSite, model, productCount);
    const open = createOpenAction(`/monitors/${await shop.createMonitor(trawl)}`, '.list', 'Baseline');
    async function startRun(): Promise<void> {
      shop.advanceDay();
      const previousLink = String(await page.evaluate("document.querySelector('.list-link').hash"));
      await clickButton('Run now')();
      await page.waitForSelector(`.list > :first-child .list-link:not([href="${previousLink}"])`);
    }
    yield* measureActions(`monitor of ${productCount} pages`, {
      'run, until it has ended': createNextAction(open, startRun, '.list > :first-child', 'Succeeded'),
      open,
      "open a run's changes": createNextAction(open, () => page.click('.list-link'), '.change', 'Evidence'),
    });
  }

  async function* measurePlans(): AsyncGenerator<Row> {
    const task = serveShop(shopSite, model, SMALL_SHOP_SIZE).createTask();
    await trawl.crawl({ ...task, discover: { include: [PRODUCT_GLOB] } });
    const list = createOpenAction('/plans', '.list', 'replays');
    yield* measureActions('plans', {
      list,
      'open one': createNextAction(list, () => page.click('.list-link'), '.locators', 'price'),
    });
  }

  yield* measureGroups(
    {
      jobs: measureJobs,
      crawls: () => measureShopSizes(measureCrawls, pages),
      monitors: () => measureShopSizes(measureMonitors, pages),
      plans: measurePlans,
    },
    groups,
  );
}
