import type { SamplerMonitor } from './sample-rows.ts';

interface ScrollWatchers {
  hasScrollListener: boolean;
  /** For each element under an `IntersectionObserver`, a function that reports it as visible. */
  notifiers: Map<Element, { observer: IntersectionObserver; notify: () => void }>;
}

type RevealMonitor = SamplerMonitor & { scrollWatchers?: ScrollWatchers; triedElements?: WeakSet<Element> };

/** Records the page's scroll observers on `window[key]`. Runs in the main world before the document's scripts. */
export function installScrollWatchers(key: string): void {
  const MAX_OBSERVED_ELEMENTS = 2000;
  const { apply, construct } = Reflect;
  const watchers: ScrollWatchers = { hasScrollListener: false, notifiers: new Map() };
  const callbacks = new WeakMap<IntersectionObserver, IntersectionObserverCallback>();
  (Reflect.get(window, key) as RevealMonitor).scrollWatchers = watchers;

  function spyOnMethod<Self extends object>(
    owner: Self,
    name: string,
    spy: (self: Self, argument: never) => void,
  ): void {
    const method = new Proxy(Reflect.get(owner, name) as () => unknown, {
      apply: (native, self: Self, args: never[]): unknown => (spy(self, args[0] as never), apply(native, self, args)),
    });
    Reflect.set(owner, name, method);
  }

  function notifyObserver(observer: IntersectionObserver, target: Element): void {
    const rect = target.getBoundingClientRect();
    const rects = { boundingClientRect: rect, intersectionRect: rect, rootBounds: rect };
    const entry = { ...rects, target, isIntersecting: true, intersectionRatio: 1, time: performance.now() };
    callbacks.get(observer)?.call(observer, [entry], observer);
  }

  const { prototype } = IntersectionObserver;
  window.IntersectionObserver = new Proxy(IntersectionObserver, {
    construct(native, args: [IntersectionObserverCallback], newTarget): IntersectionObserver {
      const observer = construct(native, args, newTarget) as IntersectionObserver;
      callbacks.set(observer, args[0]);
      return observer;
    },
  });
  spyOnMethod(prototype, 'observe', (observer, target: Element) => {
    if (watchers.notifiers.size < MAX_OBSERVED_ELEMENTS)
      watchers.notifiers.set(target, { observer, notify: () => notifyObserver(observer, target) });
  });
  spyOnMethod(prototype, 'unobserve', (_observer, target: Element) => watchers.notifiers.delete(target));
  spyOnMethod(prototype, 'disconnect', (self) => {
    for (const [target, { observer }] of watchers.notifiers) if (observer === self) watchers.notifiers.delete(target);
  });
  spyOnMethod(EventTarget.prototype, 'addEventListener', (_self, type: string) => {
    watchers.hasScrollListener ||= type === 'scroll';
  });
}

/**
 * Makes the page reveal the text below the viewport that it shows only on scrolling. Returns true if the page was
 * notified of anything. Text that the page's own scripts do not reveal stays hidden.
 */
