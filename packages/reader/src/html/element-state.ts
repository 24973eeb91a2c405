import type { DomNode, DomTree } from '../dom/dom-node.ts';
import { getRawText } from '../dom/inline-text.ts';

/** Sets the state that a browser derives from the attributes and content of `element`. */
export function readElementState(element: DomNode, tree: DomTree): void {
  const { tag, frame } = element;
  if (tag === 'input') {
    element.text = element.getAttribute('value') ?? '';
    element.checked = element.getAttribute('checked') !== undefined;
  } else if (tag === 'option') element.checked = element.getAttribute('selected') !== undefined;
  else if (tag === 'textarea') element.text = getRawText(element);
  else if (tag === 'title' && element.parent?.tag !== 'svg')
    tree.title ||= getRawText(element)
      .replace(/[ \t\n\f]+/g, ' ')
      .trim();
  else if (tag === 'base' && frame.baseUrl === frame.url)
    frame.baseUrl = URL.parse(element.getAttribute('href') ?? '', frame.url)?.href ?? frame.url;
  else if (tag === 'meta' && element.getAttribute('http-equiv')?.toLowerCase() === 'content-language')
    tree.contentLanguage = element.getAttribute('content') ?? '';
}
