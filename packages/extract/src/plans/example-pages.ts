import type { PageModel } from '@trawl/reader/model/page-model';
import { LRUCache } from 'lru-cache';
import { compressJson, decompressJson } from '../compress-json.ts';
import { indexPage } from '../locators/build-page-index.ts';
import { memoizeByPage, type PageIndex } from '../locators/page-index.ts';

const STORAGE_COMPRESSION_LEVEL = 6;
const MAX_CACHED_NODES = 60_000;
const CACHE_TTL_MS = 30_000;

/** Each refinement of a plan reads the same example pages, and locator results are memoized per `PageIndex`. */
const pagesByContent = new LRUCache<string, PageIndex>({
  maxSize: MAX_CACHED_NODES,
  sizeCalculation: ({ nodes }) => nodes.length,
  ttl: CACHE_TTL_MS,
  ttlAutopurge: true,
  updateAgeOnGet: true,
});
/** A `WeakRef` keeps its page for the current task, so one refinement does not rebuild the pages that exceed the cache. */
const recentPages = new LRUCache<string, WeakRef<PageIndex>>({ max: 100, ttl: CACHE_TTL_MS, ttlAutopurge: true });

/** Serializes the parts of `model` that value locators read. */
export function compressPage({ url, title, lang, tree, sections, data }: PageModel): string {
  const model: PageModel = {
    url,
    title,
    lang,
    tree,
    sections,
    data: { ...data, labelledValues: [] },
    recordSets: [],
    targets: [],
  };
  return compressJson(model, STORAGE_COMPRESSION_LEVEL).toString('base64');
}

export function decompressPage(content: string): PageIndex {
  const page =
    pagesByContent.get(content) ??
    recentPages.get(content)?.deref() ??
    indexPage(decompressJson(Buffer.from(content, 'base64')) as PageModel);
  pagesByContent.set(content, page);
  recentPages.set(content, new WeakRef(page));
  return page;
}

/** Returns `compute` with a cache that lives as long as each page. `key` identifies the call among those of a page. */
export function createPageCache<Value>(): (page: PageIndex, key: string, compute: () => Value) => Value {
  const getPageValues = memoizeByPage(() => new Map<string, Value>());
  return (page, key, compute) => {
    const values = getPageValues(page);
    let value = values.get(key);
    if (value === undefined) values.set(key, (value = compute()));
    return value;
  };
}
