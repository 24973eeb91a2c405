import type { DocumentBlock } from '../documents/document.ts';
import { DomNode, TEXT_TAG } from '../dom/dom-node.ts';
import { computeTextMetrics } from '../dom/text-metrics.ts';
import { formatJsonValue } from '../records/json-values.ts';
import type { RecordSetModel } from './page-model.ts';

const MARKDOWN_HEADING = /^(#{1,6}) (.*)$/gm;

/**
 * Builds a flat element tree: a heading element for each heading, and a `pre` with the verbatim text between headings.
 * The cells of a row are separated by tabs. Only record sets of kind `table` are included, since the
 * others can have millions of cells.
 */
export function buildDocumentTree(blocks: DocumentBlock[], url: string): DomNode {
  const root = new DomNode('#document', { key: url, url, baseUrl: url, strings: [] });
  let pendingLines: string[] = [];

  function appendElement(tag: string, text: string): void {
    const element = new DomNode(tag, root.frame);
    const textNode = new DomNode(TEXT_TAG, root.frame);
    element.isBlock = true;
    textNode.text = text;
    element.appendChild(textNode);
    root.appendChild(element);
  }

  function flushLines(): void {
    const text = pendingLines.join('\n');
    if (text.trim()) appendElement('pre', text);
    pendingLines = [];
  }

  function appendHeading(level: number, text: string): void {
    flushLines();
    appendElement(`h${level}`, text);
  }

  function appendPlainText(text: string): void {
    let offset = 0;
    for (const { 0: line, 1: hashes = '', 2: heading = '', index } of text.matchAll(MARKDOWN_HEADING)) {
      pendingLines.push(text.slice(offset, index));
      appendHeading(hashes.length, heading);
      offset = index + line.length + 1;
    }
    pendingLines.push(text.slice(offset));
  }

  function appendTable({ fields, records }: RecordSetModel): void {
    pendingLines.push(fields.map(({ name }) => name).join('\t'));
    for (const { cells } of records) pendingLines.push(cells.map((cell) => cell?.text ?? '').join('\t'));
  }

  const appendLine = (text: string, label?: string): number => pendingLines.push(label ? `${label}: ${text}` : text);
  for (const block of blocks) {
    if (block.kind === 'text') appendPlainText(block.text);
    else if (block.kind === 'heading') appendHeading(block.level ?? 1, block.text);
    else if (block.kind === 'row') appendLine(block.cells.join('\t'), block.label);
    else if (block.kind === 'table' && block.set.kind === 'table') appendTable(block.set);
    else if (block.kind === 'link') appendLine(block.url, block.label);
    else if (block.kind === 'json' && 'value' in block.entry)
      appendLine(formatJsonValue(block.entry.value), block.entry.path);
  }
  flushLines();
  computeTextMetrics(root);
  return root;
}
