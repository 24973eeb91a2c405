import {
  getControlKind,
  getIconLabel,
  getSelectOptions,
  isCurrent,
  isDisabled,
  matchesSelfOrWrapper,
  MAX_LABEL_CHARS,
} from '../dom/controls.ts';
import type { DomNode } from '../dom/dom-node.ts';
import { getLinkUrl, getSourceUrl } from '../dom/element-urls.ts';
import { getText } from '../dom/inline-text.ts';
import type { IdRegistry } from '../ids.ts';
import type { Target } from './page-model.ts';

const ID_PREFIXES = { link: 'L', image: 'I', button: 'B', input: 'T', select: 'S', checkbox: 'C' } as const;
const CONTROL_TAGS = new Set(['button', 'select', 'input', 'textarea']);
const FRAME_TAGS = new Set(['iframe', 'embed', 'object']);

/** Registers a page's links, images and controls, and assigns their ids. */
export class TargetRegistry {
  private readonly targetsByNode = new Map<DomNode, Target>();
  private readonly labelsByControlId = new Map<string, DomNode>();
  private readonly ids: IdRegistry;

  constructor(elements: DomNode[], ids: IdRegistry) {
    this.ids = ids;
    for (const element of elements) {
      if (element.tag === 'label')
        this.labelsByControlId.set(`${element.frame.key} ${element.getAttribute('for')}`, element);
    }
  }

  /** Returns the target for `node`, or undefined if it is not a link, image or control. */
  registerTarget(node: DomNode, hidden: boolean): Target | undefined {
    const existingTarget = this.targetsByNode.get(node);
    if (
      existingTarget ||
      (!node.attributes && !node.clickable && !node.style?.hasPointerCursor && !CONTROL_TAGS.has(node.tag))
    )
      return existingTarget;
    const url = node.tag === 'img' || isUnreadFrame(node) ? getSourceUrl(node) : getLinkUrl(node);
    const kind = url ? (node.tag === 'img' ? 'image' : 'link') : getControlKind(node);
    if (!kind) return undefined;
    const idPrefix = ID_PREFIXES[kind];
    const id = url
      ? this.ids.getIdForUrl(url, idPrefix)
      : this.ids.getIdForKey(`${node.frame.key}:${node.backendNodeId}${idPrefix}`, idPrefix);
    const target: Target = { id, kind, label: this.getTargetLabel(node, kind).slice(0, MAX_LABEL_CHARS) };
    if (node.index >= 0) target.nodeIndex = node.index;
    // Clicking a frame element does not navigate to its URL.
    if (!(url && FRAME_TAGS.has(node.tag))) target.backendNodeId = node.backendNodeId;
    const rel = node.getAttribute('rel');
    if (url) target.url = url;
    if (rel) target.rel = rel;
    if (hidden) target.hidden = true;
    if (matchesSelfOrWrapper(node, isDisabled)) target.disabled = true;
    if (matchesSelfOrWrapper(node, isCurrent)) target.current = true;
    if (kind === 'select') target.options = getSelectOptions(node);
    this.targetsByNode.set(node, target);
    return target;
  }

  getTarget(node: DomNode): Target | undefined {
    return this.targetsByNode.get(node);
  }

  listInDocumentOrder(): Target[] {
    return [...this.targetsByNode].sort(([a], [b]) => a.index - b.index).map(([, target]) => target);
  }

  /** Returns true for a hidden checkbox or radio button whose visible label renders a custom one. */
  isRenderedByLabel(node: DomNode): boolean {
    if (node.tag !== 'input' || getControlKind(node) !== 'checkbox') return false;
    const label = this.findLabelElement(node);
    return label !== undefined && label.textLength > 0 && !label.isOffScreen;
  }

  private findLabelElement(node: DomNode): DomNode | undefined {
    return (
      this.labelsByControlId.get(`${node.frame.key} ${node.getAttribute('id') ?? ' '}`) ??
      node.closest(({ tag }) => tag === 'label')
    );
  }

  private getTargetLabel(node: DomNode, kind: Target['kind']): string {
    if (kind === 'image') return node.getAttribute('alt')?.trim() || node.getAttribute('title') || '';
    const accessibleName = node.getAttribute('aria-label') || node.getAttribute('title');
    if (kind === 'link' || kind === 'button') {
      const text =
        node.tag === 'input' ? node.text || node.getAttribute('alt') || node.getAttribute('type') : getText(node);
      return (
        text && (/[\p{L}\p{N}]/u.test(text) || !accessibleName) ? text : accessibleName || getIconLabel(node)
      ).replaceAll('\n', ' ');
    }
    const label = this.findLabelElement(node);
    return (
      (label && getText(label)) ||
      accessibleName ||
      node.getAttribute('placeholder') ||
      node.getAttribute('name') ||
      getText(node)
    );
  }
}

function isUnreadFrame(node: DomNode): boolean {
  if (!FRAME_TAGS.has(node.tag) || node.leafCount > 0) return false;
  // Without a PDF viewer, an `object` has the size of its fallback content.
  return (node.box?.[3] ?? 0) > 100 || /pdf$/i.test(node.getAttribute('type') ?? node.getAttribute('data') ?? '');
}
