import type { Target } from '@trawl/reader/page-view';
import {
  type Control,
  LOAD_MORE_LABEL,
  NEXT_ICON_LABEL,
  NEXT_LABEL,
  PREVIOUS_LABEL,
  SHOW_ALL_LABEL,
} from './controls.ts';
import { findNode, findTrailingTargets } from './list-surroundings.ts';
import { findNumberedControls, type PagePosition } from './page-position.ts';
import { incrementPageNumber, isContinuationUrl, isCursorUrl, isNextPageUrl, parsePageNumber } from './page-urls.ts';

/** The outcomes of earlier pagination attempts on the same list. */
export interface ControlHistory {
  /** The label of the most recent control that added rows. */
  effectiveLabel?: string;
  /** Controls whose click added no rows, such as those of an unrelated carousel. */
  ineffectiveIds?: ReadonlySet<string>;
}

export interface ScoredControl {
  control: Control;
  score: number;
  /** The control is in the group that directly follows the list. */
  isTrailing: boolean;
  /** Only the position and the URL of the control suggest that it paginates. */
  isSpeculative: boolean;
}

/** A control scores its best label signal, plus its best URL signal, plus every adjustment that applies. */
const SCORES = {
  label: {
    rowRange: 70,
    relNext: 60,
    loadMore: 50,
    pageNumber: 45,
    next: 40,
    className: 30,
    icon: 28,
    ellipsis: 25,
    showAll: 20,
    doubleArrow: 18,
  },
  url: { nextPage: 50, zeroBasedSecondPage: 22, cursor: 10 },
  adjustment: { numberInPager: 30, nextWithUrl: 15, effectiveLabel: 9, trailing: 3, skipsPages: -60, ineffective: -40 },
};

/** Pagination controls may appear above and below a list. A label with more targets belongs to the rows. */
const MAX_TARGETS_PER_LABEL = 2;
/** First, previous, next and last. */
const MAX_CURSOR_PAGER_TARGETS = 4;
const MAX_ICON_LABEL_CHARS = 30;
const ROW_RANGE_LABEL = /^(\d+) ?[-–] ?\d+$/;
const DOUBLE_ARROW_LABEL = /^(?:»|>>|››)$/u;
const NEXT_CLASS_NAME = /(?<![a-z])(?:next|(?:load|show)[-_]?more)(?![a-z])|(?:btn|lnk|link|page)Next/i;

