import { toSingleLine, truncateText } from '@trawl/contract/text';
import type { LoadFailure, LoadResult } from '@trawl/fetch/page-loader';
import type { PageView, RecordSet } from '@trawl/reader/page-view';
import { omitInferredFields } from '@trawl/reader/view/record-set-view';
import { splitIntoParts } from '@trawl/reader/view/view-parts';
import type { Observation } from './context-window.ts';
import type { AgentContext } from './context.ts';
import { findHints, type OmittedText } from './hints.ts';
import { getListKind, type Task } from './task.ts';
import type { ToolResult } from './tools/tool.ts';

const MAX_URL_CHARS = 300;
/** A set with fewer records is rarely one page of a longer list, so the model retypes its values. */
const MIN_COLLECTED_VALUES = 10;

/** For the other reasons, the system prompt's rule to try another source applies. */
const FAILURE_FEEDBACK: Partial<Record<LoadFailure['reason'], string>> = {
  gone: "Use an id from the page's latest view, or open its URL again.",
  too_large: 'Look for a smaller or paged version.',
};

export type PageContext = Pick<AgentContext, 'job' | 'browsing' | 'memory'>;
type RenderedPart = Pick<Observation, 'heading' | 'text'>;

/** Formats the heading line of one part of a page, fold or record set. */
export function formatHeading(name: string, view: PageView, part: number, partCount: number): string {
  const label = partCount > 1 ? `${name}, part ${part} of ${partCount}` : name;
  return [label, truncateText(view.url, MAX_URL_CHARS), toSingleLine(view.title, 200)].filter(Boolean).join(' | ');
}

/** Stores the loaded page and returns its first part as an observation, or returns the load error as the summary. */
export function buildPageResult(action: string, loadResult: LoadResult, context: PageContext): ToolResult {
  if (loadResult.kind === 'failed') {
    const { message, url, reason } = loadResult;
    return { summary: `${action} FAILED: ${message}`, url, feedback: FAILURE_FEEDBACK[reason] };
  }

  const { view, notices, atEnd } = loadResult;
  const { id } = context.browsing.pageStore.addPage(loadResult);
  const allNotices = [...notices, ...(atEnd ? ['The end has been reached.'] : [])];
  const renderPage = (): RenderedPart => renderFirstPart(view, id, allNotices, context);
  return {
    summary: action.endsWith(view.url)
      ? `${action} → ${id}`
      : `${action} → ${id} ${truncateText(view.url, MAX_URL_CHARS)}`,
    url: view.url,
    observation: { name: id, url: view.url, ...renderPage(), rebuild: renderPage },
  };
}

function renderFirstPart(view: PageView, id: string, notices: string[], context: PageContext): RenderedPart {
  const maxTokens = context.memory.contextWindow.partTokens;
  const [firstPart = '', ...laterParts] = splitIntoParts(view, { maxTokens }) ?? [];
  const { task } = context.job;
  const hints = findHints(task, firstPart, listOmittedTexts(view, id, laterParts));
  const text = [
    ...notices.map((notice) => `[Notice: ${notice}]`),
    omitInferredFields(firstPart, listSetsWithoutFields(task, view)) || '[The page is empty.]',
    ...(laterParts.length > 0
      ? [`[${id} goes on for ${laterParts.length} more parts: use find, or read part 2.]`]
      : []),
    ...(hints.length > 0 ? ['[Excerpts from text not shown above that match the task:]', ...hints] : []),
  ].join('\n');
  return { heading: formatHeading(id, view, 1, laterParts.length + 1), text };
}

/** Returns the record sets that the model is unlikely to collect. `read` still names their fields. */
function listSetsWithoutFields(task: Task, { recordSets }: PageView): RecordSet[] {
  const listKind = getListKind(task);
  if (listKind === 'records') return [];
  return recordSets.filter(
    ({ records, sampled }) => listKind === 'none' || (!sampled && records.length < MIN_COLLECTED_VALUES),
  );
}

function listOmittedTexts(view: PageView, id: string, laterParts: string[]): OmittedText[] {
  return [
    ...laterParts.map((text, index) => ({ name: `${id} part ${index + 2}`, text })),
    ...view.recordSets
      .filter((set) => set.sampled)
      .map((set) => ({ name: set.id, text: set.records.map((record) => record.text).join('\n') })),
    // Hidden folds are excluded: text that is invisible to users enters the prompt only on request.
    ...view.folds.filter((fold) => fold.kind !== 'hidden').map((fold) => ({ name: fold.id, text: fold.text })),
  ];
}
