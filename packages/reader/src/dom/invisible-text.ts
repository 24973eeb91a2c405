import { type Box, type DomNode, TEXT_TAG } from './dom-node.ts';

const TRANSPARENT_COLOR = /^rgba\(.*, 0\)$/;
const DEFAULT_BACKGROUND = 'rgb(255, 255, 255)';
const MEDIA_TAGS = new Set(['img', 'video', 'canvas', 'svg', 'iframe']);
/** Each overlap check scans every element of the page. */
const MAX_OVERLAP_CHECKS = 50;

/**
 * Returns a predicate for elements whose text color is transparent or equals the background color. To avoid false
 * positives, the element must set the color itself and no other painted element may overlap it.
 */
export function createInvisibleTextDetector(elements: DomNode[]): (node: DomNode) => boolean {
  let remainingChecks = MAX_OVERLAP_CHECKS;
  return (node) => {
    const { style, box, parent } = node;
    if (!style || !box || style.color === parent?.style?.color) return false;
    const backgroundElement = node.closest(hasBackground);
    if (backgroundElement?.style?.hasBackgroundImage) return false;
    if (
      !TRANSPARENT_COLOR.test(style.color) &&
      style.color !== (backgroundElement?.style?.background ?? DEFAULT_BACKGROUND)
    )
      return false;
    if (
      node.findDescendant(
        (descendant) =>
          descendant.tag === TEXT_TAG && descendant.textLength > 0 && descendant.style?.color !== style.color,
      )
    )
      return false;
    const isPaintedBehind = (other: DomNode): boolean =>
      other.box !== undefined &&
      doBoxesOverlap(other.box, box) &&
      (MEDIA_TAGS.has(other.tag) || hasBackground(other)) &&
      // Boxes are compared, because the rows of a sampled table share them with the sample's elements.
      !node.closest((ancestor) => ancestor.box === other.box);
    return remainingChecks-- > 0 && !elements.some(isPaintedBehind);
  };
}

function hasBackground({ style }: DomNode): boolean {
  return style !== undefined && (style.hasBackgroundImage || !TRANSPARENT_COLOR.test(style.background));
}

function doBoxesOverlap([left, top, width, height]: Box, [x, y, w, h]: Box): boolean {
  return left < x + w && x < left + width && top < y + h && y < top + height;
}
