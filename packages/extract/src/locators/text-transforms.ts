import { findTokens, matchesExample, type ValueContext } from './example-values.ts';
import type { Boundary, Scalar, TextTransform } from './locator.ts';
import { findSpan, getShape, type Span, splitWords } from './words.ts';

const SEPARATORS = ['\n', ',', ';', '|', '·', '•', '/', '\t', ' '];
const MAX_DELIMITER_CHARS = 40;
const MAX_SHAPE_CHARS = 16;
const MAX_WORD_POSITION = 4;

/** Returns the parts of `text` that `transform` selects: none, one, or several for a split. */
export function applyTransform(
  text: string,
  transform: TextTransform | undefined,
  locale: Intl.Locale | null,
): string[] {
  return selectParts(text, transform, locale).filter((part) => part !== '');
}

function selectParts(text: string, transform: TextTransform | undefined, locale: Intl.Locale | null): string[] {
  switch (transform?.kind) {
    case undefined:
      return [text];
    case 'split':
      return text.split(transform.separator).map((part) => part.trim());
    case 'shape':
      return [findShapeMatches(text, transform.shape).at(transform.index) ?? ''];
    case 'number':
    case 'date': {
      const token = findTokens(text, transform.kind, locale).at(transform.index);
      if (!token) return [];
      return [transform.kind === 'date' ? text.slice(token.start, token.end) : getNumberText(text, token)];
    }
    case 'trim': {
      const { after, before } = transform;
      const start = after
        ? (findBoundary(text, after)?.[after.isKept ? 'start' : 'end'] ?? (after.isOptional ? 0 : undefined))
        : 0;
      if (start === undefined) return [];
      const rest = text.slice(start).trimStart();
      const end = before ? (findBoundary(rest, before)?.start ?? (before.isOptional ? rest.length : 0)) : rest.length;
      return [rest.slice(0, end).trim()];
    }
  }
}

/** Returns the transforms that turn `text` into `example`, simplest first. Undefined stands for no transform. */
export function proposeTransforms(
  text: string,
  example: Scalar | Scalar[],
  context: ValueContext,
): (TextTransform | undefined)[] {
  const members = [example].flat();
  const candidates: (TextTransform | undefined)[] = Array.isArray(example)
    ? SEPARATORS.map((separator) => ({ kind: 'split', separator }))
    : context.type === 'text'
      ? proposeSubstrings(text, String(example))
      : [undefined, ...proposeTokens(text, context)];
  return candidates.filter((transform) => {
    const parts = applyTransform(text, transform, context.locale);
    return (
      parts.length === members.length &&
      members.every((member, index) => matchesExample(parts[index] ?? '', member, context))
    );
  });
}

function proposeTokens(text: string, { type, locale }: ValueContext): TextTransform[] {
  if (type !== 'number' && type !== 'date') return [];
  const { length } = findTokens(text, type, locale);
  // A single number keeps its context, in which the converter detects ranges, bounds and notes.
  if (type === 'number' && length < 2) return [];
  const indexes = Array.from({ length: Math.min(length, MAX_WORD_POSITION * 2) }, (_, index) => index);
  return [...indexes, -1].map((index) => ({ kind: type, index }));
}

function proposeSubstrings(text: string, example: string): (TextTransform | undefined)[] {
  const span = findSpan(text, example);
  if (!span) return [undefined];
  const value = text.slice(span.start, span.end);
  const shape = getShape(value);
  const shapeTransforms: TextTransform[] =
    shape.includes('9') && shape.length <= MAX_SHAPE_CHARS
      ? [{ kind: 'shape', shape, index: findShapeMatches(text, shape).indexOf(value) }]
      : [];
  if (value === text) return [undefined, ...shapeTransforms];

  const prefix = text.slice(0, span.start);
  const rest = text.slice(span.start);
  const starts = prefix.trim()
    ? [...proposeBoundaries(text, getDelimiters(prefix, 'end'), span.start, 'end'), ...proposeFirstWord(value)]
    : [undefined];
  const suffix = text.slice(span.end);
  const ends = suffix.trim()
    ? proposeBoundaries(rest, getDelimiters(suffix, 'start'), value.length, 'start')
    : [undefined];
  const trims = starts.flatMap((after) => ends.map((before): TextTransform => ({ kind: 'trim', after, before })));
  return [...trims, ...shapeTransforms, undefined];
}

