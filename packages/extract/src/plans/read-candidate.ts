import { hash } from 'node:crypto';
import { memoizeByObject } from '@trawl/reader/memoize';
import { selectValueTexts } from '../locators/fit-field.ts';
import type { Locator, Selector, ValueFormat } from '../locators/locator.ts';
import { readSource } from '../locators/node-text.ts';
import { getPageScope, type IndexedNode, type PageIndex } from '../locators/page-index.ts';
import { readLocator, selectNodes } from '../locators/read-locator.ts';
import { applyTransform } from '../locators/text-transforms.ts';
import { createPageCache } from './example-pages.ts';
import { classifyMember, type ValueLocator } from './member-filter.ts';

export interface LocatorResult {
  /** One text for a scalar, the distinct members of an array, or none. */
  texts: string[];
  /** The matched nodes, even if they yield no text. Empty for metadata and sections. */
  nodes: IndexedNode[];
  /** True if a scalar's locator matches several different texts. */
  isAmbiguous: boolean;
  /** True if a text occurred more than once. */
  hasDuplicates?: boolean;
  /** The matched nodes that the locator's filter excluded from `nodes`. */
  excludedNodes?: IndexedNode[];
  /** True if the filter excluded a node whose context no example had. */
  hasUnknownMember?: boolean;
}

type Sources = Pick<LocatorResult, 'nodes' | 'texts'>;

const cacheSources = createPageCache<Sources>();
const cacheValueTexts = createPageCache<string[]>();
/** A digest, because the JSON of a long path is slow as a map key. */
const getSelectorKey = memoizeByObject((selector: Selector) =>
  hash('sha1', JSON.stringify(selector), 'base64url').slice(0, 11),
);

function getSourceKey({ selector, source, omittedChildren }: Locator): string {
  const key = getSelectorKey(selector);
  return source || omittedChildren ? `${key} ${source} ${omittedChildren?.join()}` : key;
}

export function getLocatorKey(locator: ValueLocator): string {
  const { transform, filter } = locator;
  return getSourceKey(locator) + (transform || filter ? JSON.stringify([transform, filter]) : '');
}

/** Returns true if a label or a marker identifies the value's own node, so that no position is involved. */
export function isDirectLocator({ selector }: Locator): boolean {
  if (!('steps' in selector)) return selector.family === 'label';
  const [step, ...laterSteps] = selector.steps;
  return selector.family !== 'position' && laterSteps.length === 0 && !step?.marker?.startsWith(':');
}

export function isMarkerOrMetadata(locator: Locator): boolean {
  const { family } = locator.selector;
  return family === 'metadata' || (family === 'attributes' && isDirectLocator(locator));
}

/** Applies `locator` to `page`. Many candidates differ only in their transform, so the selected texts are memoized. */
export function readCandidate(locator: ValueLocator, page: PageIndex, format: ValueFormat): LocatorResult {
  const { selector } = locator;
  const sources = cacheSources(page, getSourceKey(locator), () => {
    const scope = getPageScope(page);
    const selectedNodes = selectNodes(selector, scope);
    const sourceTexts =
      'steps' in selector ? selectedNodes.map((node) => readSource(node, locator)) : readLocator({ selector }, scope);
    return { nodes: selectedNodes, texts: sourceTexts };
  });
  return selectValues(locator, sources, page, format);
}

/** Applies a locator's transform and filter to the `texts` that it has read from `nodes`. */
export function selectValues(
  { transform, filter }: ValueLocator,
  { nodes, texts }: Sources,
  page: PageIndex,
  format: ValueFormat,
): LocatorResult {
  function createResult(memberNodes: IndexedNode[], sourceTexts: string[]): LocatorResult {
    const parts: string[] = [];
    for (const text of sourceTexts) for (const part of applyTransform(text, transform, page.locale)) parts.push(part);
    const distinctParts = parts.length > 1 ? [...new Set(parts)] : parts;
    const selectTexts = (): string[] =>
      selectValueTexts(distinctParts, format, { type: format.type, locale: page.locale });
    // Most locators of a number or date find the same text, which is slow to tokenize.
    const valueTexts =
      format.type !== 'text' && distinctParts.length === 1
        ? cacheValueTexts(page, `${format.type} ${distinctParts[0]}`, selectTexts)
        : selectTexts();
    return {
      texts: valueTexts,
      nodes: memberNodes,
      isAmbiguous: valueTexts.length === 0 && distinctParts.length > 1,
      hasDuplicates: distinctParts.length < parts.length,
    };
  }

  if (texts.length === 0) return { texts, nodes, isAmbiguous: false };
  if (!filter) return createResult(nodes, texts);
  const classes = nodes.map((node) => (node.keyEnd > node.keyStart ? classifyMember(filter, node) : 'rejected'));
  const isAccepted = (_: unknown, index: number): boolean => classes[index] === 'accepted';
  return {
    ...createResult(nodes.filter(isAccepted), texts.filter(isAccepted)),
    excludedNodes: nodes.filter((node, index) => !isAccepted(node, index)),
    hasUnknownMember: classes.includes('unknown'),
  };
}
