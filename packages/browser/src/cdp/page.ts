import { setMaxListeners } from 'node:events';
import { createTabClosedError, ignoreError, LoadError } from '@trawl/fetch/errors';
import type { CDPSession } from 'puppeteer/internal/api/CDPSession.js';
import type { WriteGuard } from '../read-only/write-guard.ts';
import { answerDialog, answerSocketCheck } from './dialogs.ts';
import { applyEmulation, emulateViewport, type Emulation } from './emulation.ts';
import { type FrameEvaluator, createFrameEvaluator, MONITOR_SOURCE } from './frames.ts';
import { MAX_JSON_BYTES } from './json-responses.ts';
import type { NavigationState } from './navigation-state.ts';
import { trackNavigation } from './navigation.ts';
import type { PageEvents } from './page-events.ts';
import type { PipeTransport } from './pipe-transport.ts';
import type { RendererActivity } from './renderer-activity.ts';
import { type TrafficMonitor, trackTraffic } from './traffic.ts';
import { updateInterception } from './write-interception.ts';

const MAX_NOTICES = 5;
const MAX_CONSECUTIVE_DIALOGS = 30;
/** Needed because a requested navigation can be cancelled without a CDP event. */
const NAVIGATION_START_TIMEOUT_MS = 3000;

/** A Chromium tab and the state tracked from its CDP events. */
export interface Page extends PageEvents {
  cdp: CDPSession;
  transport: PipeTransport;
  frames: FrameEvaluator;
  navigation: NavigationState;
  traffic: TrafficMonitor;
  writeGuard: WriteGuard;
  rendererActivity: RendererActivity;
  /** Aborts with a `LoadError` when the page is closed or aborted. */
  signal: AbortSignal;
  /** Receives the next popup that this tab opens. If null, popups are closed before their scripts run. */
  onPopup: ((popup: Page) => void) | null;
  /** Records that a navigation or popup is expected to start after `delayMs`. */
  expectNavigation(delayMs?: number): void;
  clearExpectedNavigation(): void;
  isNavigationExpected(): boolean;
  /** The value of `navigation.commitCount` when the current load or action started. */
  initialCommitCount: number;

  /** Resolves at the next `notifyWaiters` call, or after `timeoutMs`. */
  waitForEvent(timeoutMs: number): Promise<void>;
  addNotice(text: string): void;
  takeNotices(): string[];
  close(): void;
  /** Like `close`, but sends no command: for a tab that is already closed, or whose context is being disposed. */
  markClosed(): void;
}

