import type { ActivityMonitor } from './activity-monitor.ts';

/** Returns true if the document has no visible text, an empty app root, a spinner or a label such as "Loading". */
export function hasLoadingIndicator(monitor: ActivityMonitor, loadingTextPattern: string): boolean {
  const MAX_TEXT_NODES = 20_000;
  const MAX_LABEL_CHARS = 60;
  const LOADING_TEXT = new RegExp(loadingTextPattern, 'iu');
  const SPINNER_SELECTOR = ['spin', 'loader', 'loading', 'skeleton', 'shimmer']
    .map((word) => `[class*=${word} i],[id*=${word} i]`)
    .join();
  const BUSY_SELECTOR = [
    '[aria-busy=true],progress:not([value]),[role=progressbar]:not([aria-valuenow])',
    'svg:has(animateTransform[type=rotate][repeatCount=indefinite])',
    // Only GIF and SVG are treated as animated. Other images with these names are lazy-loading placeholders.
    'img:is([src*=spinner i],[src*=loader i],[src*=loading i]):is([src$=".gif" i],[src$=".svg" i]):not([data-src],[data-original],[data-lazy-src])',
  ].join();

  const isVisible = (element: Element | null | undefined): boolean =>
    element?.checkVisibility({ opacityProperty: true, visibilityProperty: true }) ?? false;
  const isSpinner = (element: Element): boolean =>
    /(^|[^a-z])(spin(ner)?|(pre)?loader|loading|skeleton|shimmer)([^a-z]|$)/i.test(
      `${element.getAttribute('class')} ${element.id}`.replace(/([a-z])([A-Z])/g, '$1 $2'),
    ) &&
    element.localName !== 'img' &&
    element.textContent.trim().length < MAX_LABEL_CHARS;

  /** Detects spinners with generated class names: visible, textless elements with an infinite rotation. */
  const isRotating = ({ effect, playState }: Animation): boolean =>
    effect instanceof KeyframeEffect &&
    playState === 'running' &&
    effect.getTiming().iterations === Infinity &&
    effect.getKeyframes().some(({ transform, rotate }) => rotate !== undefined || /rotate/.test(String(transform))) &&
    !effect.target?.textContent.trim() &&
    isVisible(effect.target);

  const roots = monitor.getRoots();
  let hasText = false;
  for (const root of roots) {
    if ([...root.querySelectorAll(BUSY_SELECTOR)].some(isVisible) || root.getAnimations().some(isRotating)) return true;
    if ([...root.querySelectorAll(SPINNER_SELECTOR)].some((element) => isSpinner(element) && isVisible(element)))
      return true;
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let visitedCount = 0; visitedCount < MAX_TEXT_NODES && walker.nextNode(); visitedCount++) {
      const text = walker.currentNode.nodeValue?.trim();
      if (!text) continue;
      const isLoadingText = text.length < MAX_LABEL_CHARS && LOADING_TEXT.test(text);
      if ((hasText && !isLoadingText) || !isVisible(walker.currentNode.parentElement ?? (root as ShadowRoot).host))
        continue;
      if (isLoadingText) return true;
      hasText = true;
    }
  }
  // Empty text is normal for a subframe, and for a page whose content is entirely in subframes.
  if (window !== top || window.length > 0) return false;
  return !hasText || (roots.length === 1 && document.querySelector('main,#app,#root')?.textContent.trim() === '');
}

export interface PageMetadata {
  hasPasswordField: boolean;
  hasBotCheckMarkup: boolean;
  /** The `content` attribute of `<meta http-equiv=refresh>`. */
  refresh: string | undefined;
}

/** Finishes short animations so that fading-in text is visible, and returns metadata that the snapshot lacks. */
export function prepareSnapshot(_monitor: ActivityMonitor, botCheckSelector: string): PageMetadata {
  const MAX_ANIMATION_MS = 3000;
  for (const animation of document.getAnimations()) {
    if (animation.playbackRate && Number(animation.effect?.getComputedTiming().endTime) <= MAX_ANIMATION_MS)
      animation.finish();
  }
  return {
    hasPasswordField: [...document.querySelectorAll('input[type=password]')].some((field) => field.checkVisibility()),
    hasBotCheckMarkup: document.querySelector(botCheckSelector) !== null,
    refresh: document.querySelector<HTMLMetaElement>('meta[http-equiv=refresh i]')?.content,
  };
}
