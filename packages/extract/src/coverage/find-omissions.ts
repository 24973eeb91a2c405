import { isJsonObject, type Json, type JsonObject } from '@trawl/contract/json';
import { mapJson } from '@trawl/contract/map-json';
import type { Evidence } from '@trawl/contract/trace';
import type { CitationMap } from '../evidence/citations.ts';
import { getWordKeys } from '../evidence/search-keys.ts';
import type { Scalar } from '../evidence/value-locator.ts';
import type { PageStore } from '../page-store.ts';
import { findListOmissions, MIN_LIST_ITEMS, type RetypedList } from './list-coverage.ts';
import type { CoverageRequest, Omission } from './omission.ts';
import { findTextOmissions, isArticleField, MIN_TEXT_WORDS } from './text-coverage.ts';

export interface CoverageInput {
  result: JsonObject;
  /** The values that code copied, which are not checked. */
  citations: CitationMap;
  evidence: Evidence[];
  pageStore: PageStore;
  /** The page text in the model's context window. */
  shownText: string;
  request: CoverageRequest;
}

/** Compares the lists and long texts that the model retyped with the page that their evidence cites. */
export function findOmissions({
  result,
  citations,
  evidence,
  pageStore,
  shownText,
  request,
}: CoverageInput): Omission[] {
  const lists: RetypedList[] = [];
  const texts = new Map<string, string>();
  mapJson(result, (node, path) => {
    if (citations.has(path)) return null;
    const isRetypedArray = Array.isArray(node) && !node.some((_, index) => citations.has(`${path}/${index}`));
    if (isRetypedArray && node.length >= MIN_LIST_ITEMS) lists.push({ path, items: node.map(listScalars) });
    const isText = typeof node === 'string' || (isRetypedArray && isArticleField(path));
    const text = isText ? listScalars(node).join('\n') : '';
    if (text.length > MIN_TEXT_WORDS && getWordKeys(text).length >= MIN_TEXT_WORDS) texts.set(path, text);
    return undefined;
  });
  if (lists.length === 0 && texts.size === 0) return [];

  // Maps each path to the URL of the last value under it, because a list ends on the page that may have more rows.
  const urlsByPath = new Map<string, string>();
  for (const { path, url } of evidence) {
    for (let end = path.length; url && end > 0; end = path.lastIndexOf('/', end - 1))
      urlsByPath.set(path.slice(0, end), url);
  }
  const newestUrl = pageStore.pages.at(-1)?.view.url;
  const getUrl = (path: string): string | undefined => urlsByPath.get(path) ?? newestUrl;
  const listsByUrl = Map.groupBy(lists, ({ path }) => urlsByPath.get(path));
  const textsByUrl = Map.groupBy(texts, ([path]) => getUrl(path));
  const pendingUrls = new Set([...listsByUrl.keys(), ...textsByUrl.keys()].filter(Boolean));
  const resultText = texts.size > 0 ? listScalars(result).join('\n') : '';
  const omissions: Omission[] = [];
  for (const page of pageStore.pages.toReversed()) {
    if (pendingUrls.size === 0) break;
    const { view } = page;
    if (!pendingUrls.delete(view.url)) continue;
    const pageLists = listsByUrl.get(view.url);
    if (pageLists) omissions.push(...findListOmissions(pageLists, view, shownText, request));
    omissions.push(...findTextOmissions(new Map(textsByUrl.get(view.url)), resultText, view, request));
  }
  return omissions;
}

function listScalars(value: Json): Scalar[] {
  if (Array.isArray(value) || isJsonObject(value)) return Object.values(value).flatMap(listScalars);
  return typeof value === 'string' || typeof value === 'number' ? [value] : [];
}
