import { LABEL_SCALE_PATTERNS } from '@trawl/lexicon/number-words';
import { GENERIC_SUFFIX_WORDS, NAME_STOP_WORDS, PROPERTY_SYNONYM_WORDS } from '@trawl/lexicon/property-names';
import { buildAlternation, listTerms, type Terms } from '@trawl/lexicon/terms';
import pluralize from 'pluralize';

const STOP_WORDS = new Set(listTerms(NAME_STOP_WORDS));
const GENERIC_SUFFIXES = new Set(listTerms(GENERIC_SUFFIX_WORDS));
const SCALE_PARENTHETICAL = new RegExp(String.raw`[([][^()[\]]*${buildAlternation(LABEL_SCALE_PATTERNS)}`, 'iu');

/** Splits a camelCase, snake_case or spaced `name` into lower-case singular words. */
export function splitName(name: string): string[] {
  const spacedName = name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').replace(/(\p{L})(\d)/gu, '$1 $2');
  const words =
    spacedName
      .normalize('NFKD')
      .replace(/[\u0300-\u036f]/g, '')
      .toLowerCase()
      .match(/[\p{L}\p{M}\d]+/gu) ?? [];
  return words.map((word) => pluralize.singular(word));
}

/** Returns match keys. Sorted words match `date_of_birth` to "Birth date"; unsorted ones `sitename` to "site_name". */
export function getNameKeys(name: string): string[] {
  const words = splitName(name).filter((word) => !STOP_WORDS.has(word));
  return words.length === 0 ? [name] : [...new Set([words.join(''), words.toSorted().join('')])];
}

/** Returns the words of `concepts` in the normalized form that `splitName` produces. */
export function createWordSet(...concepts: Terms[]): Set<string> {
  return new Set(listTerms(...concepts).flatMap(splitName));
}

/** Computed on first use, to keep `pluralize` calls out of process startup. */
let synonymKeys: string[][][] | undefined;

/** Returns key groups in lookup order: `field`, its synonyms, then both without a generic suffix such as "url". */
export function getLookupKeys(field: string): string[][] {
  const words = splitName(field);
  const shortNames = words.length > 1 && GENERIC_SUFFIXES.has(words.at(-1) ?? '') ? [words.slice(0, -1).join(' ')] : [];
  return [field, ...shortNames].flatMap((name) => {
    const keys = getNameKeys(name);
    synonymKeys ??= PROPERTY_SYNONYM_WORDS.map((names) => listTerms(names).map(getNameKeys));
    return [keys, ...(synonymKeys.find((group) => group.flat().some((key) => keys.includes(key))) ?? [])];
  });
}

/** Returns keys with and without a parenthetical, as in "Weight (kg)". A scale such as "(millions)" is never dropped. */
export function getLabelKeys(label: string): string[] {
  const baseLabel = label.replace(/\s*[([][^()[\]]*[)\]]/g, '');
  return baseLabel === label || baseLabel === '' || SCALE_PARENTHETICAL.test(label)
    ? getNameKeys(label)
    : [...getNameKeys(label), ...getNameKeys(baseLabel)];
}
