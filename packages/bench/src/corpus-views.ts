import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { launchBrowser } from '@trawl/browser/launch-browser';
import { createGuard } from '@trawl/egress/guard';
import { createEmptyView, type PageView } from '@trawl/reader/page-view';
import { type CorpusCase, type CorpusServer, serveCorpus } from './corpus-pages.ts';

/** Returns the page view of each page. A page that fails to load is logged to stderr and yields an empty view. */
export async function readViews(pages: Pick<CorpusCase, 'id'>[], server: CorpusServer): Promise<PageView[]> {
  const guard = createGuard({ allow: [server.host], resolve: () => Promise.resolve([]) });
  const browser = launchBrowser({ guard, chromium: process.env.TRAWL_CHROMIUM });
  const views: PageView[] = [];
  try {
    for (const page of pages) {
      const session = await browser.openSession(new AbortController().signal);
      const loadResult = await session.openPage(server.getPageUrl(page), { chosenBy: 'caller' });
      await session.close();
      if (loadResult.kind === 'failed') console.error(`${page.id} could not be read: ${loadResult.message}`);
      views.push(loadResult.kind === 'read' ? loadResult.view : createEmptyView(''));
    }
  } finally {
    await browser.close();
  }
  return views;
}

/** Serves and reads `pages`. The views are stored in `cachePath`, and reused if that file exists. */
export async function loadViews(pages: CorpusCase[], cachePath: string | undefined): Promise<PageView[]> {
  if (cachePath && existsSync(cachePath)) return JSON.parse(await readFile(cachePath, 'utf8')) as PageView[];
  const server = await serveCorpus(pages);
  const views = await readViews(pages, server).finally(() => server.close());
  if (cachePath) await writeFile(cachePath, JSON.stringify(views));
  return views;
}
