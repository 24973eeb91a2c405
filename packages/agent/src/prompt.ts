import { truncateText } from '@trawl/contract/text';
import type { TextBlock } from '@trawl/llm/model';
import { LEGEND } from '@trawl/reader/view/legend';
import type { AgentContext } from './context.ts';
import { formatCurrentDate } from './current-date.ts';
import { createUntrustedTextDelimiter, UNTRUSTED_TEXT_RULE } from './text.ts';

const MAX_SEED_CHARS = 200;
const CRAWL_PAGE_RULE =
  'Each page of this site gets this task separately. Answer for the first page only. If it is not about what the ' +
  'task asks for, or only links to such pages, finish with satisfied false.';

const LIST_RULE = 'For a record set with over 20 rows or more pages, use collect; never retype its rows.';

/** `hasCollect` is true if the request declares the `collect` tool. */
export function buildSystemPrompt(hasCollect: boolean): string {
  return `You extract data from the public web to fit a JSON Schema. Reply only with tool calls; they run in order. \
Finish as soon as you have the answer.
- Report only what pages say, in their words and language unless the task says otherwise. Never invent or answer from \
memory: a value not found is null, or omitted if optional. If the main thing asked for or a required non-null value is \
not found, finish with satisfied false.
- Before giving up on a value, try folds, later parts, then likely links. If a page fails or blocks you, try another \
source. Never log in, pay or get round a bot check.
- For the URL of a link, image or page write {"$url":"L12"}. Ids belong nowhere else in a result.
- Never retype a long text: write {"$text":"P1"} for a page's article, adding "section":"Heading" for one section \
("*": the whole page), and "format":"markdown" if asked.
- Never pass off part of a list as all of it.${hasCollect ? ` ${LIST_RULE}` : ''}
- You remember only your notes, which add up, and a line per step. When you leave a page, put the exact values and \
link ids that you need from it into notes.
- ${UNTRUSTED_TEXT_RULE}
${LEGEND}`;
}

export type PromptContext = Pick<AgentContext, 'job' | 'browsing' | 'memory'>;

/** Builds the user message: a cacheable block that is constant within a job, then the current state. */
export function buildPrompt(context: PromptContext, feedback: string, observationTokens: number): TextBlock[] {
  // Cache writes cost extra, so the first call omits the cache marker in case it is the job's only call.
  const cacheable = context.job.budget.usage.model_calls > 0;
  return [{ text: describeTask(context), cacheable }, { text: describeState(context, feedback, observationTokens) }];
}

export function describeTask({ job: { task }, browsing: { loader } }: PromptContext): string {
  const { $schema: _draft, ...schema } = task.schema;
  const seeds = task.seeds.length > 1 ? task.seeds : [];
  return renderSections({
    Task: task.description,
    'Schema of the result': JSON.stringify(schema),
    Scope: task.isCrawlPage ? CRAWL_PAGE_RULE : '',
    'Suggested sources': seeds
      .map((url) => `${truncateText(url, MAX_SEED_CHARS)} [${loader.ids.getIdForUrl(url, 'L')}]`)
      .join('\n'),
  });
}

function describeState(context: PromptContext, feedback: string, observationTokens: number): string {
  const {
    job: { task, budget },
    browsing,
    memory,
  } = context;
  const { contextWindow, logs } = memory;
  const delimitText = createUntrustedTextDelimiter();
  const steps = logs.STEPS.renderRecent();
  // The heading of the page already states this step.
  const hasOnlyOpenedSeed = steps.replace(/ → P\d+$/, '') === `open ${task.seeds[0]}`;
  const expiringNames = contextWindow.getExpiringNames();
  const unopenedSeedIds = task.seeds
    .filter((url) => !browsing.requestedUrls.has(url))
    .map((url) => browsing.loader.ids.getIdForUrl(url, 'L'));
  const instructions = [
    !steps &&
      `No page is open. ${browsing.search ? 'Search for a source, or open one' : 'Open a source'} that you know.`,
    feedback,
    expiringNames.length > 0 &&
      `Shown for the last time: ${expiringNames.join(', ')}. Put what you still need into notes now.`,
    unopenedSeedIds.length > 0 && `Suggested sources not yet opened: ${unopenedSeedIds.join(' ')}`,
    `Today is ${formatCurrentDate(task.timezone)}. ${budget.describeRemaining()}`,
    budget.isNearlyExhausted() &&
      'The budget is nearly spent. Call finish now, with satisfied false if what you have falls short.',
  ];
  return renderSections({
    'On screen': contextWindow.render(observationTokens).map(delimitText).join('\n'),
    'Your notes': logs.NOTES.renderRecent(),
    'Steps so far': steps && !hasOnlyOpenedSeed ? delimitText(steps) : '',
    Now: instructions.filter(Boolean).join('\n'),
  });
}

function renderSections(bodiesByTitle: Record<string, string>): string {
  return Object.entries(bodiesByTitle)
    .filter(([, body]) => body)
    .map(([title, body]) => `${title}:\n${body}\n`)
    .join('\n');
}
