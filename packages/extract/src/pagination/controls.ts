import {
  LIST_ITEM_PATTERNS,
  LOAD_MORE_PATTERNS,
  NEXT_ICON_PATTERNS,
  NEXT_PAGE_PATTERNS,
  PAGE_NUMBER_PREFIX_WORDS,
  PAGE_NUMBER_SUFFIX_WORDS,
  PAGE_PATTERNS,
  PREVIOUS_PAGE_PATTERNS,
  SHOW_ALL_PATTERNS,
} from '@trawl/lexicon/pagination';
import { buildAlternation, buildWordPattern } from '@trawl/lexicon/terms';
import type { PageView, RecordSet, Target } from '@trawl/reader/page-view';
import { normalizeDigits, normalizeText } from '../values/locale.ts';
import { isSameListUrl } from './page-urls.ts';

/** A link or button, with the derived values that its score depends on. */
export interface Control {
  target: Target;
  /** The normalized label. */
  label: string;
  /** `label` without digits, symbols and parenthesized text. */
  words: string;
  /** Set if `label` is a page number. */
  pageNumber?: number;
  /** Set if the control links to another HTTP document. */
  destinationUrl?: string;
  /** False if `destinationUrl` is not a page of the current list. */
  staysInList: boolean;
}

const PAGE = buildAlternation(PAGE_PATTERNS);
export const NEXT_LABEL = new RegExp(
  `^(?:go to (?:the )?)?(?:(?:${PAGE}|pagination|pager) )?${buildAlternation(NEXT_PAGE_PATTERNS)}` +
    `(?: (?:${PAGE}|${buildAlternation(LIST_ITEM_PATTERNS)}|button|arrow|slide))?$`,
  'u',
);
export const LOAD_MORE_LABEL = new RegExp(`^${buildAlternation(LOAD_MORE_PATTERNS)}$`, 'u');
export const SHOW_ALL_LABEL = new RegExp(`^${buildAlternation(SHOW_ALL_PATTERNS)}$`, 'u');
export const PREVIOUS_LABEL = buildWordPattern(PREVIOUS_PAGE_PATTERNS);
export const NEXT_ICON_LABEL = new RegExp(`^${buildAlternation(NEXT_ICON_PATTERNS)}$`, 'u');
const PAGE_NUMBER_LABEL = new RegExp(
  `^(?:go ?to )?${buildAlternation(PAGE_PATTERNS, PAGE_NUMBER_PREFIX_WORDS)}? ?(\\d{1,6}) ?${buildAlternation(PAGE_NUMBER_SUFFIX_WORDS)}?$`,
  'u',
);
const FOOTNOTE_FRAGMENT = /#(?:cite|fn|foot|note|ref)/i;
/** Bounds the backtracking of the pattern that detects a repeated label. */
const MAX_REPEATED_LABEL_CHARS = 60;

/** Returns the enabled, visible links and buttons of `view`, except links that belong to the rows of `set`. */
export function findControls({ view, set }: { view: PageView; set: RecordSet }): Control[] {
  const rowUrls = new Set<string | undefined>();
  for (const { cells } of set.records) for (const cell of cells) if (cell?.url) rowUrls.add(cell.url);
  return view.targets
    .filter(
      (target) =>
        (target.kind === 'link' || target.kind === 'button') &&
        !target.disabled &&
        !target.hidden &&
        !(rowUrls.has(target.url) && getDestinationUrl(target, view.url)),
    )
    .map((target) => createControl(target, view.url));
}

export function createControl(target: Target, pageUrl: string): Control {
  // The lower case of the Turkish "İ" is "i" with a combining dot.
  const label = normalizeText(normalizeDigits(target.label)).replaceAll('i\u0307', 'i');
  const destinationUrl = getDestinationUrl(target, pageUrl);
  return {
    target,
    label,
    words: extractWords(label),
    pageNumber: FOOTNOTE_FRAGMENT.test(target.url ?? '') ? undefined : parsePageLabel(label),
    destinationUrl,
    // Lazy, because it parses two URLs and most controls are rejected by their label.
    get staysInList() {
      return !destinationUrl || isSameListUrl(pageUrl, destinationUrl);
    },
  };
}

function getDestinationUrl({ url }: Target, pageUrl: string): string | undefined {
  return url && /^https?:/.test(url) && url.split('#')[0] !== pageUrl.split('#')[0] ? url : undefined;
}

function extractWords(label: string): string {
  const words = label
    .replace(/\([^()]*\)/, '')
    .replace(/[^\p{L}\p{M}]+/gu, ' ')
    .trim();
  // Screen reader text often duplicates the visible label.
  return words.length > MAX_REPEATED_LABEL_CHARS ? words : words.replace(/^(.+) \1$/, '$1');
}

function parsePageLabel(label: string): number | undefined {
  const digits = PAGE_NUMBER_LABEL.exec(label.replace(/^\[(.*)\]$/, '$1'))?.[1];
  return digits === undefined ? undefined : Number(digits);
}
