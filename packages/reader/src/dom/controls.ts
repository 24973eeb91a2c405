import type { ControlOption, Target } from '../model/page-model.ts';
import { isDelegatedPaginationItem } from './delegated-click-pagination.ts';
import type { DomNode } from './dom-node.ts';
import { getRawText } from './inline-text.ts';

const BUTTON_ROLES = new Set(['button', 'tab', 'menuitem', 'option', 'link', 'combobox']);
const CHECKBOX_ROLES = new Set(['checkbox', 'radio', 'switch']);
const BUTTON_TYPES = new Set(['submit', 'button', 'reset', 'image']);
const ICON_HINT = /(?<![a-z])(next|prev(?:ious)?|first|last|close|search|menu|more|expand|right|left)(?![a-z])/i;
const CURRENT_NAME = /(?:^|[\s_-])(?<!not-|non-)(?:active|selected|current)(?:\s|$)/i;
export const MAX_LABEL_CHARS = 200;

export function getControlKind(node: DomNode): Target['kind'] | undefined {
  const { tag, role = '' } = node;
  if (tag === 'select') return 'select';
  if (tag === 'input') {
    const type = node.getAttribute('type')?.toLowerCase() ?? 'text';
    if (type === 'hidden') return undefined;
    return BUTTON_TYPES.has(type) ? 'button' : CHECKBOX_ROLES.has(type) ? 'checkbox' : 'input';
  }
  if (tag === 'textarea' || role === 'textbox' || role === 'searchbox' || isEditable(node)) return 'input';
  if (CHECKBOX_ROLES.has(role)) return 'checkbox';
  if (tag === 'button' || tag === 'summary' || (tag === 'a' && node.getAttribute('href') !== undefined))
    return 'button';
  // A click listener on a large element is event delegation, not a button.
  const hasClickListener =
    node.clickable && node.textLength <= MAX_LABEL_CHARS && !['label', 'body', 'html', 'form', 'img'].includes(tag);
  const isButton =
    (BUTTON_ROLES.has(role) || hasClickListener) &&
    !node.findDescendant((descendant) => descendant.clickable || descendant.tag === 'button');
  return isButton || isDelegatedPaginationItem(node) ? 'button' : undefined;
}

function isEditable(node: DomNode): boolean {
  return (node.getAttribute('contenteditable') ?? 'false') !== 'false' && node.textLength <= MAX_LABEL_CHARS;
}

export function getIconLabel(node: DomNode): string {
  const getAccessibleName = (descendant: DomNode): string | undefined =>
    descendant.tag === 'title'
      ? getRawText(descendant)
      : descendant.getAttribute('alt') || descendant.getAttribute('aria-label') || descendant.getAttribute('title');
  const labelledNode = node.findDescendant((descendant) => Boolean(getAccessibleName(descendant)));
  if (labelledNode) return getAccessibleName(labelledNode) ?? '';
  const names = [node, node.findDescendant((descendant) => ICON_HINT.test(descendant.classAndId)), node.parent].map(
    (candidate) => candidate?.classAndId,
  );
  return getRawText(node).trim() || (ICON_HINT.exec(names.join(' '))?.[1] ?? '');
}

/** Pagination controls and tabs often set their state on the `li` around the link. */
export function matchesSelfOrWrapper(node: DomNode, predicate: (node: DomNode) => boolean): boolean {
  return (
    predicate(node) ||
    (node.parent?.tag === 'li' && node.parent.textLength === node.textLength && predicate(node.parent))
  );
}

export function isDisabled(node: DomNode): boolean {
  if (node.getAttribute('disabled') !== undefined || node.getAttribute('aria-disabled') === 'true') return true;
  return /(?:^|[\s_-])disabled(?:\s|$)/.test(node.getAttribute('class') ?? '');
}

export function isCurrent(node: DomNode): boolean {
  if (!node.attributes) return false;
  if ((node.getAttribute('aria-current') ?? 'false') !== 'false') return true;
  if (node.getAttribute('aria-selected') === 'true' || node.getAttribute('aria-pressed') === 'true') return true;
  return CURRENT_NAME.test(node.getAttribute('class') ?? '') && !/price/i.test(node.classAndId);
}

/** Returns the options of `select`. The group label prefixes duplicate texts and each group's first option. */
export function getSelectOptions(select: DomNode): ControlOption[] {
  const collectOptions = (node: DomNode): DomNode[] =>
    node.tag === 'option' ? [node] : node.children.flatMap(collectOptions);
  const normalizeWhitespace = (text: string): string => text.replace(/\s+/g, ' ').trim();
  const options = collectOptions(select).map((node) => ({
    node,
    text: normalizeWhitespace(node.getAttribute('label') ?? getRawText(node)),
    group: node.parent?.tag === 'optgroup' ? node.parent : undefined,
  }));
  const optionsByText = Map.groupBy(options, ({ text }) => text);
  return options.map(({ node, text, group }, index) => {
    const needsGroupLabel = group !== options[index - 1]?.group || (optionsByText.get(text)?.length ?? 0) > 1;
    const groupLabel = needsGroupLabel && normalizeWhitespace(group?.getAttribute('label') ?? '');
    return {
      text: groupLabel ? `${groupLabel} / ${text}` : text,
      selected: node.checked,
      disabled: (node.getAttribute('disabled') ?? group?.getAttribute('disabled')) !== undefined,
    };
  });
}
