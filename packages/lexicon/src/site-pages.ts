import type { Terms } from './terms.ts';

/** Words in the title of a home, about or contact page. */
export const OWNER_PAGE_WORDS: Terms = {
  en: [
    'home',
    'homepage',
    'welcome',
    'to',
    'the',
    'about',
    'contact',
    'us',
    'me',
    'profile',
    'official',
    'site',
    'website',
    'imprint',
  ],
  de: ['impressum', 'kontakt', 'startseite', 'über', 'uns'],
};

/** Legal forms and honorifics that accompany the name of a company or a person. */
export const NAME_AFFIX_WORDS: Terms = { en: ['inc', 'ltd', 'llc', 'co', 'dr', 'prof'], de: ['gmbh'] };
