import { PAGE_PATTERNS } from '@trawl/lexicon/pagination';
import { buildAlternation } from '@trawl/lexicon/terms';
import { findStaticCurrentItems } from '@trawl/reader/model/page-text';
import type { PageRecord, PageView, RecordSet, Target } from '@trawl/reader/page-view';
import { findControls } from './controls.ts';
import { findTrailingTargets, getElementTree } from './list-surroundings.ts';
import { findNextPageCandidates } from './next-page-candidates.ts';
import { findNumberedControls, type PagePosition } from './page-position.ts';
import { hasPaginationParameter, isNextPageUrl } from './page-urls.ts';
import { findStatedTotals } from './stated-totals.ts';
import type { MoreRowsIndicator } from './status.ts';
import { findOtherListParts } from './unvisited-controls.ts';

const PAGE = buildAlternation(PAGE_PATTERNS);
const PAGE_SELECT_LABEL = new RegExp(`^${PAGE}`, 'i');
const PAGE_OPTION = new RegExp(String.raw`^(?:${PAGE} )?(\d+)`, 'i');

const HAS_MORE_PROPERTY = /(?:^|\.)(?:has_?more|has_?next(?:_?page)?|next(?:_?page)?(?:_?cursor|_?token)?)$/i;
const IS_LAST_PROPERTY = /(?:^|\.)(?:is_?)?last(?:_?page)?$/i;
const TOTAL_ROWS_PROPERTY =
  /(?:^|\.)(?:count|total(?:_?(?:count|results|items|records|entries|elements|hits|rows))?|nb_?hits|num_?found)$/i;
const TOTAL_PAGES_PROPERTY = /(?:^|\.)(?:(?:total|nb|num)_?pages|last_?page|page_?count)$/i;

/** The ratio of additional rendered records that is tolerated as advertisements. */
const MAX_ADVERTISEMENT_RATIO = 0.15;

/** Finds evidence on the current page that the list has more than `position.rowCount` rows. */
export function findMoreRowsIndicator(position: PagePosition): MoreRowsIndicator | undefined {
  return findLargerTotal(position) ?? findLaterPageIndicator(position) ?? findOtherListParts(position);
}

/** Finds a larger total, a later page or an unambiguous next-page control, for a list that is not paginated. */
export function findNextPageIndicator(position: PagePosition): MoreRowsIndicator | undefined {
  const indicator = findLargerTotal(position) ?? findLaterPageIndicator(position);
  if (indicator) return indicator;
  const { label = '', controlId } =
    findNextPageCandidates(position).find(
      ({ isSpeculative, isTrailing, url = '' }) =>
        !isSpeculative && (isTrailing || isNextPageUrl(position.view.url, url)),
    ) ?? {};
  return controlId === undefined ? undefined : { code: 'untried_control', label, controlId };
}

function findLargerTotal(position: PagePosition): MoreRowsIndicator | undefined {
  const total = findStatedTotals(position).find(
    ({ unit, total }) => total > (unit === 'rows' ? position.rowCount : position.pageNumber),
  );
  return total && { code: 'count_text', text: total.text };
}

/** Finds a JSON property or a pagination control that refers to a page after the current one. */
export function findLaterPageIndicator(position: PagePosition): MoreRowsIndicator | undefined {
  return findDataProperty(position) ?? findPageSelector(position) ?? findLaterPageLink(position);
}

/**
 * Finds rows that are in the DOM but were never visible, on the current page or in `earlierSet`. Collected rows are
 * subtracted, because client-side pagination hides the rows of all other pages.
 */
export function findHiddenRows(
  { set, rowCount }: PagePosition,
  earlierSet: RecordSet | undefined,
): MoreRowsIndicator | undefined {
  const countUncollected = ({ records, hiddenRowCount }: RecordSet): number =>
    hiddenRowCount ? records.length + hiddenRowCount - rowCount : 0;
  if (countUncollected(set) > 0) return { code: 'hidden_rows', rowCount: countUncollected(set) };
  if (!earlierSet?.hiddenRowCount || countUncollected(earlierSet) === 0) return undefined;
  return { code: 'hidden_rows_on_earlier_page', rowCount: earlierSet.hiddenRowCount };
}

