import type { Page } from './cdp/page.ts';
import { revealText } from './in-page/reveal-text.ts';
import { getFreshTasks, getPageActivity, type PageActivity } from './page-activity.ts';
import { LOADING_TEXT_PATTERN } from './page-patterns.ts';
import { waitUntilSettled } from './settle.ts';

/** Triggers the page's reveal-on-scroll scripts. Returns the activity after they finish, or undefined if none ran. */
export async function revealDeferredText(page: Page, baseline: PageActivity): Promise<PageActivity | undefined> {
  const startedAt = Date.now();
  if (!(await page.frames.evaluateInFrames(revealText, LOADING_TEXT_PATTERN)).includes(true)) return undefined;
  const activity = await getPageActivity(page);
  const hasStartedTasks =
    activity.taskCount !== baseline.taskCount ||
    getFreshTasks(page, activity).some(({ scheduledAt }) => scheduledAt >= startedAt);
  // NaN disables the longer wait for an action that has added no text, which unrelated timers would prolong.
  return hasStartedTasks ? waitUntilSettled(page, { ...activity, textAdditionCount: NaN }) : activity;
}
