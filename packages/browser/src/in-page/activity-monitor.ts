/// <reference lib="dom" />

// Functions in this directory are serialized and evaluated in the page, so they cannot reference outer variables.

/** A document's pending timers and activity counters. Timestamps are epoch milliseconds. */
export interface FrameActivity {
  timers: {
    scheduledAt: number;
    dueAt: number;
    /** Scheduled since the load or the last action, and not by a timer loop that started earlier. */
    isFresh: boolean;
    isRepeating: boolean;
    /** The delay is long, and the handler's source stores or reports data, with no sign of rendering or requesting any. */
    seemsBackground?: boolean;
  }[];
  mutationCount: number;
  /** Number of mutation batches that added at least `MIN_ADDED_CHARS` characters of text. */
  textAdditionCount: number;
  /** Number of completed asynchronous tasks, each of which can schedule another. */
  taskCount: number;
  readyState: DocumentReadyState;
}

export interface ActivityMonitor {
  getActivity(): FrameActivity;
  /** Clears `isFresh` on all pending timers, so that they are not attributed to the next action. */
  markActionStart(): void;
  /** Reports the next two animation frames as pending, because scroll handlers and observers run in them. */
  trackAnimationFrames(): void;
  /** Returns the document and its shadow roots, including closed ones. */
  getRoots(): (Document | ShadowRoot)[];
}

