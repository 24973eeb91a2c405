import type { DocumentBlock } from '../documents/document.ts';
import { listNodes, sumBy } from '../dom/dom-node.ts';
import type { IdRegistry } from '../ids.ts';
import { formatJsonValue } from '../records/json-values.ts';
import { buildDocumentTree } from './document-tree.ts';
import { collectJsonLinks } from './json-links.ts';
import { packTree } from './packed-tree.ts';
import {
  createEmptyStructuredData,
  type LabelledValue,
  type PageModel,
  type RecordSetModel,
  type Target,
} from './page-model.ts';
import { findSections } from './sections.ts';

/** The weight of a cell in addition to its text, so that many short values outrank a few long ones. */
const CELL_OVERHEAD_CHARS = 3;

/** Builds the page model of a document from its parsed `blocks`. */
export function buildDocumentModel(
  metadata: Pick<PageModel, 'url' | 'title' | 'lang'>,
  blocks: DocumentBlock[],
  ids: IdRegistry,
): PageModel {
  const nodes = listNodes(buildDocumentTree(blocks, metadata.url));
  const recordSets = blocks.flatMap(getRecordSets);
  const jsonEntries = blocks.flatMap((block) => (block.kind === 'json' ? block.entry : []));
  const sizes = new Map(recordSets.map((set) => [set, getSetSize(set)]));
  return {
    ...metadata,
    tree: packTree(nodes),
    sections: findSections(nodes),
    recordSets: recordSets.toSorted((a, b) => (sizes.get(b) ?? 0) - (sizes.get(a) ?? 0)),
    data: { ...createEmptyStructuredData(), labelledValues: blocks.flatMap(getLabelledValues) },
    targets: [...collectJsonLinks([jsonEntries], ids), ...collectBlockLinks(blocks, ids)],
  };
}

export function getRecordSets(block: DocumentBlock): RecordSetModel[] {
  const source = block.kind === 'json' ? block.entry : block;
  return 'set' in source ? [source.set] : [];
}

function getSetSize({ records }: RecordSetModel): number {
  return sumBy(records, ({ cells }) => sumBy(cells, (cell) => (cell?.text.length ?? 0) + CELL_OVERHEAD_CHARS));
}

function getLabelledValues(block: DocumentBlock): LabelledValue[] {
  if (block.kind === 'link' && block.label) return [{ label: block.label, value: block.url }];
  if (block.kind !== 'json' || !('value' in block.entry) || block.entry.value === null) return [];
  return [{ label: block.entry.path, value: formatJsonValue(block.entry.value) }];
}

function collectBlockLinks(blocks: DocumentBlock[], ids: IdRegistry): Target[] {
  return blocks
    .filter((block) => block.kind === 'link')
    .map(({ url, label = url, rel }) => ({
      id: ids.getIdForUrl(url, 'L'),
      kind: 'link',
      label,
      url,
      ...(rel && { rel }),
    }));
}
