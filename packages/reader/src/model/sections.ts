import { type DomNode, TEXT_TAG } from '../dom/dom-node.ts';
import { getLinkUrl } from '../dom/element-urls.ts';
import { getText } from '../dom/inline-text.ts';
import { getNodeRange, type NodeRange } from './node-range.ts';
import type { ElementTree } from './packed-tree.ts';
import type { PageModel, Section } from './page-model.ts';

const SECTIONING_TAGS = new Set(['section', 'article']);
const CALLOUT_TAGS = new Set(['aside', 'nav', 'figure', 'blockquote', 'dialog']);
const CALLOUT_CLASS = /(?:^|\s)(?:admonition|callout|alert|note|tip|warning|caution)(?:\s|$)/i;
const HEADING_WRAPPER_NAME = /head(?:er|ing|line)?(?![a-z])|title/i;
/** The most text that a heading's wrapper has after the heading: a subtitle or byline, and an "edit" link. */
const MAX_SUBTITLE_CHARS = 300;
const MAX_HEADING_CONTROL_CHARS = 20;

/** Returns a section for each heading with text among `nodes`, which must be the result of `listNodes`. */
export function findSections(nodes: DomNode[]): Section[] {
  const sections: Section[] = [];
  let openSections: Section[] = [];
  for (const node of nodes) {
    if (!node.isHeading || node.textLength === 0 || node.isHidden) continue;
    const level = Number(node.tag[1]);
    const callout = node.closest(isCallout);
    // A heading in a callout ends only the sections of that callout.
    for (const open of openSections) {
      if (open.level < level || open.nodeIndex < (callout?.index ?? 0)) continue;
      open.endIndex = Math.min(open.endIndex, getSectionStart(node, open.nodeIndex));
    }
    const container = findContainer(node, sections.at(-1)?.nodeIndex ?? -1);
    const section = {
      heading: getText(node).replace(/\s+/g, ' '),
      level,
      nodeIndex: node.index,
      endIndex: Math.min(getNodeRange(container).endIndex, callout ? getNodeRange(callout).endIndex : Infinity),
      isLink: endsWithLink(node),
      isContent: !node.closest(isOutsideContent),
    };
    sections.push(section);
    openSections = [...openSections.filter(({ endIndex }) => endIndex > node.index), section];
  }
  return sections;
}

/** Returns the range of the body of `section`: everything after its heading, with its subsections. */
export function getSectionRange({ nodes }: ElementTree, { nodeIndex, endIndex }: Section): NodeRange {
  const heading = nodes[nodeIndex];
  return { startIndex: heading ? getNodeRange(findHeadingLine(heading)).endIndex : endIndex, endIndex };
}

/** Returns the level 1 sections of the main content. */
export function getMainHeadings({ sections }: Pick<PageModel, 'sections'>): Section[] {
  return sections.filter(({ level, isContent }) => level === 1 && isContent);
}

function isOutsideContent({ boilerplateLabel, rowNumber, visibility }: DomNode): boolean {
  return boilerplateLabel !== undefined || rowNumber > 0 || visibility === 'assistive';
}

function endsWithLink(heading: DomNode): boolean {
  const hasText = ({ textLength, visibility }: DomNode): boolean => textLength > 0 && visibility !== 'hidden';
  const getLastText = (node: DomNode): DomNode => {
    const child = node.tag === TEXT_TAG ? undefined : node.children.findLast(hasText);
    return child ? getLastText(child) : node;
  };
  return getLastText(heading).closest((node) => getLinkUrl(node) !== undefined) !== undefined;
}

function isCallout(node: DomNode): boolean {
  if (node.isHeading) return false;
  return CALLOUT_TAGS.has(node.tag) || !!node.boilerplateLabel || CALLOUT_CLASS.test(node.getAttribute('class') ?? '');
}

/** Returns the index of the sectioning element that `heading` opens after `previousIndex`, or else of `heading`. */
function getSectionStart(heading: DomNode, previousIndex: number): number {
  const element = heading.closest(({ tag }) => SECTIONING_TAGS.has(tag));
  const isOpenedByHeading = element && heading.textOffset - element.textOffset <= MAX_SUBTITLE_CHARS;
  return isOpenedByHeading && element.index > previousIndex ? element.index : heading.index;
}

/** Returns the element that bounds the section of `heading`. `previousIndex` is the index of the preceding heading. */
function findContainer(heading: DomNode, previousIndex: number): DomNode {
  let container = findHeadingLine(heading);
  while (container.parent && isHeadingWrapper(container, heading)) container = container.parent;
  const element = container.closest(
    ({ tag }) => SECTIONING_TAGS.has(tag) || (heading.tag === 'h1' && (tag === 'main' || tag === 'body')),
  );
  return element && element.index > previousIndex ? element : container;
}

/** Returns `heading`, or the wrapper that it shares only with short controls such as an "edit" link. */
function findHeadingLine(heading: DomNode): DomNode {
  const { parent } = heading;
  if (!parent || !HEADING_WRAPPER_NAME.test(parent.classAndId)) return heading;
  const hasOnlyControls =
    parent.linkTextLength > heading.linkTextLength &&
    parent.textLength - heading.textLength <= MAX_HEADING_CONTROL_CHARS;
  return hasOnlyControls ? parent : heading;
}

function isHeadingWrapper(node: DomNode, heading: DomNode): boolean {
  const trailingLength = node.textOffset + node.textLength - heading.textOffset - heading.textLength;
  if (trailingLength <= 0 || node.tag === 'header' || node.tag === 'hgroup' || node.tag === 'summary') return true;
  return trailingLength <= MAX_SUBTITLE_CHARS && HEADING_WRAPPER_NAME.test(node.classAndId);
}
