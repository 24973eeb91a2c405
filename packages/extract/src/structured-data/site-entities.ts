import { NAME_AFFIX_WORDS, OWNER_PAGE_WORDS } from '@trawl/lexicon/site-pages';
import { type Entity, getEntityTypes } from '@trawl/reader/model/entities';
import type { PageModel } from '@trawl/reader/model/page-model';
import { getMainHeadings } from '@trawl/reader/model/sections';
import { createWordSet, splitName } from './property-names.ts';

/** Entity types that sites embed in every page, regardless of its content. */
const SITE_OWNER_TYPES = /^(?:WebSite|Person|\w*Organization|Corporation|LocalBusiness|\w*Store|Brand)$/;
const OWNER_TITLE_WORDS = createWordSet(OWNER_PAGE_WORDS, NAME_AFFIX_WORDS);
const TITLE_SEPARATOR = /\s[|·•»–—-]\s|:\s|｜/;

/** Returns true if the entity is the site or its owner, and the title and headings do not show it to be the page's topic. */
export function isSiteLevelEntity({ properties, isMainEntity }: Entity, page: PageModel): boolean {
  if (isMainEntity || !getEntityTypes(properties).some((type) => SITE_OWNER_TYPES.test(type))) return false;
  const nameWords = new Set(
    [properties.name, properties.alternateName].flatMap((name) => (typeof name === 'string' ? splitName(name) : [])),
  );
  const getFirstSegmentWords = (text: string): string[] => splitName(text.split(TITLE_SEPARATOR)[0] ?? '');
  const isOwnerTitle = (words: string[]): boolean =>
    words.every((word) => nameWords.has(word) || OWNER_TITLE_WORDS.has(word));

  const titleWords = getFirstSegmentWords(page.title);
  // A linked h1 is usually the site logo.
  const headings = getMainHeadings(page)
    .filter(({ isLink }) => !isLink)
    .map(({ heading }) => getFirstSegmentWords(heading))
    .filter((words) => words.length > 0);
  if (!isOwnerTitle(titleWords)) return true;
  if (titleWords.some((word) => !nameWords.has(word))) return false;
  if (headings.length > 0 && headings.every(isOwnerTitle)) return false;
  // A home page's h1 is usually a slogan, whereas other pages repeat their h1 in the title.
  const titleSuffix = splitName(page.title).slice(titleWords.length).join(' ');
  const isHome =
    URL.parse(page.url)?.pathname === '/' && !headings.some((words) => titleSuffix.includes(words.join(' ')));
  return !(titleWords.length > 0 && (isHome || (headings.length === 0 && titleSuffix === '')));
}
