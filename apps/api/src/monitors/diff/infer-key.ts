import type { Json } from '@trawl/contract/json';
import { getProperty, isUrl, listPropertyNames, toCanonicalText } from './values.ts';

/** A few duplicate or missing values do not disqualify a key. */
const MIN_DISTINCT_SHARE = 0.8;
/** The fewest rows that another property must match to show that a key's values change between runs. */
const MIN_CONTRADICTING_ROWS = 3;

/** The kinds of keys, best first. */
const RANK = { id: 0, url: 1, foreignId: 2, name: 3, assetUrl: 4, text: 5 } as const;
const ID_NAME = /^(?:id|uid|uuid|guid|sku|isbn(?:1[03])?|asin|gtin\d*|ean|upc|mpn|doi|vin|slug|key|code)$/;
const FOREIGN_ID_NAME = /_(?:id|uuid|sku|code|number|no)$/;
const TITLE_NAME = /(?:^|_)(?:name|title|headline|label)$/;
const ASSET_NAME = /image|img|photo|picture|thumb|logo|icon|avatar/;

interface Candidate {
  name: string;
  rank: number;
  /** The number of previous values that recur. */
  matchCount: number;
  /** True if a recurring value has another index. */
  hasMoved: boolean;
  /** True if the values only number the rows. */
  isOrdinal: boolean;
}

/** Returns the property that identifies the rows of both runs, if any. `storedName` is preferred while it does. */
export function inferKey(
  previousRows: Json[],
  currentRows: Json[],
  storedName: string | undefined,
): string | undefined {
  const candidates = listPropertyNames([...currentRows, ...previousRows]).flatMap(
    (name) => describeCandidate(name, previousRows, currentRows) ?? [],
  );
  const identifiers = candidates.filter(({ rank }) => rank < RANK.text);
  const bestMatchCount = Math.max(0, ...identifiers.map(({ matchCount }) => matchCount));
  const isReordered = identifiers.some(({ hasMoved }) => hasMoved);
  const isStable = ({ matchCount, isOrdinal }: Candidate): boolean =>
    !(isOrdinal && isReordered) && (bestMatchCount < MIN_CONTRADICTING_ROWS || matchCount * 2 >= bestMatchCount);
  const isStored = ({ name }: Candidate): number => Number(name === storedName);
  const [identifier] = identifiers.filter(isStable).sort((a, b) => isStored(b) - isStored(a) || a.rank - b.rank);
  const [text] = candidates.sort((a, b) => b.matchCount - a.matchCount || isStored(b) - isStored(a));
  return (identifier ?? text)?.name;
}

function describeCandidate(name: string, previousRows: Json[], currentRows: Json[]): Candidate | undefined {
  const columns = [previousRows, currentRows].map((rows) => rows.map((row) => getProperty(row, name)));
  const rank = getRank(
    name,
    columns.flat().filter((value) => value !== null),
  );
  if (rank === undefined) return undefined;
  const [previousTexts = [], currentTexts = []] = columns.map((values) => values.map(toCanonicalText));
  const isDistinct = (texts: string[]): boolean =>
    new Set(texts.filter(Boolean)).size >= MIN_DISTINCT_SHARE * texts.length;
  if (!isDistinct(previousTexts) || !isDistinct(currentTexts)) return undefined;

  const recurringTexts = new Set(previousTexts.filter(Boolean)).intersection(new Set(currentTexts));
  return {
    name,
    rank,
    matchCount: recurringTexts.size,
    hasMoved: previousTexts.some((text, index) => recurringTexts.has(text) && currentTexts[index] !== text),
    isOrdinal: columns.every((values) => values.every((value, index) => Number(value) === Number(values[0]) + index)),
  };
}

function getRank(name: string, values: Json[]): number | undefined {
  if (values.length === 0 || values.some((value) => typeof value !== 'string' && typeof value !== 'number'))
    return undefined;
  const snakeCaseName = name.replace(/(?<=\p{Ll})(?=\p{Lu})|[\s-]+/gu, '_').toLowerCase();
  if (ID_NAME.test(snakeCaseName)) return RANK.id;
  if (values.every(isUrl)) return ASSET_NAME.test(snakeCaseName) ? RANK.assetUrl : RANK.url;
  if (FOREIGN_ID_NAME.test(snakeCaseName)) return RANK.foreignId;
  if (TITLE_NAME.test(snakeCaseName)) return RANK.name;
  // An amount is distinct only by chance, and is what changes.
  const isText = (value: Json): boolean =>
    typeof value === 'string' && /^[^\d\p{Sc}]*\p{L}[^\p{Sc}]*$/u.test(value.slice(0, 200));
  return values.every(isText) ? RANK.text : undefined;
}
