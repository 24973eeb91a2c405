import type { Json } from '@trawl/contract/json';
import { memoizeByObject } from '@trawl/reader/memoize';
import { findCommonAncestor, type IndexedNode, type PageIndex } from '../locators/page-index.ts';
import { findNewBlocks } from './competing-blocks.ts';
import { getLineSignature } from './page-blocks.ts';
import type { FieldPlan, Template } from './plan.ts';
import { createRejection, type Rejection, replayValue, type ValueReplay } from './replay-value.ts';

/** Where a field's value was found. `nodes` is empty for metadata and sections. */
export interface LocatedField {
  field: FieldPlan;
  texts: string[];
  nodes: IndexedNode[];
}

export type FieldsReplay =
  | { kind: 'replayed'; entries: [pointer: string, value: Json][]; located: LocatedField[] }
  | Rejection;

const toSet = memoizeByObject((texts: string[]) => new Set(texts));

/** Reads the values of `template` that are outside lists. `getPage` returns the page with a `pageIndex`. */
export function replayFields(template: Template, getPage: (pageIndex: number) => PageIndex): FieldsReplay {
  const staticTexts = toSet(template.staticTexts);
  const entries: [string, Json][] = [];
  const nodesByPage = new Map<number, IndexedNode[]>();
  const located: LocatedField[] = [];
  const absentFields: FieldPlan[] = [];
  for (const field of template.fields) {
    const { pointer, pageIndex } = field;
    const replay = replayField(field, getPage(pageIndex), staticTexts);
    if (replay.kind === 'rejected') return createRejection(`${pointer} ${replay.reason}`);
    if (replay.kind === 'absent') absentFields.push(field);
    else nodesByPage.set(pageIndex, [...(nodesByPage.get(pageIndex) ?? []), ...replay.nodes]);
    if (replay.kind === 'found') located.push({ field, texts: replay.texts, nodes: replay.nodes });
    const value = replay.kind === 'absent' ? field.absence?.value : field.isArray ? replay.members : replay.members[0];
    if (value !== undefined) entries.push([pointer, value]);
  }
  if (absentFields.length === template.fields.length && template.lists.length === 0)
    return createRejection('no value was found');
  const uncertainField = absentFields.find(({ pageIndex }) =>
    hasUnknownBlock(template, getPage(pageIndex), nodesByPage.get(pageIndex) ?? []),
  );
  return uncertainField
    ? createRejection(`${uncertainField.pointer} was not found, and the page has a new block`)
    : { kind: 'replayed', entries, located };
}

function replayField(field: FieldPlan, page: PageIndex, staticTexts: Set<string>): ValueReplay {
  if (field.blockedReason) return createRejection(field.blockedReason);
  const replays = field.values.map((value) => replayValue(value, page, staticTexts));
  const rejection = replays.find(({ kind }) => kind === 'rejected');
  if (rejection) return rejection;
  const foundReplays = replays.filter((replay) => replay.kind === 'found');
  const valueTexts = foundReplays.flatMap(({ texts }) => texts);
  if (findNewBlocks(field.blocks, page, valueTexts).length > 0)
    return createRejection('could be in a block that no example had');
  if (foundReplays.length === 0) return field.absence ? { kind: 'absent' } : createRejection('was not found');
  const members = [...new Set(foundReplays.flatMap((replay) => replay.members))];
  return { kind: 'found', texts: valueTexts, members, nodes: foundReplays.flatMap(({ nodes }) => nodes) };
}

/** A missing value may have moved into new markup near the record's other values, `valueNodes`. */
function hasUnknownBlock({ blockSignatures }: Template, page: PageIndex, valueNodes: IndexedNode[]): boolean {
  const knownSignatures = toSet(blockSignatures);
  const { index, endIndex } = valueNodes.length > 1 ? valueNodes.reduce(findCommonAncestor) : page.root;
  return page.lines.some(
    (line) => line.index >= index && line.index < endIndex && !knownSignatures.has(getLineSignature(line)),
  );
}
