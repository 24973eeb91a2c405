import { isDeepStrictEqual } from 'node:util';
import {
  createFieldLocator,
  type FieldExample,
  fitLocators,
  type FittedLocator,
  getMembers,
  type LocatorReader,
  reproducesExample,
} from './fit-field.ts';
import type { FieldLocator, Locator, ValueFormat } from './locator.ts';
import { getShapeSimilarity } from './words.ts';

/** The operations for one kind of record: the nodes of a page, or the cells of a detected record set. */
export interface ColumnStrategy<Member, Source> {
  read: (locator: Member, source: Source, format: ValueFormat) => string[];
  /** Lower is safer. */
  getRank: (locator: Member) => number;
  /** Returns true if a record in which `locator` finds nothing is known to lack the value. */
  isConclusive: (locator: Member) => boolean;
}

/** The locators of one column, in the order in which they are tried. */
export interface ColumnLocator<Member> extends FieldLocator<Member> {
  /** The number of leading `locators` that the examples require. The others are fallbacks. */
  requiredCount?: number;
}

export interface ColumnTask<Member, Source> {
  candidates: Member[];
  examples: FieldExample<Source>[];
  /** The records of the list, on which the locators are compared. */
  records: Source[];
  format: ValueFormat;
  locale: Intl.Locale | null;
}

const MAX_SAMPLE_RECORDS = 40;
const MAX_COMPARED_LOCATORS = 40;
const MAX_FALLBACKS = 8;
/** Fallbacks that add nothing on the examples' page are kept up to this count, for later pages. */
const MIN_LOCATORS = 3;
/** A fallback may differ from the preceding locators in this share of the records in which both find a value. */
const MAX_CONFLICT_RATIO = 0.2;
/** In units of rank. A much riskier locator that finds nothing for a null example usually does so by coincidence. */
const NULL_VIOLATION_COST = 3;
const MIN_FALLBACK_SIMILARITY = 0.45;
/** A value can contain a bare comma or dash, so a delimiter with a word wins if nearly as many records have it. */
const WORD_DELIMITER_PREFERENCE = 1.1;

/**
 * Selects the locators of one column, in the order in which they are tried: the safest for each markup of the examples,
 * such as a sale price and then a regular price, and fallbacks that agree with these wherever both find a value.
 * Returns undefined if they do not reproduce every non-null example.
 */
export function selectColumnLocators<Member extends Pick<Locator, 'transform'>, Source>(
  task: ColumnTask<Member, Source>,
  strategy: ColumnStrategy<Member, Source>,
): ColumnLocator<Member> | undefined {
  const { examples, format, locale } = task;
  const context = { type: format.type, locale };
  const read: LocatorReader<Member, Source> = (locator, source) => strategy.read(locator, source, format);
  const hasValue = ({ value }: FieldExample<Source>): boolean => getMembers(value).length > 0;
  const selected: RankedLocator<Member>[] = [];
  const alternatives: RankedLocator<Member>[] = [];
  for (let remaining = examples; remaining.some(hasValue);) {
    const [best, ...others] = rankLocators({ ...task, examples: remaining }, strategy);
    if (!best) return undefined;
    selected.push(best);
    if (!strategy.isConclusive(best.locator))
      alternatives.push(...others.filter((other) => isPossibleFallback(other, best)));
    remaining = remaining.filter((example) => !hasValue(example) || read(best.locator, example.source).length === 0);
  }

  const locators: Member[] = [];
  let column: string[][] = [];
  for (const [index, candidate] of [...selected, ...alternatives].entries()) {
    const { transform } = candidate.locator;
    const isUsefulFallback =
      locators.length <= MAX_FALLBACKS &&
      !(transform?.kind === 'trim' && transform.after?.isOptional) &&
      (locators.length < MIN_LOCATORS ||
        candidate.column.some((texts, row) => texts.length > 0 && !column[row]?.length)) &&
      agreesWithColumn(candidate.column, column);
    if (index >= selected.length && !isUsefulFallback) continue;
    locators.push(candidate.locator);
    column = candidate.column.map((texts, row) => (column[row]?.length ? column[row] : texts));
  }

  const valueExamples = examples.filter(hasValue);
  const field = {
    ...createFieldLocator(format, locators, valueExamples, read, context),
    requiredCount: selected.length,
  };
  const isReproduced = ({ source, value }: FieldExample<Source>): boolean =>
    reproducesExample(readColumnValue(field, source, strategy), value, context);
  return valueExamples.every(isReproduced) ? field : undefined;
}

