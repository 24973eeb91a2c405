import type { ActivityMonitor } from './activity-monitor.ts';
import type { groupEquivalentRows, listRowSelectors, RowGroups } from './row-selectors.ts';

/** Limits the layout of a very long table to a sample of its rows. The reader copies their layout to the others. */
interface RowSampler {
  /** Groups the rows again if the document or its style rules have changed. Must precede each snapshot. */
  updateSample(): void;
  /** Lays out every row from now on. */
  stopSampling(): void;
  /** Returns true if `element` is in a row that is excluded from layout. */
  isSkipped(element: Element): boolean;
}

export type SamplerMonitor = ActivityMonitor & { rowSampler?: RowSampler };

/**
 * Defines a `RowSampler` on the monitor at `window[key]`. Runs in the main world before the document's scripts.
 * `attributeName` gives a row's group number, followed by " skipped" if the row is excluded from layout.
 */
export function installRowSampler(
  key: string,
  attributeName: string,
  listSelectors: typeof listRowSelectors,
  groupRows: typeof groupEquivalentRows,
): void {
  const MIN_TABLE_ROWS = 1000;
  /** Bounds the time of `groupRows`, which counts against the page's limit for uninterrupted script execution. */
  const MAX_DOCUMENT_ROWS = 150_000;
  /** The rows at each end of a table are always laid out, because scrolling and pagination measure them. */
  const EDGE_ROWS = 50;
  const skippedSelector = `tr[${attributeName}$=skipped]`;
  const { apply } = Reflect;
  let styleSheet: CSSStyleSheet | undefined;
  let observer: MutationObserver | undefined;
  /** The serialized selectors of the current sample. Undefined after a mutation. */
  let selectorsKey: string | undefined;
  let rowGroups: RowGroups[] = [];
  let isStopped = false;

  const isSkipped = (element: Element): boolean => !isStopped && element.closest(skippedSelector) !== null;
  const listLongBodies = (): HTMLTableSectionElement[] =>
    [...document.getElementsByTagName('tbody')].filter((body) => body.childElementCount >= MIN_TABLE_ROWS);

  function markRows(groups: Element[][], edgeRows: Set<Element>): void {
    for (const [groupIndex, rows] of groups.entries()) {
      for (const [rowIndex, row] of rows.entries()) {
        if (rowIndex === 0) row.setAttribute(attributeName, String(groupIndex));
        else if (!edgeRows.has(row)) row.setAttribute(attributeName, `${groupIndex} skipped`);
      }
    }
  }

  function updateSample(): void {
    if (!styleSheet) return;
    const selectors = isStopped ? undefined : listSelectors(styleSheet);
    const nextKey = JSON.stringify(selectors ?? null);
    const isUnchanged = nextKey === selectorsKey && observer?.takeRecords().length === 0;
    if (isUnchanged && !rowGroups.some((bodyGroups) => bodyGroups.hasStateChanged())) return;
    observer?.disconnect();
    for (const row of document.querySelectorAll(`[${attributeName}]`)) row.removeAttribute(attributeName);
    const bodies = listLongBodies();
    rowGroups = selectors ? bodies.map((body) => groupRows(body, selectors)) : [];
    const edgeRows = bodies.flatMap(({ rows: [...rows] }) => [...rows.slice(0, EDGE_ROWS), ...rows.slice(-EDGE_ROWS)]);
    markRows(
      rowGroups.flatMap(({ groups }) => groups),
      new Set(edgeRows),
    );
    selectorsKey = nextKey;
    observer = new MutationObserver((records) => {
      selectorsKey = undefined;
      if (isStopped || !records.some(({ target }) => bodies.some((body) => body.contains(target)))) return;
      // A script can hide a row between `updateSample` and the snapshot, so the marks are removed immediately.
      stopSampling();
      updateSample();
    });
    observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
  }

  function stopSampling(): void {
    isStopped = true;
    if (styleSheet) styleSheet.disabled = true;
  }

  /** Calls `stopSampling` before a member of `owner` runs, if its receiver or first argument matches `isAffected`. */
  function stopOnAccess(owner: object, names: string[], isAffected = isSkipped): void {
    for (const name of names) {
      const descriptor = Object.getOwnPropertyDescriptor(owner, name) as Record<string, () => unknown>;
      const descriptorKey = descriptor.get ? 'get' : 'value';
      const proxy = new Proxy(descriptor[descriptorKey] as () => unknown, {
        apply(native, self: unknown, args: unknown[]): unknown {
          const element = self instanceof Element ? self : args[0];
          if (!isStopped && element instanceof Element && isAffected(element)) stopSampling();
          return apply(native, self, args);
        },
      });
      Object.defineProperty(owner, name, { [descriptorKey]: proxy });
    }
  }

  /** A script must get a skipped row's real size, style and text, and must not restyle a sample without a mutation. */
  function interceptRowAccess(): void {
    const hasSkippedRows = (element: Element): boolean =>
      isSkipped(element) || element.querySelector(skippedSelector) !== null;
    stopOnAccess(HTMLElement.prototype, ['offsetHeight', 'offsetWidth', 'offsetTop', 'offsetLeft', 'offsetParent']);
    stopOnAccess(HTMLElement.prototype, ['innerText'], hasSkippedRows);
    stopOnAccess(Element.prototype, ['clientHeight', 'clientWidth', 'scrollHeight', 'scrollWidth']);
    stopOnAccess(Element.prototype, ['getBoundingClientRect', 'getClientRects', 'checkVisibility', 'computedStyleMap']);
    stopOnAccess(Element.prototype, ['animate', 'attachShadow'], (element) => !!element.closest(`[${attributeName}]`));
    stopOnAccess(window, ['getComputedStyle']);
    for (const { prototype } of [IntersectionObserver, ResizeObserver]) stopOnAccess(prototype, ['observe']);
  }

  function startSampling(): void {
    if (listLongBodies().length === 0 || document.getElementsByTagName('tr').length > MAX_DOCUMENT_ROWS) return;
    styleSheet = new CSSStyleSheet();
    styleSheet.replaceSync(`${skippedSelector} { display: none !important }`);
    document.adoptedStyleSheets.push(styleSheet);
    interceptRowAccess();
    updateSample();
  }

  document.addEventListener('readystatechange', startSampling, { once: true });
  (Reflect.get(window, key) as SamplerMonitor).rowSampler = { updateSample, stopSampling, isSkipped };
}

export function updateRowSample({ rowSampler }: SamplerMonitor): void {
  rowSampler?.updateSample();
}

export function stopRowSampling({ rowSampler }: SamplerMonitor): void {
  rowSampler?.stopSampling();
}
