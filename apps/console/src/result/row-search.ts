import type { Json } from '@trawl/contract/json';
import { formatValue, isContainer } from './layout.ts';

/**
 * Returns a predicate for the values that contain `query`, ignoring case and accents, or contain a number that `query`
 * spells, such as 1363.5 for "€1,363.50". Keys are not searched.
 */
export function createRowMatcher(query: string): (row: Json) => boolean {
  const text = normalizeText(query);
  const numbers = parseNumbers(text);
  function matchesValue(value: Json): boolean {
    if (typeof value === 'number' && numbers.includes(value)) return true;
    const isNested = isContainer(value) && !(Array.isArray(value) && !value.some(isContainer));
    if (!isNested && normalizeText(formatValue(value)).includes(text)) return true;
    return isContainer(value) && Object.values(value).some(matchesValue);
  }
  return matchesValue;
}

function normalizeText(text: string): string {
  return (/\P{ASCII}/u.test(text) ? text.normalize('NFKD').replaceAll(/[\u0300-\u036f]/g, '') : text).toLowerCase();
}

/** Returns the values of `text` with a decimal point and with a decimal comma, where it is valid as such. */
function parseNumbers(text: string): number[] {
  const numeral = text.replaceAll(/[\p{Sc}%\s'’]/gu, '').replace('−', '-');
  return [
    /^[+-]?(\d+|\d{1,3}(,\d{2,3})*,\d{3})(\.\d*)?$/.test(numeral) ? Number(numeral.replaceAll(',', '')) : [],
    /^[+-]?(\d+|\d{1,3}(\.\d{3})+)(,\d*)?$/.test(numeral) ? Number(numeral.replaceAll('.', '').replace(',', '.')) : [],
  ].flat();
}
