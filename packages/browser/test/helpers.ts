import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, afterEach, beforeAll, beforeEach } from '@jest/globals';
import type { PageLoaderFactory, LoadedPage, PageLoader, LoadResult, SessionSettings } from '@trawl/fetch/page-loader';
import { launchTestBrowser } from '@trawl/testkit/browser';
import { type Route, type Site, startSite } from '@trawl/testkit/site';
import type { BrowserOptions } from '../src/launch-browser.ts';

/** Launches one browser per test file, and closes sites and loaders whenever no test is running. */
export function useBrowser(options: Partial<BrowserOptions> = {}) {
  let browser: PageLoaderFactory;
  const resources: (Site | PageLoader)[] = [];
  beforeAll(() => void (browser = launchTestBrowser(options)));
  let runningTestCount = 0;
  beforeEach(() => {
    runningTestCount++;
  });
  afterEach(async () => {
    if (--runningTestCount === 0) await Promise.all(resources.splice(0).map((resource) => resource.close()));
  });
  afterAll(() => browser.close());

  async function serveSite(routes: Record<string, Route>, settings?: { allowed: boolean }) {
    const site = await startSite(routes, settings);
    resources.push(site);
    return site;
  }
  async function createLoader(signal = new AbortController().signal, settings?: SessionSettings) {
    const loader = await browser.openSession(signal, { settings });
    resources.push(loader);
    return loader;
  }
  /** Serves `routes` and opens `/` as a seed URL. */
  async function openSite(routes: Record<string, Route> | string) {
    const site = await serveSite(typeof routes === 'string' ? { '/': routes } : routes);
    const loader = await createLoader();
    return { site, loader, firstLoad: await loader.openPage(site.url(), CHOSEN_BY_CALLER) };
  }
  return { serveSite, createLoader, openSite, waitUntilReady: () => browser.waitUntilReady() };
}

export const CHOSEN_BY_CALLER = { chosenBy: 'caller' } as const;
export const CHOSEN_BY_AGENT = { chosenBy: 'agent' } as const;

export function assertLoaded(result: LoadResult): LoadedPage {
  if (result.kind === 'failed') throw new Error(`${result.reason}: ${result.message}`);
  return result;
}

export const getText = (result: LoadResult) => assertLoaded(result).view.text;
export const performAction = (result: LoadResult, action) => assertLoaded(result).tab!.performAction(action);
export const clickLabel = (result: LoadResult, label: string) =>
  performAction(result, { do: 'click', id: getTargetId(result, label) });
export const typeText = (result: LoadResult, label: string, text: string, submit = false) =>
  performAction(result, { do: 'type', id: getTargetId(result, label), text, submit });

export function getTargetId(result: LoadResult, label: string): string {
  const target = assertLoaded(result).view.targets.find((candidate) => candidate.label.includes(label));
  if (!target) throw new Error(`no "${label}" in: ${getText(result)}`);
  return target.id;
}

export const respondAfter = (delayMs: number, body: string) => () => sleep(delayMs, body);
export const neverRespond = () => {};

/** Writes `chunk` repeatedly until the client disconnects. */
export function respondEndlessly(contentType: string, chunk: string): Route {
  return (_request, response) => {
    response.writeHead(200, { 'content-type': contentType });
    const writeChunks = () => {
      while (response.write(chunk));
    };
    response.on('drain', writeChunks);
    writeChunks();
  };
}
