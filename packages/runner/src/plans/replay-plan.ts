import type { Answer } from '@trawl/agent/task';
import { findDifferences } from '@trawl/extract/plans/compare-values';
import { describeStep } from '@trawl/extract/plans/describe-plan';
import { isTemplateReady, type Plan, type Template } from '@trawl/extract/plans/plan';
import { createRejection, type Rejection } from '@trawl/extract/plans/replay-value';
import { canStartSteps } from '@trawl/extract/plans/targets';
import type { PageView } from '@trawl/reader/page-view';
import { splitIntoParts } from '@trawl/reader/view/view-parts';
import type { StrategyContext } from '../strategies/strategy.ts';
import { replayTemplate } from './replay-template.ts';

export interface Replay {
  kind: 'replayed';
  answer: Answer;
  template: Template;
  /** The seed's view, then one per step. */
  views: PageView[];
}

/** The minimum example count before a template with values outside lists is applied to another URL. */
const MIN_EXAMPLES = { located: 2, alwaysAbsent: 3 };

/** Loads the seed and replays the templates of `plan`. Succeeds only if they yield exactly one distinct result. */
export async function replayPlan(
  { templates }: Plan,
  seedUrl: string,
  context: StrategyContext,
): Promise<Replay | Rejection> {
  const seed = await context.loader.openPage(seedUrl, { chosenBy: 'caller' });
  if (seed.kind === 'failed' || seed.status >= 400) return createRejection('the page did not load');

  // If a template's first control is present, the seed may show other values than after its steps, such as a default
  // size's price.
  const stepTemplate = templates.find(({ steps }) => steps.length > 0 && canStartSteps(steps, seed.view));
  const candidates = stepTemplate ? [stepTemplate] : templates.filter(({ steps }) => steps.length === 0);
  const replays: Replay[] = [];
  const rejections: Rejection[] = [];
  for (const template of listReadyTemplates(candidates, seed.view.url)) {
    const replay = await replayTemplate(template, seed, context);
    if (replay.kind === 'rejected') rejections.push(replay);
    else replays.push({ ...replay, template });
  }
  const [replay] = replays;
  if (!replay) return rejections[0] ?? createRejection('no template of the page is ready');
  const [difference] = replays.slice(1).flatMap(({ answer }) => findDifferences(answer.result, replay.answer.result));
  return difference === undefined ? replay : createRejection(`${difference} differs between templates`);
}

/** Returns the templates that may be replayed on `url`, those with the most examples first. */
export function listReadyTemplates(templates: Template[], url: string): Template[] {
  return templates
    .filter((template) => isTemplateReady(template) && hasEnoughExamples(template, url))
    .sort((a, b) => b.examples.length - a.examples.length);
}

function hasEnoughExamples({ fields, examples }: Template, url: string): boolean {
  if (fields.length === 0 || examples.some((example) => example.url === url)) return true;
  return (
    examples.length >=
    (fields.some(({ values }) => values.length === 0) ? MIN_EXAMPLES.alwaysAbsent : MIN_EXAMPLES.located)
  );
}

/** Records trace steps for the replay that produced the job's result. */
export function traceReplay({ template, views }: Replay, { task, trace }: StrategyContext): void {
  for (const [index, view] of views.entries()) {
    const step = template.steps[index - 1];
    trace.recordStep({
      action: step?.kind ?? 'open',
      summary: step ? describeStep(step) : `open ${task.seeds[0]}`,
      input: step ? null : { urls: task.seeds },
      url: view.url,
      view: splitIntoParts(view)?.[0],
    });
  }
  trace.recordStep({ action: 'finish', summary: 'replayed from a plan' });
}
