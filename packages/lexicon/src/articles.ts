import type { Terms } from './terms.ts';

/** Words of a property name that denote an article's complete text. */
export const ARTICLE_FIELD_WORDS: Terms = {
  en: ['article', 'body', 'content', 'text', 'fulltext', 'markdown', 'transcript', 'paragraph', 'section'],
};

/** Words of a property name that denote a part or a condensed form of a text. */
export const EXCERPT_FIELD_WORDS: Terms = {
  en: [
    'summary',
    'abstract',
    'excerpt',
    'snippet',
    'preview',
    'teaser',
    'intro',
    'introduction',
    'lead',
    'lede',
    'quote',
    'highlight',
    'first',
    'last',
    'opening',
    'answer',
  ],
};

/** Phrases of a task that ask for part of a text. */
export const EXCERPT_TASK_PATTERNS: Terms = {
  en: [
    String.raw`(?:first|last|opening|final) (?:\S+ )?(?:paragraphs?|sentences?|words|characters|sections?)`,
    '(?:paragraphs?|passages?|sentences?|parts?) (?:that|which|where|about|mentioning)',
    '(?:without|except|excluding|omit|skip) (?:\\S+ ){0,4}sections?',
  ],
};

/** Headings of the sections that follow an article and are not part of its text. */
export const APPENDIX_HEADING_PATTERNS: Terms = {
  en: [
    String.raw`(?:\d+ )?comments?`,
    'references',
    'see also',
    'external links',
    'further reading',
    'about the author',
    'leave a',
    'more from',
  ],
  de: ['kommentare', 'einzelnachweise', 'siehe auch'],
  fr: ['commentaires', 'voir aussi'],
  es: ['comentarios', 'referencias'],
};
