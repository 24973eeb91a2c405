import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { PageLoaderFactory } from '@trawl/fetch/page-loader';
import { createPageParser, type PageParser } from '@trawl/fetch/page-parser';
import type { DomTree } from '@trawl/reader/dom/dom-node';
import { createIdRegistry } from '@trawl/reader/ids';
import { parsePage } from '@trawl/reader/model/parse-page';
import { createEmptyView, type PageView } from '@trawl/reader/page-view';
import { buildTree } from '@trawl/reader/snapshot/build-tree';
import type { Snapshot } from '@trawl/reader/snapshot/cdp-snapshot';
import { launchTestBrowser } from '@trawl/testkit/browser';
import { startSite } from '@trawl/testkit/site';
import type { TemplatePage } from './template-corpus.ts';

export const NAVIGATING_TAGS =
  /<base\b[^>]*>|<meta\b[^>]*http-equiv\W+refresh[^>]*>|<link\b[^>]*>|<\/?i?frame\b[^>]*>/gi;

/** Chromium snapshots of saved pages, stored in a directory so that each page is rendered once. */
export interface SnapshotCache {
  /** Renders the `pages` that have no stored snapshot. */
  capturePages(pages: TemplatePage[]): Promise<void>;
  /** Returns undefined if the page could not be captured. */
  loadSnapshot(page: TemplatePage): Promise<Snapshot | undefined>;
  /** Parses the page's snapshot, once per `directory`. */
  loadView(page: TemplatePage): Promise<PageView | undefined>;
  close(): Promise<void>;
}

export function createSnapshotCache(directory: string): SnapshotCache {
  const getPath = ({ id }: TemplatePage): string => join(directory, `${encodeURIComponent(id)}.json.gz`);
  let browser: PageLoaderFactory | undefined;

  async function capturePages(pages: TemplatePage[]): Promise<void> {
    const missingPages = pages.filter((page) => !existsSync(getPath(page)));
    if (missingPages.length === 0) return;
    await mkdir(directory, { recursive: true });
    const site = await startSite();
    const { signal } = new AbortController();
    const replies: Uint8Array[] = [];
    const parser: PageParser = {
      ...createPageParser(signal),
      async parseSnapshot(reply) {
        replies.push(gzipSync(reply, { level: 1 }));
        return createEmptyView(site.url());
      },
    };
    const session = await (browser ??= launchTestBrowser()).openSession(signal, { parser });
    for (const page of missingPages) {
      const path = `/${encodeURIComponent(page.id)}`;
      site.routes[path] = (_request, response) => {
        response.setHeader('content-security-policy', "default-src 'none'; style-src 'unsafe-inline'");
        return page.html.replace(NAVIGATING_TAGS, '');
      };
      const loadResult = await session.openPage(site.url(path), { chosenBy: 'caller' });
      if (loadResult.kind === 'read') await loadResult.tab?.close();
      const reply = replies.splice(0).at(-1);
      if (reply) await writeFile(getPath(page), reply);
    }
    await Promise.all([session.close(), site.close()]);
  }

  async function loadSnapshot(page: TemplatePage): Promise<Snapshot | undefined> {
    return (await readCompressedJson<{ result: Snapshot }>(getPath(page)))?.result;
  }

  async function loadView(page: TemplatePage): Promise<PageView | undefined> {
    const path = getPath(page).replace(/json\.gz$/, 'view.$&');
    const storedView = await readCompressedJson<PageView>(path);
    const snapshot = storedView ? undefined : await loadSnapshot(page);
    if (!snapshot) return storedView;
    const view = parseTree(buildTree(snapshot));
    await writeFile(path, gzipSync(JSON.stringify(view), { level: 1 }));
    return view;
  }

  return { capturePages, loadSnapshot, loadView, close: async () => browser?.close() };
}

/** Returns the page model without rendered text and record sets, which single values do not depend on. */
export function parseTree(tree: DomTree): PageView {
  const { model } = parsePage(tree, { ids: createIdRegistry() });
  return { ...createEmptyView(model.url), ...model, recordSets: [] };
}

async function readCompressedJson<Value>(path: string): Promise<Value | undefined> {
  return existsSync(path) ? (JSON.parse(gunzipSync(await readFile(path)).toString()) as Value) : undefined;
}
