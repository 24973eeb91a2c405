import { DomUtils, parseDocument } from 'htmlparser2';
import mammoth from 'mammoth';
import type { IdRegistry } from '../ids.ts';
import type { Cell } from '../model/page-model.ts';
import { checkCellCount, type DocumentBlock, type DocumentContent, UnreadableDocumentError } from './document.ts';
import { buildGridBlocks } from './grid.ts';
import { createTextCell, type TableRow } from './table-blocks.ts';

type HtmlElement = ReturnType<typeof DomUtils.getElementsByTagName>[number];
type HtmlNode = HtmlElement['children'][number];

const BLOCK_TAG = /^(p|li|ul|ol|tr|h[1-6])$/;

/** Returns the headings, paragraphs, lists, tables, footnotes and links of a DOCX file, with tracked changes applied. */
export async function readDocx(bytes: Uint8Array, ids: IdRegistry): Promise<DocumentContent> {
  const { children } = parseDocument(await convertToHtml(bytes));
  let label = '';

  function convertElement(element: HtmlElement): DocumentBlock[] {
    if (element.name === 'table') {
      // A table that contains tables is a page layout.
      if (DomUtils.existsOne(({ name }) => name === 'table', element.children)) {
        return listRows(element).flatMap(getChildElements).flatMap(getChildElements).flatMap(convertElement);
      }
      return buildGridBlocks(buildGrid(element), { kind: 'table', label }, ids);
    }
    const text = getText(element);
    if (!text) return [];
    const level = Number(/^h([1-6])$/.exec(element.name)?.[1]);
    if (!level) return [{ kind: 'text', text }];
    label = text.replaceAll('\n', ' ');
    return [{ kind: 'heading', text: label, level }];
  }

  const blocks = children.filter(isElement).flatMap((element) => [...convertElement(element), ...findLinks(element)]);
  if (blocks.length === 0) throw new UnreadableDocumentError('This DOCX file has no text.');
  return { blocks };
}

async function convertToHtml(bytes: Uint8Array): Promise<string> {
  try {
    const { value } = await mammoth.convertToHtml(
      { buffer: Buffer.from(bytes) },
      {
        styleMap: ["p[style-name='Title'] => h1:fresh"],
        includeEmbeddedStyleMap: false,
        convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
      },
    );
    return value;
  } catch (cause) {
    throw new UnreadableDocumentError(`This DOCX file cannot be read: ${(cause as Error).message}`, { cause });
  }
}

function isElement(node: HtmlNode): node is HtmlElement {
  return 'attribs' in node;
}

function getChildElements({ children }: HtmlElement): HtmlElement[] {
  return children.filter(isElement);
}

function getText(element: HtmlElement): string {
  function renderNode(node: HtmlNode, listDepth: number): string {
    if (!isElement(node)) return DomUtils.textContent(node);
    if (node.name === 'br') return '\n';
    if (node.name === 'input') return 'checked' in node.attribs ? '☒' : '☐';
    if (/^#(foot|end)note-ref/.test(node.attribs.href ?? '')) return '';
    const isListItem = node.name === 'li';
    const text = node.children.map((child) => renderNode(child, listDepth + Number(isListItem))).join('');
    if (isListItem) return `\n${'  '.repeat(listDepth)}- ${text.trim()}`;
    if (node.name === 's') return `(struck out: ${text})`;
    // Without a separator, the digits of a superscript would extend the preceding number.
    if (node.name === 'sup' && /^\d/.test(text)) return `^${text}`;
    return BLOCK_TAG.test(node.name) ? `\n${text}\n` : text;
  }
  return renderNode(element, 0)
    .replace(/\n{2,}/g, '\n')
    .trim();
}

function findLinks(element: HtmlElement): (DocumentBlock & { kind: 'link' })[] {
  return DomUtils.getElementsByTagName('a', element).flatMap((anchor) => {
    const url = URL.parse(anchor.attribs.href ?? '')?.href ?? '';
    return /^(https?|mailto):/.test(url) ? { kind: 'link', url, label: getText(anchor) } : [];
  });
}

function listRows(table: HtmlElement): HtmlElement[] {
  return getChildElements(table).flatMap((child) => (child.name === 'tr' ? child : getChildElements(child)));
}

/** Resolves `colspan` and `rowspan`, so that all positions of a merged cell contain the same object. */
function buildGrid(table: HtmlElement): TableRow[] {
  const rowElements = listRows(table);
  const grid = rowElements.map((): (Cell | null | undefined)[] => []);
  let cellCount = 0;
  rowElements.forEach((rowElement, rowIndex) => {
    let columnIndex = 0;
    for (const element of getChildElements(rowElement)) {
      while (grid[rowIndex]?.[columnIndex] !== undefined) columnIndex++;
      const [columnSpan, rowSpan] = [Number(element.attribs.colspan) || 1, Number(element.attribs.rowspan) || 1];
      checkCellCount((cellCount += columnSpan * rowSpan));
      const cell = createTextCell(getText(element));
      const [link] = findLinks(element);
      if (cell && link) cell.url = link.url;
      for (const row of grid.slice(rowIndex, rowIndex + rowSpan)) {
        for (let offset = 0; offset < columnSpan; offset++) row[columnIndex + offset] = cell;
      }
    }
  });
  return grid.map((row) => Array.from(row, (cell) => cell ?? null));
}
