/** Letters whose diacritic has no Unicode decomposition. */
const BASE_LETTERS: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ħ: 'h' };
/** Cyrillic is excluded, because "й" and "и" are different letters. */
const ACCENTS = /(?<=[\p{Script=Latin}\p{Script=Greek}])[\u0300-\u036f]+|\u00ad/gu;

/** Removes the differences of case, character width and accents from `word`. */
export function foldText(word: string): string {
  if (/^[ -~]*$/.test(word)) return word.toLowerCase();
  // Converted to upper case first, because `text-transform: uppercase` renders "ß" as "SS".
  const lowerCase = word.normalize('NFKD').replace(ACCENTS, '').toUpperCase().toLowerCase();
  return lowerCase.replace(/[øłđħ]/g, (letter) => BASE_LETTERS[letter] ?? letter);
}
