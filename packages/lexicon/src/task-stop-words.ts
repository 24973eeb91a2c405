import type { Terms } from './terms.ts';

/** Words that are common in task descriptions regardless of the subject. */
export const TASK_STOP_WORDS: Terms = {
  en: `about also each every extract find from give have include including into list listed name only page return
    shown site that their them then there these this those what when where which with website your`.split(/\s+/),
};
