import { type DomNode, TEXT_TAG } from '../dom/dom-node.ts';
import { memoizeByText } from '../memoize.ts';
import { maskNumbers } from './markup-key.ts';

const LITERAL = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\b(?:\d\w*|true|false|null)\b/g;
const FLAG = /(?<![\w$])[\w$]{1,40}["']? ?[:=] ?(?:true|false|null|0(?![\w.])|""|''|\[\]|\{\})/g;
const SELECTOR_CALL = /(?:querySelector(?:All)?|getElements?By\w{2,9}|jQuery|\$)\(\s?(["'`])(.{1,200}?)\1/g;
const DOM_WRITE =
  /\.(?:textContent|innerText|(?:inn|out)erHTML|className|hidden)\s*\+?=(?!=)|\.(?:text|html)\((?!\))|\.(?:style|classList)\.|\.(?:remove|hide|replaceWith|replaceChildren)\(/;

/** What is known about an inline script without running it. */
export interface ScriptDescription {
  /** They are the same on every page, whatever data the script contains. */
  identifiers: string;
  /** The variables and properties that are boolean or empty, such as `discount: 0`, with their values. */
  flags: string;
  /** The tags, ids, classes and attributes by which the script selects elements, if it also changes an element. */
  targetNames: string[];
}

export const describeScript = memoizeByText((code): ScriptDescription => ({
  identifiers: [...new Set(code.replace(LITERAL, ' ').match(/[\w$]+/g))].join(' '),
  flags: [...new Set(code.match(FLAG)?.map(maskNumbers))].sort().join(),
  targetNames: DOM_WRITE.test(code) ? listSelectedNames(code) : [],
}));

/** Returns the names in the last compound of each selector in `code`. */
function listSelectedNames(code: string): string[] {
  const selectors = [...code.matchAll(SELECTOR_CALL)].flatMap((match) => match[2]?.split(',') ?? []);
  return selectors.flatMap((selector) => /[^\s>+~]*$/.exec(selector.trim())?.[0].match(/[\w-]+/g) ?? []);
}

/** Returns true if one of `targetNames` may select `node`, its children, or its parent if it has no attributes. */
export function isScriptTarget(node: DomNode, targetNames: Set<string>): boolean {
  if (targetNames.size === 0) return false;
  const element = node.tag === TEXT_TAG ? (node.parent ?? node) : node;
  const candidates = [element, ...element.children, ...(element.attributes ? [] : [element.parent ?? element])];
  return candidates.some(({ tag, attributeNames, classAndId }) =>
    [tag, ...attributeNames, ...classAndId.split(/\s+/)].some((name) => targetNames.has(name)),
  );
}
