import { hasMinimalContent, MAX_INTERSTITIAL_CHARS } from './block-detection.ts';
import type { LoadedPage } from './page-loader.ts';

const MAX_FAILED_REQUEST_CHARS = 300;

interface TabState {
  hasPasswordField?: boolean;
  hasPendingDataRequest: boolean;
  /** Resolves with true if a pending request or timer is likely to add content. */
  checkContentTasks: () => Promise<boolean>;
}

/** Builds the notices that tell the model about login forms, truncation and pending or failed requests. */
export async function buildNotices(loadedPage: LoadedPage, state: TabState): Promise<string[]> {
  const { view, status, isPartial, pending, failedRequest } = loadedPage;
  const isShort = view.text.length < MAX_INTERSTITIAL_CHARS;
  // Most complete pages have background timers or analytics requests, which do not justify a `wait` call.
  const awaitsContent =
    pending &&
    !isPartial &&
    (state.hasPendingDataRequest || (isShort && (hasMinimalContent(view) || (await state.checkContentTasks()))));
  return [
    state.hasPasswordField &&
      isShort &&
      `This page (HTTP ${status}) asks for a login, and Trawl never signs in. Use only what is public.`,
    isPartial && 'The page did not arrive in full, so its end may be missing.',
    awaitsContent && 'The page is still waiting for something. If what you need is missing, wait.',
    failedRequest && `One of the page's own requests failed: ${failedRequest.slice(0, MAX_FAILED_REQUEST_CHARS)}`,
  ].filter((notice) => typeof notice === 'string');
}
