import { listNodes } from '@trawl/reader/dom/dom-node';
import { buildDocumentTree } from '@trawl/reader/model/document-tree';
import { packTree } from '@trawl/reader/model/packed-tree';
import { createEmptyView, type PageView } from '@trawl/reader/page-view';

export function createView(text, overrides = {}): PageView {
  const view = createEmptyView('https://shop.example/');
  const tree = packTree(listNodes(buildDocumentTree([{ kind: 'text', text }], view.url)));
  return { ...view, lang: 'en', text, tree, ...overrides, data: { ...view.data, ...overrides.data } };
}

export const PROPERTY_TEST_OPTIONS = { seed: 20270104, numRuns: 300 };
