import { indexTree } from '@trawl/extract/locators/build-page-index';
import type { PageIndex } from '@trawl/extract/locators/page-index';
import { canReplay, type Plan } from '@trawl/extract/plans/plan';
import { detectBlockedResponse, MAX_INTERSTITIAL_CHARS } from '@trawl/fetch/block-detection';
import type { HtmlResponse } from '@trawl/fetch/http-loader';
import type { DomNode } from '@trawl/reader/dom/dom-node';
import { isScriptTarget } from '@trawl/reader/html/describe-script';
import { listNodeFeatures, listPageFeatures } from '@trawl/reader/html/markup-features';
import { type HtmlPage, listHtmlLinks, readHtmlPage, readHtmlView } from '@trawl/reader/html/read-html';
import type { DeclinedLayout } from './declined-layouts.ts';
import type { Markup } from './html-trust.ts';
import type { PageHead } from './load-seed.ts';
import { describeLayout, measureContent } from './page-layout.ts';
import type { PageRun } from './page-run.ts';
import { hadRecord } from './page-state.ts';
import { replayHtml } from './replay-html.ts';
import type { PageVerdict } from './types.ts';
import { createLayoutSkip } from './verdicts.ts';

/** The verdict that a page's raw HTML suggests. It counts only if `markup` is trusted. */
export interface HtmlReading extends PageHead {
  verdict: PageVerdict;
  markup: Markup;
  /** True if no browser could find other links. */
  isStaticScan?: boolean;
  declinedLayout?: DeclinedLayout;
  /** Unset for a scan. */
  pageIndex?: PageIndex;
  /** The length of the text outside boilerplate. Set if the verdict depends on the absence of further content. */
  contentLength?: number;
}

/** Returns undefined if the page needs a browser. Without `plan`, the page is only scanned for links. */
export async function readHtml(run: PageRun, response: HtmlResponse, plan?: Plan): Promise<HtmlReading | undefined> {
  const { page, request, memory } = run;
  const htmlPage = readHtmlPage(response, memory.styles);
  const { model, htmlTree, elementTree } = htmlPage;
  if (htmlTree.elements.some(isRefreshElement)) return undefined;
  const { features, scriptsKey, scriptTargetNames } = listPageFeatures(htmlTree);
  const links = request.collectsLinks || page.kind === 'scan' ? listHtmlLinks(htmlTree) : [];
  const head = { url: model.url, canonicalUrl: model.canonicalUrl, title: model.title, links };

  if (!plan) {
    const isShort = elementTree.root.textLength < MAX_INTERSTITIAL_CHARS;
    if (isShort && detectBlockedResponse(readHtmlView(response), response)) return undefined;
    const markup = { ruleKey: 'scan', scriptsKey, features };
    const contentLength = measureContent(elementTree, 'textLength');
    return { ...head, verdict: { status: 'scanned' }, markup, contentLength, isStaticScan: !scriptsKey };
  }

  const pageIndex = indexTree(model, elementTree);
  const replay = canReplay(plan) ? await replayHtml(run, plan, { response, page: pageIndex }) : undefined;
  const layout = memory.declinedLayouts.isEmpty ? undefined : describeLayout(pageIndex, plan);
  if (replay) {
    const isDoubtful = layout && memory.declinedLayouts.resemblesDeclined(layout);
    const isScripted = replay.nodes.some((node) => isScriptTarget(node, scriptTargetNames));
    if (isDoubtful || isScripted || hasAmbiguousNode(replay.nodes, htmlPage)) return undefined;
    const markup = {
      ruleKey: 'plan',
      scriptsKey,
      locatorsKey: replay.locatorsKey,
      features: [...features, ...listNodeFeatures(replay.nodes)],
    };
    return { ...head, verdict: { status: 'succeeded', ...replay.answer }, markup, pageIndex };
  }
  const declinedLayout = layout && !hadRecord(run) ? memory.declinedLayouts.findConclusiveLayout(layout) : undefined;
  if (!declinedLayout) return undefined;
  const markup = { ruleKey: 'declined', scriptsKey, features };
  const contentLength = measureContent(elementTree, 'textLength');
  return { ...head, verdict: createLayoutSkip(declinedLayout), markup, contentLength, declinedLayout, pageIndex };
}

function isRefreshElement(element: DomNode): boolean {
  return element.tag === 'meta' && element.getAttribute('http-equiv')?.toLowerCase() === 'refresh';
}

/** Returns true if a value is in, or contains, an element that was hidden or struck on only some pages. */
function hasAmbiguousNode(valueNodes: DomNode[], { ambiguousNodes }: HtmlPage): boolean {
  return [...ambiguousNodes].some((node) =>
    valueNodes.some((valueNode) => node.contains(valueNode) || (node.textLength > 0 && valueNode.contains(node))),
  );
}
