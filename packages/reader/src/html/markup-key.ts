import type { DomNode } from '../dom/dom-node.ts';

const MAX_CACHED_KEYS = 5000;
/** Content management systems list a page's name and categories among the classes of its containers. */
const TAXONOMY_CLASS = /^(?:(?:root)?page|(?:product[-_])?(?:category|cat|tag)|author|term)-/;
const MIN_CONTAINER_CLASSES = 4;

const keysByTag = new Map<string, Map<string, string>>();
let keyCount = 0;

/** Replaces numbers that may be record ids. */
export function maskNumbers(text: string): string {
  return text.replace(/\d{2,}/g, '#');
}

/** Returns the tag and classes of `element`, without the parts that identify its page. */
export function getMarkupKey(element: DomNode): string {
  const className = element.getAttribute('class');
  if (!className) return element.tag;
  return keysByTag.get(element.tag)?.get(className) ?? addKey(element.tag, className);
}

function addKey(tag: string, className: string): string {
  if (++keyCount % MAX_CACHED_KEYS === 0) keysByTag.clear();
  // The strings are copied, because a substring would retain the HTML of its page.
  const [ownTag, ownClassName] = structuredClone([tag, className] as const);
  const names = maskNumbers(ownClassName).trim().split(/\s+/);
  const isContainer = names.length >= MIN_CONTAINER_CLASSES;
  const key = [ownTag, ...names.filter((name) => !isContainer || !TAXONOMY_CLASS.test(name))].join('.');
  keysByTag.set(ownTag, (keysByTag.get(ownTag) ?? new Map<string, string>()).set(ownClassName, key));
  return key;
}
