import type { ActivityMonitor } from './activity-monitor.ts';

/** `widened`: the page must settle before it is read. `unrendered`: widening a grid did not render its columns. */
export type GridColumnState = 'rendered' | 'widened' | 'unrendered';

/**
 * Widens each grid that renders only the columns in its visible width, so that it renders all of them. Such a grid
 * has a horizontal scroll extent that its cells do not cover.
 */
export function widenVirtualizedGrids(monitor: ActivityMonitor): GridColumnState {
  const MAX_SCANNED_ELEMENTS = 10_000;
  const MAX_WIDENINGS = 8;
  const MAX_ADDED_PIXELS = 100_000;
  const MIN_GRID_PIXELS = 100;
  const MIN_BLANK_PIXELS = 60;
  const MIN_CELLS = 12;
  const state = monitor as ActivityMonitor & { widenedGrids?: WeakRef<Element>[] };
  const widenedGrids = (state.widenedGrids ??= []);

  function hasUnrenderedColumns(grid: HTMLElement): boolean {
    const { scrollWidth, clientWidth } = grid;
    if (scrollWidth - clientWidth < MIN_BLANK_PIXELS || Math.min(clientWidth, grid.clientHeight) < MIN_GRID_PIXELS)
      return false;
    const descendants = grid.getElementsByTagName('*');
    if (getComputedStyle(grid).overflowX === 'visible' || descendants.length > MAX_SCANNED_ELEMENTS) return false;
    const boxes = [...descendants]
      .filter((descendant) => descendant.hasChildNodes())
      .map((descendant) => ({ box: descendant.getBoundingClientRect(), isLeaf: descendant.childElementCount === 0 }))
      .filter(({ box, isLeaf }) => box.width > 0 && (isLeaf || box.width < clientWidth / 2));
    const right = boxes.reduce((max, { box }) => Math.max(max, box.right), -Infinity);
    const contentRight = grid.getBoundingClientRect().left - grid.scrollLeft + scrollWidth;
    const isTwoDimensional = new Set(boxes.map(({ box }) => Math.round(box.top))).size > 2;
    return boxes.length >= MIN_CELLS && isTwoDimensional && contentRight - right >= MIN_BLANK_PIXELS;
  }

  function widenGrid(grid: HTMLElement): void {
    const addedPixels = Math.min(grid.scrollWidth - grid.clientWidth + MIN_BLANK_PIXELS, MAX_ADDED_PIXELS);
    const widths = new Map<HTMLElement, number>();
    for (let box: HTMLElement | null = grid; box && box !== document.documentElement; box = box.parentElement)
      widths.set(box, box.offsetWidth + addedPixels);
    for (const [box, width] of widths) box.style.setProperty('min-width', `${width}px`, 'important');
    widenedGrids.push(new WeakRef(grid));
    dispatchEvent(new Event('resize'));
    grid.dispatchEvent(new Event('scroll'));
    monitor.trackAnimationFrames();
  }

  /** After widening there is no overflow, so the extent is that of the widest descendant that is not stretched. */
  function isStillUnrendered(grid: Element | undefined): boolean {
    if (!grid?.isConnected) return false;
    const leaves = [...grid.querySelectorAll('*')].filter((leaf) => leaf.hasChildNodes() && !leaf.childElementCount);
    const right = leaves.reduce((max, leaf) => Math.max(max, leaf.getBoundingClientRect().right), -Infinity);
    return leaves.length > 0 && grid.getBoundingClientRect().right - right > 6 * MIN_BLANK_PIXELS;
  }

  const candidates = monitor.getRoots().flatMap((root) => [...root.querySelectorAll('div')]);
  const grid =
    candidates.length <= MAX_SCANNED_ELEMENTS && widenedGrids.length < MAX_WIDENINGS
      ? candidates.find((box) => hasUnrenderedColumns(box) && !widenedGrids.some((ref) => ref.deref() === box))
      : undefined;
  if (!grid) return widenedGrids.some((ref) => isStillUnrendered(ref.deref())) ? 'unrendered' : 'rendered';
  widenGrid(grid);
  return 'widened';
}
