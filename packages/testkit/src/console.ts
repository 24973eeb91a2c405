import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { findChromium } from '@trawl/browser/find-chromium';
import type { Db } from '@trawl/db/client';
import { finishJob } from '@trawl/db/finish-job';
import { type Browser, launch, type Page } from 'puppeteer';
import { getBaseEnv } from './stack.ts';
import { USAGE } from './store.ts';

const LAUNCHER_PATH = fileURLToPath(new URL('../../../bin/trawl.js', import.meta.url));

/** A hostname mapped to 127.0.0.1. Like most self-hosted origins, it is not a secure context. */
export const INSECURE_HOST = 'console.test';

/** Rebuilds the console if its sources changed and launches Chromium, in which only `INSECURE_HOST` resolves. */
export async function launchConsoleBrowser(): Promise<Browser> {
  await promisify(execFile)(process.execPath, [LAUNCHER_PATH, 'setup'], { env: process.env });
  const executablePath = findChromium(process.env) ?? undefined;
  return launch({
    executablePath,
    headless: executablePath?.includes('headless-shell') ? 'shell' : true,
    pipe: true,
    env: getBaseEnv(),
    defaultViewport: { width: 1280, height: 860 },
    args: [
      `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
      '--no-proxy-server',
      '--font-render-hinting=none',
      // These features start renderer processes that the tests do not need.
      '--disable-features=BackForwardCache,ProactivelySwapBrowsingInstance,RenderDocument,SpareRendererForSitePerProcess',
      '--disable-site-isolation-trials',
      '--disable-gpu',
      '--disable-software-rasterizer',
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ],
  });
}

/** Submits `apiKey` in the sign-in form, which `page` must be showing. */
export async function signIn(page: Page, apiKey: string): Promise<void> {
  await page.locator('input[type=password]').fill(apiKey);
  await page.keyboard.press('Enter');
  await page.waitForSelector('.topbar');
}

/** Inserts a succeeded job with `rowCount` rows and their evidence. Every 1,000th price has `found: false`. */
export async function storeListJob(db: Db, workspaceId: string, rowCount: number): Promise<string> {
  const url = 'https://shop.test/products';
  const rows = Array.from({ length: rowCount }, (_, index) => ({
    name: `Product ${index + 1}`,
    sku: `SKU-${100_000 + index}`,
    price: 10 + index / 4,
    url: `${url}/${index + 1}`,
  }));
  const evidence = rows.flatMap((row, index) =>
    Object.keys(row).map((key) => {
      const found = key !== 'price' || index % 1000 !== 2;
      const quote = `${row.name} | ${row.sku} | €${row.price}`;
      return { path: `/rows/${index}/${key}`, found, url: found ? url : null, quote: found ? quote : null };
    }),
  );
  const request = { description: 'Every product', jsonSchema: '{"type":"object"}', maxSteps: 10, modelTier: 'default' };
  const now = new Date();
  const runningFields = { status: 'running', timeoutS: 600, createdAt: now, startedAt: now, heartbeatAt: now } as const;
  const { id } = await db.job.create({ data: { workspaceId, ...request, ...runningFields } });
  const resultJson = JSON.stringify({ rows });
  await finishJob(db, id, { status: 'succeeded', resultJson, evidence, sources: [url], usage: USAGE }, []);
  return id;
}
