import { AGGREGATE_LABEL_PATTERNS, EMPTY_LIST_PATTERNS } from '@trawl/lexicon/availability';
import { TOTAL_LABEL_PATTERNS } from '@trawl/lexicon/table-labels';
import { buildAlternation } from '@trawl/lexicon/terms';
import { isPeripheral } from '@trawl/reader/dom/boilerplate';
import { isDocument } from '@trawl/reader/model/article';
import { getNodeRange } from '@trawl/reader/model/node-range';
import { unpackTree } from '@trawl/reader/model/packed-tree';
import type { PageModel, RecordSetModel } from '@trawl/reader/model/page-model';
import { getRangeText } from '@trawl/reader/model/verbatim-text';
import type { ConvertedRow } from '../mapping/assemble-row.ts';
import type { OutputColumn } from '../mapping/compile-mapping.ts';
import { findTotalRowIndex } from '../mapping/outlier-rows.ts';
import { isZeroPrice, statesFreeOfCharge } from './verify-product.ts';

const AGGREGATE_LABEL = new RegExp(
  String.raw`^${buildAlternation(AGGREGATE_LABEL_PATTERNS, TOTAL_LABEL_PATTERNS)}(?: ?\(.*\))?[:*]?$`,
  'iu',
);
const EMPTY_LIST = new RegExp(
  String.raw`(?:^|sorry,? |(?:there are|we have|we found) (?:currently )?)${buildAlternation(EMPTY_LIST_PATTERNS)}`,
  'imu',
);

/** Returns the reason why the rows of `set` cannot all be items of a list, if there is one. */
export function findRowError(
  rows: ConvertedRow[],
  outputs: OutputColumn[],
  set: RecordSetModel,
  page: PageModel,
): string | undefined {
  if (set.kind === 'table' || set.kind === 'csv') {
    const labels = rows.map(({ record }) => record.cells.find((cell) => cell && /\p{L}/u.test(cell.text))?.text ?? '');
    const aggregateLabels = labels.filter((label) => AGGREGATE_LABEL.test(label));
    // Among labels that repeat, such as the sections of a newspaper, "World" is one more category.
    const [aggregateLabel] = new Set(labels).size * 2 > labels.length ? aggregateLabels : [];
    const totalIndex = outputs.map((output) => findTotalRowIndex(rows, output)).find((index) => index !== undefined);
    const label = aggregateLabel ?? labels[totalIndex ?? -1];
    if (label !== undefined) return `the row "${label.slice(0, 80)}" may be a total of the others`;
  }
  const hasZeroPrice =
    set.kind === 'json' &&
    set.fields.some(({ name }, index) => rows.some(({ record }) => isZeroPrice(name, record.cells[index]?.text ?? '')));
  const mapsPrice = outputs.some(({ rule }) => isZeroPrice(String(rule.from), '0'));
  if (hasZeroPrice && mapsPrice && page.data.jsonLd.length > 0 && !statesFreeOfCharge(page))
    return 'a price of 0 may mean that the item has no price';
  return undefined;
}

/** Returns the page's visible statement, before the list at `nodeIndex`, that it has no results. */
export function findEmptyListNotice(page: PageModel, nodeIndex = Infinity): string | undefined {
  const tree = unpackTree(page.tree);
  if (isDocument(tree)) return undefined;
  const range = { startIndex: 0, endIndex: Math.min(nodeIndex, getNodeRange(tree.root).endIndex) };
  const text = getRangeText(tree, range, {
    shouldOmit: (node) => node.visibility !== undefined || (node.isBlock && isPeripheral(node)),
  });
  return EMPTY_LIST.exec(text)?.[0];
}
