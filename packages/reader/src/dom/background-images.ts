import { DomNode } from './dom-node.ts';

const LAZY_BACKGROUND_ATTRIBUTES = ['data-bg', 'data-background', 'data-background-image', 'data-bg-image'];
/** A smaller background is an icon. */
const MIN_IMAGE_PX = 48;
/** A wider element with other content is a page section with a decorative background. */
const MAX_CARD_PX = 700;

/** Prepends an `img` to `element` if its CSS background is content, such as the photo of a card. */
export function insertBackgroundImage(element: DomNode): void {
  const { box, style, frame } = element;
  if (!box || !style || element.tag === 'img' || element.tag.startsWith('::') || element.isOpaque) return;
  const lazySource =
    element.attributes && LAZY_BACKGROUND_ATTRIBUTES.map((name) => element.getAttribute(name)).find(isImageUrl);
  const url = lazySource ? (parseCssUrl(lazySource) ?? lazySource) : style.backgroundImageUrl;
  if (!url || Math.min(box[2], box[3]) < MIN_IMAGE_PX) return;
  // A style sheet's background is decoration unless the element has no other purpose.
  const isPerElement = lazySource !== undefined || element.getAttribute('style')?.includes('url(') === true;
  const isEmpty = element.children.every((child) => child.children.length === 0 && !child.text.trim());
  if (!isEmpty && (!isPerElement || box[2] > MAX_CARD_PX)) return;
  if (element.findDescendant(({ tag }) => tag === 'img')) return;

  const image = new DomNode('img', frame);
  const alt = element.role === 'img' ? (element.getAttribute('aria-label') ?? '') : '';
  image.attributes = ['src', url, 'alt', alt].map((text) => frame.strings.push(text) - 1);
  Object.assign(image, {
    box,
    style: { ...style, display: 'inline' },
    backendNodeId: element.backendNodeId,
    parent: element,
  });
  element.children = [image, ...element.children];
}

/** Returns the first `url()` of a CSS image value, unless it is a data URL. */
export function parseCssUrl(value: string): string | undefined {
  return /url\(\s*(["']?)(?!["']|data:)(.+?)\1\s*\)/.exec(value)?.[2];
}

function isImageUrl(value: string | undefined): boolean {
  return value !== undefined && /\/|\.[a-z]{3,4}$/i.test(value);
}
