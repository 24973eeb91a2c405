import type { Terms } from './terms.ts';

/** Prefixes of a placeholder that is shown while content loads. */
export const LOADING_WORDS: Terms = {
  en: ['loading', 'redirecting', 'please wait', 'one moment', 'just a moment', 'retrieving', 'fetching', 'searching'],
  fr: ['chargement'],
  es: ['cargando'],
  pt: ['carregando'],
  it: ['caricamento'],
  de: ['laden', 'lädt', 'wird geladen'],
  sv: ['laddar'],
  pl: ['ładowanie'],
  tr: ['yükleniyor'],
  ru: ['загрузка'],
  ja: ['読み込み中'],
  zh: ['加载中', '載入中'],
  ko: ['로딩'],
};
