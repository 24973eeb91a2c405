import { type DomNode, TEXT_TAG } from '../dom/dom-node.ts';
import { getRawText } from '../dom/inline-text.ts';
import { memoizeByText } from '../memoize.ts';
import type { HtmlTree } from './build-tree.ts';
import { describeScript } from './describe-script.ts';
import { getMarkupKey, maskNumbers } from './markup-key.ts';

// A feature is a piece of markup that can make a browser show something else than the raw HTML states.

const EXECUTABLE_TYPE = /^$|script|module/i;
const DATA_TYPE = /^(?:application|text)\/json$/i;
const HIDING_DECLARATION =
  /display\s*:\s*none|visibility\s*:|(?:opacity|font-size|height)\s*:\s*0(?:px)?\s*(?:[;!]|$)|:\s*-\d{4}|line-through|[{;\s](?:content|clip|clip-path)\s*:/i;
const STATE_VALUE = /^(?:true|false|yes|no|hidden|closed|inactive)$/i;
/** A `data-` attribute states a variant of the markup by its value or by its name. */
const DATA_STATE = /^data-(?:[^=]+=(?:[01]|[a-z]{2,12})$|[^=]*(?:state|status|mode|variant|theme|type|layout)=)/;
const CONTAINER_TAGS = new Set(['div', 'section', 'main', 'ul', 'ol', 'tbody']);
const FRAME_TAGS = new Set(['iframe', 'frame']);
/** The number of ancestors of a value whose children could style it through a sibling selector. */
const NEIGHBOR_DEPTH = 2;

const describeStyleSheet = memoizeByText((css) =>
  maskNumbers(
    css
      .split('}')
      .filter((rule) => HIDING_DECLARATION.test(rule))
      .join('}'),
  ),
);

export interface PageFeatures {
  /** The page's scripts, frames and style sheets, and the empty containers that a script could fill. */
  features: string[];
  /** Identifies the page's scripts and frames. Empty if it has none. */
  scriptsKey: string;
  /** The `targetNames` of its inline scripts. */
  scriptTargetNames: Set<string>;
}

export function listPageFeatures({ elements, styleSheets }: HtmlTree): PageFeatures {
  const features = styleSheets.map((css) => `style ${describeStyleSheet(css)}`);
  const getPath = (url = ''): string => maskNumbers(url.replace(/\?.*/s, '').replace(/^(?:\.\.\/)+/, ''));
  const scripts: string[] = [];
  const scriptTargetNames = new Set<string>();
  for (const element of elements) {
    const { tag } = element;
    const scriptType = tag === 'script' ? (element.getAttribute('type') ?? '') : undefined;
    if (scriptType !== undefined && EXECUTABLE_TYPE.test(scriptType)) {
      const { identifiers, flags, targetNames } = describeScript(getRawText(element));
      scripts.push(`script ${getPath(element.getAttribute('src'))} ${identifiers}`);
      features.push(`flags ${flags}`);
      for (const name of targetNames) scriptTargetNames.add(name);
    } else if (scriptType && DATA_TYPE.test(scriptType))
      features.push(`data ${describeElement(element, true)} ${describeScript(getRawText(element)).flags}`);
    else if (FRAME_TAGS.has(tag)) scripts.push(`frame ${getMarkupKey(element)}`);
    else if (tag === 'link' && /stylesheet/i.test(element.getAttribute('rel') ?? ''))
      features.push(`style ${getPath(element.getAttribute('href'))}`);
    else if (element.textLength === 0 && CONTAINER_TAGS.has(tag) && element.getAttribute('id'))
      features.push(`container ${describeElement(element, true)}`);
  }
  return { features: [...features, ...scripts], scriptsKey: scripts.join('\n'), scriptTargetNames };
}

/** Lists the distinct markup of the ancestors, neighbors and descendants of `nodes`, which contain values. */
export function listNodeFeatures(nodes: DomNode[]): string[] {
  const [paths, neighbors, parts] = [new Set<string>(), new Set<string>(), new Set<string>()];
  /** The members of an array share their parents, whose children would otherwise be described once per member. */
  const nearAncestors = new Set<DomNode>();
  function visitDescendants({ children }: DomNode): void {
    for (const child of children) {
      if (child.getAttribute('class') ?? child.getAttribute('style')) parts.add(describeElement(child));
      visitDescendants(child);
    }
  }
  for (const node of new Set(nodes)) {
    const element = node.tag === TEXT_TAG ? (node.parent ?? node) : node;
    let path = describeElement(element, true);
    for (let ancestor = element.parent, depth = 0; ancestor; ancestor = ancestor.parent, depth++) {
      path += `<${describeElement(ancestor)}`;
      if (depth < NEIGHBOR_DEPTH) nearAncestors.add(ancestor);
    }
    paths.add(path);
    visitDescendants(node);
  }
  for (const { children } of nearAncestors)
    for (const child of children) if (child.attributes) neighbors.add(describeElement(child));
  return [
    ...paths,
    ...Array.from(neighbors, (description) => `neighbor ${description}`),
    ...Array.from(parts, (description) => `part ${description}`),
  ];
}

/** Describes the attributes that a selector can test for a state. Values that are data are omitted. */
function describeElement(element: DomNode, includesId = false): string {
  const { attributes = [], frame } = element;
  let description = getMarkupKey(element);
  for (let index = 0; index < attributes.length; index += 2) {
    const name = frame.strings[attributes[index] ?? -1] ?? '';
    const value = frame.strings[attributes[index + 1] ?? -1] ?? '';
    if (name === 'style') description += `[${maskNumbers(value.replace(/url\([^)]*\)/g, ''))}]`;
    else if (name === 'id' && includesId) description += `#${maskNumbers(value)}`;
    else if (name !== 'class') description += isState(name, value) ? `[${name}=${maskNumbers(value)}]` : `[${name}]`;
  }
  return description;
}

function isState(name: string, value: string): boolean {
  return STATE_VALUE.test(value) || (name.startsWith('data-') && DATA_STATE.test(`${name}=${value}`));
}
