import { type BrowserOptions, launchBrowser } from '@trawl/browser/launch-browser';
import { createGuard, type Guard } from '@trawl/egress/guard';
import type { PageLoaderFactory } from '@trawl/fetch/page-loader';
import { allowedHosts } from './site.ts';

/** Allows only the `startSite` servers: other private addresses are blocked, and no name resolves. */
export function createTestGuard(): Guard {
  return createGuard({ allow: allowedHosts, resolve: () => Promise.resolve([]) });
}

export function launchTestBrowser(options: Partial<BrowserOptions> = {}): PageLoaderFactory {
  return launchBrowser({ guard: createTestGuard(), chromium: process.env.TRAWL_CHROMIUM, ...options });
}
