/** Counts the document's whitespace-only text nodes. */
export function countWhitespaceNodes(): number {
  const walker = document.createTreeWalker(document, NodeFilter.SHOW_TEXT);
  let count = 0;
  while (walker.nextNode()) if (!walker.currentNode.nodeValue?.trim()) count++;
  return count;
}

/**
 * Suspends layout and paint while the document is parsed, and permanently if it has more than `maxNodes`
 * non-whitespace nodes. The returned callback resumes layout early.
 *
 * Measurements by page scripts remain correct, because Chromium lays out skipped content on demand.
 */
export function deferLayout(maxNodes: number, countWhitespace: typeof countWhitespaceNodes): () => void {
  const styleSheet = new CSSStyleSheet();
  const { apply } = Reflect;
  styleSheet.replaceSync('body { content-visibility: hidden !important }');
  document.adoptedStyleSheets.push(styleSheet);

  function isOversized(): boolean {
    if (document.getElementsByTagName('*').length < maxNodes / 10) return false;
    const nodeCount = document.evaluate('count(//node())', document, null, XPathResult.NUMBER_TYPE).numberValue;
    return nodeCount > maxNodes && (nodeCount > 2 * maxNodes || nodeCount - countWhitespace() > maxNodes);
  }

  function resumeLayout(): void {
    if (!styleSheet.disabled && !isOversized()) styleSheet.disabled = true;
  }

  // These members return incorrect values under `content-visibility: hidden`, so accessing them resumes layout.
  const layoutDependentMembers: [object, string[]][] = [
    [HTMLElement.prototype, ['innerText', 'focus', 'offsetHeight']],
    [Element.prototype, ['checkVisibility', 'scrollHeight', 'clientHeight', 'getBoundingClientRect']],
    // Chromium does not recompute an intersection that it found empty while layout was suspended.
    [IntersectionObserver.prototype, ['observe']],
  ];
  for (const [prototype, names] of layoutDependentMembers) {
    for (const name of names) {
      const descriptor = Object.getOwnPropertyDescriptor(prototype, name) as Record<string, () => unknown>;
      const descriptorKey = descriptor.get ? 'get' : 'value';
      const proxy = new Proxy(descriptor[descriptorKey] as () => unknown, {
        apply(native, self, args): unknown {
          resumeLayout();
          return apply(native, self, args);
        },
      });
      Object.defineProperty(prototype, name, { [descriptorKey]: proxy });
    }
  }
  document.addEventListener('readystatechange', resumeLayout);
  return resumeLayout;
}
