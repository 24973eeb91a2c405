import type { Page } from './cdp/page.ts';
import {
  ACTION_TIMEOUT_MS,
  canChangeBefore,
  getFreshTasks,
  getPageActivity,
  hasFreshTasks,
  isShowingLoadingIndicator,
  type PageActivity,
} from './page-activity.ts';
import { POLL_INTERVAL_MS, waitForDocument } from './wait-for-document.ts';

/** Time allowed for requests and timers after DOMContentLoaded or an action. */
const SETTLE_WINDOW_MS = 1000;
/** Minimum time allowed for a request that starts within the settle window. */
const MIN_REQUEST_WAIT_MS = 600;
/** Extension of the settle window after a longer wait, for follow-up requests and timers. */
const WINDOW_EXTENSION_MS = 300;
/** Timeout for the timers of an action that has not added text yet. */
const ACTION_TIMER_TIMEOUT_MS = 3000;
/** Timeout while a loading indicator is visible and a request or timer is pending. */
const LOADING_INDICATOR_TIMEOUT_MS = 8000;

const MIN_POLL_INTERVAL_MS = 4;

/**
 * Waits until the page has no relevant pending requests or timers. `baseline` is the activity before the action, and is
 * omitted for a load.
 */
export async function waitUntilSettled(page: Page, baseline?: PageActivity): Promise<PageActivity> {
  const { navigation } = page;
  const { commitCount } = navigation;
  const actionTime = Date.now();
  let extendedUntil = 0;
  let taskCount = baseline?.taskCount ?? 0;

  for (;;) {
    await waitForDocument(page, SETTLE_WINDOW_MS);
    if (navigation.nonHtmlOutcome) return getPageActivity(page);
    const isSameDocument = baseline !== undefined && navigation.commitCount === commitCount;
    const start = isSameDocument ? actionTime : navigation.phaseStartedAt;
    const windowEnd = Math.max(start + SETTLE_WINDOW_MS, extendedUntil);
    const getRequestDeadline = (): number =>
      getFreshTasks(page, { timers: [] })
        .filter(({ scheduledAt }) => scheduledAt <= windowEnd)
        .reduce((latest, { scheduledAt }) => Math.max(latest, windowEnd, scheduledAt + MIN_REQUEST_WAIT_MS), 0);
    if (getRequestDeadline() > Date.now()) {
      await page.waitForEvent(getRequestDeadline() - Date.now());
      continue;
    }

    const activity = await getPageActivity(page);
    const now = Date.now();
    const isActive = activity.taskCount !== taskCount || activity.isLoading;
    taskCount = activity.taskCount;
    if (navigation.phase !== 'parsed' || page.isNavigationExpected() || getRequestDeadline() > now) continue;

    const freshTasks = getFreshTasks(page, activity);
    const nextDueAt = Math.min(...freshTasks.map(({ dueAt = Infinity }) => dueAt));
    // A timer due within the window gets extra time, because it can run late under CPU load.
    const isTimerDue = nextDueAt <= windowEnd && now < windowEnd + MIN_REQUEST_WAIT_MS;
    if (isTimerDue || (isActive && now < windowEnd)) {
      await page.waitForEvent(
        isTimerDue ? Math.min(Math.max(nextDueAt - now, MIN_POLL_INTERVAL_MS), POLL_INTERVAL_MS) : MIN_POLL_INTERVAL_MS,
      );
      continue;
    }

    const isActionPending =
      isSameDocument &&
      activity.textAdditionCount === baseline.textAdditionCount &&
      now < start + ACTION_TIMEOUT_MS &&
      freshTasks.some(
        ({ scheduledAt, dueAt = 0 }) =>
          scheduledAt <= start + SETTLE_WINDOW_MS && dueAt <= start + ACTION_TIMER_TIMEOUT_MS,
      );
    const deadline = start + LOADING_INDICATOR_TIMEOUT_MS;
    const shouldWait =
      isActionPending ||
      (now < deadline && canChangeBefore(page, activity, deadline, true) && (await isShowingLoadingIndicator(page)));
    if (!shouldWait) return activity;
    await page.waitForEvent(Math.min(Math.max(nextDueAt - now, MIN_POLL_INTERVAL_MS), POLL_INTERVAL_MS));
    extendedUntil = Date.now() + WINDOW_EXTENSION_MS;
  }
}

/** Waits up to `timeoutMs` for a change from `baseline`. Returns false early if no request or timer is pending. */
export async function waitForChange(page: Page, baseline: PageActivity, timeoutMs: number): Promise<boolean> {
  const { commitCount } = page.navigation;
  const deadline = Date.now() + timeoutMs;
  while (Date.now() < deadline && page.navigation.commitCount === commitCount) {
    const activity = await getPageActivity(page);
    if (activity.textAdditionCount !== baseline.textAdditionCount) return true;
    // Minor mutations, such as a clock update, are ignored while fresh tasks are pending.
    if (activity.mutationCount !== baseline.mutationCount && !hasFreshTasks(page, activity)) return true;
    if (!canChangeBefore(page, activity, deadline, false)) break;
    await page.waitForEvent(Math.min(POLL_INTERVAL_MS, deadline - Date.now()));
  }
  return false;
}
