import { NON_PAGINATION_ACTION_PATTERNS } from '@trawl/lexicon/pagination';
import { buildWordPattern } from '@trawl/lexicon/terms';
import type { DomNode } from '@trawl/reader/dom/dom-node';
import type { PageRecord, Target } from '@trawl/reader/page-view';
import { createControl, LOAD_MORE_LABEL, NEXT_LABEL, PREVIOUS_LABEL, SHOW_ALL_LABEL } from './controls.ts';
import {
  containsNode,
  findLastRecordNode,
  findNode,
  findTrailingTargets,
  getElementTree,
} from './list-surroundings.ts';
import { isYear, type PagePosition } from './page-position.ts';
import { isSameListUrl } from './page-urls.ts';
import { getCellTexts } from './record-accumulator.ts';
import type { MoreRowsIndicator } from './status.ts';

const NON_PAGINATION_ACTION = buildWordPattern(NON_PAGINATION_ACTION_PATTERNS);
const MIN_INDEX_LETTERS = 10;
const MIN_PAGE_SIZE = 10;
const MAX_LISTED_LABELS = 6;

/** Finds controls that select another part of the same list: a letter, a year or a tab. */
export function findOtherListParts(position: PagePosition): MoreRowsIndicator | undefined {
  return findLetterIndex(position) ?? findOtherYears(position) ?? findOtherTabs(position);
}

/**
 * Finds an enabled, unvisited control directly after the list. It must have a pagination label, or be unclassified and
 * follow a row count that is a common page size.
 */
export function findUntriedControl(
  position: PagePosition,
  triedLabels: ReadonlySet<string>,
): MoreRowsIndicator | undefined {
  const { view, rowCount } = position;
  const targets = findTrailingTargets(position);
  const target = targets.length <= 2 ? targets.at(-1) : undefined;
  if (!target || target.disabled || target.current || triedLabels.has(target.label)) return undefined;
  const { words, pageNumber, destinationUrl } = createControl(target, view.url);
  const listPath = view.url.replace(/\/?(?:[?#].*)?$/, '');
  const staysInList =
    target.kind === 'button' || ['?', '/?'].some((suffix) => destinationUrl?.startsWith(listPath + suffix));
  const isUnrelated = pageNumber !== undefined || PREVIOUS_LABEL.test(words) || NON_PAGINATION_ACTION.test(words);
  const isPageSize = rowCount >= MIN_PAGE_SIZE && [5, 8, 12].some((divisor) => rowCount % divisor === 0);
  const isSuspected =
    [NEXT_LABEL, LOAD_MORE_LABEL, SHOW_ALL_LABEL].some((pattern) => pattern.test(words)) ||
    (isPageSize && staysInList && !isUnrelated);
  // After the first page, the pagination control is known, so other controls are not next-page candidates.
  return isSuspected && position.pageNumber === 1
    ? { code: 'untried_control', label: target.label, controlId: target.id }
    : undefined;
}

/** Finds a page size selector whose current value equals the number of rows. */
export function findPageSizeSelector({ view, rowCount, pageNumber }: PagePosition): MoreRowsIndicator | undefined {
  const hasFullPage = view.targets.some(({ options = [], hidden }) => {
    const sizes = options.map(({ text }) => Number.parseInt(text)).filter(Number.isFinite);
    const selectedSize = Number.parseInt(options.find(({ selected }) => selected)?.text ?? '');
    const isSizeList = sizes.length > 1 && sizes.every((size, index) => size >= (sizes[index - 1] ?? 0) + 5);
    return !hidden && isSizeList && selectedSize === rowCount;
  });
  return hasFullPage && pageNumber === 1 ? { code: 'page_size_selector', rowCount } : undefined;
}

/** Detects an A-Z index on a page whose rows all start with the same letter. */
function findLetterIndex({ view, set }: PagePosition): MoreRowsIndicator | undefined {
  const letterLinks = view.targets.filter(({ label, url }) => /^\p{Lu}$/u.test(label) && url && !url.includes('#'));
  if (letterLinks.length < MIN_INDEX_LETTERS || set.records.length < 2) return undefined;
  const getInitial = ({ cells }: PageRecord): string | undefined => {
    const ownCells = cells.filter((_, fieldIndex) => set.fields[fieldIndex]?.key !== '@section');
    return /\p{L}/u.exec(getCellTexts(ownCells).join(' '))?.[0].toUpperCase();
  };
  return new Set(set.records.map(getInitial)).size === 1 ? { code: 'letter_index' } : undefined;
}

/** Finds year tabs, links or options whose years the rows do not cover. */
function findOtherYears({ view, set }: PagePosition): MoreRowsIndicator | undefined {
  const isYearLabel = (label: string): boolean => /^\d{4}$/.test(label) && isYear(Number(label));
  const rowText = (): string => set.records.map(({ cells }) => getCellTexts(cells).join(' ')).join(' ');
  const yearTargets = view.targets.filter(
    (target) => isYearLabel(target.label) && !target.hidden && !target.disabled && isYearSwitch(target, view.url),
  );
  const select = view.targets.find(
    ({ hidden, options }) => !hidden && options?.some(({ text, selected }) => selected && isYearLabel(text)),
  );
  const years =
    yearTargets.length > 1
      ? yearTargets.filter(({ current }) => !current).map(({ label }) => label)
      : (select?.options ?? []).filter(({ text, selected }) => !selected && isYearLabel(text)).map(({ text }) => text);
  if (years.length === 0) return undefined;
  const coveredYears = new Set(rowText().match(/\d{4}/g));
  const otherYears = [...new Set(years)].filter((year) => !coveredYears.has(year));
  return otherYears.length > 0 ? { code: 'other_years', labels: otherYears.slice(0, MAX_LISTED_LABELS) } : undefined;
}

/** A link to a fragment scrolls to rows that are already on the page, and a link to another path may be an archive. */
function isYearSwitch({ kind, url, current }: Target, pageUrl: string): boolean {
  if (kind === 'button' || current) return true;
  return url !== undefined && !url.includes('#') && isSameListUrl(pageUrl, url);
}

/** Finds the other tabs of the list's tab panel, if their panels are not loaded yet. */
function findOtherTabs(position: PagePosition): MoreRowsIndicator | undefined {
  const { view } = position;
  const panel = findLastRecordNode(position)?.closest(({ role }) => role === 'tabpanel');
  if (!panel) return undefined;
  const isTabList = ({ role }: DomNode): boolean => role === 'tablist';
  const tabList = getElementTree(view).nodes.findLast((node) => node.index < panel.index && isTabList(node));
  const otherTabs = view.targets.filter(
    ({ nodeIndex, current, disabled, hidden }) =>
      !current && !disabled && !hidden && containsNode(tabList, findNode(view, nodeIndex)),
  );
  const loadedPanels = panel.parent?.children.filter((node) => node.role === 'tabpanel' && node.textLength > 0) ?? [];
  // An accordion may also have these roles, and then contains its panels.
  if (otherTabs.length === 0 || loadedPanels.length > 1 || containsNode(tabList, panel)) return undefined;
  return { code: 'other_tabs', labels: otherTabs.slice(0, MAX_LISTED_LABELS).map(({ label }) => label) };
}
