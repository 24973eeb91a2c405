import type { Page } from './cdp/page.ts';
import type { FrameActivity } from './in-page/activity-monitor.ts';
import { hasLoadingIndicator } from './in-page/page-readiness.ts';
import { LOADING_TEXT_PATTERN } from './page-patterns.ts';

/** Timeout for the requests of an action that has not added text yet. Timers that are due later are ignored. */
export const ACTION_TIMEOUT_MS = 5000;

/** Activity aggregated over all frames of a tab. */
export interface PageActivity extends Omit<FrameActivity, 'readyState'> {
  isLoading: boolean;
  /** The main document is still being parsed. */
  isPartial: boolean;
}

export async function getPageActivity(page: Page): Promise<PageActivity> {
  const frameActivities = await page.frames.evaluateInFrames((monitor) => monitor.getActivity());
  const sumCounter = (name: 'mutationCount' | 'textAdditionCount' | 'taskCount'): number =>
    frameActivities.reduce((total, frameActivity) => total + frameActivity[name], 0);
  return {
    timers: frameActivities.flatMap((frameActivity) => frameActivity.timers),
    // Adding the frame count detects attached and detached frames. NaN makes an unresponsive page compare as changed.
    mutationCount: frameActivities.length > 0 ? sumCounter('mutationCount') + frameActivities.length : NaN,
    textAdditionCount: sumCounter('textAdditionCount'),
    taskCount: sumCounter('taskCount'),
    isLoading: frameActivities.some((frameActivity) => frameActivity.readyState !== 'complete'),
    isPartial: frameActivities[0]?.readyState === 'loading',
  };
}

/** Returns the pending requests and one-shot timers started since the load or the last action. */
export function getFreshTasks(
  page: Page,
  { timers }: Pick<PageActivity, 'timers'>,
): { scheduledAt: number; dueAt?: number }[] {
  const requests = page.traffic
    .getPendingRequests()
    .filter(({ isFresh, hasReceivedMessage }) => isFresh && !hasReceivedMessage);
  return [
    ...requests.map(({ startedAt }) => ({ scheduledAt: startedAt })),
    ...timers.filter(({ isFresh, isRepeating }) => isFresh && !isRepeating),
  ];
}

export function hasFreshTasks(page: Page, activity: PageActivity): boolean {
  return getFreshTasks(page, activity).some(({ dueAt = 0 }) => dueAt <= Date.now() + ACTION_TIMEOUT_MS);
}

/** Returns true unless all fresh tasks are timers such as a deferred cache write, on a page that looks ready. */
export async function hasContentTasks(page: Page, activity: PageActivity): Promise<boolean> {
  const timers = activity.timers.filter(({ seemsBackground }) => !seemsBackground);
  return hasFreshTasks(page, { ...activity, timers }) || isShowingLoadingIndicator(page);
}

export function canChangeBefore(page: Page, activity: PageActivity, deadline: number, freshOnly: boolean): boolean {
  const tasks = [...page.traffic.getPendingRequests(), ...activity.timers.filter(({ dueAt }) => dueAt <= deadline)];
  return tasks.some(({ isFresh }) => isFresh || !freshOnly);
}

export async function isShowingLoadingIndicator(page: Page): Promise<boolean> {
  return (await page.frames.evaluateInFrames(hasLoadingIndicator, LOADING_TEXT_PATTERN)).includes(true);
}
