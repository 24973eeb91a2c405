import type { Json, JsonObject } from '@trawl/contract/json';
import { appendPointerKey } from '@trawl/contract/pointer';
import type { Evidence } from '@trawl/contract/trace';
import type { CitationMap, RowCitations } from './citations.ts';
import { parseContact, findContacts, type Occurrence } from './contacts.ts';
import type { PageText } from './page-text.ts';
import { buildQuote } from './quote.ts';
import { createValueSearch, type Scalar, type ValueLocator } from './value-locator.ts';

export interface EvidenceResult {
  /** One entry per string and number of the result, in document order. */
  evidence: Evidence[];
  /** The distinct URLs in `evidence`. */
  sources: string[];
  /** Email addresses, phone numbers and URLs of the result that occur on no page. */
  unverifiedContacts: { path: string; value: string }[];
}

interface UncitedValue {
  value: Scalar;
  entry: Evidence;
  /** The number of values of the same object that occur on the currently cited page. */
  siblingMatchCount: number;
}

/** Finds the source URL and quote for each string and number of `result`. Earlier `pages` are cited in preference. */
export function findEvidence(result: JsonObject, pages: Iterable<PageText>, citations: CitationMap): EvidenceResult {
  const { evidence, objects } = collectValues(result, citations);
  const uncitedValues = objects.flat();
  const embeddedContacts = new Set(
    uncitedValues.flatMap(({ value, entry }) =>
      typeof value === 'string' && !parseContact(value)
        ? findContacts(value).map(({ text }) => ({ path: entry.path, value: text }))
        : [],
    ),
  );

  let unresolvedObjects = objects.filter((values) => values.length > 0);
  const searchPage = createValueSearch([...uncitedValues, ...embeddedContacts].map(({ value }) => value));
  for (const page of unresolvedObjects.length > 0 ? pages : []) {
    const locator = searchPage(page);
    unresolvedObjects = unresolvedObjects.filter((values) => citePage(values, page, locator) < values.length);
    for (const contact of embeddedContacts) if (locator.findNearest(contact.value, 0)) embeddedContacts.delete(contact);
    if (unresolvedObjects.length === 0 && embeddedContacts.size === 0) break;
  }

  const unverifiedValues = uncitedValues.flatMap(({ value, entry }) =>
    !entry.found && typeof value === 'string' && parseContact(value) ? [{ path: entry.path, value }] : [],
  );
  const sources = new Set<string>();
  for (const { url } of evidence) if (url !== null) sources.add(url);
  return { evidence, sources: [...sources], unverifiedContacts: [...unverifiedValues, ...embeddedContacts] };
}

/** Creates an evidence entry per value. Values without a citation are also returned, grouped by parent object. */
function collectValues(
  result: JsonObject,
  citations: CitationMap,
): { evidence: Evidence[]; objects: UncitedValue[][] } {
  const evidence: Evidence[] = [];
  const objects: UncitedValue[][] = [];

  function visitValue(
    value: Json,
    path: string,
    siblings: UncitedValue[],
    parentRow: RowCitations | undefined,
    parentField: string,
  ): void {
    const ownRow = citations.get(path);
    const [row, field] = ownRow ? [ownRow, ''] : [parentRow, parentField];
    const citation = row && Object.hasOwn(row, field) ? row[field] : undefined;
    if (typeof value === 'string' || typeof value === 'number') {
      const entry = { path, found: Boolean(citation), url: citation?.url ?? null, quote: citation?.quote ?? null };
      evidence.push(entry);
      if (citation === undefined) siblings.push({ value, entry, siblingMatchCount: 0 });
    } else if (Array.isArray(value)) {
      for (const [index, item] of value.entries())
        visitValue(item, appendPointerKey(path, index), siblings, row, field);
    } else if (typeof value === 'object' && value !== null) {
      const values: UncitedValue[] = [];
      for (const [key, child] of Object.entries(value)) {
        // An object that was copied as one cell has a single citation, which applies to all its values.
        const childField = citation !== undefined ? field : field === '' ? key : `${field}.${key}`;
        visitValue(child, appendPointerKey(path, key), values, row, childField);
      }
      if (values.length > 0) objects.push(values);
    }
  }

  visitValue(result, '', [], undefined, '');
  return { evidence, objects };
}

/** Cites `page` for the `values` of one object, unless another page matched more of them. Returns the match count. */
function citePage(values: UncitedValue[], page: PageText, locator: ValueLocator): number {
  const { occurrences } = locateRecord(
    values.map(({ value }) => value),
    locator,
  );
  for (const uncited of values) {
    const occurrence = occurrences.get(uncited.value);
    if (!occurrence || occurrences.size <= uncited.siblingMatchCount) continue;
    uncited.siblingMatchCount = occurrences.size;
    Object.assign(uncited.entry, {
      found: true,
      url: page.url,
      quote: 'link' in occurrence ? occurrence.link : buildQuote(page.text, occurrence),
    });
  }
  return values.filter(({ value }) => occurrences.has(value)).length;
}

/**
 * Locates the `values` of one record. `anchor` is the offset of its least frequent value, at the occurrence nearest to
 * `startOffset`. A frequent value, such as 5, is located at the occurrence nearest to `anchor`.
 */
export function locateRecord(
  values: Scalar[],
  locator: ValueLocator,
  startOffset = 0,
): { anchor: number | undefined; occurrences: Map<Scalar, Occurrence> } {
  const rankedValues = Array.from(new Set(values), (value) => ({
    value,
    frequency: locator.countCandidates(value) + (typeof value === 'number' ? 2 : 0),
  })).sort((a, b) => a.frequency - b.frequency);
  const occurrences = new Map<Scalar, Occurrence>();
  let anchor: number | undefined;
  for (const { value } of rankedValues) {
    const occurrence = locator.findNearest(value, anchor ?? startOffset);
    if (occurrence) occurrences.set(value, occurrence);
    if (occurrence && 'start' in occurrence) anchor ??= occurrence.start;
  }
  return { anchor, occurrences };
}
