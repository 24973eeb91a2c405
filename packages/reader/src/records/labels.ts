import { type DomNode, TEXT_TAG } from '../dom/dom-node.ts';
import { getText } from '../dom/inline-text.ts';

const MAX_LABEL_CHARS = 40;
const LABEL_BEFORE_COLON = /^([^:：\d][^:：]{0,30}?)\s*(?::(?:\s+|$)|：\s*)/;

/** One element, or a run of similar elements such as tags, with its label. */
export interface LabelledItem {
  nodes: DomNode[];
  label?: string;
  /** True if `label` is in another node, so that a value which starts with the same word keeps it. */
  isLabelSeparate?: boolean;
}

interface LabelCandidate {
  label: string;
  /** True if the node contains only the label, so the value is the next node. */
  isLabelOnly: boolean;
  /** True if the markup or a similar sibling confirms the label. False for a title that starts with "Review:". */
  isCorroborated: boolean;
  /** The value, if it is one child of the node. */
  valueNode?: DomNode;
}

function findFirstTextNode(node: DomNode): DomNode | undefined {
  return node.tag === TEXT_TAG
    ? node
    : node.findDescendant((descendant) => descendant.tag === TEXT_TAG && descendant.leafCount > 0);
}

export function getFirstText(node: DomNode): string | undefined {
  return findFirstTextNode(node)?.text.trim();
}

/** Classifies the first three words of `text` as numbers or words, as in a date. Returns "" if none is a number. */
export function getNumberPattern(text = ''): string {
  const kinds = text.split(/\s+/, 3).map((word) => (/\d/.test(word) ? 'number' : 'word'));
  return kinds.includes('number') ? kinds.join() : '';
}

/** Returns true if all the text of `node` is bold and not a link, as in a heading that is not marked up as one. */
export function isBoldLabel(node: DomNode): boolean {
  const isBold = ({ tag, textLength }: DomNode): boolean =>
    (tag === 'b' || tag === 'strong') && textLength === node.textLength;
  return node.textLength > 0 && node.linkCount === 0 && (isBold(node) || node.findDescendant(isBold) !== undefined);
}

export function stripLabel(text: string, label: string | undefined): string {
  return label && text.startsWith(label) ? text.slice(label.length).replace(/^[\s:：·]+/, '') : text;
}

/**
 * Pairs the nodes in `rows` with labels that recur across records.
 * `knownLabels` are the labels found at the same template position on earlier pages.
 */
export function assignLabels(rows: DomNode[][], knownLabels: Set<string | undefined>): LabelledItem[][] {
  const candidates = rows.map((nodes) =>
    nodes.map((node, index) => detectLabel(node, nodes[index - 1], nodes[index + 1])),
  );
  const counts = new Map<string, number>();
  for (const row of candidates)
    for (const candidate of row) if (candidate) counts.set(candidate.label, (counts.get(candidate.label) ?? 0) + 1);
  const isRecurring = (label: string): boolean =>
    knownLabels.has(label) || (counts.get(label) ?? 0) >= Math.max(2, rows.length * 0.6);
  const allCandidates = candidates.flat();
  const corroboratedLabels = new Set(allCandidates.map((candidate) => candidate?.isCorroborated && candidate.label));
  // A label without a value is an empty field if other records have a value in the same node.
  const labelsWithValue = new Set(
    allCandidates.map((candidate) => candidate?.isLabelOnly === false && candidate.label),
  );
  const isLabelled = counts.keys().some(isRecurring);
  return rows.map((nodes, row) => {
    let pendingLabel: string | undefined;
    return nodes.flatMap((node, index): LabelledItem[] => {
      const candidate = candidates[row]?.[index];
      const label =
        candidate && isLabelled && (corroboratedLabels.has(candidate.label) || isRecurring(candidate.label))
          ? candidate.label
          : undefined;
      if (label && candidate?.isLabelOnly && !(node.isBlock && labelsWithValue.has(label))) {
        pendingLabel = label;
        return [];
      }
      const item = {
        nodes: [(label && candidate?.valueNode) || node],
        label: label ?? pendingLabel,
        isLabelSeparate: !label || candidate?.valueNode !== undefined,
      };
      if (node.hasContent) pendingLabel = undefined;
      return [item];
    });
  });
}

/** Returns the label of a two-cell table row, of a `dt`, or of a block that starts with "Label:". */
export function getRowLabel(node: DomNode): string | undefined {
  if (node.tag === 'tr') return detectTableRowLabel(node)?.label;
  if (node.isHeading || node.linkTextLength === node.textLength) return undefined;
  const textNode = findFirstTextNode(node);
  const text = textNode?.text.trim() ?? '';
  const label = LABEL_BEFORE_COLON.exec(text)?.[1] ?? (node.tag === 'dt' && text.length <= MAX_LABEL_CHARS && text);
  return label && textNode && !isInPre(textNode) ? label : undefined;
}

export function isInPre(node: DomNode): boolean {
  return node.closest(({ tag }) => tag === 'pre') !== undefined;
}

function detectTableRowLabel({ children }: DomNode): LabelCandidate | undefined {
  const [labelCell, valueNode, extraCell] = children.filter(({ tag }) => tag === 'td' || tag === 'th');
  if (!labelCell || !valueNode || extraCell) return undefined;
  if (labelCell.leafCount !== 1 || labelCell.linkCount > 0 || labelCell.textLength > MAX_LABEL_CHARS) return undefined;
  const label = getText(labelCell).replace(/\s*[:：]$/, '');
  return /^\p{L}/u.test(label) ? { label, isLabelOnly: false, isCorroborated: true, valueNode } : undefined;
}

function detectLabel(
  node: DomNode,
  previous: DomNode | undefined,
  next: DomNode | undefined,
): LabelCandidate | undefined {
  const rowLabel = node.tag === 'tr' ? detectTableRowLabel(node) : undefined;
  if (rowLabel) return rowLabel;
  const firstTextNode =
    node.textLength > 0 && !node.isHeading && node.linkTextLength < node.textLength
      ? findFirstTextNode(node)
      : undefined;
  // The first line of a multi-line block does not label the block.
  const line = firstTextNode?.closest((ancestor) => ancestor === node || ancestor.isBlock);
  if (!firstTextNode || !line || (line.textLength < node.textLength && line.textLength > firstTextNode.textLength + 1))
    return undefined;
  if (isInPre(firstTextNode)) return undefined;
  if (node.leafCount > 2 && node.children.filter((child) => child.isBlock && child.hasContent).length > 2)
    return undefined;
  if (line !== node && ['ul', 'ol', 'dl'].includes(node.tag)) return undefined;
  const firstText = firstTextNode.text.trim();
  const hasSimilarSibling = [previous, next].some(
    (sibling) => sibling?.tag === node.tag && sibling.getAttribute('class') === node.getAttribute('class'),
  );
  const colon = LABEL_BEFORE_COLON.exec(firstText);
  if (colon?.[1]) {
    const isLabelOnly = node.textLength <= colon[0].length;
    return isLabelOnly && !next
      ? undefined
      : { label: colon[1], isLabelOnly, isCorroborated: isLabelOnly || hasSimilarSibling };
  }
  if (firstText.length > MAX_LABEL_CHARS || /^\d/.test(firstText)) return undefined;
  if ((node.tag === 'dt' || node.tag === 'th') && next && node.leafCount === 1)
    return { label: firstText, isLabelOnly: true, isCorroborated: true };
  return node.leafCount === 2 && hasSimilarSibling
    ? { label: firstText, isLabelOnly: false, isCorroborated: true }
    : undefined;
}
