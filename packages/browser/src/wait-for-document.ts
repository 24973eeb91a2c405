import { ignoreError, LoadError } from '@trawl/fetch/errors';
import { blockUrls, reloadPage } from './cdp/page-commands.ts';
import type { Page } from './cdp/page.ts';
import { isShowingLoadingIndicator } from './page-activity.ts';

export const POLL_INTERVAL_MS = 100;
const PARSE_TIMEOUT_MS = 30_000;
/** Parser stall timeouts: on a script or style sheet, on the document response, and with no content rendered. */
const STALL_TIMEOUT_MS = { resource: 2000, response: 5000, blank: 10_000 };
/** Maximum number of script or meta refresh redirects per load or action. */
const MAX_CLIENT_REDIRECTS = 10;

async function hasParserStopped({ frames, navigation }: Page): Promise<boolean> {
  const { phaseStartedAt } = navigation;
  const [state] = await frames.evaluateInFrames(() => document.readyState);
  return state === 'complete' && navigation.phaseStartedAt === phaseStartedAt;
}

/**
 * Waits until the main frame's document is parsed, or parsing has stalled or timed out. In the latter cases the phase
 * is backdated by `settleWindowMs`, so that the caller does not wait again.
 */
export async function waitForDocument(page: Page, settleWindowMs: number): Promise<void> {
  const { navigation, traffic } = page;
  let hasReloaded = false;
  for (;;) {
    if (navigation.commitCount - page.initialCommitCount > MAX_CLIENT_REDIRECTS) {
      page.abortPage(new LoadError('network', 'The page redirects indefinitely.'));
      page.signal.throwIfAborted();
    }
    if (navigation.phase === 'parsed' && !page.isNavigationExpected()) return;
    const pendingRequests = traffic.getPendingRequests();
    if (navigation.phase === 'parsing') {
      const stalledMs = Date.now() - Math.max(traffic.lastActivityAt, navigation.phaseStartedAt);
      // `window.stop()` and script navigations abort the parser without an event, even if no new document commits.
      if (pendingRequests.length === 0 && stalledMs >= POLL_INTERVAL_MS && (await hasParserStopped(page))) break;
      const isStreaming = pendingRequests.some(({ type }) => type === 'Document');
      const isStalled =
        pendingRequests.length > 0 && stalledMs > (isStreaming ? STALL_TIMEOUT_MS.response : STALL_TIMEOUT_MS.resource);
      if (
        Date.now() - navigation.phaseStartedAt > PARSE_TIMEOUT_MS ||
        (isStalled && !(await isShowingLoadingIndicator(page)))
      )
        break;
      if (isStalled && stalledMs > STALL_TIMEOUT_MS.blank && !isStreaming && !hasReloaded) {
        // A pending parser-blocking script hides all later markup, so the page is reloaded with those URLs blocked.
        hasReloaded = true;
        page.addNotice('The page was read without some scripts or styles that never arrived.');
        await blockUrls(
          page,
          pendingRequests.map(({ url }) => url),
        );
        page.expectNavigation();
        await reloadPage(page).catch(ignoreError);
      }
    }
    await page.waitForEvent(POLL_INTERVAL_MS);
  }
  navigation.releaseSlot();
  navigation.phase = 'parsed';
  navigation.phaseStartedAt = Date.now() - settleWindowMs;
}
