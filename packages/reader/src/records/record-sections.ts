import { type DomNode, findLowerBound } from '../dom/dom-node.ts';
import { getText } from '../dom/inline-text.ts';
import type { Column } from './record-set.ts';

const MAX_HEADING_CHARS = 80;

/** Returns for each record the text of the nearest preceding heading that is outside all records. */
export function getSectionTitles(records: DomNode[][], headings: DomNode[]): string[] {
  const sectionHeadings = findSectionHeadings(records, headings);
  const titles = new Map(
    [...new Set(sectionHeadings)].map((heading) => [heading, heading ? getText(heading).replace(/\s+/g, ' ') : '']),
  );
  return sectionHeadings.map((heading) => titles.get(heading) ?? '');
}

function findSectionHeadings(records: DomNode[][], headings: DomNode[]): (DomNode | undefined)[] {
  const recordNodes = new Set(records.flat());
  let next = Math.max(findLowerBound(headings, records[0]?.[0]?.index ?? 0) - 1, 0);
  let sectionHeading: DomNode | undefined;
  return records.map(([node]) => {
    for (; (headings[next]?.index ?? Infinity) < (node?.index ?? 0); next++) {
      const heading = headings[next];
      if (heading && !heading.closest((ancestor) => recordNodes.has(ancestor))) sectionHeading = heading;
    }
    return sectionHeading;
  });
}

/** Returns for each record the heading above its section's heading, such as a year above months, if these vary. */
export function findParentSections(
  records: DomNode[][],
  headings: DomNode[],
  template: { sectionLevel?: number },
): Column['cells'] | undefined {
  const getLevel = (heading: DomNode | undefined): number => (heading?.isHeading ? Number(heading.tag[1]) : 0);
  const levels = new Set(findSectionHeadings(records, headings).map(getLevel));
  const level = template.sectionLevel ?? (levels.size === 1 ? Math.max(...levels) : 0);
  const titles = getSectionTitles(
    records,
    headings.filter((heading) => heading.isHeading && getLevel(heading) < level),
  );
  if (template.sectionLevel === undefined && new Set(titles).size < 2) return undefined;
  // Persisted in the template, since a later page may contain a single parent section.
  template.sectionLevel = level;
  return titles.map((text) => (text ? { text } : null));
}

/** Appends a `section` column if the records are under more than one heading. */
export function addSectionColumn(columns: Column[], titles: string[], list: { hasSections?: boolean } = {}): Column[] {
  // Persisted in the template, since a later page may contain a single section.
  list.hasSections ||= titles.some((title) => title !== titles[0]);
  if (!list.hasSections) return columns;
  return [...columns, { key: '@section', name: 'section', cells: titles.map((text) => (text ? { text } : null)) }];
}

/** Returns true if more than `MAX_HEADING_CHARS` characters of text separate `record` from `next`. */
export function hasGapBetween(record: DomNode[] | undefined, next: DomNode[] | undefined): boolean {
  return getGapLength(record, next) > MAX_HEADING_CHARS;
}

/** Returns the number of text characters between `record` and `next`, or 0 if either is undefined. */
export function getGapLength(record: DomNode[] | undefined, next: DomNode[] | undefined): number {
  const [last, first] = [record?.at(-1), next?.[0]];
  return last && first ? first.textOffset - last.textOffset - last.textLength : 0;
}
