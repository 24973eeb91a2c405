import { buildAlternation, type Terms } from './terms.ts';

/** The noun "page". */
export const PAGE_PATTERNS: Terms = {
  en: ['page'],
  de: ['seite'],
  es: ['p[aá]gina'],
  pl: ['strona'],
  cs: ['stran(?:k)?a', 'stránka'],
  sv: ['sida'],
  da: ['side'],
  fi: ['sivu'],
  hu: ['oldal'],
  tr: ['sayfa'],
  id: ['halaman'],
  vi: ['trang'],
  ru: ['страница'],
  uk: ['сторінка'],
};

/** Ordinal prefix and page counter around a page number, as in "第2页". */
export const PAGE_NUMBER_PREFIX_WORDS: Terms = { zh: ['第'] };
export const PAGE_NUMBER_SUFFIX_WORDS: Terms = { zh: ['页', '頁'] };

/** Nouns that follow "next" or "more" in a label, as in "older posts". */
export const LIST_ITEM_PATTERNS: Terms = {
  en: ['results?', 'posts', 'entries', 'items', 'products', 'articles', 'stories', 'jobs', 'rows'],
  de: ['beiträge', 'einträge'],
};

/** Labels of a control that loads the next page, without digits and punctuation. */
export const NEXT_PAGE_PATTERNS: Terms = {
  en: ['next', 'older'],
  de: ['weiter', 'nächste[rs]?', 'vor(?:wärts)?', 'ältere'],
  fr: ['suivante?s?'],
  es: ['siguientes?', 'próxim[ao]'],
  pt: ['seguinte'],
  it: ['successiv[ao]', 'avanti'],
  nl: ['volgende'],
  sv: ['nästa'],
  no: ['neste'],
  da: ['næste'],
  fi: ['seuraava'],
  pl: ['następn[ae]', 'dalej'],
  cs: ['další'],
  sk: ['ďalšia', 'ďalej'],
  hu: ['következő'],
  ro: ['următoare?a', 'înainte'],
  tr: ['sonraki', 'ileri'],
  et: ['järgmine'],
  el: ['επόμενη'],
  ru: ['далее', 'дальше', 'впер[её]д', 'следующая'],
  uk: ['наступна', 'далі'],
  bg: ['следваща'],
  id: ['berikutnya', 'selanjutnya'],
  vi: ['tiếp(?: theo)?', 'sau'],
  ar: ['التالي', 'التالية'],
  he: ['הבא'],
  fa: ['بعدی'],
  hi: ['अगला'],
  th: ['ถัดไป'],
  zh: ['下一?[页頁]'],
  ja: ['次(?:へ|のページへ?|の ?件)?'],
  ko: ['다음(?: 페이지)?'],
};

/** Words in the label of a control that loads an earlier page. */
export const PREVIOUS_PAGE_PATTERNS: Terms = {
  en: ['prev(?:ious)?', 'newer', 'back', 'first'],
  de: ['zurück', 'vorherige[rs]?', 'neuere'],
  fr: ['précédente?s?'],
  es: ['anterior(?:es)?'],
  it: ['precedente', 'indietro'],
  nl: ['vorige'],
  sv: ['föregående'],
  pl: ['poprzedni[ae]', 'wstecz'],
  tr: ['önceki', 'geri'],
  ru: ['назад', 'предыдущая'],
  zh: ['上一?[页頁]'],
  ja: ['前(?:へ|のページへ?)?'],
  ko: ['이전'],
};

/** Words in the label of a control that often follows a list and loads no rows. */
export const NON_PAGINATION_ACTION_PATTERNS: Terms = {
  en: [
    'top',
    'print',
    'export',
    'download',
    'share',
    'subscribe',
    'compare',
    'save',
    'submit',
    'search',
    'filters?',
    'reset',
    'clear',
    'close',
    'accept',
    'add',
    'checkout',
    'feedback',
    'contact',
    'less',
    'no more',
    'sign (?:in|up)',
    'log ?in',
  ],
  de: ['oben', 'drucken', 'teilen', 'suchen', 'schließen'],
  fr: ['haut', 'imprimer', 'partager', 'fermer'],
  es: ['arriba', 'imprimir', 'compartir', 'cerrar'],
};

