import { type DomNode, TEXT_TAG } from '../dom/dom-node.ts';
import { isContentImage } from '../dom/element-urls.ts';
import { getRawText } from '../dom/inline-text.ts';
import type { Target } from '../model/page-model.ts';
import { truncateAtWord } from '../tokens.ts';
import type { FoldRegistry } from './folds.ts';
import { escapeLabel } from './notation.ts';

const MAX_ALT_CHARS = 100;
const MAX_REFERENCE_CHARS = 10;
const MAX_INLINE_OPTIONS = 40;

export function hasVisibleLabel(node: DomNode): boolean {
  const isVisibleText = ({ tag, textLength, parent }: DomNode): boolean =>
    tag === TEXT_TAG && textLength > 0 && parent?.visibility !== 'assistive';
  return node.textLength > 0 && node.findDescendant(isVisibleText) !== undefined;
}

/** Renders the marker of a link or button, or "" if it needs none. `isUnlabelled` adds the accessible name. */
export function renderClickableMarker(
  node: DomNode,
  { id, label, url = '', disabled }: Target,
  isUnlabelled: boolean,
): string {
  if (isInPageReference(node, label, isUnlabelled)) return '';
  const contact = /^(?:tel|mailto):([^?]+)/.exec(url);
  const contactUrl = contact && !label.includes(contact[1] ?? '') ? contact[0] : '';
  const needsLabel = isUnlabelled && !node.findDescendant(isContentImage);
  const markerText = [disabled && 'disabled', needsLabel && label, contactUrl].filter(Boolean).join(' ');
  if (isUnlabelled && !markerText && !url && node.tag !== 'button') return '';
  return `[${id}${markerText && ` ${escapeLabel(markerText)}`}]`;
}

/** Returns true for a heading anchor, a footnote reference or its backlink, whose target is already in the view. */
function isInPageReference(node: DomNode, label: string, isUnlabelled: boolean): boolean {
  if (node.textLength > MAX_REFERENCE_CHARS || !node.getAttribute('href')?.startsWith('#')) return false;
  const isSuperscript = node.parent?.tag === 'sup' || node.children.some(({ tag }) => tag === 'sup');
  return isSuperscript || (node.textLength <= 4 && (label.length <= 1 ? !/\w/.test(label) : isUnlabelled));
}

/** Renders the marker of an image, or "" for a decorative one. `previousAlt` is the label of the preceding image. */
export function renderImageMarker(node: DomNode, { id, label }: Target, previousAlt: string): string {
  if (isSpacerImage(node)) return '';
  const ancestor = label ? node.closest(({ textLength }) => textLength > 0) : undefined;
  const isInAdjacentText =
    ancestor &&
    ancestor.textLength < 1000 &&
    ancestor.leafCount < 50 &&
    getRawText(ancestor).toLowerCase().includes(label.slice(0, 20).toLowerCase());
  // A short repeated alt text is an icon's value; a long one is a duplicate gallery caption.
  const isDuplicateCaption = label === previousAlt && label.length > 20;
  const alt = isInAdjacentText || isDuplicateCaption ? '' : escapeLabel(truncateAtWord(label, MAX_ALT_CHARS));
  const isInformative = isContentImage(node) || (alt && !node.parent?.closest(({ tag }) => tag === 'a'));
  return isInformative ? `[${id}${alt && ` ${alt}`}]` : '';
}

/** Returns true for a rule or a gap. A thin image can also be a bar with a value in its `alt`, or lazy-loaded. */
function isSpacerImage(node: DomNode): boolean {
  const isThin = (name: string): boolean => /^[12](px)?$/.test(node.getAttribute(name) ?? '');
  if (!isThin('width') && !isThin('height')) return false;
  return !/\d/.test(node.getAttribute('alt') ?? '') && !node.attributeNames.some((name) => /^data-|srcset/.test(name));
}

/** Renders the marker of a select. If `folds` is given, more than `MAX_INLINE_OPTIONS` options are moved to a fold. */
export function renderSelectMarker(node: DomNode, { id, label, options = [] }: Target, folds?: FoldRegistry): string {
  const texts = options.map(({ text, selected, disabled }) =>
    selected ? `*${escapeLabel(text)}*` : `${escapeLabel(text)}${disabled ? ' (disabled)' : ''}`,
  );
  const markerPrefix = `${id}${label && ` ${renderControlLabel(node, label.replace(/:$/, ''))}`}`;
  if (texts.length <= MAX_INLINE_OPTIONS || !folds) return `[${markerPrefix}: ${texts.join(' | ')}]`;
  const foldId = folds.addFold(node, 'boilerplate', 'options', texts.join('\n'));
  const selectedTexts = texts.filter((text) => text.startsWith('*'));
  return `[${markerPrefix}: ${selectedTexts.join(' | ')}] [${foldId} all ${texts.length} options]`;
}

/** Renders the marker of a text box or checkbox. Password values are omitted. */
export function renderInputMarker(node: DomNode, { id, kind, label, disabled }: Target): string {
  const type = node.getAttribute('type')?.toLowerCase() ?? 'text';
  const state = disabled ? ' disabled' : '';
  if (kind === 'checkbox') {
    const isChecked = node.checked || node.getAttribute('aria-checked') === 'true';
    // A checkbox is usually adjacent to its label, which makes `aria-label` redundant.
    const accessibleName =
      node.parent?.textLength || node.parent?.parent?.leafCount === 2
        ? ''
        : escapeLabel(node.getAttribute('aria-label') ?? '');
    return `[${id} ${isChecked ? 'on' : 'off'}${state}${accessibleName && ` ${accessibleName}`}]`;
  }
  const value = type === 'password' || !node.text ? '' : `="${escapeLabel(node.text)}"`;
  return `[${id}${state} ${renderControlLabel(node, label)}${type === 'text' ? '' : ` (${escapeLabel(type)})`}${value}]`;
}

/** A label that is the control's `name` loses the container path that server frameworks prefix, as in `form$row$city`. */
function renderControlLabel(node: DomNode, label: string): string {
  return escapeLabel(label === node.getAttribute('name') ? label.replace(/^\w[\w$:]*[$:](?=[a-z])/i, '') : label);
}
