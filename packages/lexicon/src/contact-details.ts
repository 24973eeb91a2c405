// These patterns select lines that may contain contact details. They favor recall and do not extract values.

const EMAIL = /\w@\w+[.-]\w/;
const PHONE_DIGITS = /\d[\d ()./–-]{5,}\d/;
const TIME_OF_DAY = /\d[:.]\d\d\b/;
const POSTAL_CODE = /\b\d{4,6}\b/;

/** Returns true if `text` has an email address, or its first digit sequence has at least `minPhoneDigits` digits. */
export function hasEmailOrPhoneNumber(text: string, minPhoneDigits: number): boolean {
  return EMAIL.test(text) || (PHONE_DIGITS.exec(text)?.[0].match(/\d/g)?.length ?? 0) >= minPhoneDigits;
}

/** Returns true if `text` may have a phone number, an email address, opening hours or a postal code. */
export function hasContactDetail(text: string): boolean {
  return [PHONE_DIGITS, EMAIL, TIME_OF_DAY, POSTAL_CODE].some((pattern) => pattern.test(text));
}
