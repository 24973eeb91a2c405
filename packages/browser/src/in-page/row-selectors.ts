/** The selectors of a document that can give different styles to rows with the same tags and classes. */
export interface RowSelectors {
  /** Selectors that depend on an element's position, state, id or attribute values. */
  conditional: string[];
  /** Selectors of rules whose effect on an element cannot be copied to another, such as generated content. */
  uncopyable: string[];
}

export interface RowGroups {
  groups: Element[][];
  /** Returns true if a pseudo-class such as `:checked` or `:target`, which changes without a mutation, has changed. */
  hasStateChanged(): boolean;
}

/** Reads the document's style rules. Returns undefined if a style sheet is cross-origin or has relative selectors. */
export function listRowSelectors(ignoredSheet: CSSStyleSheet): RowSelectors | undefined {
  const UNCOPYABLE_DECLARATION = /(?:^|; )(?:content|counter-\w+):|(?:attr|sibling-index|sibling-count|random)\(/;
  const selectors: RowSelectors = { conditional: [], uncopyable: [] };

  function addStyleRule({ selectorText, style, cssRules }: CSSStyleRule): boolean {
    const selector = selectorText.replace(/::(?:before|after|marker|first-letter)\b/g, ':is(*)');
    if (UNCOPYABLE_DECLARATION.test(style.cssText) || selectorText.includes('::first-letter'))
      selectors.uncopyable.push(selector);
    else if (/[:+~[#]/.test(selector)) selectors.conditional.push(selector);
    return cssRules.length === 0;
  }

  function addRules(container: CSSStyleSheet | CSSGroupingRule): boolean {
    return [...container.cssRules].every((rule) => {
      if (rule instanceof CSSStyleRule) return addStyleRule(rule);
      if (rule instanceof CSSImportRule) return !rule.styleSheet || addRules(rule.styleSheet);
      if (rule instanceof CSSScopeRule || rule instanceof CSSNamespaceRule) return false;
      return !(rule instanceof CSSGroupingRule) || addRules(rule);
    });
  }

  try {
    const sheets = [...document.styleSheets, ...document.adoptedStyleSheets];
    return sheets.every((sheet) => sheet === ignoredSheet || addRules(sheet)) ? selectors : undefined;
  } catch {
    // `cssRules` throws for a cross-origin style sheet.
    return undefined;
  }
}

/**
 * Groups the rows of `body` that must have equal computed styles: they have the same markup apart from text and link
 * targets, and match the same `selectors`. Omits rows whose text depends on layout, such as those with two texts in a cell.
 */
export function groupEquivalentRows(body: HTMLTableSectionElement, selectors: RowSelectors): RowGroups {
  const MAX_SELECTORS = 200;
  /** A text of only spaces or zero-width characters stays in the markup, because it is not laid out like other texts. */
  const TEXT_BETWEEN_TAGS = />[\s\p{Cf}]*[^<>\s\p{Cf}][^<>]*</gu;
  const STATE_PSEUDO_CLASS = /(?<!:):(?!:|nth-|first-|last-|only-|root|empty|(?:not|is|where|has)\()/;
  /** Only author selectors, which are matched separately, can depend on the values of these attributes. */
  const UNSTYLED_ATTRIBUTE = /( (?:href|id|title|datetime|headers|data-[\w-]+|on\w+))="[^"<]*"/g;
  const PLAIN_TAGS = 'td,th,a,abbr,b,code,del,div,em,i,p,s,samp,small,span,strong,time,tt';
  let classNames: Set<string> | undefined;

  /** Excludes most of a CSS framework's selectors without matching them against every element. */
  function mayMatch(selector: string): boolean {
    if (!selector.includes('.') || /\\|\([^)]*\(/.test(selector) || document.compatMode === 'BackCompat') return true;
    const attributes = classNames
      ? []
      : Array.from(document.querySelectorAll('[class]'), (e) => e.getAttribute('class'));
    classNames ??= new Set([...new Set(attributes)].flatMap((value) => value?.split(/[ \t\n\f\r]+/) ?? []));
    const alternatives = selector.replace(/"[^"]*"/g, '').replace(/\([^)]*\)|\[[^\]]*]/g, '');
    const hasKnownClasses = (alternative: string): boolean =>
      (alternative.match(/(?<=\.)[^ .:#[>+~]+/g) ?? []).every((name) => classNames?.has(name));
    return alternatives.split(',').some(hasKnownClasses);
  }

  const isPlainCell = (cell: Element): boolean =>
    cell.matches('td,th') &&
    [cell, ...cell.querySelectorAll('*')].every(
      (element) =>
        element.matches(PLAIN_TAGS) &&
        [...element.childNodes].filter((child) => child.nodeType !== Node.TEXT_NODE || child.nodeValue?.trim())
          .length <= 1,
    );

  const conditional = selectors.conditional.filter(mayMatch);
  const uncopyable = ['[rowspan]', 'table', ...selectors.uncopyable.filter(mayMatch)];
  if (conditional.length + uncopyable.length > MAX_SELECTORS || body.querySelector(uncopyable.join()))
    return { groups: [], hasStateChanged: () => false };

  const matchesByRow = new Map<Element | null, string>();
  for (const [selectorIndex, selector] of conditional.entries()) {
    for (const element of body.querySelectorAll(selector)) {
      const [row, cell] = [element.closest('tr'), element.closest('td,th') as HTMLTableCellElement | null];
      let depth = 0;
      for (let node: Element | null = element; node && node !== row; node = node.parentElement) depth++;
      matchesByRow.set(row, `${matchesByRow.get(row) ?? ''} ${selectorIndex}.${cell?.cellIndex}.${depth}`);
    }
  }

  const groups = new Map<string, Element[]>();
  for (const row of body.rows) {
    const markup = row.outerHTML
      .replaceAll('&nbsp;', '\u00a0')
      .replace(UNSTYLED_ATTRIBUTE, '$1')
      .replace(TEXT_BETWEEN_TAGS, '>text<');
    const key = markup + (matchesByRow.get(row) ?? '');
    if (!groups.get(key)?.push(row)) groups.set(key, [row]);
  }

  const listStateMatches = (): (Element | string)[] =>
    conditional
      .filter((selector) => STATE_PSEUDO_CLASS.test(selector))
      .flatMap((selector) => [...body.querySelectorAll(selector), selector]);
  const stateMatches = listStateMatches();
  return {
    groups: [...groups.values()].filter(([row, other]) => other && [...(row?.children ?? [])].every(isPlainCell)),
    hasStateChanged: () => listStateMatches().some((match, index) => match !== stateMatches[index]),
  };
}