/** Returns the texts at one `side` of `affix` that can delimit a value: a word with its punctuation, or the punctuation. */
function getDelimiters(affix: string, side: keyof Span): string[] {
  const word = splitWords(affix).at(side === 'end' ? -1 : 0);
  const punctuation = side === 'end' ? affix.slice(word?.end) : affix.slice(0, word?.start);
  const withWord = side === 'end' ? affix.slice(word?.start) : affix.slice(0, word?.end);
  const nearestMark = punctuation.trim().at(side === 'end' ? -1 : 0) ?? '';
  const delimiters = punctuation.trim() ? [punctuation, withWord, nearestMark] : [withWord, punctuation];
  return [...new Set(delimiters.map(maskDigits))].filter(
    (delimiter) => delimiter !== '' && delimiter.length <= MAX_DELIMITER_CHARS,
  );
}

function proposeFirstWord(value: string): Boundary[] {
  const delimiter = /^\p{L}{2,20}(?=[\s:])/u.exec(value)?.[0];
  return delimiter ? [{ delimiter, occurrence: 0, isKept: true }] : [];
}

function maskDigits(text: string): string {
  return text.replace(/\d/g, '0');
}

function proposeBoundaries(text: string, delimiters: string[], offset: number, side: keyof Span): Boundary[] {
  const boundaries = delimiters.flatMap((delimiter) => {
    const spans = findDelimiters(text, delimiter);
    const index = spans.findIndex(
      (span) => text.slice(Math.min(span[side], offset), Math.max(span[side], offset)).trim() === '',
    );
    if (index < 0) return [];
    return [index, index - spans.length]
      .filter((occurrence) => Math.abs(occurrence) <= MAX_WORD_POSITION)
      .map((occurrence) => ({ delimiter, occurrence }));
  });
  const optionalBoundaries = boundaries.filter(({ delimiter, occurrence }) => delimiter !== ' ' && occurrence === 0);
  return [...boundaries, ...optionalBoundaries.map((boundary) => ({ ...boundary, isOptional: true }))];
}

function findDelimiters(rawText: string, delimiter: string): Span[] {
  const text = delimiter.includes('0') ? maskDigits(rawText) : rawText;
  const spans: Span[] = [];
  for (let start = text.indexOf(delimiter); start >= 0; start = text.indexOf(delimiter, start + delimiter.length))
    spans.push({ start, end: start + delimiter.length });
  return spans;
}

function findBoundary(text: string, { delimiter, occurrence }: Boundary): Span | undefined {
  return findDelimiters(text, delimiter).at(occurrence);
}

/** The pattern alternates disjoint character classes and starts at a word boundary, so it matches in linear time. */
function findShapeMatches(text: string, shape: string): string[] {
  const classes: Record<string, string> = { a: String.raw`[\p{L}\p{M}]+`, 9: String.raw`\p{N}+`, ' ': String.raw`\s+` };
  const pattern = Array.from(shape, (char) => classes[char] ?? `\\u{${char.codePointAt(0)?.toString(16)}}`).join('');
  const [before, after] = [String.raw`(?<![\p{L}\p{M}\p{N}]|\p{N}[.,-])`, String.raw`(?![.,-]?[\p{L}\p{M}\p{N}])`];
  return text.match(new RegExp(before + pattern + after, 'gu')) ?? [];
}

/** Returns a number with its sign, currency symbol, scale word and any attached range, for the converter to interpret. */
function getNumberText(text: string, { start, end }: Span): string {
  const before = /(?:\d[\d.,]{0,12}[-–])?[-−<>]?(?:\p{Sc} ?)?$/u.exec(text.slice(Math.max(0, start - 16), start))?.[0];
  const after = /^(?:[-–]\d[\d.,]*| ?\p{Sc}(?! ?\d)| ?\p{L}+)?/u.exec(text.slice(end, end + 24))?.[0];
  return `${before}${text.slice(start, end)}${after}`;
}
