import { type DomNode, TEXT_TAG } from '../dom/dom-node.ts';
import { isContentImage, getLinkUrl, getSourceUrl } from '../dom/element-urls.ts';
import { getText } from '../dom/inline-text.ts';
import type { Cell } from '../model/page-model.ts';
import { getVerbatimText } from '../model/verbatim-text.ts';
import { createControlCell } from './control-cells.ts';
import { removeFootnoteMarkers } from './footnote-markers.ts';
import { stripLabel } from './labels.ts';

const EDGE_SEPARATORS = /^[\s·•|–—:,/]+|^- |[\s·•|–—:,/]+$/g;

/** Builds a cell with text, URL and machine-readable value. For several nodes, `value` is the list of their texts. */
export function createCell(sourceNodes: DomNode[], label?: string): Cell | null {
  const [control] = sourceNodes.length === 1 && sourceNodes[0]?.textLength === 0 ? sourceNodes : [];
  // A checkbox in a card selects the card, and is not one of its values.
  if (control) return control.getAttribute('type') === 'checkbox' ? null : (createControlCell(control) ?? null);
  const nodes = sourceNodes.map((item) => removeFootnoteMarkers(item));
  const [node] = nodes;
  const texts = nodes.map((item) => stripLabel(containsPre(item) ? getVerbatimText([item]) : getText(item), label));
  const text =
    nodes.length > 1
      ? texts.filter(Boolean).join(node?.tag === 'p' || node?.tag === 'pre' ? '\n' : ', ')
      : (texts[0] ?? '');
  const cell: Cell = { text: node?.tag === TEXT_TAG ? text.replace(EDGE_SEPARATORS, '') : text };
  if (!node || !cell.text) return null;
  const link =
    node.linkCount > 0
      ? node.tag === 'a'
        ? node
        : node.findDescendant((descendant) => getLinkUrl(descendant) !== undefined)
      : findEnclosingLink(node);
  const url = link && getLinkUrl(link);
  const value = nodes.length > 1 && node.tag !== 'p' ? texts.filter(Boolean) : getMachineValue(node);
  if (url) cell.url = url;
  cell.text = expandTruncatedText(cell.text, [node, link]);
  if (value) cell.value = value;
  return cell;
}

export function containsPre(node: DomNode): boolean {
  return node.tag === 'pre' || node.findDescendant(({ tag }) => tag === 'pre') !== undefined;
}

/** If `text` ends in an ellipsis, returns the `title` attribute that contains the full text. */
function expandTruncatedText(text: string, nodes: (DomNode | undefined)[]): string {
  if (!text.endsWith('...') && !text.endsWith('…')) return text;
  const prefix = text.replace(/ ?(\.{3}|…)$/, '');
  const tooltips = nodes.map((node) => node?.getAttribute('title')?.trim());
  return tooltips.find((tooltip) => prefix && tooltip?.startsWith(prefix)) ?? text;
}

function findEnclosingLink(node: DomNode): DomNode | undefined {
  const { parent } = node;
  return parent?.textLength !== node.textLength ? undefined : parent.tag === 'a' ? parent : findEnclosingLink(parent);
}

function getMachineValue(node: DomNode): string | undefined {
  const attributeValue =
    node.getAttribute('datetime') ??
    node.getAttribute('content') ??
    (node.tag === 'data' ? node.getAttribute('value') : undefined);
  const onlyChild = node.children.find((child) => child.textLength === node.textLength && child.tag !== TEXT_TAG);
  return attributeValue || (onlyChild && getMachineValue(onlyChild));
}

export function createLinkCell(node: DomNode | undefined): Cell | null {
  const url = node && getLinkUrl(node);
  return url
    ? {
        text:
          (node.leafCount === 1 && getText(node)) ||
          node.getAttribute('aria-label') ||
          node.getAttribute('title') ||
          url,
        url,
      }
    : null;
}

export function createImageCell(nodes: DomNode[]): Cell | null {
  const urls = nodes.flatMap((node) => getSourceUrl(node) ?? []);
  const [url] = urls;
  return url
    ? { text: nodes[0]?.getAttribute('alt')?.trim() || url, url, ...(urls.length > 1 && { value: urls }) }
    : null;
}

/** Fast path for large tables: returns the text of a cell that needs no markers, escaping or normalization. */
export function getSimpleCellText({ children, attributes, clickable }: DomNode): string | undefined {
  const [onlyChild] = children;
  if (
    children.length > 1 ||
    onlyChild?.tag !== TEXT_TAG ||
    attributes ||
    clickable ||
    onlyChild.isStruck ||
    onlyChild.visibility
  )
    return undefined;
  return /^[\w$.,%+-]+( [\w$.,%+-]+)*$/.test(onlyChild.text) ? onlyChild.text : undefined;
}

export function createTableCell(node: DomNode): Cell | null {
  const simpleText = getSimpleCellText(node);
  if (simpleText !== undefined) return { text: simpleText };
  const controlCell = createControlCell(node);
  if (controlCell !== undefined) return controlCell;
  if (node.textLength > 0) return createCell([node]);
  const link = node.findDescendant((descendant) => getLinkUrl(descendant) !== undefined);
  const image = node.findDescendant(({ tag }) => tag === 'img');
  const url = link && getLinkUrl(link);
  if (url)
    return {
      text: link.getAttribute('aria-label') || link.getAttribute('title') || image?.getAttribute('alt') || url,
      url,
    };
  return image && (isContentImage(image) || image.getAttribute('alt')) ? createImageCell([image]) : null;
}
