import type { Json } from '@trawl/contract/json';
import { MISSING_VALUE_PATTERNS } from '@trawl/lexicon/missing-values';
import { buildAlternation } from '@trawl/lexicon/terms';
import { isUrlFieldWord } from '@trawl/lexicon/url-fields';
import type { Cell } from '@trawl/reader/page-view';
import { splitName } from '../structured-data/property-names.ts';
import { parseBoolean } from '../values/booleans.ts';
import { ABSENT, type Conversion, createValueConversion } from '../values/conversion.ts';
import { parseDates } from '../values/dates.ts';
import { parseDuration } from '../values/durations.ts';
import { getDecimalMark, normalizeText } from '../values/locale.ts';
import { AMBIGUOUS_DECIMAL_MARK, parseNumbers } from '../values/numbers.ts';
import type { Column } from './compile-mapping.ts';
import { createMapLookup } from './map-lookup.ts';

/** A cell and the URL of its page. */
export interface CellSource {
  cell: Cell | null;
  url: string;
}

/** The input for one converted value. A cell has several parts if the column is a list. */
interface CellPart {
  text: string;
  value?: Json;
}

const PLACEHOLDER = new RegExp(`^${buildAlternation(MISSING_VALUE_PATTERNS)}$`, 'iu');
const MACHINE_NUMBER = /^-?\d{1,15}(?:\.\d+)?$/;
const AMBIGUOUS_THOUSANDS = /^-?[1-9]\d{0,2}\.\d{3}$/;
const RELATIVE_URL = /^(?:[./?]|[\w-]+\/|[\w-]+\.(?:html?|php|aspx?|pdf|jpe?g|png|webp)\b)/;

/** Returns true if `text` only marks a missing value, such as "n/a" or a dash. */
export function isPlaceholder(text: string): boolean {
  return PLACEHOLDER.test(text);
}

export function isUrlColumn({ name, rule, schemaNode }: Pick<Column, 'name' | 'rule' | 'schemaNode'>): boolean {
  if (rule.take) return rule.take === 'url';
  if (/^(?:uri|iri|url)/.test(schemaNode.format ?? '')) return true;
  return (schemaNode.type === 'string' || schemaNode.type === 'any') && isUrlFieldWord(splitName(name).at(-1) ?? '');
}

/** Converts all cells of a column in one call, because number and date formats are inferred across cells. */
export function convertColumn(sources: CellSource[], column: Column, locale: Intl.Locale | null): Conversion[] {
  const splitCell = createCellSplitter(column);
  const partsByRow = sources.map(({ cell, url }) => (cell ? splitCell(cell, url) : []));
  const conversions = convertParts(partsByRow.flat(), column, locale);
  let offset = 0;
  return partsByRow.map((parts) => {
    const rowConversions = conversions.slice(offset, (offset += parts.length));
    if (!column.isList) return rowConversions[0] ?? ABSENT;
    const values = rowConversions.flatMap((conversion) => (conversion.kind === 'value' ? [conversion.value] : []));
    return (
      rowConversions.find((conversion) => conversion.kind === 'ambiguous') ??
      (values.length > 0 ? createValueConversion(values) : ABSENT)
    );
  });
}

function createCellSplitter(column: Column): (cell: Cell, baseUrl: string) => CellPart[] {
  const { rule, isList, extractMatch, schemaNode } = column;
  const isUrl = isUrlColumn(column);
  const scheme =
    schemaNode.format === 'email' || /mail/i.test(column.name)
      ? 'mailto:'
      : /phone|^tel/i.test(column.name)
        ? 'tel:'
        : null;
  const isVerbatim = !isUrl && !extractMatch && rule.split === undefined;

  function getRawParts(cell: Cell): CellPart[] {
    if (isList && Array.isArray(cell.value)) {
      return cell.value.map((value) => ({ text: typeof value === 'string' ? value : JSON.stringify(value), value }));
    }
    if (isUrl && cell.url) return [{ text: cell.url }];
    // With a label such as "Email us", the value is only in the link's URL.
    if (scheme && !rule.take && cell.url?.startsWith(scheme) && !/[@\d]/.test(cell.text)) {
      return [{ text: cell.url.slice(scheme.length).replace(/\?.*/, '') }];
    }
    if (isList && isVerbatim) return cell.text.split(/[;,]?\n/).map((text) => ({ text }));
    return [cell.text === '' && cell.url && !rule.take ? { text: cell.url } : cell];
  }

  return (cell, baseUrl) => {
    const rawParts = getRawParts(cell);
    if (isVerbatim) return rawParts.filter(({ text, value }) => text !== '' || (value ?? '') !== '');
    let texts = rawParts.map(({ text }) => text);
    if (isUrl) texts = texts.map((text) => resolveUrl(text, baseUrl));
    if (extractMatch && !isList) texts = texts.map((text) => extractMatch(text) ?? '');
    const { split } = rule;
    if (split !== undefined) {
      texts = texts.flatMap((text) => text.split(split)).filter((text) => split.trim() !== '' || text !== '');
      if (!isList) texts = [texts.at(rule.part ?? 0) ?? ''];
    }
    if (extractMatch && isList) texts = texts.map((text) => extractMatch(text) ?? '');
    return texts.map((text) => ({ text: text.trim() })).filter(({ text }) => text !== '');
  };
}

