/** Returns the unique visible element whose full text equals `text`, or the match count if it is not unique. */
export function findByText(text: string): Element | number {
  const normalizeText = (rawText: string): string =>
    rawText.normalize('NFKC').replace(/\s+/g, ' ').trim().toLowerCase();
  const expectedText = normalizeText(text);
  const matches: Element[] = [];
  function collectMatches(parent: ParentNode): void {
    for (const element of parent.children) {
      const previousCount = matches.length;
      if (element.shadowRoot) collectMatches(element.shadowRoot);
      collectMatches(element);
      const { textContent } = element;
      const isMatch =
        matches.length === previousCount &&
        textContent.length < text.length + 500 &&
        normalizeText(textContent) === expectedText;
      if (isMatch && element.checkVisibility({ visibilityProperty: true })) matches.push(element);
    }
  }
  collectMatches(document);
  const clickableMatches = matches.filter((element) => getComputedStyle(element).cursor === 'pointer');
  const [firstMatch, ...otherMatches] = clickableMatches.length > 0 ? clickableMatches : matches;
  return firstMatch && otherMatches.length === 0 ? firstMatch : matches.length;
}
