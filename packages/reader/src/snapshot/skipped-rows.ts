import { type DomNode, TEXT_TAG } from '../dom/dom-node.ts';

/**
 * The browser lays out only a sample of a very long table's rows. This attribute gives a row's group, whose rows have
 * equal computed styles, followed by " skipped" if the row was excluded from layout.
 */
export const ROW_GROUP_ATTRIBUTE = 'data-trawl-row-group';

/**
 * Gives each skipped row among `elements` the layout of its group's sample, and removes `ROW_GROUP_ATTRIBUTE`. Returns
 * the parents of these rows.
 */
export function restoreSkippedRows(elements: DomNode[]): DomNode[] {
  const markedRows = elements.filter((node) => node.tag === 'tr' && node.getAttribute(ROW_GROUP_ATTRIBUTE));
  const rowsByBody = Map.groupBy(markedRows, ({ parent }) => parent);
  for (const rows of rowsByBody.values()) {
    const samplesByGroup = new Map<string, DomNode>();
    for (const row of rows) {
      const [group = '', skipped] = takeGroupAttribute(row).split(' ');
      const sample = samplesByGroup.get(group);
      if (!skipped) samplesByGroup.set(group, row);
      else if (sample && !row.style) copyLayout(sample, row);
    }
  }
  return [...rowsByBody.keys()].filter((body) => body !== undefined);
}

function takeGroupAttribute(row: DomNode): string {
  const { attributes = [], frame } = row;
  const index = attributes.findIndex((name, i) => i % 2 === 0 && frame.strings[name] === ROW_GROUP_ATTRIBUTE);
  row.attributes = attributes.length > 2 ? attributes.toSpliced(index, 2) : undefined;
  return frame.strings[attributes[index + 1] ?? -1] ?? '';
}

/** `target` has the elements of `source`, but a script can have split one of its texts into several nodes. */
function copyLayout(source: DomNode, target: DomNode): void {
  target.box = source.box;
  target.style = source.style;
  let elementIndex = 0;
  for (const child of target.children) {
    // Skips text nodes, and pseudo-elements such as `::marker`, which a row without layout lacks.
    while (/^[#:]/.test(source.children[elementIndex]?.tag ?? '')) elementIndex++;
    const sourceChild = child.tag === TEXT_TAG ? findMatchingText(source, child) : source.children[elementIndex++];
    if (sourceChild) copyLayout(sourceChild, child);
  }
}

function findMatchingText({ children }: DomNode, textNode: DomNode): DomNode | undefined {
  if (children.length === 1 && textNode.parent?.children.length === 1) return children[0];
  const isBlank = ({ text }: DomNode): boolean => text.trim() === '';
  return children.find((node) => node.tag === TEXT_TAG && isBlank(node) === isBlank(textNode));
}
