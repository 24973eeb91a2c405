import { LIMITS } from '@trawl/contract/limits';
import { createTooLargeError, formatMebibytes } from '@trawl/fetch/errors';
import type { PageAction } from '@trawl/fetch/page-loader';
import { SNAPSHOT_PARAMS } from '@trawl/reader/read-snapshot';
import { ProtocolError } from 'puppeteer/internal/common/Errors.js';
import { MONITORED_COMMAND } from './command-options.ts';
import type { Page } from './page.ts';
import { OVERSIZED_REPLY } from './pipe-transport.ts';
import { updateInterception } from './write-interception.ts';

/**
 * Navigates to `url`, and resolves with an error text only if Chromium rejects `url` without sending a request. There
 * is no timeout, because the rate limiter can delay the reply; `trackNavigation` times the request itself.
 */
export function startNavigation({ cdp }: Page, url: string): Promise<string | undefined> {
  return cdp.send('Page.navigate', { url, transitionType: 'link' }, { timeout: 0 }).then(
    ({ errorText = '' }) => (/UNSAFE_PORT|INVALID_URL/.test(errorText) ? errorText : undefined),
    () => 'the URL is not valid',
  );
}

/** Returns the id of the previous history entry, or undefined if there is none or it is not an HTTP URL. */
export async function findPreviousHistoryEntry({ cdp }: Page): Promise<number | undefined> {
  const { currentIndex, entries } = await cdp.send('Page.getNavigationHistory');
  const entry = entries[currentIndex - 1];
  return entry?.url.startsWith('http') ? entry.id : undefined;
}

export function navigateToHistoryEntry({ cdp }: Page, entryId: number): Promise<void> {
  return cdp.send('Page.navigateToHistoryEntry', { entryId });
}

/** Activates the tab's write guard for all requests, starting with those of `action`. */
export async function activateWriteGuard({ cdp, writeGuard }: Page, action: PageAction): Promise<void> {
  const wasActive = writeGuard.isActive;
  writeGuard.startAction(action);
  if (!wasActive) await updateInterception(cdp, writeGuard);
}

export async function deactivateWriteGuard({ cdp, writeGuard }: Page): Promise<void> {
  if (!writeGuard.isActive) return;
  writeGuard.deactivate();
  await updateInterception(cdp, writeGuard);
}

export function reloadPage({ cdp }: Page): Promise<void> {
  return cdp.send('Page.reload');
}

export function blockUrls({ cdp }: Page, urls: string[]): Promise<void> {
  return cdp.send('Network.setBlockedURLs', { urls });
}

/** Captures the DOM and layout of all frames. Rejects with a `LoadError` if the reply exceeds the transport's limit. */
export function captureSnapshot({ cdp, transport }: Page): Promise<Uint8Array> {
  return cdp.send('DOMSnapshot.captureSnapshot', SNAPSHOT_PARAMS, MONITORED_COMMAND).then(
    (result) => transport.getSnapshotReply(result),
    (error: Error) => {
      if (!error.message.endsWith(OVERSIZED_REPLY)) throw error;
      throw createTooLargeError('page', formatMebibytes(LIMITS.pageBytes));
    },
  );
}

/** Returns true if a CDP command failed, typically because its target navigated or closed. */
export function isProtocolError(error: unknown): boolean {
  return error instanceof ProtocolError;
}
