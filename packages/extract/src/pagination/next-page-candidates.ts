import type { Target } from '@trawl/reader/page-view';
import { type Control, createControl, findControls, LOAD_MORE_LABEL, SHOW_ALL_LABEL } from './controls.ts';
import { findNumberedControls, type PagePosition } from './page-position.ts';
import { isNextPageUrl, parsePageNumber, replacePageNumber } from './page-urls.ts';
import { type ControlHistory, isRelNext, scoreControls } from './score-controls.ts';

/** A URL to open or a control to click that may load more rows. If both are set, `url` is tried first. */
export interface NextPageCandidate {
  label: string;
  url?: string;
  controlId?: string;
  /** True if new rows are appended to the current ones instead of replacing them. */
  appendsRows: boolean;
  /** Specified by the model or by a JSON property, so the loaded page is accepted regardless of its URL and title. */
  isTrusted?: boolean;
  /** Generated from a URL template, so a 404 or a page without the list marks the end of the list. */
  isFromTemplate?: boolean;
  /** Has no known label or parameter, so the loaded page is accepted only if it has the same title and new rows. */
  isSpeculative?: boolean;
  /** The control directly follows the list. */
  isTrailing?: boolean;
}

const NEXT_URL_PROPERTY = /(?:^|[._@])next(?:[_-]?page)?(?:[._-]?(?:url|uri|link|href))?$/i;

/** Returns candidates in descending order of likelihood. `specifiedTarget` is the model's choice on the first page. */
export function findNextPageCandidates(
  position: PagePosition,
  specifiedTarget?: Target,
  history: ControlHistory = {},
): NextPageCandidate[] {
  const { view } = position;
  const controls = findControls(position);
  const specifiedControl = specifiedTarget && findEquivalentControl(createControl(specifiedTarget, view.url), controls);
  if (specifiedControl) return [{ ...createCandidate(specifiedControl), isTrusted: true }];

  const visibleTargets = new Set(controls.map(({ target }) => target));
  const relNextControls = view.targets
    .filter((target) => isRelNext(target) && !target.disabled && !visibleTargets.has(target))
    .map((target) => createControl(target, view.url));
  const scoredControls = scoreControls([...controls, ...relNextControls], position, history);
  const createCandidates = (isPositive: boolean): NextPageCandidate[] =>
    scoredControls
      .filter(({ score }) => score > 0 === isPositive)
      .map(({ control, isSpeculative, isTrailing }) => ({ ...createCandidate(control), isSpeculative, isTrailing }));
  const candidates = [
    ...findJsonCandidates(position),
    ...createCandidates(true),
    ...deriveFromLaterPageLink(position),
    ...createCandidates(false),
  ];
  return candidates.filter(
    ({ controlId, url }, index) =>
      index ===
      candidates.findIndex((other) => other.url === url && (other.controlId === controlId || (url && !controlId))),
  );
}

/** Finds `specified` on the current page, where its id and any count in its label may differ. */
function findEquivalentControl(specified: Control, controls: Control[]): Control | undefined {
  // A page number identifies one page only, so the scores apply instead.
  if (specified.pageNumber !== undefined) return undefined;
  const similarControls = controls.filter(
    ({ target, words }) => target.kind === specified.target.kind && words === specified.words,
  );
  return (
    similarControls.find(({ target }) => target.id === specified.target.id) ??
    similarControls.findLast(({ label }) => label === specified.label) ??
    (specified.words === '' ? undefined : similarControls.at(-1))
  );
}

/** Derives the next page's URL from a link to a later page of the same list, whose label equals its page parameter. */
function deriveFromLaterPageLink({ view, pageNumber }: PagePosition): NextPageCandidate[] {
  const url = findNumberedControls(view)
    .filter((link) => link.pageNumber > pageNumber && link.pageNumber === parsePageNumber(link.destinationUrl ?? ''))
    .map(({ destinationUrl = '' }) => replacePageNumber(destinationUrl, pageNumber + 1))
    .find((derivedUrl) => isNextPageUrl(view.url, derivedUrl));
  return url === undefined ? [] : [{ label: url, url, appendsRows: false, isFromTemplate: true }];
}

function findJsonCandidates({ view }: PagePosition): NextPageCandidate[] {
  return view.data.labelledValues
    .filter(({ label, value }) => NEXT_URL_PROPERTY.test(label) && /^(?:https?:\/\/|[/?])\S+$/.test(value))
    .map(({ label, value }) => ({ label, url: URL.parse(value, view.url)?.href, appendsRows: false, isTrusted: true }));
}

function createCandidate({ target, words, destinationUrl }: Control): NextPageCandidate {
  const appendsRows = LOAD_MORE_LABEL.test(words) || SHOW_ALL_LABEL.test(words);
  // The URL of a "load more" link is a fallback for clients without JavaScript and often returns an HTML fragment.
  const requiresClick = appendsRows && !target.hidden && target.rel !== 'next';
  return {
    label: target.label,
    controlId: target.hidden ? undefined : target.id,
    url: requiresClick ? undefined : destinationUrl,
    appendsRows,
  };
}