/** Initializes a tab that is paused at startup. `ready` resolves when the tab has resumed. */
export function attachPage(
  cdp: CDPSession,
  transport: PipeTransport,
  targetId: string,
  { emulation, writeGuard, rendererActivity }: { emulation: Emulation } & Pick<Page, 'writeGuard' | 'rendererActivity'>,
): { page: Page; ready: Promise<unknown> } {
  const lifetime = new AbortController();
  setMaxListeners(0, lifetime.signal);
  const notices = new Set<string>();
  let dialogCount = 0;
  let expectedUntil = 0;
  let resolveWaiter = ignoreError;

  function endLifetime(cause: LoadError): void {
    lifetime.abort(cause);
    page.navigation.releaseSlot();
    resolveWaiter();
  }

  const events: PageEvents = {
    notifyWaiters: () => resolveWaiter(),
    abortPage(cause) {
      if (lifetime.signal.aborted) return;
      endLifetime(cause);
      if (!cdp.detached) cdp.connection()?.send('Target.closeTarget', { targetId }).catch(ignoreError);
    },
  };
  const page: Page = {
    ...events,
    cdp,
    transport,
    // The main frame's id equals `targetId`.
    frames: createFrameEvaluator(cdp, targetId),
    navigation: trackNavigation(cdp, targetId, events, writeGuard),
    writeGuard,
    rendererActivity,
    traffic: trackTraffic(cdp, targetId, events),
    signal: lifetime.signal,
    onPopup: null,
    expectNavigation: (delayMs = 0) =>
      void (expectedUntil = Math.max(expectedUntil, Date.now() + delayMs + NAVIGATION_START_TIMEOUT_MS)),
    clearExpectedNavigation() {
      expectedUntil = 0;
      resolveWaiter();
    },
    isNavigationExpected: () => Date.now() < expectedUntil,
    initialCommitCount: 0,

    async waitForEvent(timeoutMs) {
      lifetime.signal.throwIfAborted();
      const { promise, resolve } = Promise.withResolvers<void>();
      const timer = setTimeout((resolveWaiter = resolve), timeoutMs);
      await promise;
      clearTimeout(timer);
    },
    addNotice(text) {
      if (notices.size < MAX_NOTICES) notices.add(text);
    },
    takeNotices() {
      const pendingNotices = [...notices];
      notices.clear();
      dialogCount = 0;
      return pendingNotices;
    },
    close: () => events.abortPage(createTabClosedError()),
    markClosed: () => endLifetime(createTabClosedError()),
  };

  cdp.on('Inspector.targetCrashed', () => {
    page.abortPage(new LoadError('crashed', 'The page crashed or ran out of memory.'));
  });
  cdp.on('Page.javascriptDialogOpening', (dialog) => {
    const socketAnswer = answerSocketCheck(dialog, writeGuard);
    if (socketAnswer) return void cdp.send('Page.handleJavaScriptDialog', socketAnswer).catch(ignoreError);
    const { accept, notice } = answerDialog(dialog, writeGuard);
    if (notice) page.addNotice(notice);
    cdp.send('Page.handleJavaScriptDialog', { accept }).catch(ignoreError);
    if (++dialogCount > MAX_CONSECUTIVE_DIALOGS) {
      page.abortPage(new LoadError('timeout', 'The page opens dialogs indefinitely and was closed.'));
    }
  });
  cdp.on('Page.fileChooserOpened', () => page.addNotice('The page asked for a file, which Trawl never gives.'));
  cdp.on('Page.downloadWillBegin', ({ url }) => {
    if (url.startsWith('http')) return;
    page.addNotice(
      'The page made a file to save, which cannot be read. Look for the same data on a page or at a link.',
    );
    page.clearExpectedNavigation();
  });
  cdp.on('Page.frameRequestedNavigation', ({ frameId, url }) => {
    if (frameId === targetId && url.startsWith('http')) page.expectNavigation();
  });
  cdp.on('Page.windowOpen', ({ userGesture }) => {
    if (userGesture) page.expectNavigation();
  });
  const handleNavigationStart = ({ frameId }: { frameId: string }): void => {
    if (frameId === targetId) page.clearExpectedNavigation();
  };
  const handleNavigationCommit = (frameId: string): void => {
    handleNavigationStart({ frameId });
    if (frameId !== targetId) return;
    // The control caused a navigation, and the new document may load its content by POST.
    writeGuard.restrictToGet(undefined);
    writeGuard.setUpdatesAllowed(false);
  };
  cdp.on('Fetch.requestPaused', (event) => event.resourceType === 'Document' && handleNavigationStart(event));
  cdp.on('Page.navigatedWithinDocument', ({ frameId }) => handleNavigationCommit(frameId));
  cdp.on('Page.frameNavigated', ({ frame }) => handleNavigationCommit(frame.id));

  const ready = Promise.all([
    cdp.send('Page.enable'),
    cdp.send('Performance.enable'),
    cdp.send('Network.enable', {
      maxTotalBufferSize: MAX_JSON_BYTES * 2,
      maxResourceBufferSize: MAX_JSON_BYTES,
      maxPostDataSize: 1,
    }),
    applyEmulation(cdp, emulation),
    emulateViewport(cdp),
    // A service worker could otherwise serve a navigation without the request policy being applied.
    cdp.send('Network.setBypassServiceWorker', { bypass: true }),
    updateInterception(cdp, writeGuard),
    cdp.send('Page.addScriptToEvaluateOnNewDocument', { source: MONITOR_SOURCE }),
    cdp.send('Runtime.runIfWaitingForDebugger'),
  ]);
  return { page, ready };
}
