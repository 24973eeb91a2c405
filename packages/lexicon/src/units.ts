import type { Terms } from './terms.ts';

/** Units of measurement, as written in a table's row of units. Case-sensitive. */
export const UNIT_PATTERNS: Terms = {
  any: [
    String.raw`[\p{Sc}%‰°]`,
    '°[CF]',
    '[nµμumcdhkMGT]?(?:[gmlLstAVWJNKB]|Wh|Ah|Hz|Pa|bar|mol|cal)',
    'EUR|USD|GBP|CHF|JPY|CNY|CAD|AUD|INR|SEK|NOK|DKK|PLN',
    'h|min|ha|dB|pp[mb]|rpm|UTC',
  ],
  en: [
    'in|ft|mi|oz|lbs?|mph|psi|pcs|per|each|count|percent|deg(?:rees?|[CF])?',
    '(?:second|minute|hour|day|year|unit|piece|tonne|thousand|million|dollar|euro|met(?:er|re))s?',
  ],
  de: [String.raw`Stück|Stk\.?|Prozent|Euro|Anzahl|Jahre`],
};

/** The label of a row of units, or the type name that such a row has in a text column. */
export const UNIT_LABEL_PATTERNS: Terms = { en: ['units?', 'text', 'string'], de: ['einheit(?:en)?'], fr: ['unités?'] };
