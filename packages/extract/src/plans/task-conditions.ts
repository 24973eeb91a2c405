import type { JsonObject } from '@trawl/contract/json';
import { FILTER_PATTERNS, RELATIVE_TIME_PATTERNS, SUPERLATIVE_PATTERNS } from '@trawl/lexicon/task-conditions';
import { buildWordPattern } from '@trawl/lexicon/terms';

export interface PlanTask {
  description: string;
  schema: JsonObject;
}

const [SUPERLATIVE, RELATIVE_TIME, FILTER] = [
  buildWordPattern(SUPERLATIVE_PATTERNS),
  buildWordPattern(RELATIVE_TIME_PATTERNS),
  buildWordPattern(FILTER_PATTERNS),
];

function getTaskText({ description, schema }: PlanTask): string {
  return `${description} ${JSON.stringify(schema).replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')}`;
}

/** Returns true if the task may ask for a value that is chosen by comparison or by the current date. */
export function isSelectiveTask(task: PlanTask): boolean {
  return SUPERLATIVE.test(getTaskText(task)) || isDateDependentTask(task);
}

export function isDateDependentTask(task: PlanTask): boolean {
  return RELATIVE_TIME.test(getTaskText(task));
}

export function isFilteringTask({ description }: PlanTask): boolean {
  return FILTER.test(description);
}

export function isStatedInTask(text: string, task: PlanTask): boolean {
  return getTaskText(task).toLowerCase().includes(text.trim().toLowerCase());
}
