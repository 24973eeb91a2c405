import type { Terms } from './terms.ts';

/** Prefixes of headings that introduce recommended items instead of the page's own content. */
export const RECOMMENDATION_HEADING_PATTERNS: Terms = {
  en: [
    'recently viewed',
    'related',
    'similar',
    'recommended',
    'you (?:may|might) (?:also )?(?:like|be interested)',
    '(?:customers|people) (?:also|who)',
  ],
  de: ['zuletzt angesehen', 'ähnliche', 'das könnte'],
  fr: ['vous aimerez'],
  es: ['también te puede'],
};
