import type { DomTree } from './dom/dom-node.ts';
import { type ParseOptions, parsePage } from './model/parse-page.ts';
import type { PageView } from './page-view.ts';
import { buildTree } from './snapshot/build-tree.ts';
import type { Snapshot } from './snapshot/cdp-snapshot.ts';
import { restoreSkippedRows } from './snapshot/skipped-rows.ts';
import { renderPage } from './view/render-page.ts';

export { SNAPSHOT_PARAMS } from './snapshot/cdp-snapshot.ts';
export { ROW_GROUP_ATTRIBUTE } from './snapshot/skipped-rows.ts';

/** Builds the page model from the UTF-8 JSON reply to `DOMSnapshot.captureSnapshot`, and renders its view. */
export function readSnapshotReply(reply: Uint8Array, options: ParseOptions): PageView {
  return renderPage(parsePage(parseTree(reply), options), options.ids);
}

/** A separate function, so that the decoded text and the snapshot are unreachable while the page model is built. */
function parseTree(reply: Uint8Array): DomTree {
  const tree = buildTree((JSON.parse(new TextDecoder().decode(reply)) as { result: Snapshot }).result);
  return { ...tree, sampledBodies: restoreSkippedRows(tree.elements) };
}
