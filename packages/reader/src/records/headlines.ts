import { type DomNode, findLowerBound } from '../dom/dom-node.ts';
import { isContentImage, getLinkUrl } from '../dom/element-urls.ts';
import { getText } from '../dom/inline-text.ts';
import { createImageCell } from './cells.ts';
import type { Column } from './record-set.ts';

const MIN_HEADLINES = 8;
const MIN_HEADLINE_CHARS = 15;
const MAX_CARD_CHARS = 1000;

export interface Headline {
  heading: DomNode;
  /** The largest element that contains only this headline. */
  card: DomNode;
  url: string;
}

/**
 * Collects linked headings, deduplicated by URL, since a news front page uses several layouts that form no single list.
 * Returns [] if `mainList` is unrelated to the headlines or already contains them.
 */
export function findHeadlines(headings: DomNode[], mainList: DomNode[][]): Headline[] {
  const mainListNodes = new Set(mainList.flat());
  const isListed = (heading: DomNode): boolean => heading.closest((node) => mainListNodes.has(node)) !== undefined;
  // A short linked heading is a category name, unless most of the page's headings are titles of the main list.
  const minLength = headings.filter(isListed).length > headings.length * 0.7 ? 1 : MIN_HEADLINE_CHARS;
  const linkedHeadings = headings.flatMap((heading) => {
    const link =
      heading.closest(({ tag }) => tag === 'a') ??
      heading.findDescendant(({ tag, textLength }) => tag === 'a' && textLength > heading.textLength / 2);
    const url = link && !link.getAttribute('href')?.includes('#') ? getLinkUrl(link) : undefined;
    return url && heading.textLength >= minLength && !heading.isInBoilerplate ? [{ heading, url }] : [];
  });
  const listedCount = linkedHeadings.filter(({ heading }) => isListed(heading)).length;
  const urlCount = new Set(linkedHeadings.map(({ url }) => url)).size;
  if (
    urlCount < MIN_HEADLINES ||
    listedCount >= linkedHeadings.length * 0.9 ||
    (listedCount === 0 && mainList.length > urlCount)
  )
    return [];

  const headlineCounts = new Map<DomNode, number>();
  for (const { heading } of linkedHeadings) {
    for (let node: DomNode | undefined = heading; node; node = node.parent)
      headlineCounts.set(node, (headlineCounts.get(node) ?? 0) + 1);
  }
  const isCard = (node: DomNode | undefined): boolean =>
    node !== undefined && headlineCounts.get(node) === 1 && node.textLength <= MAX_CARD_CHARS;
  const seenUrls = new Set<string>();
  return linkedHeadings
    .filter(({ url }) => !seenUrls.has(url) && seenUrls.add(url))
    .map(({ heading, url }) => ({ heading, url, card: heading.closest(({ parent }) => !isCard(parent)) ?? heading }));
}

export function buildHeadlineColumns(headlines: Headline[]): Column[] {
  const createColumn = (name: string, buildCell: (headline: Headline) => Column['cells'][number]): Column => ({
    key: name,
    name,
    cells: headlines.map(buildCell),
  });
  const columns = [
    createColumn('title', ({ heading, url }) => ({ text: getText(heading), url })),
    createColumn('text', ({ heading, card }) => {
      const text = getText(card, ...getSummary(card, heading))
        .replace(getText(heading), '')
        .replace(/\n+/g, '\n')
        .trim();
      return text ? { text } : null;
    }),
    createColumn('image', ({ card }) => createImageCell([card.findDescendant(isContentImage) ?? []].flat())),
  ];
  return columns.filter(({ cells }) => cells.some(Boolean));
}

/** Returns the paragraph after a headline that has no container of its own. */
function getSummary(card: DomNode, heading: DomNode): DomNode[] {
  const siblings = card.textLength === heading.textLength ? (card.parent?.children ?? []) : [];
  const start = findLowerBound(siblings, card.index) + 1;
  const next = siblings.slice(start, start + 2).find(({ hasContent }) => hasContent);
  return next?.tag === 'p' ? [next] : [];
}
