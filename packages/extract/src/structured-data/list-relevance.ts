import { PROMOTED_LIST_PATTERNS } from '@trawl/lexicon/availability';
import {
  GENERIC_ARRAY_WORDS,
  GENERIC_FIELD_WORDS,
  IMAGE_FIELD_WORDS,
  PRICE_FIELD_WORDS,
  URL_FIELD_WORDS,
} from '@trawl/lexicon/property-names';
import { buildAlternation } from '@trawl/lexicon/terms';
import type { PageModel, RecordSetModel } from '@trawl/reader/model/page-model';
import { getMainHeadings } from '@trawl/reader/model/sections';
import type { SchemaNode } from '@trawl/schema/schema-node';
import { createWordSet, splitName } from './property-names.ts';
import { UnresolvedFieldError } from './unresolved-field-error.ts';
import { findEmptyListNotice } from './verify-rows.ts';

const GENERIC_FIELDS = createWordSet(GENERIC_FIELD_WORDS, URL_FIELD_WORDS, IMAGE_FIELD_WORDS);
const PRICE_FIELDS = createWordSet(PRICE_FIELD_WORDS);
const GENERIC_ARRAY_NAMES = createWordSet(GENERIC_ARRAY_WORDS);
const MAX_SAMPLE_ROWS = 20;
const PROMOTED_LIST = new RegExp(`^${buildAlternation(PROMOTED_LIST_PATTERNS)}`, 'i');

/** An array property of the job's schema. */
export interface ArrayField {
  path: string[];
  array: SchemaNode;
}

interface ListCandidate {
  /** The name of the schema array. */
  name: string;
  item: SchemaNode;
  /** The item properties that match a column of the list. */
  matchedProperties: string[];
  /** The list's label and the page's title, heading and URL path. */
  labels: string[];
  /** Returns false if the schema's name for the list's items is expected on the page but does not occur. */
  mentionsName: () => boolean;
}

/** Throws `UnresolvedFieldError` if the list with these `labels` may be a different list than the requested array. */
export function assertRequestedList(
  page: PageModel,
  { path, array }: ArrayField,
  matchedProperties: string[],
  labels: string[],
  set?: RecordSetModel,
): void {
  const item = array.getItems();
  const name = path.at(-1) ?? '';
  const notice = findEmptyListNotice(page, set?.nodeIndex);
  if (notice)
    throw new UnresolvedFieldError([path.join('.')], `the page says "${notice}", so its list is of something else`);
  if (set && isPromotedList(set.label, name, page))
    throw new UnresolvedFieldError([path.join('.')], `the list under "${set.label}" may be a list of something else`);
  const pageLabels = [page.title, getMainHeadings(page)[0]?.heading ?? '', URL.parse(page.url)?.pathname ?? ''];
  const isEnglish = /^en\b/i.test(page.lang ?? 'en');
  const mentionsName = (): boolean => !isEnglish || mentionsArrayName(page, name, set);
  if (matchesRequestedList({ name, item, matchedProperties, labels: [...labels, ...pageLabels], mentionsName })) return;
  const unmatchedProperties = item.propertyNames.filter((key) => !matchedProperties.includes(key)).slice(0, 1);
  throw new UnresolvedFieldError(
    [[...path, ...unmatchedProperties].join('.')],
    `the page's list has only ${matchedProperties.join(', ')} of the fields, and may be a list of something else`,
  );
}

/**
 * Returns true if the candidate list matches the schema array `name`: `labels` contains that name, or `matchedProperties`
 * has a non-generic field. Generic fields suffice only if every item property is matched and either the name is generic,
 * or the page mentions it and a non-null property is required or a price is present.
 */
function matchesRequestedList({ name, item, matchedProperties, labels, mentionsName }: ListCandidate): boolean {
  const words = splitName(name);
  const isGenericName = words.every((word) => GENERIC_ARRAY_NAMES.has(word));
  const labelWords = new Set(labels.flatMap(splitName));
  if (item.type !== 'object' || words.some((word) => !GENERIC_ARRAY_NAMES.has(word) && labelWords.has(word)))
    return true;
  const isGenericWord = (word: string): boolean =>
    GENERIC_FIELDS.has(word) || words.includes(word) || (!isGenericName && PRICE_FIELDS.has(word));
  if (matchedProperties.some((key) => !splitName(key).every(isGenericWord))) return true;
  const hasNonNullRequired = item.required.some((key) => !item.getProperty(key).nullable);
  return (
    matchedProperties.length === item.propertyNames.length &&
    (isGenericName ||
      ((hasNonNullRequired || matchedProperties.some((key) => PRICE_FIELDS.has(key))) && mentionsName()))
  );
}

/** Returns true for a list such as "Popular posts", unless it is the page's topic or the array is named after it. */
function isPromotedList(label: string, name: string, page: PageModel): boolean {
  const [qualifier = ''] = splitName(PROMOTED_LIST.exec(label)?.[0] ?? '').slice(-1);
  const topic = [name, page.title, getMainHeadings(page)[0]?.heading ?? ''].flatMap(splitName).join('');
  return qualifier !== '' && !topic.includes(qualifier);
}

/** Returns true if a word of `name` is in the page's URL, content headings or meta tags, or in the rows of `set`. */
function mentionsArrayName({ url, sections, data }: PageModel, name: string, set: RecordSetModel | undefined): boolean {
  const cells = set?.records.slice(0, MAX_SAMPLE_ROWS).flatMap((record) => record.cells) ?? [];
  const text = [
    url,
    ...sections.map(({ heading, isContent }) => (isContent ? heading : '')),
    ...Object.values(data.meta),
    ...(set?.fields.map((field) => field.name) ?? []),
    ...cells.map((cell) => `${cell?.text ?? ''} ${cell?.url ?? ''}`),
  ];
  const words = new Set(splitName(text.join(' ')));
  return splitName(name).some((word) => !GENERIC_ARRAY_NAMES.has(word) && (words.has(word) || url.includes(word)));
}
