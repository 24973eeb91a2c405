import { unescape } from 'node:querystring';
import { type Contact, findTextContacts, indexLinkContacts } from './contacts.ts';
import type { Matcher } from './matcher.ts';
import { getWordKeys } from './search-keys.ts';

const CONTEXT_CHARS = 40;
const MAX_SHORT_GROUP_DIGITS = 4;

/** Returns matchers for `contact` in the page's text and in its links. */
export function createContactMatchers(contact: Contact): Matcher[] {
  return [
    {
      wordKeys: listRequiredTexts(contact).map(getWordKeys),
      radius: contact.text.length + CONTEXT_CHARS,
      findSpans: (excerpt, { url }) => findTextContacts(contact.key, excerpt, url),
    },
    { findOccurrences: (page) => page.memoize(indexLinkContacts)(contact.key) },
  ];
}

/** Returns texts of which every spelling of the contact contains at least one. */
function listRequiredTexts({ text, key }: Contact): string[] {
  if (key.startsWith('tel:')) {
    // The last digit group can have any length. A short one is frequent, so it is paired with each possible predecessor.
    const listSuffixes = (digits: string): string[] => Array.from(digits, (_, index) => digits.slice(index));
    const digits = text.replace(/\D/g, '');
    return listSuffixes(digits).flatMap((lastGroup) =>
      lastGroup.length > MAX_SHORT_GROUP_DIGITS
        ? lastGroup
        : listSuffixes(digits.slice(0, -lastGroup.length)).map((group) => `${group} ${lastGroup}`),
    );
  }
  if (!key.startsWith('//')) return [key];
  // A relative URL has no host.
  const [, host = '', path = ''] = /^\/\/([^/?#]*)(.*)$/.exec(key) ?? [];
  return getWordKeys(path).length > 0 ? [path, unescape(path)] : [host];
}