/** Labels that mark a row as an advertisement. */
export const SPONSORED_LABEL_PATTERNS: Terms = {
  en: ['sponsored(?: \\p{L}+)?', 'promoted', 'ad', 'advert(?:isement)?'],
  de: ['anzeige', 'gesponsert', 'werbung'],
  fr: ['sponsorisée?', 'publicité'],
  es: ['patrocinad[oa]', 'publicidad'],
  it: ['sponsorizzato'],
  ru: ['реклама'],
  zh: ['广告', '廣告'],
  ja: ['広告', 'スポンサー', 'pr'],
  ko: ['광고'],
};

/** Arrow characters and icon names of a control that loads the next page. */
export const NEXT_ICON_PATTERNS: Terms = {
  any: ['[>›→⟩❯▶▸►➔➜]'],
  en: ['(?:(?:chevron|arrow|angle|caret)[ _-]?)?(?:right|forward)', 'navigate_next'],
};

/** Labels of a control that appends a batch of rows. */
export const LOAD_MORE_PATTERNS: Terms = {
  en: [
    '(?:load|show|see|view|get|display) (?:more|older|next|additional)(?: \\p{L}+){0,2}',
    `more(?: ${buildAlternation(PAGE_PATTERNS, LIST_ITEM_PATTERNS)})?`,
  ],
  de: ['(?:mehr|weitere)(?: \\p{L}+)? (?:laden|anzeigen)'],
  fr: ['(?:voir|afficher|charger) plus(?: de \\p{L}+)?', 'plus de résultats'],
  es: ['(?:cargar|ver|mostrar) más(?: \\p{L}+)?'],
  pt: ['(?:carregar|ver|mostrar) mais'],
  it: ['(?:carica|mostra|vedi) (?:altr[oie]|di più)'],
  nl: ['meer (?:laden|tonen)', '(?:laad|toon) meer'],
  sv: ['(?:visa|ladda) (?:fler|mer)'],
  da: ['vis (?:flere|mere?)'],
  fi: ['(?:näytä|lataa) lisää'],
  pl: ['(?:pokaż|załaduj|wczytaj) więcej'],
  cs: ['(?:načíst|zobrazit) (?:další|více)'],
  tr: ['daha fazla(?: \\p{L}+)?'],
  ru: ['(?:показать|загрузить) (?:ещ[её]|больше)'],
  vi: ['xem thêm'],
  id: ['muat lebih banyak'],
  ar: ['(?:عرض|تحميل) المزيد'],
  zh: ['(?:加载|載入|查看|显示)更多'],
  ja: ['もっと見る', 'さらに(?:表示|読み込む)'],
  ko: ['더 ?보기'],
};

/** Labels of a control that reveals all remaining rows. */
export const SHOW_ALL_PATTERNS: Terms = {
  en: [
    '(?:load|show|see|view) (?:all|(?:the )?(?:full|whole|entire|complete) (?:list|table|rankings?))(?: \\p{L}+){0,2}',
    'expand (?:table|list)',
  ],
  de: ['alle(?: \\p{L}+)? anzeigen'],
  fr: ['tout (?:voir|afficher)'],
  es: ['(?:ver|mostrar) tod[oa]s?'],
  ja: ['すべて(?:を)?表示'],
};

/** Prompts that replace the further rows of a feed for a visitor who is not signed in. */
export const SIGN_IN_FOR_MORE_PATTERNS: Terms = {
  en: ['(?:log ?in|sign (?:in|up)|register|subscribe) to (?:(?:see|view|read|load) (?:more|all)|continue|keep)'],
  de: ['(?:anmelden|einloggen|melden? (?:dich|sie sich) an),? um (?:mehr|weiter)'],
  fr: ['(?:connectez|inscrivez)-vous pour (?:(?:en )?voir plus|continuer)'],
  es: ['(?:inicia sesión|regístrate) para (?:ver más|continuar|seguir)'],
};
