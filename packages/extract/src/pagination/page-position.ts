import { TEXT_TAG } from '@trawl/reader/dom/dom-node';
import type { PageView, RecordSet } from '@trawl/reader/page-view';
import { normalizeDigits } from '../values/locale.ts';
import { type Control, createControl } from './controls.ts';
import { findGroupNode, findNode } from './list-surroundings.ts';
import { hasPaginationParameter, parsePageNumber } from './page-urls.ts';

/** The current page of a list. */
export interface PagePosition {
  view: PageView;
  set: RecordSet;
  pageNumber: number;
  /** The number of rows collected so far, including this page's. */
  rowCount: number;
}

export type NumberedControl = Control & { pageNumber: number };

const MAX_NUMBER_LABEL_CHARS = 30;
const MAX_PAGER_CHARS = 300;
const CALENDAR_NAME = /calendar|date-?picker/i;

export function createInitialPosition(view: PageView, set: RecordSet): PagePosition {
  return { view, set, pageNumber: getPageNumber(view) ?? 1, rowCount: set.records.length };
}

export function isYear(number: number): boolean {
  return number >= 1900 && number <= 2100;
}

/** Returns the visible controls that are labelled with a page number, as opposed to a year or a day of a calendar. */
export function findNumberedControls(view: PageView): NumberedControl[] {
  const controls = view.targets
    .filter(({ kind, hidden }) => (kind === 'link' || kind === 'button') && !hidden)
    .filter(({ label }) => label.length <= MAX_NUMBER_LABEL_CHARS && /\p{Nd}/u.test(label))
    .map((target) => createControl(target, view.url))
    .filter((control): control is NumberedControl => control.pageNumber !== undefined);
  const isPageLink = ({ target }: Control): boolean => hasPaginationParameter(target.url ?? '');
  const isCalendarDay = (control: Control): boolean =>
    !isPageLink(control) &&
    findNode(view, control.target.nodeIndex)?.closest(
      (node) => CALENDAR_NAME.test(node.classAndId) && node.textLength <= MAX_PAGER_CHARS,
    ) !== undefined;
  return controls.filter((control) =>
    isYear(control.pageNumber)
      ? parsePageNumber(control.target.url ?? '') === control.pageNumber
      : !isCalendarDay(control),
  );
}

/** Returns the page number that a pagination control marks as current, or else the one in the URL. */
export function getPageNumber(view: PageView): number | undefined {
  const controls = findNumberedControls(view);
  // The current value of a page size selector has no adjacent number.
  const isInSequence = (number: number): boolean =>
    controls.some(({ pageNumber }) => Math.abs(pageNumber - number) === 1);
  // Some sites give the class "active" to every enabled link.
  const currentNumbers = new Set(
    controls.flatMap(({ target, pageNumber }) => (target.current && isInSequence(pageNumber) ? pageNumber : [])),
  );
  return (
    (currentNumbers.size === 1 ? [...currentNumbers][0] : undefined) ??
    findStaticNumbers(view, controls).findLast(isInSequence) ??
    parsePageNumber(view.url)
  );
}

/** Many pagination controls render the current page as the only number that is not a link. */
function findStaticNumbers(view: PageView, controls: NumberedControl[]): number[] {
  const nodes = new Set(controls.flatMap(({ target }) => findNode(view, target.nodeIndex) ?? []));
  const groups = new Set([...nodes].flatMap((node) => findGroupNode(node) ?? []));
  return [...groups].flatMap((group) => {
    if (group.textLength > MAX_PAGER_CHARS || group.rowNumber > 0) return [];
    const numbers: number[] = [];
    group.findDescendant((node) => {
      const digits = node.tag === TEXT_TAG && /^[\s[(|]*(\d{1,4})[\s\])|]*$/.exec(normalizeDigits(node.text))?.[1];
      if (digits && !node.closest((ancestor) => nodes.has(ancestor))) numbers.push(Number(digits));
      return false;
    });
    return numbers.length === 1 ? numbers : [];
  });
}
