import { type BrowserOptions, launchBrowser } from '@trawl/browser/launch-browser';
import { createGuard } from '@trawl/egress/guard';
import { EGRESS_SETTINGS, getGuardOptions } from '@trawl/egress/settings';
import type { PageLoaderFactory } from '@trawl/fetch/page-loader';
import { readSettings } from '@trawl/service/settings';
import type { Env } from './home.ts';

/** Runs `callback` with a browser that has the worker's egress rules, then closes the browser. */
export async function withBrowser<Result>(
  env: Env,
  callback: (browser: PageLoaderFactory) => Promise<Result>,
  options: Pick<BrowserOptions, 'log' | 'rateLimiter'> = {},
): Promise<Result> {
  const settings = readSettings(EGRESS_SETTINGS, env);
  const guard = createGuard(getGuardOptions(settings));
  const browser = launchBrowser({ ...options, guard, chromium: env.TRAWL_CHROMIUM });
  return callback(browser).finally(() => browser.close());
}