/** If a word delimits the value, `best` misses it in a null example only because its element has another index there. */
function isPossibleFallback<Member extends Pick<Locator, 'transform'>>(
  { locator, nullViolationCount }: FittedLocator<Member>,
  best: FittedLocator<Member>,
): boolean {
  return (
    nullViolationCount <= best.nullViolationCount ||
    (endsAtWord(locator) && isDeepStrictEqual(locator.transform, best.locator.transform))
  );
}

interface RankedLocator<Member> extends FittedLocator<Member> {
  /** The texts that the locator finds in each sample record. */
  column: string[][];
}

/** Orders the fitting locators by examples reproduced, then by safety, then by how well their column resembles the examples. */
function rankLocators<Member extends Pick<Locator, 'transform'>, Source>(
  { candidates, examples, records, format, locale }: ColumnTask<Member, Source>,
  strategy: ColumnStrategy<Member, Source>,
): RankedLocator<Member>[] {
  const context = { type: format.type, locale };
  const read: LocatorReader<Member, Source> = (locator, source) => strategy.read(locator, source, format);
  const getCost = ({ locator, nullViolationCount }: FittedLocator<Member>): number =>
    strategy.getRank(locator) + Math.sign(nullViolationCount) * NULL_VIOLATION_COST;
  const compareFit = (a: FittedLocator<Member>, b: FittedLocator<Member>): number =>
    b.hitCount - a.hitCount || b.literalHitCount - a.literalHitCount || getCost(a) - getCost(b);
  const fitted = fitLocators(candidates, examples, read, context).sort(compareFit).slice(0, MAX_COMPARED_LOCATORS);
  const { sampleTexts } = createFieldLocator(
    format,
    fitted.map(({ locator }) => locator),
    examples,
    read,
    context,
  );
  const sampleRecords = sampleEvenly(records, MAX_SAMPLE_RECORDS);
  return fitted
    .map((entry) => {
      const column = sampleRecords.map((record) => read(entry.locator, record));
      const score = column.reduce((sum, texts) => sum + scoreTexts(texts, format, sampleTexts), 0);
      return { ...entry, column, score: score * (endsAtWord(entry.locator) ? WORD_DELIMITER_PREFERENCE : 1) };
    })
    .sort((a, b) => compareFit(a, b) || b.score - a.score);
}

function endsAtWord({ transform }: Pick<Locator, 'transform'>): boolean {
  const boundary = transform?.kind === 'trim' ? transform.before : undefined;
  return boundary !== undefined && !boundary.isOptional && /[\p{L}\p{N}]/u.test(boundary.delimiter);
}

/** Returns the texts of the first locator that finds any. A fallback's texts must resemble the examples. */
export function readColumnValue<Member, Source>(
  field: ColumnLocator<Member>,
  source: Source,
  { read }: Pick<ColumnStrategy<Member, Source>, 'read'>,
): string[] {
  for (const [index, locator] of field.locators.entries()) {
    const texts = read(locator, source, field);
    if (
      texts.length > 0 &&
      (index < (field.requiredCount ?? 1) ||
        getShapeSimilarity(texts[0] ?? '', field.sampleTexts) >= MIN_FALLBACK_SIMILARITY)
    )
      return texts;
  }
  return [];
}

/** Returns the resemblance of a value to the examples. Each further member of an array adds to it. */
export function scoreTexts([first, ...others]: string[], { isArray }: ValueFormat, sampleTexts: string[]): number {
  return first === undefined
    ? 0
    : getShapeSimilarity(first, sampleTexts) + (isArray ? Math.min(others.length, 10) / 100 : 0);
}

export function sampleEvenly<Item>(items: Item[], maxCount: number): Item[] {
  const stride = Math.ceil(items.length / maxCount);
  return items.filter((_, index) => index % stride === 0);
}

function agreesWithColumn(candidate: string[][], column: string[][]): boolean {
  const sharedIndexes = [...column.keys()].filter((index) => column[index]?.length && candidate[index]?.length);
  const conflictCount = sharedIndexes.filter((index) => !isDeepStrictEqual(candidate[index], column[index])).length;
  return conflictCount <= sharedIndexes.length * MAX_CONFLICT_RATIO;
}
