import type { Json } from '@trawl/contract/json';
import { decodeHTMLStrict } from 'entities/decode';
import { jsonrepair } from 'jsonrepair';
import { isPeripheral } from '../dom/boilerplate.ts';
import { type DomNode, TEXT_TAG, type DomTree } from '../dom/dom-node.ts';
import { getRawText, getText } from '../dom/inline-text.ts';
import { isInPre } from '../records/labels.ts';
import type { Table } from '../records/tables.ts';
import { readMicrodata } from './microdata.ts';
import { createEmptyStructuredData, type LabelledValue, type StructuredData } from './page-model.ts';

const MAX_LABEL_CHARS = 60;
const MAX_VALUE_CHARS = 300;

/** Extracts JSON-LD, microdata, meta tags and visible labelled values. */
export function readStructuredData(tree: DomTree, tables: Table[]): StructuredData {
  const labelledValues = tables.flatMap((table) => flagBoilerplateValues(getTableLabelledValues(table), table.node));
  for (const node of tree.elements) {
    if (node.textLength > 0 && node.tag !== 'tr')
      for (const pair of flagBoilerplateValues(getElementLabelledValues(node), node)) labelledValues.push(pair);
  }
  return { ...readMetadata(tree), labelledValues };
}

/** Like `readStructuredData`, without the labelled values. */
export function readMetadata({ root, elements }: DomTree): StructuredData {
  const data: StructuredData = { ...createEmptyStructuredData(), microdata: readMicrodata(elements) };
  for (const node of elements) {
    if (node.tag === 'script' && node.getAttribute('type')?.toLowerCase().includes('ld+json'))
      data.jsonLd.push(...parseJsonLd(getRawText(node)));
    if (node.tag === 'meta' && node.frame === root.frame) {
      const [name, content] = [
        node.getAttribute('property') ?? node.getAttribute('name'),
        node.getAttribute('content')?.trim(),
      ];
      if (name && content && !Object.hasOwn(data.meta, name.toLowerCase())) data.meta[name.toLowerCase()] = content;
    }
  }
  return data;
}

/** Hand-written JSON-LD often has raw line breaks, trailing commas or comments. Returns [] if repair fails. */
function parseJsonLd(text: string): Json[] {
  for (const preprocessText of [String, jsonrepair]) {
    try {
      const value = JSON.parse(
        preprocessText(text.replace(/^\s*(<!--|(\/\/\s*)?<!\[CDATA\[)|(-->|\]\]>)\s*$/g, '')),
        // A reviver makes parsing several times slower.
        /&|\\u0026/.test(text) ? decodeEntities : undefined,
      ) as Json;
      return [value].flat().filter((item) => typeof item === 'object' && item !== null);
    } catch {
      continue;
    }
  }
  return [];
}

/** Templates often HTML-escape these strings, and the HTML parser does not decode entities inside `script`. */
function decodeEntities(_key: string, value: unknown): unknown {
  return typeof value === 'string' ? decodeHTMLStrict(value) : value;
}

function flagBoilerplateValues(pairs: LabelledValue[], node: DomNode): LabelledValue[] {
  return pairs.length > 0 && isPeripheral(node) ? pairs.map((pair) => ({ ...pair, inBoilerplate: true })) : pairs;
}

function getTableLabelledValues({ grid }: Table): LabelledValue[] {
  if (grid.width !== 2) return [];
  return grid.body.flatMap(({ cells: [label, value] }) =>
    label && value && label !== value ? createLabelledValue(getText(label), getText(value)) : [],
  );
}

/** Parses the entries of a definition list, or a line such as "Weight: 2 kg". */
function getElementLabelledValues(node: DomNode): LabelledValue[] {
  const [first] = node.children;
  if (node.tag === 'dl' || (node.tag === 'div' && node.parent?.tag === 'dl')) {
    let term = '';
    return (node.isHidden ? [] : node.children).flatMap((child) => {
      if (child.tag === 'dt') term = getText(child);
      return child.tag === 'dd' && child.hasContent ? createLabelledValue(term, getText(child)) : [];
    });
  }
  if (!node.isBlock || !first || node.textLength > MAX_VALUE_CHARS || node.isHeading || node.tag === 'td') return [];
  const firstTextNode = node.findDescendant((descendant) => descendant.tag === TEXT_TAG && descendant.textLength > 0);
  if (
    !firstTextNode ||
    isInPre(firstTextNode) ||
    !/:(\s|$)|：/.test(firstTextNode.text) ||
    (firstTextNode.closest(({ isBlock }) => isBlock)?.textLength !== node.textLength && node.leafCount !== 2)
  )
    return [];
  if (node.children.some((child) => child.isBlock && child.textLength === node.textLength) || node.isHidden) return [];
  const text = getText(node);
  const lines =
    node.leafCount === 2 && !node.findDescendant(({ tag }) => tag === 'br') && /[:：]\s*$/.test(firstTextNode.text)
      ? [text.replace(/\n| · /, ' ')]
      : text.split('\n');
  return lines.flatMap((line) => {
    const [, label = '', value = ''] = /^([^:：]+)(?::\s|：)(.+)$/.exec(line) ?? [];
    return createLabelledValue(label, value);
  });
}

function createLabelledValue(label: string, value: string): LabelledValue[] {
  const name = label.replace(/\s*[:：]\s*$/, '').trim();
  return name && name.length <= MAX_LABEL_CHARS && value.trim() ? [{ label: name, value: value.trim() }] : [];
}
