import { DIGIT_SEQUENCE, hasCountryCode, hasPhoneNumberFormat, PHONE_NUMBER } from '@trawl/lexicon/phone-numbers';
import { addToMultimap } from './multimap.ts';
import type { PageText } from './page-text.ts';
import type { Span } from './quote.ts';

/** The location of a match: a span of the page text, or the URL of a link. */
export type Occurrence = Span | { link: string };

/** An email address, URL or phone number. `key` is its normalized form, equal for all spellings of one contact. */
export interface Contact {
  text: string;
  key: string;
}

const EMAIL = /(?<![\p{L}\d._%+-])[\p{L}\d._%+'-]{1,64}@[\p{L}\d-]{1,63}(?:\.[\p{L}\d-]{1,63})+/gu;
const FULL_URL = /https?:\/\/[^\s<>"]+/gi;
const BARE_URL = /(?<![\w./-])(?:[a-z\d-]{1,63}\.){1,6}[a-z]{2,24}\b(?:\/[^\s<>"]*)?|(?<!\S)\/[^\s<>"]+/gi;
/** The minimum digit count of a phone number without its country code and trunk prefix. */
const MIN_LOCAL_DIGITS = 7;

/** Parses the entire `value` as one contact. Returns undefined for any other text. */
export function parseContact(value: string): Contact | undefined {
  const text = value.trim();
  if (/^https?:\/\/\S+$/i.test(text)) return { text, key: buildUrlKey(text) ?? text };
  const email = text.replace(/^mailto:/i, '');
  if (email.includes('@') && email.match(EMAIL)?.[0] === email) return { text, key: email.toLowerCase() };
  if (!hasPhoneNumberFormat(text)) return undefined;
  const digits = normalizePhoneDigits(text);
  if (digits.length < MIN_LOCAL_DIGITS || digits.length > 15) return undefined;
  return { text, key: `tel:${hasCountryCode(text) ? '+' : ''}${digits}` };
}

/** Returns the email addresses, URLs and phone numbers embedded in `text`. */
export function findContacts(text: string): Contact[] {
  const matches = [EMAIL, FULL_URL, PHONE_NUMBER].flatMap((pattern) => text.match(pattern) ?? []);
  return matches.flatMap((match) => parseContact(stripTrailingPunctuation(match)) ?? []);
}

/** Finds the contact with `key` in `text`. Relative URLs are resolved against `baseUrl`. */
export function findTextContacts(key: string, text: string, baseUrl: string): Span[] {
  if (key.startsWith('tel:')) return findPhoneNumbers(key.slice(4), text);
  const isUrl = key.startsWith('//');
  const getKey = (spelling: string): string | undefined =>
    isUrl
      ? buildUrlKey(/^(?:https?:|\/)/i.test(spelling) ? spelling : `https://${spelling}`, baseUrl)
      : spelling.toLowerCase();
  return (isUrl ? [FULL_URL, BARE_URL] : [EMAIL])
    .flatMap((pattern) => [...text.matchAll(pattern)])
    .flatMap(({ 0: matchedText, index }) => {
      const spelling = [matchedText, stripTrailingPunctuation(matchedText)].find((variant) => getKey(variant) === key);
      return spelling ? { start: index, end: index + spelling.length } : [];
    });
}

/** Indexes the page's links and its own URL. Returns a lookup from `Contact.key` to occurrences. */
export function indexLinkContacts({ url, links }: PageText): (key: string) => Occurrence[] {
  const occurrences = new Map<string | undefined, Occurrence[]>();
  const phoneLinks = new Map<string, { digits: string; link: string }[]>();
  for (const link of new Set([...links, url, URL.parse(url)?.origin ?? url])) {
    if (/^tel:/i.test(link)) {
      const digits = `+${normalizePhoneDigits(link.replaceAll('%20', ''))}`;
      addToMultimap(phoneLinks, digits.slice(-MIN_LOCAL_DIGITS), { digits, link });
      continue;
    }
    const key = /^mailto:/i.test(link)
      ? parseContact(link.replace(/\?.*/, '').replace('%40', '@'))?.key
      : buildUrlKey(link);
    for (const variant of new Set([key, key?.replace(/#.*/, '')])) addToMultimap(occurrences, variant, { link });
  }
  return (key) =>
    key.startsWith('tel:')
      ? (phoneLinks.get(key.slice(-MIN_LOCAL_DIGITS)) ?? []).filter(({ digits }) =>
          isSamePhoneNumber(digits, key.slice(4)),
        )
      : (occurrences.get(key) ?? []);
}

function findPhoneNumbers(queryDigits: string, text: string): Span[] {
  const spans: Span[] = [];
  for (const { 0: sequence, index } of text.matchAll(DIGIT_SEQUENCE)) {
    if (!sequence.replace(/\D/g, '').includes(queryDigits.slice(-MIN_LOCAL_DIGITS))) continue;
    // A digit sequence may include adjacent numbers, such as a preceding postcode or following opening hours.
    const groups = [...sequence.matchAll(/\d+/g)];
    const isInternational = text[index - 1] === '+' || sequence.startsWith('00');
    for (const [groupIndex, first] of groups.entries()) {
      // The groups after a country code are not matched alone: they would match a number with another country code.
      if (isInternational && groupIndex > 0 && groupIndex < 3) continue;
      const prefix = isInternational && groupIndex === 0 ? '+' : '';
      for (const last of groups.slice(groupIndex)) {
        const end = last.index + last[0].length;
        const digits = normalizePhoneDigits(sequence.slice(first.index, end));
        const isCompleteNumber = groupIndex === 0 || digits.length > MIN_LOCAL_DIGITS + 1;
        if (isCompleteNumber && digits.length >= MIN_LOCAL_DIGITS && isSamePhoneNumber(prefix + digits, queryDigits))
          spans.push({ start: index + first.index, end: index + end });
      }
    }
  }
  return spans;
}

function isSamePhoneNumber(first: string, second: string): boolean {
  return first === second || isInternationalForm(first, second) || isInternationalForm(second, first);
}

/** Returns true if `international` is `local` prefixed with "+" and at most three digits. A common suffix is not enough. */
function isInternationalForm(international: string, local: string): boolean {
  return international.startsWith('+') && international.endsWith(local) && international.length - local.length <= 4;
}

function normalizePhoneDigits(phoneNumber: string): string {
  return phoneNumber.replace('(0)', '').replace(/\D/g, '').replace(/^0+/, '');
}

/** Normalizes a URL by dropping the parts that are often omitted in text: the scheme, "www." and a trailing slash. */
function buildUrlKey(href: string, base?: string): string | undefined {
  const url = URL.parse(href, base);
  return url
    ? `//${url.host.replace(/^www\./, '')}${url.pathname.replace(/\/$/, '')}${url.search}${url.hash}`
    : undefined;
}

function stripTrailingPunctuation(text: string): string {
  return text.replace(/[.,;:!?)\]'。]{1,4}$/, '');
}
