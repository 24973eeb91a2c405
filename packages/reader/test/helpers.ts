import { afterAll, beforeAll } from '@jest/globals';
import { launchTestBrowser } from '@trawl/testkit/browser';
import { type Site, startSite } from '@trawl/testkit/site';
import type { PageView, RecordSet } from '../src/page-view.ts';

/** Starts a browser and a site for the test file. `readAll` loads pages sequentially in one session, as a job does. */
export function useReader() {
  const browser = launchTestBrowser();
  let site: Site;
  let pageCount = 0;
  beforeAll(async () => {
    site = await startSite();
  });
  afterAll(() => Promise.all([browser.close(), site.close()]));

  async function readAll(...pages: string[]): Promise<PageView[]> {
    const session = await browser.openSession(new AbortController().signal);
    const views: PageView[] = [];
    for (const html of pages) {
      const path = `/shop/${++pageCount}`;
      site.routes[path] = `<!doctype html>${html}`;
      const loadResult = await session.openPage(site.url(path), { chosenBy: 'caller' });
      if (loadResult.kind !== 'read') throw new Error(loadResult.message);
      views.push(loadResult.view);
    }
    await session.close();
    return views;
  }

  return {
    browser,
    readAll,
    read: async (html: string) => (await readAll(html))[0]!,
    addJsonRoute: (path: string, getBody: (url: URL) => unknown) => {
      site.routes[path] = (_, response, url) =>
        response.setHeader('content-type', 'application/json').end(JSON.stringify(getBody(url)));
    },
    url: (path: string) => site.url(path),
  };
}

export function repeatHtml(count: number, buildHtml: (number: number) => string): string {
  return Array.from({ length: count }, (_, index) => buildHtml(index + 1)).join('');
}

/** Returns each record as an object of cell texts, keyed by field name. */
export function getRows(set: RecordSet | undefined) {
  return (set?.records ?? []).map(({ cells }) =>
    Object.fromEntries(cells.flatMap((cell, index) => (cell ? [[set!.fields[index]!.name, cell.text]] : []))),
  );
}

export function getCells(set: RecordSet | undefined, name: string) {
  const index = set?.fields.findIndex((field) => field.name === name) ?? -1;
  return set?.records.map(({ cells }) => cells[index]) ?? [];
}
