import { foldText } from './fold-text.ts';
import { addToMultimap } from './multimap.ts';
import { UNSPACED_SCRIPT } from './words.ts';

// A search key is a hash of one token, of two adjacent tokens, or of a number's significant digits. Equal text has
// equal keys, so the offsets of a value's keys are the only offsets at which the value can occur. The scanners read
// character codes and allocate nothing, because they run over every page.

export interface SearchKeys {
  wordKeys: Set<number>;
  numberKeys: Set<number>;
}

/** Returns the ascending offsets of each search key in `text`, whose digits must already be ASCII. */
export type KeyScanner = (text: string) => Map<number, number[]>;

type KeyListener = (key: number, offset: number) => void;

/** The character classes. 0 marks a character that is not classified yet. */
const [SEPARATOR, LETTER, DIGIT, UNSPACED, IGNORED] = [1, 2, 3, 4, 5];
const UNSPACED_CHAR = new RegExp(UNSPACED_SCRIPT, 'v');
const ZERO = 48;
const DECIMAL_POINT = 46;
const WORD_SEED = 0x050c5d1f;
const NUMBER_SEED = 0x2f0b4a87;
const MAX_DIGIT_GROUPS = 7;
const FILTER_MASK = 0x3fff;
const ACCEPT_ALL_KEYS = new Uint8Array(FILTER_MASK + 1).fill(1);

const digitSeparators = new Uint8Array(0x10000);
for (const char of ".,'’^ \u00a0\u202f\u2009") digitSeparators[char.charCodeAt(0)] = 1;

/** Filled on first use of each UTF-16 code unit. */
const charClasses = new Uint8Array(0x10000);
const foldedChars = new Map<number, string>();

/** Returns the keys that every occurrence of `text` has: its token pairs, or its only token. */
export function getWordKeys(text: string): number[] {
  const tokenKeys: number[] = [];
  const pairKeys: number[] = [];
  scanWords(
    text,
    ACCEPT_ALL_KEYS,
    (key) => tokenKeys.push(key),
    (key) => pairKeys.push(key),
  );
  return pairKeys.length > 0 ? pairKeys : tokenKeys;
}

/** Returns the key that `value` has with any sign, separators and scale: 1.5 has the key of "1,500" and of "15%". */
export function getNumberKey(value: number): number {
  let numberKey = 0;
  scanNumbers(value.toExponential().replace(/e.*/, ''), ACCEPT_ALL_KEYS, (key) => (numberKey = key));
  return numberKey;
}

export function createKeyScanner({ wordKeys, numberKeys }: SearchKeys): KeyScanner {
  const [wordFilter, numberFilter] = [createKeyFilter(wordKeys), createKeyFilter(numberKeys)];
  return (text) => {
    const offsets = new Map<number, number[]>();
    const createListener =
      (keys: Set<number>): KeyListener =>
      (key, offset) => {
        if (keys.has(key)) addToMultimap(offsets, key, offset);
      };
    const wordListener = createListener(wordKeys);
    if (wordKeys.size > 0) scanWords(text, wordFilter, wordListener, wordListener);
    if (numberKeys.size > 0) scanNumbers(text, numberFilter, createListener(numberKeys));
    return offsets;
  };
}

/** Returns a Bloom filter with one hash function, which rejects most keys faster than `keys.has`. */
function createKeyFilter(keys: Set<number>): Uint8Array {
  const filter = new Uint8Array(FILTER_MASK + 1);
  for (const key of keys) filter[key & FILTER_MASK] = 1;
  return filter;
}

/** One step of FNV-1a, truncated to 30 bits so that keys are small integers in V8. */
function updateHash(hash: number, code: number): number {
  return Math.imul(hash ^ code, 0x01000193) & 0x3fffffff;
}

function classifyChar(code: number): number {
  const char = String.fromCharCode(code);
  let charClass = SEPARATOR;
  if (/\d/.test(char)) charClass = DIGIT;
  else if (/[\p{M}\u00ad]/u.test(char)) charClass = IGNORED;
  else if (UNSPACED_CHAR.test(char)) charClass = UNSPACED;
  else if (/\p{L}/u.test(char)) charClass = LETTER;
  if (charClass !== SEPARATOR) foldedChars.set(code, foldText(char).replace(/\p{M}/gu, '').replace('ς', 'σ'));
  return (charClasses[code] = charClass);
}

/**
 * A token is a run of letters, a run of digits without its leading zeros, or one character of an unspaced script.
 * The listeners receive only the keys that `filter` accepts.
 */
function scanWords(text: string, filter: Uint8Array, onToken: KeyListener, onPair: KeyListener): void {
  const { length } = text;
  let tokenClass = SEPARATOR;
  let hash = WORD_SEED;
  let start = 0;
  let previousHash = -1;
  for (let offset = 0; offset <= length; offset++) {
    const code = offset < length ? text.charCodeAt(offset) : 0;
    const charClass = charClasses[code] || classifyChar(code);
    if (charClass !== tokenClass || charClass === UNSPACED) {
      if (charClass === IGNORED) continue;
      if (tokenClass !== SEPARATOR) {
        const pairKey = updateHash(updateHash(previousHash, 1) ^ (previousHash >> 15), hash);
        if (filter[hash & FILTER_MASK] === 1) onToken(hash, start);
        if (filter[pairKey & FILTER_MASK] === 1 && previousHash >= 0) onPair(pairKey, start);
        previousHash = hash;
      }
      tokenClass = charClass;
      hash = WORD_SEED;
      start = offset;
    }
    if (charClass === SEPARATOR || (code === ZERO && hash === WORD_SEED)) continue;
    hash = code < 128 ? updateHash(hash, code | 0x20) : hashFoldedChar(hash, code);
  }
}

function hashFoldedChar(hash: number, code: number): number {
  const foldedText = foldedChars.get(code) ?? '';
  let result = hash;
  for (let index = 0; index < foldedText.length; index++) result = updateHash(result, foldedText.charCodeAt(index));
  return result;
}

function isDigitAt(text: string, offset: number): boolean {
  return offset < text.length && (text.charCodeAt(offset) ^ ZERO) < 10;
}

/** Emits a key for each sequence of digit groups, because "38 100 200" is one number or several. */
function scanNumbers(text: string, filter: Uint8Array, onNumber: KeyListener): void {
  const { length } = text;
  for (let start = 0; start < length; start++) {
    if ((text.charCodeAt(start) ^ ZERO) > 9) continue;
    let hash = NUMBER_SEED;
    /** Omits the trailing zeros that `hash` includes. */
    let significantHash = NUMBER_SEED;
    /** The digits after a decimal point never start a number, so the scan resumes after them. */
    let resumeOffset = -1;
    for (let groupCount = 1, offset = start; groupCount <= MAX_DIGIT_GROUPS; groupCount++, offset++) {
      let code = 0;
      for (; offset < length && ((code = text.charCodeAt(offset)) ^ ZERO) < 10; offset++) {
        if (code !== ZERO) significantHash = hash = updateHash(hash, code);
        else if (hash !== NUMBER_SEED) hash = updateHash(hash, code);
      }
      const hasNextGroup = digitSeparators[code] === 1 && isDigitAt(text, offset + 1);
      if (hasNextGroup && code === DECIMAL_POINT && groupCount < MAX_DIGIT_GROUPS) continue;
      if (filter[significantHash & FILTER_MASK] === 1) onNumber(significantHash, start);
      if (resumeOffset < 0) resumeOffset = offset;
      if (!hasNextGroup) break;
    }
    start = resumeOffset;
  }
}
