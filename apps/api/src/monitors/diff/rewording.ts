import type { Evidence } from '@trawl/contract/trace';

/** A quote of this length is a window on its line, which moves with the value's bounds. */
const WINDOW_QUOTE_CHARS = 80;
const NUMERAL = /\d+(?:[.,]\d+)*/g;

export interface SourcedEvidence extends Evidence {
  /** The hashes of the lines that contain the value's words. */
  sourceLines?: string[] | undefined;
}

export interface SourcedText {
  text: string;
  evidence: SourcedEvidence | undefined;
}

/** Returns true if two different strings state the same source text, which has not changed. */
export type RewordingDetector = (previous: SourcedText, current: SourcedText) => boolean;

/** The arguments are the line hashes of the two runs. Without them, only quotes are compared. */
export function createRewordingDetector(previousLines: string[] = [], currentLines: string[] = []): RewordingDetector {
  const [previousGroups, currentGroups] = [Map.groupBy(previousLines, String), Map.groupBy(currentLines, String)];
  // The counts matter, because a line such as "In stock" may also describe other products on the page.
  const isUnchangedLine = (line: string): boolean =>
    previousGroups.has(line) && previousGroups.get(line)?.length === currentGroups.get(line)?.length;

  return (previous, current) => {
    if (previous.evidence?.found && current.evidence?.found && areExcerptsOfOneQuote(previous, current)) return true;
    const [previousSource, currentSource] = [previous.evidence?.sourceLines, current.evidence?.sourceLines];
    if (!previousSource?.length || !currentSource?.length) return false;
    // Two different verbatim texts are two different choices, such as another selected size.
    if (isVerbatim(previous) && isVerbatim(current)) return false;
    return (
      [...previousSource, ...currentSource].every(isUnchangedLine) &&
      currentSource.some((line) => previousSource.includes(line)) &&
      !haveConflictingNumerals(previous.text, current.text)
    );
  };
}

function toWordCharacters(text: string | null = ''): string {
  return (text ?? '').toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');
}

function isVerbatim({ text, evidence }: SourcedText): boolean {
  return toWordCharacters(evidence?.quote).includes(toWordCharacters(text));
}

function areExcerptsOfOneQuote(previous: SourcedText, current: SourcedText): boolean {
  const [previousQuote, currentQuote] = [previous.evidence?.quote ?? '', current.evidence?.quote ?? ''];
  const [shorter, longer] = previous.text.length < current.text.length ? [previous, current] : [current, previous];
  const isSameQuote =
    previousQuote === currentQuote ||
    (Math.min(previousQuote.length, currentQuote.length) >= WINDOW_QUOTE_CHARS &&
      shorter.text.length < longer.text.length &&
      (longer.evidence?.quote ?? '').includes(shorter.evidence?.quote ?? ''));
  return (
    isSameQuote &&
    toWordCharacters(longer.text).includes(toWordCharacters(shorter.text)) &&
    // A quote shows only the start of a long value, and a URL not at all.
    isVerbatim({ text: longer.text, evidence: shorter.evidence }) &&
    isVerbatim(longer) &&
    !haveConflictingNumerals(previous.text, current.text)
  );
}

function haveConflictingNumerals(left: string, right: string): boolean {
  const [leftNumerals, rightNumerals] = [new Set(left.match(NUMERAL)), new Set(right.match(NUMERAL))];
  return !leftNumerals.isSubsetOf(rightNumerals) && !rightNumerals.isSubsetOf(leftNumerals);
}
