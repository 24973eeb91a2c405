import { hash } from 'node:crypto';
import type { Answer } from '@trawl/agent/task';
import type { Json } from '@trawl/contract/json';
import { appendPointerKey } from '@trawl/contract/pointer';
import type { Evidence } from '@trawl/contract/trace';
import { buildQuote } from '@trawl/extract/evidence/quote';
import { getNodeText } from '@trawl/extract/locators/node-text';
import { getAncestry, type IndexedNode, LINE_TAG, type PageIndex } from '@trawl/extract/locators/page-index';
import { findDifferences } from '@trawl/extract/plans/compare-values';
import type { Plan, Template } from '@trawl/extract/plans/plan';
import { type LocatedField, replayFields } from '@trawl/extract/plans/replay-fields';
import { assembleResult } from '@trawl/extract/plans/result-values';
import { LoadError } from '@trawl/fetch/errors';
import type { HtmlResponse } from '@trawl/fetch/http-loader';
import type { PageLoader } from '@trawl/fetch/page-loader';
import type { DomNode } from '@trawl/reader/dom/dom-node';
import { readHtmlView } from '@trawl/reader/html/read-html';
import { createIdRegistry } from '@trawl/reader/ids';
import { memoizeByObject } from '@trawl/reader/memoize';
import { createSchemaNode } from '@trawl/schema/schema-node';
import { validateResult } from '@trawl/schema/validate-result';
import { listReadyTemplates } from '../plans/replay-plan.ts';
import { tryReplay } from '../strategies/plan.ts';
import { createStrategyContext, type PageRun } from './page-run.ts';

export interface HtmlReplay {
  answer: Answer;
  /** Identifies the template's locators, which change whenever it is refined. */
  locatorsKey: string;
  /** The nodes that the values were read from. */
  nodes: DomNode[];
}

const getLocatorsKey = memoizeByObject(({ fields, lists }: Template) => hash('sha1', JSON.stringify([fields, lists])));
const getSchemaNode = memoizeByObject((schema: PageRun['request']['schema']) => createSchemaNode(schema));

/** Replays `plan` on raw HTML. Returns undefined if a check fails, or the plan needs another page or an action. */
export async function replayHtml(
  run: PageRun,
  plan: Plan,
  { response, page }: { response: HtmlResponse; page: PageIndex },
): Promise<HtmlReplay | undefined> {
  const templates = listReadyTemplates(plan.templates, page.model.url);
  // Whether a step applies depends on the page's controls, which only the complete page model has.
  if (plan.templates.some(({ steps }) => steps.length > 0) || templates.some(({ lists }) => lists.length > 0))
    return replayView(run, plan, response, page);

  const replays = templates.flatMap((template) => {
    const replay = replayFields(template, () => page);
    if (replay.kind === 'rejected') return [];
    return { template, ...replay, rawResult: assembleResult(replay.entries, getSchemaNode(run.request.schema)) };
  });
  const [replay, ...others] = replays;
  if (!replay || others.some(({ rawResult }) => findDifferences(rawResult, replay.rawResult).length > 0))
    return undefined;
  const { result, violations } = await validateResult(replay.rawResult, run.request.schema, run.services.validator);
  if (violations.length > 0) return undefined;
  const values = new Map(replay.entries);
  const { url } = page.model;
  const evidence = replay.located.flatMap((located) => citeField(located, values.get(located.field.pointer), url));
  return {
    answer: { result, evidence, sources: [url] },
    locatorsKey: getLocatorsKey(replay.template),
    nodes: replay.located.flatMap((located) => listValueNodes(located, page)),
  };
}

/** A section locator reports no nodes, so its value may be anywhere on the page. */
function listValueNodes(located: LocatedField, { tree }: PageIndex): DomNode[] {
  const { field, nodes } = located;
  if (nodes.length > 0) return selectSourceNodes(located).flatMap(({ domNodes }) => domNodes);
  const selectors = field.values.flatMap(({ locators }) => locators.map(({ locator }) => locator.selector));
  return selectors.some((selector) => selector.family === 'label' && selector.relation === 'section')
    ? [tree.root]
    : [];
}

/** A scalar's locator can match every line of the page, and find its delimiters in only one. */
function selectSourceNodes({ field, texts: [text], nodes }: LocatedField): IndexedNode[] {
  if (field.isArray || text === undefined || nodes.length < 2) return nodes;
  const readsText = field.values.every(({ locators }) => locators.every(({ locator }) => !locator.source));
  const sourceNodes = readsText ? nodes.filter((node) => getNodeText(node).includes(text)) : [];
  return sourceNodes.length > 0 ? sourceNodes : nodes;
}

/** Quotes each string and number of a field from the line in which it was located. */
function citeField({ field, texts, nodes }: LocatedField, value: Json | undefined, url: string): Evidence[] {
  const lines = nodes.map((node) => getNodeText(getAncestry(node).findLast(({ tag }) => tag === LINE_TAG) ?? node));
  return (Array.isArray(value) ? value : [value]).flatMap((member, index) => {
    if (typeof member !== 'string' && typeof member !== 'number') return [];
    const text = (typeof member === 'string' && texts.includes(member) ? member : texts[index]) ?? '';
    const line = lines.find((candidate) => candidate.includes(text)) ?? text;
    const start = line.indexOf(text);
    const path = Array.isArray(value) ? appendPointerKey(field.pointer, index) : field.pointer;
    return { path, found: true, url, quote: buildQuote(line, { start, end: start + text.length }) };
  });
}

/** Replays the plan as in Chromium, with a loader that has no other page. Any markup of the page may affect a list. */
async function replayView(
  run: PageRun,
  plan: Plan,
  response: HtmlResponse,
  { tree }: PageIndex,
): Promise<HtmlReplay | undefined> {
  const view = readHtmlView(response, run.memory.styles);
  let hasRequestedPage = false;
  const loader: PageLoader = {
    ids: createIdRegistry(),
    pagesLoaded: 1,
    async openPage(url) {
      if (url === run.page.url) return { kind: 'read', view, status: response.status, tab: null, notices: [] };
      hasRequestedPage = true;
      return new LoadError('refused', 'Only a browser loads further pages.').toFailure(url);
    },
    close: async () => {},
  };
  const replay = await tryReplay(plan, run.page.url, createStrategyContext(run, loader, run.hooks.signal));
  if (replay.kind === 'rejected' || hasRequestedPage) return undefined;
  return { answer: replay.answer, locatorsKey: getLocatorsKey(replay.template), nodes: [tree.root] };
}
