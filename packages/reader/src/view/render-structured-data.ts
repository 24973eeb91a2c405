import type { Json } from '@trawl/contract/json';
import type { FlattenedEntity } from '../model/flatten-entities.ts';
import type { RecordSet } from '../page-view.ts';
import { estimateTokens } from '../tokens.ts';
import type { JsonRenderer } from './json-renderer.ts';
import { escapeText } from './notation.ts';
import { renderRecordSet, renderSetReference } from './record-set-view.ts';

const MAX_INLINE_TOKENS = 400;
/** Shorter values are rendered with their property name even if the page text contains them. */
const MIN_DUPLICATE_CHARS = 30;

interface DataLine {
  text: string;
  /** `always` is for records that appear nowhere else on the page. */
  priority: 'always' | 'within_budget' | 'never';
}

/**
 * Renders structured data compactly, omitting long values that `pageText` contains.
 * Lines that exceed `MAX_INLINE_TOKENS` are returned separately, for a fold.
 */
export function renderStructuredData(
  entities: FlattenedEntity[],
  pageText: string,
  json: JsonRenderer,
): { inline: string; overflow: string } {
  const isOnPage = createPageTextMatcher(pageText);
  const renderedValues = new Set<Json>();

  function isRepeated(value: Json): boolean {
    if (Array.isArray(value)) return value.every((item) => typeof item === 'string' && isOnPage(item));
    if (typeof value !== 'string' || value.length < MIN_DUPLICATE_CHARS) return false;
    return renderedValues.has(value) || (renderedValues.add(value) && isOnPage(value));
  }

  function renderEntity({ type, isMinor, entries }: FlattenedEntity): DataLine[] {
    const values: string[] = [];
    const setsByEntry = new Map(entries.map((entry) => [entry, 'set' in entry && json.renderSet(entry)]));
    const sets: DataLine[] = [];
    let previousParentPath = '';
    for (const [entry, set] of setsByEntry) {
      const path = entry.path.slice(type.length + 1);
      if (set) sets.push(renderRecordSetLine(set, isOnPage));
      else if ('value' in entry && !path.endsWith('@type') && !isRepeated(entry.value)) {
        // Consecutive values with the same parent path omit it after the first.
        const parentPath = path.slice(0, path.lastIndexOf('.') + 1);
        values.push(
          `${escapeText(parentPath && parentPath === previousParentPath ? path.slice(parentPath.length - 1) : path)}=${json.renderValue(entry.value)}`,
        );
        previousParentPath = parentPath;
      }
    }
    const text = `${escapeText(type)}: ${values.join('; ')}`;
    const lines: DataLine[] = values.length > 0 ? [{ text, priority: 'within_budget' }, ...sets] : sets;
    const isFolded = (line: DataLine): boolean => isMinor && !/telephone|email|address/.test(line.text);
    return lines.map((line) => (isFolded(line) ? { ...line, priority: 'never' } : line));
  }

  const lines = entities.flatMap(renderEntity);
  let remainingTokens = MAX_INLINE_TOKENS;
  const { inline = [], overflow = [] } = Object.groupBy(lines, (line) => {
    const cost = line.priority === 'always' ? 0 : estimateTokens(line.text);
    if (line.priority === 'never' || cost > remainingTokens) return 'overflow';
    remainingTokens -= cost;
    return 'inline';
  });
  const joinLines = (selectedLines: DataLine[]): string => selectedLines.map(({ text }) => text).join('\n');
  return { inline: joinLines(inline), overflow: joinLines(overflow) };
}

/** Renders only the id and field names if the page text already contains the records. */
function renderRecordSetLine(set: RecordSet, isOnPage: (text: string) => boolean): DataLine {
  const texts = set.records.slice(0, 5).map(({ cells }) => {
    const cellTexts = cells.flatMap((cell) =>
      cell && /^[^/{[]/.test(cell.text) && !/^(https?:|\d{4}-\d\d-)/.test(cell.text) ? [cell.text] : [],
    );
    return cellTexts.reduce((a, b) => (b.length > a.length ? b : a), '');
  });
  const label = `${escapeText(set.label)}: `;
  if (texts.filter(isOnPage).length < texts.length / 2)
    return { text: label + renderRecordSet(set, { examples: false }), priority: 'always' };
  set.sampled = true;
  return {
    text: renderSetReference(set),
    priority: 'within_budget',
  };
}

/** Returns a predicate that matches a text's prefix and suffix in `pageText`, ignoring markup and punctuation. */
function createPageTextMatcher(pageText: string): (text: string) => boolean {
  const stripMarkupAndPunctuation = (text: string): string =>
    text.replace(/<[^<>]*>|&#?\w+;|\[[A-Z]\d+\]|[\s!-/:-@\\-`{-~·’“”–—…]+|\[/g, '');
  let normalizedPage: string | undefined;
  // Each check scans the page text, so the count is bounded.
  let remainingChecks = 500;
  return (text) => {
    if (remainingChecks-- <= 0) return false;
    const normalizedText = stripMarkupAndPunctuation(text);
    normalizedPage ??= stripMarkupAndPunctuation(pageText.slice(0, 300_000));
    return (
      normalizedText !== '' &&
      normalizedPage.includes(normalizedText.slice(0, 40)) &&
      normalizedPage.includes(normalizedText.slice(-20))
    );
  };
}
