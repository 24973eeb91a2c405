/** A run of letters or digits in a text. In scripts that are written without spaces, each character is a word. */
export interface Word {
  key: string;
  start: number;
  end: number;
}

export interface Span {
  start: number;
  end: number;
}

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`;
const WORD = new RegExp(String.raw`[${UNSPACED}]|[[\p{L}\p{M}]--[${UNSPACED}]]+|\p{N}+|[✓✔✗✘★☆]`, 'gv');
const NON_ASCII = /[^\t-~]/;
const ELLIPSIS = /\s(?:…|\.\.\.)\s/;

export function splitWords(text: string): Word[] {
  return Array.from(text.matchAll(WORD), ({ 0: word, index }) => ({
    key: normalizeWord(word),
    start: index,
    end: index + word.length,
  }));
}

/** Returns the words of `text` without case, spacing and punctuation, which a model does not copy reliably. */
export function getMatchKey(text: string): string {
  if (!NON_ASCII.test(text)) return text.toLowerCase().replace(/[^a-z\d]+/g, '');
  return (text.match(WORD) ?? []).map(normalizeWord).join('');
}

function normalizeWord(word: string): string {
  return (/^\w+$/.test(word) ? word : word.normalize('NFKC')).toLowerCase();
}

/** Returns the match keys of the two ends of a long text that is abbreviated as "first words … last words". */
export function parseAbbreviation(example: string): { head: string; tail: string } | undefined {
  const [head, tail, ...rest] = example.split(ELLIPSIS).map(getMatchKey);
  return head && tail && rest.length === 0 ? { head, tail } : undefined;
}

/** Returns the first span of `text` that has the words of `example`, with the punctuation that `example` has at its ends. */
export function findSpan(text: string, example: string): Span | undefined {
  const key = getMatchKey(example);
  const words = splitWords(text);
  for (const [firstIndex, first] of words.entries()) {
    let [matchedLength, index] = [0, firstIndex];
    for (let word = words[index]; word && key.startsWith(word.key, matchedLength); word = words[++index]) {
      matchedLength += word.key.length;
      if (matchedLength === key.length) return includePunctuation(text, { start: first.start, end: word.end }, example);
    }
  }
  return undefined;
}

function includePunctuation(text: string, { start, end }: Span, example: string): Span {
  const exampleWords = splitWords(example);
  const leading = example.slice(0, exampleWords[0]?.start);
  const trailing = example.slice(exampleWords.at(-1)?.end);
  return {
    start: text.endsWith(leading, start) ? start - leading.length : start,
    end: text.startsWith(trailing, end) ? end + trailing.length : end,
  };
}

/** Replaces each run of letters with "a" and each run of digits with "9". */
export function getShape(text: string): string {
  return text.replace(/([\p{L}\p{M}]+)|(\p{N}+)|\s+/gu, (_, letters, digits) => (letters ? 'a' : digits ? '9' : ' '));
}

const SAMPLE_END_CHARS = 60;

export function toSampleText(text: string): string {
  return text.length > 2 * SAMPLE_END_CHARS ? text.slice(0, SAMPLE_END_CHARS) + text.slice(-SAMPLE_END_CHARS) : text;
}

interface ShapeFeatures {
  shape: string;
  digitRatio: number;
}

/** Induction compares the same texts under many locators. */
const featuresBySample = new Map<string, ShapeFeatures>();
const MAX_CACHED_SAMPLES = 5000;

function getShapeFeatures(sample: string): ShapeFeatures {
  let features = featuresBySample.get(sample);
  if (features) return features;
  if (featuresBySample.size === MAX_CACHED_SAMPLES) featuresBySample.clear();
  features = { shape: getShape(sample), digitRatio: sample.replace(/\P{N}+/gu, '').length / sample.length };
  // The key is copied, because a substring would retain the text of its page.
  featuresBySample.set(structuredClone(sample), features);
  return features;
}

/** Returns how closely `text` resembles the nearest of `sampleTexts` in character classes and length, from 0 to 1. */
export function getShapeSimilarity(text: string, sampleTexts: string[]): number {
  const sample = toSampleText(text);
  const { shape, digitRatio } = getShapeFeatures(sample);
  return sampleTexts.reduce((best, otherSample) => {
    const other = getShapeFeatures(otherSample);
    const similarity =
      0.3 * (1 - Math.min(1, 2 * Math.abs(digitRatio - other.digitRatio))) +
      0.25 * (Math.min(sample.length, otherSample.length) / Math.max(sample.length, otherSample.length)) +
      0.15 * Number(shape.startsWith(other.shape.slice(0, 2))) +
      0.1 * Number(shape.at(-1) === other.shape.at(-1)) +
      0.1 * Number(shape === other.shape) +
      0.1 * Number(sample.startsWith(otherSample.slice(0, 3)));
    return Math.max(best, similarity);
  }, 0);
}
