import { indexPage } from '../locators/build-page-index.ts';
import { createRecordScopeFinder, getScopeText } from '../locators/omitted-records.ts';
import { findSameMarkupRecords } from '../locators/same-markup-records.ts';
import { findLastRecordNode, getElementTree, type LocatedRecordSet } from '../pagination/list-surroundings.ts';

/** Returns the texts of elements with the markup of the records of `set` that are in no record set, as short lists are. */
export function findUndetectedRecordTexts({ view, set }: LocatedRecordSet): string[] {
  const recordNode = findLastRecordNode({ view, set });
  const className = recordNode?.getAttribute('class');
  if (!recordNode || !className) return [];
  const detectedIndexes = new Set(
    view.recordSets.flatMap(({ records }) => records.flatMap(({ nodeIndexes = [] }) => nodeIndexes)),
  );
  // Indexing a page is expensive, and most pages have no such element.
  const hasCandidate = getElementTree(view).nodes.some(
    (node) =>
      node.tag === recordNode.tag && !detectedIndexes.has(node.index) && node.getAttribute('class') === className,
  );
  if (!hasCandidate) return [];
  const page = indexPage(view);
  return findSameMarkupRecords(set.records.map(createRecordScopeFinder(page)), [], page)
    .filter(({ nodes }) => !nodes[0]?.domNodes[0]?.closest(({ index }) => detectedIndexes.has(index)))
    .map(getScopeText);
}
