import { toSingleLine } from '@trawl/contract/text';
import { PHONE_FIELD_PATTERNS, PHONE_NUMBER_CANDIDATE } from '@trawl/lexicon/phone-numbers';
import { TASK_STOP_WORDS } from '@trawl/lexicon/task-stop-words';
import { buildAlternation, listTerms } from '@trawl/lexicon/terms';
import { listPropertyNames } from '@trawl/schema/subschemas';
import type { Task } from './task.ts';

const MAX_HINTS = 4;
/** A keyword that matches more lines than this is too common to be a useful hint. */
const MAX_LINES_PER_WORD = 3;
/** Each pattern scans the entire text on the event loop, so the pattern count is limited for long pages. */
const MAX_CHARS_SCANNED = 50_000_000;
const CONTEXT_CHARS = 80;

/** Phone numbers and email addresses are rarely labelled with the task's keywords, so they are matched by format. */
const VALUE_PATTERNS: [keywordPattern: RegExp, valuePattern: RegExp][] = [
  [new RegExp(String.raw`${buildAlternation(PHONE_FIELD_PATTERNS)}|\bcontact`), PHONE_NUMBER_CANDIDATE],
  [/e-?mail|\bcontact/, /\w@[\w-]{1,63}\.\w/g],
];

const STOP_WORDS = new Set(listTerms(TASK_STOP_WORDS));

/** Page text that is not in the context window. */
export interface OmittedText {
  /** The id by which the model can read it, such as `F2`. */
  name: string;
  text: string;
}

/** Returns up to `MAX_HINTS` excerpts of `omittedTexts` that contain task keywords missing from `visibleText`. */
export function findHints(task: Task, visibleText: string, omittedTexts: OmittedText[]): string[] {
  if (omittedTexts.length === 0) return [];
  const taskText = [...listPropertyNames(task.schema).map(separateWords), task.description].join(' ').toLowerCase();
  const lowercaseVisibleText = visibleText.toLowerCase();
  const keywords = [...new Set(taskText.match(/\p{L}{4,}|\p{N}{3,}/gu))].filter(
    (word) => !STOP_WORDS.has(word) && !lowercaseVisibleText.includes(word),
  );
  const charCount = omittedTexts.reduce((sum, { text }) => sum + text.length, 0);
  const patterns = [
    ...VALUE_PATTERNS.filter(([keywordPattern]) => keywordPattern.test(taskText)).map(
      ([, valuePattern]) => valuePattern,
    ),
    ...keywords.map((word) => new RegExp(`${word}(?<![a-z\\d]${word})s?(?![a-z\\d])`, 'gi')),
  ];

  // Keyed by location, so that adjacent keywords produce one excerpt.
  const hints = new Map<string, { excerpt: string; score: number }>();
  for (const pattern of patterns.slice(0, MAX_CHARS_SCANNED / charCount)) {
    const matches = findExcerpts(pattern, omittedTexts, visibleText)
      .take(MAX_LINES_PER_WORD + 1)
      .toArray();
    if (matches.length > MAX_LINES_PER_WORD) continue;
    for (const { locationKey, excerpt } of matches) {
      const hint = hints.get(locationKey) ?? { excerpt, score: 0 };
      hints.set(locationKey, { ...hint, score: hint.score + 1 / matches.length });
    }
  }
  return [...hints.values()]
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_HINTS)
    .map(({ excerpt }) => excerpt);
}

function* findExcerpts(
  pattern: RegExp,
  omittedTexts: OmittedText[],
  visibleText: string,
): Generator<{ locationKey: string; excerpt: string }> {
  for (const { name, text } of omittedTexts) {
    for (const { index } of text.matchAll(pattern).take(2 * MAX_LINES_PER_WORD)) {
      const lineStart = text.lastIndexOf('\n', index) + 1;
      const start = Math.max(lineStart, index - CONTEXT_CHARS);
      const [line = '', nextLine = ''] = text.slice(start, start + 3 * CONTEXT_CHARS).split('\n');
      if (visibleText.includes(line) || /^\[R\d/.test(line)) continue;
      // A short line without a digit or marker is probably a label whose value is on the next line.
      const excerpt = /[\d\]]/.test(line) || line.length > CONTEXT_CHARS / 2 ? line : `${line} / ${nextLine}`;
      const locationKey = `${name} ${lineStart} ${Math.floor((start - lineStart) / CONTEXT_CHARS)}`;
      yield {
        locationKey,
        excerpt: `${name}: ${start > lineStart ? '…' : ''}${toSingleLine(excerpt, 2.5 * CONTEXT_CHARS)}`,
      };
    }
  }
}

/** Inserts spaces between the words of a snake_case or camelCase `name`. */
function separateWords(name: string): string {
  return name.replaceAll(/_|(?<=\p{Ll})(?=\p{Lu})/gu, ' ');
}
