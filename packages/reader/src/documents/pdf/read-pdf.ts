import type { IdRegistry } from '../../ids.ts';
import { type DocumentBlock, type DocumentContent, UnreadableDocumentError } from '../document.ts';
import { buildTableBlocks } from '../table-blocks.ts';
import { convertTable } from './build-table.ts';
import { joinTables } from './join-tables.ts';
import { buildLines } from './lines.ts';
import { loadPdf, type PdfPageContent } from './load-pdf.ts';
import { findTableRegions } from './page-tables.ts';
import type { TextItem } from './text-items.ts';

export async function readPdf(bytes: Uint8Array, ids: IdRegistry): Promise<DocumentContent> {
  const { title, lang, pages } = await loadPdf(bytes);
  if (!pages.some(hasText)) {
    throw new UnreadableDocumentError('This PDF has no text, only images such as scanned pages.');
  }
  return { title, lang, blocks: buildPdfBlocks(pages, ids) };
}

/** Returns each page's heading, lines, tables and links. A table appears on its first page, with all of its rows. */
function buildPdfBlocks(pages: PdfPageContent[], ids: IdRegistry): DocumentBlock[] {
  const tableBlocksByItem = new Map<TextItem, DocumentBlock[]>();
  for (const table of joinTables(findTableRegions(pages))) {
    const label =
      table.regions[0]?.linesAbove
        .at(-1)
        ?.fragments.map(({ text }) => text)
        .join(' ') ?? '';
    const firstBlocks = buildTableBlocks({ kind: 'table', label, ...convertTable(table) }, ids);
    table.regions.forEach(({ layout }, index) => {
      const blocks: DocumentBlock[] = index === 0 ? firstBlocks : [{ kind: 'text', text: '(table rows listed above)' }];
      for (const { items } of layout.lines.flatMap(({ fragments }) => fragments)) {
        for (const item of items) tableBlocksByItem.set(item, blocks);
      }
    });
  }
  return pages.flatMap((page, pageIndex): DocumentBlock[] => [
    { kind: 'heading', text: `PDF page ${pageIndex + 1} of ${pages.length}${hasText(page) ? '' : ' (no text)'}` },
    ...interleaveBlocks(page.textItems, tableBlocksByItem),
    ...page.links.map((url): DocumentBlock => ({ kind: 'link', url })),
  ]);
}

function hasText({ textItems }: PdfPageContent): boolean {
  return textItems.some(({ text }) => text.trim());
}

/** Returns the lines outside tables, with each table at the content stream position of its first text item. */
function interleaveBlocks(textItems: TextItem[], tableBlocksByItem: Map<TextItem, DocumentBlock[]>): DocumentBlock[] {
  const sections = new Map<DocumentBlock[], TextItem[]>();
  let followingItems: TextItem[] = [];
  sections.set([], followingItems);
  for (const item of textItems) {
    const tableBlocks = tableBlocksByItem.get(item);
    if (!tableBlocks) followingItems.push(item);
    else if (!sections.has(tableBlocks)) sections.set(tableBlocks, (followingItems = []));
  }
  return [...sections].flatMap(([tableBlocks, items]) => [
    ...tableBlocks,
    ...buildLines(items).map((cells): DocumentBlock => ({ kind: 'row', cells: cells.map((cell) => cell.trim()) })),
  ]);
}