/** Defines an `ActivityMonitor` as `window[key]`. Runs in the main world before the document's scripts. */
export function installActivityMonitor(key: string, resumeLayout: () => void): void {
  type Callback = (...args: unknown[]) => unknown;
  type Timer = FrameActivity['timers'][number];
  const MIN_ADDED_CHARS = 40;
  const ANIMATION_FRAME_TIMEOUT_MS = 1000;
  const MAX_REPORTED_TIMERS = 200;
  const MIN_BACKGROUND_DELAY_MS = 500;
  // A handler that shows neither sign, such as the minified `() => n(t)`, may add content.
  const BACKGROUND_HANDLER = /requestIdleCallback|\.setItem\(|\.cookie\s*=|sendBeacon|dataLayer|\bgtag\(/;
  const CONTENT_HANDLER =
    /HTML|textContent|innerText|XMLHttp|\.style\b|\.hidden\b|className|classList|\blocation\b|\[native code]|\b(?![gs]etItem\()(?:append|prepend|insert|replace|remove|html|text|render|draw|show|display|fill|populate|update|init|load|fetch|ajax|get|post|set|resolve)(?:[A-Z_]\w*)?[()]/;

  const { now } = Date;
  const { apply } = Reflect;
  const requestFrame = requestAnimationFrame.bind(window);
  const timers = new Map<unknown, Timer>();
  const backgroundLoops = new Set<string>();
  const shadowRoots: WeakRef<ShadowRoot>[] = [];
  const counts = { mutationCount: 0, textAdditionCount: 0, taskCount: 0 };
  // Chromium does not run animation frames in off-screen subframes.
  const isRendered = window === top;
  let framesRequestedAt = 0;

  function wrapMethod(
    owner: object,
    name: string,
    interceptor: (native: Callback, self: unknown, args: unknown[]) => unknown,
  ): void {
    const methods = owner as Record<string, Callback | undefined>;
    if (methods[name]) methods[name] = new Proxy(methods[name], { apply: interceptor });
  }

  function createTimer(delayMs: number, isFresh = true): Timer {
    return { scheduledAt: now(), dueAt: now() + delayMs, isFresh, isRepeating: false };
  }

  function instrumentTimers(setterName: string, clearerName: string, kind: string): void {
    wrapMethod(window, setterName, (native, self, [handler, ...rest]) => {
      if (typeof handler !== 'function') {
        const delayMs = Number(rest[0]) || 0;
        if (setterName === 'setTimeout') setTimeout(() => {}, delayMs);
        return apply(native, self, [handler, ...rest]);
      }
      const delayMs = kind === 'timer' ? Number(rest[0]) || 0 : 0;
      const getLoopKey = (): string => `${delayMs} ${String(handler)}`;
      const timer = createTimer(delayMs, backgroundLoops.size === 0 || !backgroundLoops.has(getLoopKey()));
      const source = delayMs >= MIN_BACKGROUND_DELAY_MS ? String(handler) : '';
      timer.seemsBackground = BACKGROUND_HANDLER.test(source) && !CONTENT_HANDLER.test(source);
      function runHandler(this: unknown, ...args: unknown[]): unknown {
        if (!timer.isFresh) backgroundLoops.add(getLoopKey());
        else if (!timer.isRepeating) counts.taskCount++;
        if (setterName === 'setInterval') Object.assign(timer, { isRepeating: true, dueAt: now() + delayMs });
        else timers.delete(kind + String(id));
        return apply(handler as Callback, this, args);
      }
      const id: unknown = apply(native, self, [runHandler, ...rest]);
      timers.set(kind + String(id), timer);
      return id;
    });
    wrapMethod(window, clearerName, (native, self, args) => {
      timers.delete(kind + String(args[0]));
      return apply(native, self, args);
    });
  }

  function trackAnimationFrames(): void {
    if (!isRendered) return;
    const requestedAt = (framesRequestedAt = now());
    requestFrame(() => requestFrame(() => framesRequestedAt === requestedAt && (framesRequestedAt = 0)));
  }

  const observer = new MutationObserver((records) => {
    let addedChars = 0;
    for (const { addedNodes } of records) {
      for (const node of addedNodes) addedChars += node.textContent?.trim().length ?? 0;
      if (addedChars >= MIN_ADDED_CHARS) break;
    }
    if (addedChars >= MIN_ADDED_CHARS) counts.textAdditionCount++;
    counts.mutationCount++;
  });
  const observeRoot = (root: Node): void =>
    observer.observe(root, { subtree: true, childList: true, characterData: true, attributes: true });
  let isObserving = false;

  instrumentTimers('setTimeout', 'clearTimeout', 'timer');
  instrumentTimers('setInterval', 'clearInterval', 'timer');
  instrumentTimers('requestIdleCallback', 'cancelIdleCallback', 'idle');
  if (isRendered) instrumentTimers('requestAnimationFrame', 'cancelAnimationFrame', 'frame');
  // React schedules incremental rendering through `MessagePort.postMessage`.
  wrapMethod(MessagePort.prototype, 'postMessage', (native, self, args) => {
    counts.taskCount++;
    return apply(native, self, args);
  });
  wrapMethod(IntersectionObserver.prototype, 'observe', (native, self, args) => {
    if (!framesRequestedAt) trackAnimationFrames();
    return apply(native, self, args);
  });
  wrapMethod(Element.prototype, 'attachShadow', (native, self, args) => {
    const root = apply(native, self, args) as ShadowRoot;
    shadowRoots.push(new WeakRef(root));
    observeRoot(root);
    return root;
  });
  // The network request can finish before the page receives the body, so body reads are tracked as timers.
  for (const name of ['json', 'text', 'arrayBuffer', 'blob']) {
    wrapMethod(Response.prototype, name, (native, self, args) => {
      timers.set(self, createTimer(0));
      return (apply(native, self, args) as Promise<unknown>).finally(() => {
        timers.delete(self);
        counts.taskCount++;
      });
    });
  }
  // Console output is disabled because Chromium would send every message over the CDP pipe.
  for (const name of ['log', 'info', 'debug', 'warn', 'error', 'trace', 'dir', 'table'])
    wrapMethod(console, name, () => {});

  const monitor: ActivityMonitor = {
    getActivity() {
      resumeLayout();
      // Observation starts at the first call: observing during parsing is slow, and only later mutations are compared.
      if (!isObserving) observeRoot(document);
      isObserving = true;
      const pending = [...timers.values()].sort((a, b) => a.dueAt - b.dueAt).slice(0, MAX_REPORTED_TIMERS);
      if (now() - framesRequestedAt < ANIMATION_FRAME_TIMEOUT_MS) pending.push(createTimer(0));
      return { timers: pending, ...counts, readyState: document.readyState };
    },
    markActionStart() {
      backgroundLoops.clear();
      for (const timer of timers.values()) timer.isFresh = false;
    },
    trackAnimationFrames,
    getRoots() {
      resumeLayout();
      return [document, ...shadowRoots.flatMap((root) => root.deref() ?? [])];
    },
  };
  Object.defineProperty(window, key, { value: monitor });
}
