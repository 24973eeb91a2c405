import type { PageView, RecordSet } from '@trawl/reader/page-view';
import { stripNotation } from '@trawl/reader/view/notation';
import { splitIntoParts } from '@trawl/reader/view/view-parts';
import { type CorpusCase, normalizeText } from './corpus-pages.ts';
import { countTextTokens } from './measure/tokens.ts';

const LIST_KINDS = new Set(['listing', 'table']);
/** Minimum fraction of a page's facts that a record set must contain to count as the main list. */
const MAIN_LIST_MIN_FRACTION = 0.8;

export interface PageScore {
  factCount: number;
  /** Facts absent from the view, its folds and its record sets. */
  missingFacts: string[];
  /** Facts absent from the first part of the view, which is the content of the first model request. */
  deferredFacts: string[];
  /** The subset of `deferredFacts` that occurs in a sampled record set. */
  sampledFacts: string[];
  /** Token count of the title and all parts of the view. */
  tokenCount: number;
  /** For a listing or table page: the index of the main list in `recordSets`, or -1 if no set qualifies. */
  mainListIndex?: number;
}

export function scorePage({ facts, kind }: CorpusCase, view: PageView): PageScore {
  const parts = splitIntoParts(view) ?? [];
  const getRecordTexts = (sets: RecordSet[]): string[] => sets.flatMap((set) => set.records.map(({ text }) => text));
  const findMissingFacts = (expectedFacts: string[], texts: string[]): string[] => {
    const searchText = buildSearchText(texts.join('\n'), view);
    return expectedFacts.filter((fact) => !searchText.includes(normalizeText(fact)));
  };
  const deferredFacts = findMissingFacts(facts, [view.title, parts[0] ?? '']);
  const unsampledFacts = findMissingFacts(deferredFacts, getRecordTexts(view.recordSets.filter((set) => set.sampled)));
  return {
    factCount: facts.length,
    missingFacts: findMissingFacts(facts, [
      view.title,
      ...parts,
      ...view.folds.map(({ text }) => text),
      ...getRecordTexts(view.recordSets),
    ]),
    deferredFacts,
    sampledFacts: deferredFacts.filter((fact) => !unsampledFacts.includes(fact)),
    tokenCount: countTextTokens([view.title, ...parts].join('\n')),
    ...(LIST_KINDS.has(kind) && { mainListIndex: view.recordSets.findIndex((set) => isMainList(set, facts)) }),
  };
}

/** Returns normalized `text`, with and without view notation, plus the URLs of the link and image ids in it. */
function buildSearchText(text: string, view: PageView): string {
  const ids = new Set(text.match(/(?<=\[)[LI]\d+/g));
  const urls = view.targets.flatMap(({ id, url }) => (url && ids.has(id) ? [url] : []));
  return [text, stripNotation(text), ...urls].map(normalizeText).join(' ');
}

/**
 * Returns true if the cells contain at least `MAIN_LIST_MIN_FRACTION` of `facts`, distributed over many records. Facts
 * are sampled from the entire list, so this rejects a set whose few records each span a large part of the page.
 */
function isMainList({ records }: RecordSet, facts: string[]): boolean {
  const rows = records.map(({ cells }) =>
    cells
      .flatMap((cell) => [cell?.text ?? '', cell?.url ?? ''])
      .map(normalizeText)
      .join(' '),
  );
  const rowIndexes = facts
    .map((fact) => rows.findIndex((row) => row.includes(normalizeText(fact))))
    .filter((rowIndex) => rowIndex >= 0);
  return (
    rowIndexes.length >= facts.length * MAIN_LIST_MIN_FRACTION && new Set(rowIndexes).size >= rowIndexes.length / 4
  );
}
