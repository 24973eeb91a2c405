import { isJsonObject, type Json } from '@trawl/contract/json';
import type { DomNode } from '@trawl/reader/dom/dom-node';
import { getText } from '@trawl/reader/dom/inline-text';
import { unpackTree } from '@trawl/reader/model/packed-tree';
import type { Cell, PageModel } from '@trawl/reader/model/page-model';
import { getPageText } from '@trawl/reader/model/page-text';

/** The searchable content of a page: its plain text and its link URLs. */
export interface PageText {
  url: string;
  lang: string | null;
  text: string;
  links: string[];
}

const TEXT_ATTRIBUTES = ['alt', 'aria-label', 'title', 'placeholder', 'datetime'];

/** Visible text comes first, so that it is quoted in preference to hidden text and structured data. */
export function extractPageText({ url, lang, title, tree, recordSets, data, targets }: PageModel): PageText {
  const elementTree = unpackTree(tree);
  const lines = [getPageText(elementTree, { includeBoilerplate: true }), title];
  const links = targets.flatMap((target) => target.url ?? []);
  for (const { records } of recordSets) {
    for (const { cells } of records) {
      lines.push(joinCells(cells));
      for (const cell of cells) {
        if (cell?.url) links.push(cell.url);
        if (cell?.value !== undefined && cell.value !== cell.text) appendJsonValues(cell.value, lines);
      }
    }
  }
  for (const { kind, fields } of recordSets) {
    if (kind === 'csv' || kind === 'json') lines.push(fields.map(({ name }) => name).join('\t'));
  }
  for (const node of elementTree.nodes) appendOffScreenTexts(node, lines);
  for (const { options = [] } of targets) for (const { text } of options) lines.push(text);
  appendJsonValues([data.jsonLd, data.microdata, data.meta], lines);
  return { url, lang, text: lines.join('\n'), links };
}

/** Several times as fast as `map` and `join`, which matters for a million cells. */
function joinCells(cells: (Cell | null)[]): string {
  let line = cells[0]?.text ?? '';
  for (let index = 1; index < cells.length; index++) line += `\t${cells[index]?.text ?? ''}`;
  return line;
}

/** Appends the text that `getPageText` omits: hidden subtrees, control values and text attributes. */
function appendOffScreenTexts(node: DomNode, lines: string[]): void {
  if (node.textLength > 0 && (node.visibility === 'hidden' || node.visibility === 'assistive'))
    lines.push(getText(node));
  if (node.text && (node.tag === 'input' || node.tag === 'textarea')) lines.push(node.text);
  for (const name of node.attributes ? TEXT_ATTRIBUTES : []) {
    const text = node.getAttribute(name);
    if (text) lines.push(text);
  }
}

function appendJsonValues(json: Json, lines: string[]): void {
  const pending = [json];
  for (const value of pending) {
    if (Array.isArray(value) || isJsonObject(value)) for (const child of Object.values(value)) pending.push(child);
    else if (value !== null) lines.push(String(value));
    // Index a schema.org term such as "InStock" both as is and as separate words.
    const term = typeof value === 'string' && /^https?:\/\/schema\.org\/(\w+)$/.exec(value)?.[1];
    if (term) lines.push(term, term.replace(/\B[A-Z]/g, ' $&'));
  }
}
