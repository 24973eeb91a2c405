import { setMaxListeners } from 'node:events';
import { LoaderUnavailableError, ignoreError } from '@trawl/fetch/errors';
import { buildUserAgent } from '@trawl/fetch/user-agent';
import pTimeout from 'p-timeout';
import { CHROMIUM_FLAGS } from '../chromium-flags.ts';
import { createWriteGuard, type JobWriteState } from '../read-only/write-guard.ts';
import { applyEmulation, type Emulation } from './emulation.ts';
import { attachPage, type Page } from './page.ts';
import { type ProcessLimits, monitorProcesses } from './process-monitor.ts';
import { createRendererActivity } from './renderer-activity.ts';
import { spawnChromium } from './spawn-chromium.ts';
import { attachWorker } from './write-interception.ts';

/** A running Chromium instance. */
export interface Chromium {
  pid: number;
  userAgent: string;
  /** Aborts with a `LoaderUnavailableError` when the process exits or is killed. */
  signal: AbortSignal;
  /** True if the instance is unhealthy or has reached its session or memory limit, and must not accept new jobs. */
  readonly shouldRetire: boolean;
  createContext(): Promise<BrowserContext>;
  kill(): Promise<void>;
}

/** An isolated set of cookies, storage, cache and renderer processes, used by one job. */
export interface BrowserContext {
  createPage(): Promise<Page>;
  /** Applies the locale and time zone to the context's current and future tabs. */
  setLocale(settings: Omit<Emulation, 'userAgent'>): Promise<void>;
  /** Deletes all cookies, and the local storage and databases of `origin`. `page` is any tab of the context. */
  clearState(page: Page, origin: string): Promise<void>;
  close(): Promise<void>;
}

export async function startChromium(
  executablePath: string,
  proxyFlags: string[],
  limits: ProcessLimits,
): Promise<Chromium> {
  const chromiumProcess = await spawnChromium(executablePath, [...CHROMIUM_FLAGS, ...proxyFlags]);
  const { connection } = chromiumProcess;
  const userAgent = buildUserAgent(chromiumProcess.userAgent);
  const lifetime = new AbortController();
  setMaxListeners(0, lifetime.signal);
  const contexts = new Map<string, { emulation: Emulation; writeState: JobWriteState }>();
  const pages = new Map<string, { page: Page; ready: Promise<unknown>; contextId: string }>();
  let contextCount = 0;
  let isUnhealthy = false;

  function killInstance(): Promise<void> {
    lifetime.abort(new LoaderUnavailableError('BROWSER_LOST', 'the browser crashed or stopped responding'));
    for (const { page } of pages.values()) page.markClosed();
    chromiumProcess.kill();
    return chromiumProcess.exited;
  }
  void chromiumProcess.disconnected.then(killInstance);
  const rendererActivity = createRendererActivity();
  const onMemoryLimitExceeded = (): void => void (isUnhealthy = true);
  monitorProcesses(connection, limits, { rendererActivity, onMemoryLimitExceeded }, lifetime.signal).catch(
    killInstance,
  );

  connection.on('Target.attachedToTarget', ({ sessionId, targetInfo }) => {
    const { targetId, openerId, browserContextId: contextId = '' } = targetInfo;
    const cdp = connection.session(sessionId);
    if (!cdp) return;
    const { emulation, writeState } = contexts.get(contextId) ?? createContextState();
    if (targetInfo.type.endsWith('worker')) return attachWorker(cdp, writeState);
    const opener = pages.get(openerId ?? '')?.page;
    const writeGuard = opener?.writeGuard ?? createWriteGuard(writeState);
    const { page, ready } = attachPage(cdp, chromiumProcess.transport, targetId, {
      emulation,
      writeGuard,
      rendererActivity,
    });
    pages.set(targetId, { page, ready, contextId });
    ready.catch(ignoreError);
    opener?.clearExpectedNavigation();
    if (opener?.onPopup) opener.onPopup(page);
    else if (openerId || !contexts.has(contextId)) page.close();
  });
  connection.on('Target.detachedFromTarget', ({ targetId = '' }) => {
    const { page, contextId = '' } = pages.get(targetId) ?? {};
    page?.markClosed();
    pages.delete(targetId);
    // The closed tab may have owned the overrides of a renderer process that it shared with its popups.
    applyContextLocale(contextId).catch(ignoreError);
  });

  function createContextState(): { emulation: Emulation; writeState: JobWriteState } {
    return { emulation: { userAgent }, writeState: { typedMessages: [] } };
  }

  async function applyContextLocale(contextId: string): Promise<void> {
    const emulation = contexts.get(contextId)?.emulation;
    if (!emulation?.locale && !emulation?.timezone) return;
    const contextPages = [...pages.values()].filter((entry) => entry.contextId === contextId);
    await Promise.all(contextPages.map(({ page }) => applyEmulation(page.cdp, emulation)));
  }

  async function startPage(browserContextId: string): Promise<Page> {
    const { targetId } = await connection.send('Target.createTarget', { url: 'about:blank', browserContextId });
    const attached = pages.get(targetId);
    if (!attached) throw new Error(`Chromium created target ${targetId} without a Target.attachedToTarget event`);
    await attached.ready;
    return attached.page;
  }

  async function createContext(): Promise<BrowserContext> {
    contextCount++;
    const { browserContextId } = await connection.send('Target.createBrowserContext');
    const state = createContextState();
    const context: BrowserContext = {
      setLocale({ locale, timezone }) {
        state.emulation = { userAgent, locale, timezone };
        return applyContextLocale(browserContextId);
      },

      createPage: () =>
        pTimeout(startPage(browserContextId), {
          milliseconds: limits.responseTimeoutMs,
          message: new LoaderUnavailableError('BROWSER_LOST', 'the browser did not open a tab in time'),
        }).catch((error: unknown) => {
          // After a helper process crashes, Chromium can still respond to commands but cannot start tabs.
          isUnhealthy ||= contexts.has(browserContextId);
          throw error;
        }),

      async clearState({ cdp }, origin) {
        await Promise.all([
          connection.send('Storage.clearCookies', { browserContextId }),
          cdp.send('Storage.clearDataForOrigin', { origin, storageTypes: 'local_storage,indexeddb' }),
        ]);
      },

      async close() {
        contexts.delete(browserContextId);
        const disposed = connection.send('Target.disposeBrowserContext', { browserContextId });
        for (const { page, contextId } of pages.values()) if (contextId === browserContextId) page.markClosed();
        await disposed.catch(() => (isUnhealthy = true));
      },
    };
    contexts.set(browserContextId, state);
    await connection.send('Browser.setDownloadBehavior', { behavior: 'deny', browserContextId });
    return context;
  }

  // `waitForDebuggerOnStart` pauses each new tab until interception is enabled, so popups cannot bypass the policy.
  await connection.send('Target.setAutoAttach', {
    autoAttach: true,
    waitForDebuggerOnStart: true,
    flatten: true,
    filter: [{ type: 'page' }, { type: 'shared_worker' }, { type: 'service_worker' }],
  });

  return {
    pid: chromiumProcess.pid,
    userAgent,
    signal: lifetime.signal,
    get shouldRetire() {
      return isUnhealthy || contextCount >= limits.maxSessions;
    },
    createContext,
    kill: killInstance,
  };
}
