export interface ScrollState {
  atEnd: boolean;
  /** A scroll or wheel event was fired. */
  hasScrolled: boolean;
  /** The height that the container reserves after `element` without rendering text in it, before the scroll. */
  blankExtent?: { pixels: number; containerPixels?: number };
}

/** Scrolls the container of `element`, or the main container if null. */
export function scrollContainer(
  element: Element | null,
  to: 'start' | 'next' | 'past' | 'last' | 'end' | 'none',
): ScrollState {
  /** Below 1 so that consecutive viewports overlap and a sticky header cannot hide a row. */
  const SCROLL_STEP_RATIO = 0.85;
  const MAX_WHEEL_DELTA = 1e7;
  const AXES = {
    y: { edge: 'top', position: 'scrollTop', extent: 'scrollHeight', size: 'clientHeight', overflow: 'overflowY' },
    x: { edge: 'left', position: 'scrollLeft', extent: 'scrollWidth', size: 'clientWidth', overflow: 'overflowX' },
  } as const;
  type Axis = (typeof AXES)['x' | 'y'];
  const worldState = globalThis as { lastScroll?: { container: Element; axis: Axis } };
  const anchor = element?.isConnected ? element : null;
  const row = to === 'last' ? (anchor?.parentElement?.lastElementChild ?? anchor) : anchor;
  const ownerDocument = row?.ownerDocument ?? document;
  const viewport = ownerDocument.scrollingElement ?? ownerDocument.documentElement;

  const hasOverflow = (box: Element, { extent, size }: Axis = AXES.y): boolean => box[extent] > box[size] + 1;
  const isViewport = (box: Element): boolean => box === box.ownerDocument.scrollingElement;
  function isScrollable(box: Element, axis: Axis = AXES.y): boolean {
    // The body's `overflow` propagates to the viewport unless the root element sets its own.
    if (box === ownerDocument.body && getComputedStyle(ownerDocument.documentElement).overflowY === 'visible')
      return false;
    return hasOverflow(box, axis) && /auto|scroll/.test(getComputedStyle(box)[axis.overflow]);
  }
  /** A container with a scripted scrollbar. A clipping wrapper that is taller than the window is page layout. */
  const isClipped = (box: Element): boolean =>
    hasOverflow(box) &&
    box !== ownerDocument.body &&
    !isViewport(box) &&
    box.clientHeight <= innerHeight &&
    /hidden|clip/.test(getComputedStyle(box).overflowY);

  function listAncestors(child: Element): Element[] {
    const parent = child.assignedSlot ?? child.parentElement ?? (child.getRootNode() as Partial<ShadowRoot>).host;
    return parent ? [parent, ...listAncestors(parent)] : [];
  }

  function findMainContainer(): Element {
    const getArea = (box: Element): number => box.clientWidth * box.clientHeight;
    const [largestContainer] = [...ownerDocument.querySelectorAll('*')]
      .filter((box) => isScrollable(box))
      .sort((a, b) => getArea(b) - getArea(a));
    const getOverflowArea = (box: Element): number => getArea(box) * (box.scrollHeight / box.clientHeight - 1);
    const isMain =
      largestContainer &&
      getArea(largestContainer) > innerWidth * innerHeight * 0.05 &&
      getOverflowArea(largestContainer) > getOverflowArea(viewport);
    return largestContainer && (isMain || !hasOverflow(viewport)) ? largestContainer : viewport;
  }

  const ancestors = row ? listAncestors(row) : [];
  function findRowContainer({ parentElement }: Element): { container: Element; axis: Axis } {
    const [first, last] = [parentElement?.firstElementChild, parentElement?.lastElementChild];
    const isSingleLine = first !== last && first?.getBoundingClientRect().top === last?.getBoundingClientRect().top;
    const container = ancestors.find(
      (box) => isScrollable(box) || isClipped(box) || (isSingleLine && isScrollable(box, AXES.x)),
    );
    return { container: container ?? viewport, axis: container && !hasOverflow(container) ? AXES.x : AXES.y };
  }

  // A virtualized list may have removed `element` since the last snapshot.
  const { lastScroll } = worldState;
  const previousScroll = (element || to === 'none') && lastScroll?.container.isConnected ? lastScroll : undefined;
  const { container, axis } = (worldState.lastScroll = row
    ? findRowContainer(row)
    : (previousScroll ?? { container: findMainContainer(), axis: AXES.y }));
  const getEdge = (box: Element): number => (isViewport(box) ? 0 : box.getBoundingClientRect()[axis.edge]);

  function measureBlankExtent(lastRow: Element): ScrollState['blankExtent'] {
    const { bottom } = lastRow.getBoundingClientRect();
    let pixels = 0;
    for (const [index, parent] of ancestors.entries()) {
      let sibling = (ancestors[index - 1] ?? lastRow).nextElementSibling;
      while (sibling && !(sibling.getBoundingClientRect().top >= bottom - 1 && sibling.textContent.trim()))
        sibling = sibling.nextElementSibling;
      if (sibling || parent === ownerDocument.body) break;
      const parentBottom = parent.getBoundingClientRect().top - parent.scrollTop + parent.scrollHeight;
      pixels = Math.max(pixels, parentBottom - bottom);
      if (parent === container) break;
    }
    return { pixels, containerPixels: isViewport(container) ? undefined : container.clientHeight };
  }

  /** Returns true if the page handles the wheel itself. */
  function dispatchWheel(deltaY: number): boolean {
    const target = row ?? container.firstElementChild ?? container;
    const { left: clientX, top: clientY } = target.getBoundingClientRect();
    const options = { deltaY, clientX, clientY, bubbles: true, cancelable: true, composed: true };
    return !target.dispatchEvent(new WheelEvent('wheel', options));
  }

  function scrollBox(box: Element, position: number): void {
    const startPosition = box[axis.position];
    box.scrollTo({ [axis.edge]: position, behavior: 'instant' });
    // A container without overflow fires no scroll event, but the page may need one to load more rows.
    if (box[axis.position] === startPosition)
      (isViewport(box) ? box.ownerDocument : box).dispatchEvent(new Event('scroll', { bubbles: isViewport(box) }));
  }

  const blankExtent = row && axis === AXES.y ? measureBlankExtent(row) : undefined;
  const hasScriptedScrollbar = axis === AXES.y && isClipped(container);
  const hasScrolled = to !== 'none' && (to !== 'start' || container[axis.position] !== 0 || hasScriptedScrollbar);
  if (hasScrolled) {
    if (!isViewport(container)) container.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    const step = Math.min(container[axis.size], axis === AXES.y ? innerHeight : innerWidth) * SCROLL_STEP_RATIO;
    const distance = row ? getEdge(row) - getEdge(container) - (isViewport(container) ? 0 : container.clientTop) : 0;
    const scrollDistance = distance >= 1 ? distance : step;
    const delta = {
      start: -MAX_WHEEL_DELTA,
      next: step,
      past: scrollDistance,
      last: scrollDistance,
      end: MAX_WHEEL_DELTA,
    }[to];
    // A list without any scrollable ancestor may still replace its rows on wheel events.
    if (row?.parentElement && isViewport(container) && to === 'past')
      dispatchWheel((getEdge(row) - getEdge(row.parentElement)) * SCROLL_STEP_RATIO || step);
    if (!hasScriptedScrollbar || !dispatchWheel(delta)) scrollBox(container, container[axis.position] + delta);
    // The clipped element may not be a scroll container, and the page around it may load the rows.
    if (hasScriptedScrollbar && to === 'end')
      scrollBox(ancestors.find((box) => isScrollable(box)) ?? viewport, MAX_WHEEL_DELTA);
  }
  const atEnd = container[axis.position] + container[axis.size] >= container[axis.extent] - 2;
  return { atEnd: atEnd && !(hasScriptedScrollbar && container.scrollTop === 0), hasScrolled, blankExtent };
}
