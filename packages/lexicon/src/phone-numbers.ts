import type { Terms } from './terms.ts';

/** Field names that refer to a phone number. */
export const PHONE_FIELD_PATTERNS: Terms = { en: ['phone', String.raw`\btel\b`, String.raw`\bfax\b`] };

const GROUPED = String.raw`\+\d{1,3}(?:[ ().-]{1,2}\d{1,4}){3,5}|\(\d{3,5}\) ?\d{3}[ -]\d{3,4}|\b\d{3}-\d{3}-\d{4}\b`;
const INTERNATIONAL = String.raw`\+\d[\d ().-]{6,20}\d`;
const NATIONAL = String.raw`(?:\(|\b0)\d[\d ().-]{6,18}\d|\b\d{3}[-. ]\d{3}[-. ]\d{4}\b`;

// Each of the next three patterns matches a superset of the previous one, at the cost of more false positives.

/** Finds phone numbers whose digit grouping distinguishes them from amounts. */
export const GROUPED_PHONE_NUMBER = new RegExp(GROUPED, 'g');

/** Also finds any digit sequence after a plus sign, which may be an amount such as "+12345.67". */
export const PHONE_NUMBER = new RegExp(`${INTERNATIONAL}|${GROUPED}`, 'g');

/** Also finds national formats, which may be dates or adjacent numbers. */
export const PHONE_NUMBER_CANDIDATE = new RegExp(`${INTERNATIONAL}|${NATIONAL}|${GROUPED}`, 'g');

const SEPARATOR = String.raw`[ \u00a0().\u2010-\u2015/-]`;

/** Finds digit groups that are joined by phone number separators. */
export const DIGIT_SEQUENCE = new RegExp(String.raw`\d+(?:${SEPARATOR}{1,3}\d+){0,12}`, 'g');

const PHONE_VALUE = new RegExp(String.raw`^(?:tel:)?\(?\+?(?:\d|${SEPARATOR}){7,26}$`);
const DATE_OR_DECIMAL = /^(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}|-?\d+\.\d+|\d{4} ?[-–/] ?\d{4})$/;
const COUNTRY_CODE = /^(?:tel:)?\(?(?:\+|00|1[ (.-])/i;

/** Returns true if the entire `text` has the format of a phone number, and is not a date, decimal or year range. */
export function hasPhoneNumberFormat(text: string): boolean {
  return PHONE_VALUE.test(text) && !DATE_OR_DECIMAL.test(text);
}

export function hasCountryCode(phoneNumber: string): boolean {
  return COUNTRY_CODE.test(phoneNumber);
}