/** Resolves `text` against `baseUrl`. Returns an empty string if `text` is not a URL. */
function resolveUrl(text: string, baseUrl: string): string {
  if (RELATIVE_URL.test(text) && !isPlaceholder(text))
    return /\s/.test(text) ? '' : (URL.parse(text, baseUrl)?.href ?? '');
  return /^[a-z]+:\S/i.test(text) || (/\w\.\w/.test(text) && !/\s/.test(text)) ? text : '';
}

function convertParts(parts: CellPart[], column: Column, locale: Intl.Locale | null): Conversion[] {
  const applyMap = createMapLookup(column.rule.map);
  // Machine-readable values often use locale formatting, so "1.299" may contain a thousands separator.
  const mayUseDotGrouping =
    parts.some(({ value }) => typeof value === 'string' && /\d,\d\d?(?!\d)/.test(value)) ||
    (/price|cost/i.test(column.name) && getDecimalMark(locale) === ',');
  const directConversions = parts.map(
    (cellPart) => applyMap(cellPart.text) ?? convertMachineValue(cellPart, column, mayUseDotGrouping),
  );
  const parsedConversions = parseTexts(
    parts.filter((_, index) => !directConversions[index]),
    column,
    locale,
  );
  let parsedIndex = 0;
  return directConversions.map((conversion) => conversion ?? parsedConversions[parsedIndex++] ?? ABSENT);
}

/** Converts a duration or a machine-readable value of the column's type. Returns undefined if text parsing is needed. */
function convertMachineValue(
  { text, value }: CellPart,
  { name, schemaNode, rule }: Column,
  mayUseDotGrouping: boolean,
): Conversion | undefined {
  const isNumeric = schemaNode.type === 'number' || schemaNode.type === 'integer';
  const duration = isNumeric ? parseDuration(text, () => splitName(name)) : undefined;
  if (duration || value === undefined) return duration;
  if (value === null) return ABSENT;
  if (isNumeric && !rule.decimal && typeof value === 'string' && MACHINE_NUMBER.test(value)) {
    const isAmbiguous = mayUseDotGrouping && AMBIGUOUS_THOUSANDS.test(value);
    return isAmbiguous ? AMBIGUOUS_DECIMAL_MARK : createValueConversion(Number(value));
  }
  const matchesType =
    typeof value === 'string'
      ? false
      : schemaNode.type === 'any' || typeof value === (isNumeric ? 'number' : schemaNode.type);
  return matchesType ? createValueConversion(value) : undefined;
}

function parseTexts(parts: CellPart[], { schemaNode, rule }: Column, locale: Intl.Locale | null): Conversion[] {
  const part = rule.split === undefined ? rule.part : undefined;
  if (schemaNode.type === 'number' || schemaNode.type === 'integer' || (schemaNode.type === 'any' && rule.decimal)) {
    const integer = schemaNode.type === 'integer';
    return parseNumbers(
      parts.map(({ text }) => text),
      { locale, integer, decimal: rule.decimal, part },
    );
  }
  if (schemaNode.format === 'date' || schemaNode.format === 'date-time' || rule.date) {
    const texts = parts.map(({ text, value }) =>
      typeof value === 'string' && /^\d{4}-\d\d-\d\d/.test(value) ? value : text,
    );
    return parseDates(texts, {
      locale,
      time: schemaNode.format === 'date-time',
      order: rule.date,
      zone: rule.zone,
      part,
    });
  }
  if (schemaNode.type === 'boolean')
    return parts.map(({ text }) => (isPlaceholder(text) ? ABSENT : parseBoolean(text)));
  if (schemaNode.enumValues.length === 0) return parts.map(({ text }) => createValueConversion(text));
  const normalizeChoice = (text: string): string => normalizeText(text).replace(/[\s_-]/g, '');
  const choices = new Map(
    schemaNode.enumValues
      .filter((choice) => typeof choice === 'string')
      .map((choice) => [normalizeChoice(choice), choice]),
  );
  return parts.map(({ text }) =>
    createValueConversion(schemaNode.enumValues.includes(text) ? text : (choices.get(normalizeChoice(text)) ?? text)),
  );
}