/** Finds a rendered list that is a superset of the JSON `set`. Structured data often lists only the first items. */
export function findUnlistedRenderedRows(view: PageView, set: RecordSet): MoreRowsIndicator | undefined {
  if (set.kind !== 'json') return undefined;
  const getTexts = ({ cells }: PageRecord): string[] =>
    cells.flatMap((cell) => (cell && /\p{L}/u.test(cell.text) ? cell.text : []));
  const renderedSet = view.recordSets.find(({ kind, records }) => {
    if (kind === 'json' || records.length <= set.records.length * (1 + MAX_ADVERTISEMENT_RATIO)) return false;
    const renderedTexts = new Set(records.flatMap(getTexts));
    return set.records.every((record) => getTexts(record).some((text) => renderedTexts.has(text)));
  });
  return renderedSet && { code: 'unlisted_rendered_rows', rowCount: renderedSet.records.length, setId: renderedSet.id };
}

function findDataProperty({ view, set, pageNumber, rowCount }: PagePosition): MoreRowsIndicator | undefined {
  if (set.kind !== 'json') return undefined;
  const property = view.data.labelledValues.find(
    ({ label, value }) =>
      (HAS_MORE_PROPERTY.test(label) && !/^(?:false|null|0|)$/.test(value)) ||
      (IS_LAST_PROPERTY.test(label) && value === 'false') ||
      (TOTAL_ROWS_PROPERTY.test(label) && Number(value) > rowCount) ||
      (TOTAL_PAGES_PROPERTY.test(label) && Number(value) > pageNumber),
  );
  return property && { code: 'data_property', label: property.label, value: property.value };
}

function findPageSelector({ view, pageNumber }: PagePosition): MoreRowsIndicator | undefined {
  // Page numbers with a delegated click listener are not detected as controls, so they appear as static text.
  const hasLaterPage =
    view.targets.some((target) => isSelectWithLaterPage(target, pageNumber)) ||
    findStaticCurrentItems(getElementTree(view), view.targets).some(
      ({ text, nextText }) =>
        Number(/\b\d{1,4}$/.exec(text)?.[0]) === pageNumber &&
        Number(/^\d{1,4}(?=\s|$)/.exec(nextText)?.[0]) > pageNumber,
    );
  return hasLaterPage ? { code: 'page_selector' } : undefined;
}

function isSelectWithLaterPage({ kind, label, hidden, options = [] }: Target, pageNumber: number): boolean {
  if (kind !== 'select' || hidden || !PAGE_SELECT_LABEL.test(label)) return false;
  const selectedIndex = options.findIndex(({ selected }) => selected);
  const parseOption = (index: number): number => Number(PAGE_OPTION.exec(options[index]?.text ?? '')?.[1]);
  return parseOption(selectedIndex) === pageNumber && parseOption(selectedIndex + 1) > pageNumber;
}

function findLaterPageLink(position: PagePosition): MoreRowsIndicator | undefined {
  const enabledTargets = new Set(findControls(position).map(({ target }) => target));
  const trailingTargets = new Set(findTrailingTargets(position));
  const controls = findNumberedControls(position.view).filter(({ target }) => enabledTargets.has(target));
  // Without a page parameter, only a sequence of numbers is distinguishable from page sizes.
  const hasNextNumber = controls.some(
    ({ target, pageNumber }) => trailingTargets.has(target) && pageNumber === position.pageNumber + 1,
  );
  const pageNumber = controls
    .filter(
      ({ target, destinationUrl = '' }) =>
        hasPaginationParameter(destinationUrl) || (hasNextNumber && trailingTargets.has(target)),
    )
    .reduce((max, link) => Math.max(max, link.pageNumber), 0);
  return pageNumber > position.pageNumber ? { code: 'page_link', pageNumber } : undefined;
}