export async function revealText(monitor: RevealMonitor, loadingTextPattern: string): Promise<boolean> {
  const MAX_SCANNED_NODES = 5000;
  const MAX_PLACEHOLDER_CHARS = 40;
  const SCROLL_BUDGET_MS = 2500;
  /** Exceeds the usual throttle of a scroll handler. */
  const HANDLER_TIMEOUT_MS = 150;
  const POLL_INTERVAL_MS = 15;
  const MAX_FAILED_SCROLLS = 2;
  const MEDIA_SELECTOR = 'a,button,input,img,picture,video,iframe,canvas';
  /** Names of an advertisement's slot, and of the element that triggers an infinite list's next page. */
  const EXCLUDED_NAME = /sentinel|infinite|more|trigger|next|banner|advert|(?:^|[^a-z])(?:ads?|gpt|end)(?:$|[^a-z])/i;

  const { scrollWatchers } = monitor;
  if (!scrollWatchers) return false;
  const triedElements = (monitor.triedElements ??= new WeakSet());
  const isVisible = (element: Element): boolean =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const isBelowViewport = (element: Element): boolean => element.getBoundingClientRect().top > innerHeight * 0.75;

  function listHiddenTextParents(root: Node): Element[] {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const parents = new Set<Element>();
    for (let nodeCount = 0; nodeCount < MAX_SCANNED_NODES && walker.nextNode(); nodeCount++) {
      const { parentElement, nodeValue } = walker.currentNode;
      if (parentElement && nodeValue?.trim() && !monitor.rowSampler?.isSkipped(parentElement))
        parents.add(parentElement);
    }
    return [...parents].filter((parent) => !isVisible(parent) && !parent.matches('script,style,noscript,option,title'));
  }

  /** Infinite scroll is not triggered here, because the paginator must capture each batch of rows. */
  function followsList(element: Element | null, depth = 0): boolean {
    const previous = element?.previousElementSibling;
    if (!previous) return element !== null && depth < 2 && followsList(element.parentElement, depth + 1);
    const isLastRow = (row: Element | null): boolean => {
      const rows = [row, row?.previousElementSibling, row?.previousElementSibling?.previousElementSibling];
      return rows.every((other) => other && other.tagName === row?.tagName && !other.matches('p,section'));
    };
    const lastChild = previous.lastElementChild;
    return [previous, lastChild, lastChild?.lastElementChild ?? null].some(isLastRow);
  }

  function awaitsText(target: Element): boolean {
    const text = target.textContent.trim();
    const isPlaceholder = !text || (text.length < MAX_PLACEHOLDER_CHARS && RegExp(loadingTextPattern, 'iu').test(text));
    if (!isPlaceholder) return listHiddenTextParents(target).length > 0;
    if (target.matches(MEDIA_SELECTOR) || target.querySelector(MEDIA_SELECTOR)) return false;
    return !EXCLUDED_NAME.test(`${target.id} ${target.getAttribute('class')}`) && !followsList(target);
  }

  let hasNotified = false;
  for (const [target, { notify }] of scrollWatchers.notifiers) {
    if (triedElements.has(target) || !isBelowViewport(target)) continue;
    triedElements.add(target);
    if (!awaitsText(target)) continue;
    hasNotified = true;
    queueMicrotask(notify);
  }
  await Promise.resolve();
  if (!scrollWatchers.hasScrollListener && !window.onscroll && !document.onscroll) return hasNotified;

  /** Returns the outermost hidden ancestor, unless it is out of flow like a menu, a tooltip or a slide. */
  function findHiddenBlock(element: Element): Element | [] {
    if (!element.checkVisibility() || /absolute|fixed/.test(getComputedStyle(element).position)) return [];
    const parent = element.parentElement;
    return parent && !isVisible(parent) ? findHiddenBlock(parent) : element;
  }
  const isRevealed = (block: Element): boolean => isVisible(block) || block.getAnimations().length > 0;
  const blocks = [...new Set(listHiddenTextParents(document).flatMap(findHiddenBlock))].filter(
    (block) => !triedElements.has(block) && !isRevealed(block) && isBelowViewport(block),
  );
  const startPosition = scrollY;
  const deadline = Date.now() + SCROLL_BUDGET_MS;
  let failureCount = 0;
  for (const block of blocks) {
    triedElements.add(block);
    if (failureCount >= MAX_FAILED_SCROLLS || Date.now() > deadline) continue;
    if (!isRevealed(block)) {
      scrollBy({ top: block.getBoundingClientRect().top - innerHeight / 3, behavior: 'instant' });
      document.dispatchEvent(new Event('scroll', { bubbles: true }));
      hasNotified = true;
    }
    // `setTimeout` would count as activity of the page, which could also clear it.
    for (let waitedMs = 0; !isRevealed(block) && waitedMs < HANDLER_TIMEOUT_MS; waitedMs += POLL_INTERVAL_MS)
      await new Promise((resolve) => (AbortSignal.timeout(POLL_INTERVAL_MS).onabort = resolve));
    failureCount = isRevealed(block) ? 0 : failureCount + 1;
    // Animation libraries hide the block again when it leaves the viewport.
    if (failureCount === 0 && block instanceof HTMLElement)
      block.style.cssText += ';opacity:1!important;visibility:visible!important';
  }
  if (scrollY !== startPosition) scrollTo({ top: startPosition, behavior: 'instant' });
  return hasNotified;
}
