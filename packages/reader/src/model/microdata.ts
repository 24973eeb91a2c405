import type { Json, JsonObject } from '@trawl/contract/json';
import type { DomNode } from '../dom/dom-node.ts';
import { getLinkUrl, getSourceUrl } from '../dom/element-urls.ts';
import { getText } from '../dom/inline-text.ts';

/** Bounds recursion through `itemref` chains. */
const MAX_ITEM_DEPTH = 50;

/** Returns the top-level microdata items among `elements`, with the properties that their `itemref` attributes name. */
export function readMicrodata(elements: DomNode[]): JsonObject[] {
  const scopes = elements.filter(isItemScope);
  const elementsById = scopes.some((scope) => scope.getAttribute('itemref'))
    ? Map.groupBy(elements, (element) => `${element.frame.key} ${element.getAttribute('id') ?? ''}`)
    : undefined;
  const getReferences = (scope: DomNode): DomNode[] =>
    getTokens(scope, 'itemref').flatMap((id) => elementsById?.get(`${scope.frame.key} ${id}`)?.[0] ?? []);

  /** `visited` contains the property elements of the current top-level item, since references can form cycles. */
  function parseItem(scope: DomNode, visited: Set<DomNode>, depth: number): JsonObject {
    const type = scope.getAttribute('itemtype')?.split('/').at(-1);
    const values = new Map<string, Json[]>(type ? [['@type', [type]]] : []);
    function visitNode(node: DomNode): void {
      if (visited.has(node)) return;
      const names = getTokens(node, 'itemprop');
      if (names.length > 0 && depth < MAX_ITEM_DEPTH) {
        visited.add(node);
        const value = isItemScope(node) ? parseItem(node, visited, depth + 1) : getPropertyValue(node);
        for (const name of names) {
          if (!values.has(name)) values.set(name, []);
          values.get(name)?.push(value);
        }
        // Sibling items may reference the same literal property.
        if (!isItemScope(node)) visited.delete(node);
      }
      if (!isItemScope(node)) node.children.forEach(visitNode);
    }
    const references = getReferences(scope).filter((reference) => !scope.contains(reference));
    [...scope.children, ...new Set(references)].forEach(visitNode);
    return Object.fromEntries(
      [...values].map(([name, items]) => [name, items.length === 1 ? (items[0] ?? null) : items]),
    );
  }

  const references = new Set(scopes.flatMap(getReferences));
  const isProperty = (scope: DomNode): boolean =>
    Boolean(scope.getAttribute('itemprop')) &&
    scope.closest((node) => references.has(node) || (node !== scope && isItemScope(node))) !== undefined;
  return scopes.filter((scope) => !isProperty(scope)).map((scope) => parseItem(scope, new Set([scope]), 0));
}

function isItemScope(node: DomNode): boolean {
  return node.getAttribute('itemscope') !== undefined;
}

function getTokens(node: DomNode, attributeName: string): string[] {
  return node.getAttribute(attributeName)?.split(/\s+/).filter(Boolean) ?? [];
}

function getPropertyValue(node: DomNode): string {
  const url = node.tag === 'img' ? getSourceUrl(node) : getLinkUrl(node);
  const value = node.tag === 'data' || node.tag === 'meter' ? node.getAttribute('value') : undefined;
  return node.getAttribute('content') ?? node.getAttribute('datetime') ?? url ?? value ?? getText(node);
}
