import { IMAGE_FIELD_WORDS, URL_FIELD_WORDS } from './property-names.ts';
import { listTerms, type Terms } from './terms.ts';

const OTHER_URL_FIELD_WORDS: Terms = {
  en: ['uri', 'permalink', 'website', 'homepage', 'img', 'thumbnail', 'logo', 'src'],
};
const URL_VALUED_WORDS = new Set(listTerms(URL_FIELD_WORDS, IMAGE_FIELD_WORDS, OTHER_URL_FIELD_WORDS));

/** Returns true if a property whose name ends in `lastWord` conventionally has a URL as its value. */
export function isUrlFieldWord(lastWord: string): boolean {
  return URL_VALUED_WORDS.has(lastWord);
}
