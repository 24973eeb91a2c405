import type { Terms } from './terms.ts';

/** Words of a task that select a value by comparing it with others. */
export const SUPERLATIVE_PATTERNS: Terms = {
  en: [
    '(?:cheap|low|high|large|small|bigg|long|short|fast|slow|near|close|new|old|late|earli|soon|great|few|heavi|light)est',
    'best|worst|most|least',
  ],
  de: [String.raw`(?:günstig|billig|teuer|höch|niedrig|neue|älte|be|mei|klein)ste\p{L}?`, String.raw`größte\p{L}?`],
  fr: ['l(?:e|a|es) (?:plus|moins)', 'meilleure?s?', 'derni(?:er|ère)s?'],
  es: ['más', 'menos', 'mejor(?:es)?', 'últim[oa]s?'],
  pt: ['mais', 'melhor(?:es)?'],
  it: ['più', 'miglior[ei]', 'ultim[oaie]'],
};

/** Words of a task whose meaning depends on the current date or time. */
export const RELATIVE_TIME_PATTERNS: Terms = {
  en: [
    'today|tonight|tomorrow|yesterday|upcoming|ago|overdue|expired',
    '(?<!(?:buy|shop|order|book|apply)[ _])now',
    'next(?![^\\p{L}\\d]{1,3}(?:pages?|links?|buttons?|to)(?!\\p{L}))',
    '(?:this|last|past) (?:\\d+ )?(?:hour|day|week|weekend|month|year)s?',
    'current[ _](?:date|time|day|week|month|year)',
    '(?:hour|day|week|month|year)s[ _](?:(?:are|is|have) )?(?:left|remain(?:ing)?|until|till|since|elapsed|passed)',
    'still[ _](?:open|valid|running)',
  ],
  de: ['heute|morgen|gestern|jetzt', String.raw`(?:nächste|kommende)\p{L}?`],
  fr: ["aujourd['’]hui|demain|hier|maintenant", 'prochaine?s?'],
  es: ['hoy|mañana|ayer|ahora', 'próxim[oa]s?'],
  pt: ['hoje|amanhã|ontem|agora'],
  it: ['oggi|domani|ieri', 'prossim[oaie]'],
};

/** Words of a task that restrict a list to some of its rows. */
export const FILTER_PATTERNS: Terms = {
  en: [
    'only|except|excluding|without|under|over|below|above|than|between|before|after|since|whose|in stock',
    'sorted|ordered|ranked',
    '(?:that|which) (?:are|have|cost)',
  ],
  de: ['nur|außer|ohne|unter|über'],
  fr: ['seulement|uniquement|sauf|sans'],
  es: ['s[oó]lo|excepto|sin'],
};