/** Returns the controls that may lead to more rows, in descending order of score, then in reverse document order. */
export function scoreControls(controls: Control[], position: PagePosition, history: ControlHistory): ScoredControl[] {
  const { view, set, pageNumber, rowCount } = position;
  const trailingTargets = new Set(findTrailingTargets(position));
  const numberedTargets = new Set(findNumberedControls(view).map(({ target }) => target));
  const controlsByLabel = Map.groupBy(controls, ({ label }) => label);
  const perRowLabels = new Set(
    controlsByLabel.keys().filter((label) => {
      const ids = new Set(controlsByLabel.get(label)?.map(({ target }) => target.id));
      return ids.size > MAX_TARGETS_PER_LABEL;
    }),
  );

  /** The next page's number precedes "Next", which in a block pager leads to the next block of numbers. */
  function isFollowedByNextControl(index: number): boolean {
    const followingControl = controls.slice(index).find(({ target }) => !numberedTargets.has(target));
    return followingControl !== undefined && isNextLabel(followingControl);
  }

  function getLabelSignals(control: Control, index: number): Record<keyof typeof SCORES.label, boolean> {
    const { target, label, words } = control;
    // A "More" control before the list opens a menu.
    const isAfterListStart = (target.nodeIndex ?? Infinity) >= (set.nodeIndex ?? 0);
    return {
      rowRange: Number(ROW_RANGE_LABEL.exec(label)?.[1]) === rowCount + 1,
      relNext: isRelNext(target),
      loadMore: isAfterListStart && LOAD_MORE_LABEL.test(words),
      pageNumber: control.pageNumber === pageNumber + 1 && numberedTargets.has(target),
      next: NEXT_LABEL.test(words),
      className:
        trailingTargets.has(target) &&
        label.length <= MAX_ICON_LABEL_CHARS &&
        NEXT_CLASS_NAME.test(findNode(view, target.nodeIndex)?.classAndId ?? ''),
      icon: NEXT_ICON_LABEL.test(label),
      ellipsis: label === '...' && (controls[index - 1]?.pageNumber ?? -1) >= pageNumber - 1,
      showAll: pageNumber === 1 && isAfterListStart && SHOW_ALL_LABEL.test(words),
      doubleArrow: DOUBLE_ARROW_LABEL.test(label),
    };
  }

  function getUrlSignals(control: Control): Record<keyof typeof SCORES.url, boolean> {
    const { target, destinationUrl: url = '', words } = control;
    const continuation = { pageNumber: pageNumber + 1, offset: rowCount };
    return {
      nextPage: url !== '' && (isNextPageUrl(view.url, url) || isContinuationUrl(view.url, url, continuation)),
      zeroBasedSecondPage: isZeroBasedSecondPage(control, position),
      cursor:
        trailingTargets.has(target) &&
        trailingTargets.size <= MAX_CURSOR_PAGER_TARGETS &&
        (history.effectiveLabel ?? target.label) === target.label &&
        !PREVIOUS_LABEL.test(words) &&
        isCursorUrl(view.url, url, continuation),
    };
  }

  function scoreControl(control: Control, index: number): ScoredControl[] {
    const { target, destinationUrl } = control;
    const labelSignals = getLabelSignals(control, index);
    const rawLabelScore =
      perRowLabels.has(control.label) && !(labelSignals.next && trailingTargets.has(target))
        ? 0
        : Math.max(0, ...listScores(SCORES.label, labelSignals));
    // A "Next" control may change the URL path, so only the loaded page determines whether it continues the list.
    const labelScore =
      rawLabelScore === 0 || control.staysInList ? rawLabelScore : labelSignals.next ? SCORES.label.icon + 1 : 0;
    const urlScore = Math.max(0, ...listScores(SCORES.url, getUrlSignals(control)));
    if (labelScore + urlScore === 0) return [];
    const adjustments = listScores(SCORES.adjustment, {
      numberInPager: labelSignals.pageNumber && (trailingTargets.has(target) || isFollowedByNextControl(index)),
      nextWithUrl: labelSignals.next && !labelSignals.relNext && destinationUrl !== undefined && control.staysInList,
      effectiveLabel: target.label === history.effectiveLabel,
      trailing: trailingTargets.has(target),
      skipsPages: urlScore < SCORES.url.nextPage && (parsePageNumber(destinationUrl ?? '') ?? 0) > pageNumber + 1,
      ineffective: history.ineffectiveIds?.has(target.id) ?? false,
    });
    const score = adjustments.reduce((sum, adjustment) => sum + adjustment, labelScore + urlScore);
    return [
      {
        control,
        score,
        isTrailing: trailingTargets.has(target),
        isSpeculative: labelScore === 0 && urlScore === SCORES.url.cursor,
      },
    ];
  }

  return controls
    .flatMap(scoreControl)
    .reverse()
    .sort((a, b) => b.score - a.score);
}

export function isRelNext({ rel = '' }: Target): boolean {
  return /\bnext\b/i.test(rel);
}

function isNextLabel({ label, words }: Control): boolean {
  return NEXT_LABEL.test(words) || NEXT_ICON_LABEL.test(label) || DOUBLE_ARROW_LABEL.test(label) || label === '...';
}

function listScores<Name extends string>(scores: Record<Name, number>, signals: Record<Name, boolean>): number[] {
  return (Object.keys(scores) as Name[]).flatMap((name) => (signals[name] ? scores[name] : []));
}

/** With zero-based numbering, the first page has no page parameter and links to `page=1`. */
function isZeroBasedSecondPage(control: Control, { view, pageNumber }: PagePosition): boolean {
  const { url } = control.target;
  if (pageNumber > 1 || !url || parsePageNumber(url) !== 1 || parsePageNumber(view.url)) return false;
  return control.pageNumber === undefined && isNextPageUrl(view.url, incrementPageNumber(url));
}
