import type { ActivityMonitor } from './activity-monitor.ts';

/**
 * Fires `load` or `error` on images that have a handler, because Chromium fires neither while images are disabled.
 * Events are fired when the `ActivityMonitor` at `window[key]` is polled. An image is assumed to load, unless its
 * error handler may render content: only then is it requested. Runs in the main world before the document's scripts.
 */
export function installImageEvents(key: string): void {
  const MAX_EVENTS = 2000;
  const MAX_PROBES = 8;
  const PROBE_TIMEOUT_MS = 5000;
  const DEFAULT_SIZE = 100;
  /** Matches a handler that modifies the image itself, as by a fallback source, or a framework's bound dispatcher. */
  const IMAGE_HANDLER = /\bthis\b|\.(?:target|currentTarget|src)\b|\[native code]/;
  const RENDERING_HANDLER = /(?:inner|outer|Adjacent)HTML|textContent|innerText|append|replaceWith|\.html\(/;

  const monitor = Reflect.get(window, key) as ActivityMonitor;
  const { apply } = Reflect;
  const nativeFetch = fetch.bind(window);
  const listeners = new WeakMap<object, { load?: unknown; error?: unknown }>();
  const trackedImages = new Set<HTMLImageElement>();
  const handledSources = new WeakMap<HTMLImageElement, string>();
  const pendingProbes = new Map<HTMLImageElement, number>();
  let eventCount = 0;
  let probeCount = 0;

  function trackImage(image: HTMLImageElement): void {
    if (trackedImages.size < MAX_EVENTS) trackedImages.add(image);
  }

  function dispatchOutcome(image: HTMLImageElement, type: 'load' | 'error'): void {
    eventCount++;
    // Handlers commonly treat an image without a natural size as broken.
    const getSize = (size: number): PropertyDescriptor => ({
      value: type === 'load' ? size || DEFAULT_SIZE : 0,
      configurable: true,
    });
    Object.defineProperties(image, {
      naturalWidth: getSize(Number(image.getAttribute('width'))),
      naturalHeight: getSize(Number(image.getAttribute('height'))),
    });
    image.dispatchEvent(new Event(type));
  }

  async function probeImage(image: HTMLImageElement, url: string): Promise<void> {
    probeCount++;
    pendingProbes.set(image, Date.now());
    const options = { mode: 'no-cors', signal: AbortSignal.timeout(PROBE_TIMEOUT_MS) } as const;
    const response = await nativeFetch(url, options).catch(() => undefined);
    response?.body?.cancel().catch(() => {});
    const isImage = response?.ok && !response.headers.get('content-type')?.startsWith('text/');
    pendingProbes.delete(image);
    // The status of a cross-origin response is hidden.
    if (image.src === url) dispatchOutcome(image, isImage || response?.type === 'opaque' ? 'load' : 'error');
  }

  function settleImage(image: HTMLImageElement): void {
    const url = image.src;
    // Chromium fires `error` for an empty source itself.
    if (!image.getAttribute('src') || handledSources.get(image) === url) return;
    handledSources.set(image, url);
    const loadHandler: unknown = image.onload ?? listeners.get(image)?.load;
    const errorHandler: unknown = image.onerror ?? listeners.get(image)?.error;
    const source = typeof errorHandler === 'function' && errorHandler !== loadHandler ? String(errorHandler) : '';
    const isTrackingPixel = !image.isConnected && Boolean(loadHandler) && !url.startsWith(`${location.origin}/`);
    const needsProbe = source && !isTrackingPixel && (RENDERING_HANDLER.test(source) || !IMAGE_HANDLER.test(source));
    if (needsProbe && probeCount < MAX_PROBES) void probeImage(image, url);
    else if (loadHandler) dispatchOutcome(image, 'load');
  }

  for (const name of ['onload', 'onerror']) {
    const descriptor = Object.getOwnPropertyDescriptor(HTMLElement.prototype, name) as PropertyDescriptor;
    Object.defineProperty(HTMLImageElement.prototype, name, {
      ...descriptor,
      set(this: HTMLImageElement, handler: unknown) {
        descriptor.set?.call(this, handler);
        trackImage(this);
      },
    });
  }
  Object.defineProperty(HTMLImageElement.prototype, 'addEventListener', {
    configurable: true,
    writable: true,
    value(this: HTMLImageElement, ...args: Parameters<EventTarget['addEventListener']>) {
      const [type, listener] = args;
      if (type === 'load' || type === 'error') {
        listeners.set(this, { ...listeners.get(this), [type]: listener });
        trackImage(this);
      }
      // Looked up on each call, because frameworks patch it.
      apply(Reflect.get(EventTarget.prototype, 'addEventListener'), this, args);
    },
  });
  HTMLImageElement.prototype.decode = () => Promise.resolve();

  const getActivity = monitor.getActivity.bind(monitor);
  monitor.getActivity = () => {
    // The first call starts the mutation observer, which must record the DOM changes of the handlers.
    const activity = getActivity();
    if (activity.readyState === 'loading') return activity;
    const previousEventCount = eventCount;
    for (const image of document.images) if (image.matches('[onload],[onerror]')) trackImage(image);
    for (const image of trackedImages) if (eventCount < MAX_EVENTS) settleImage(image);
    // A pending timer makes the caller poll again, and so detect any activity that a handler has started.
    const startTimes = [...pendingProbes.values(), ...(eventCount > previousEventCount ? [Date.now()] : [])];
    for (const scheduledAt of startTimes)
      activity.timers.push({ scheduledAt, dueAt: Date.now(), isFresh: true, isRepeating: false });
    return activity;
  };
}
