import { toSingleLine, truncateText } from '@trawl/contract/text';
import type { PageStore, StoredPage } from '@trawl/extract/page-store';
import type { LoadResult, PageAction } from '@trawl/fetch/page-loader';
import { z } from 'zod';
import { stripVolatileMarkers } from '../context-window.ts';
import { buildPageResult, type PageContext } from '../page-result.ts';
import { normalizeId } from '../text.ts';
import { openUrls } from './open.ts';
import { requirePage } from './sources.ts';
import { ToolError } from './tool-error.ts';
import { defineTool, notes, type ToolResult } from './tool.ts';

const ActInput = z.object({
  do: z.enum(['click', 'type', 'select', 'scroll', 'scroll_to_end', 'wait', 'back']),
  id: z.string().optional(),
  text: z.string().optional(),
  submit: z.boolean().optional(),
  // Not described, to save prompt tokens: the notice of a dismissed dialog explains it.
  accept: z.boolean().optional(),
  notes,
});
type ActInput = z.infer<typeof ActInput>;

export const actTool = defineTool({
  name: 'act',
  description:
    'Acts on a page. click, type and select take an id; text is what to type, the option, or words to click that have no id; submit presses Enter. scroll (loads more), wait and back take an optional page or record set id.',
  input: ActInput,
  createHandler(context: PageContext) {
    return (input) => performAction({ ...input, id: input.id ? normalizeId(input.id) : undefined }, context);
  },
});

async function performAction(input: ActInput, context: PageContext): Promise<ToolResult | ToolResult[]> {
  const { loader, pageStore } = context.browsing;
  const { id } = input;
  const url = input.do === 'click' && id ? loader.ids.resolveUrl(id) : undefined;
  const canClick = (page: StoredPage): boolean =>
    page.tab !== null && page.view.targets.some((target) => target.id === id && target.backendNodeId !== undefined);
  // A link without an open tab (a search result, a frame URL, a link on a closed page) is opened by URL.
  if (url && !pageStore.pages.some(canClick)) return openUrls([url], context);

  if (input.do === 'back' && !id) {
    const loadResult = await navigateBack(pageStore);
    return { ...buildPageResult('back', loadResult, context), skipRemainingCalls: loadResult.kind === 'failed' };
  }

  const page = id ? requirePage(pageStore, id) : pageStore.pages.findLast(({ tab }) => tab);
  if (!page) throw new ToolError('No page is open to act on. Open one first.');
  const action = buildAction(input, page);
  if (!page.tab) throw new ToolError(`${page.id} is a document, or no longer open. Open its URL again to act on it.`);
  const loadResult = await page.tab.performAction(action);

  const { observation, ...result } = buildPageResult(describeAction(input, page), loadResult, context);
  if (loadResult.kind === 'failed' || !observation) return { ...result, skipRemainingCalls: true };
  const transient =
    loadResult.notices.length === 0 &&
    stripVolatileMarkers(loadResult.view.text) === stripVolatileMarkers(page.view.text);
  return { ...result, observation: { ...observation, transient } };
}

/** Falls back to the previous tab if the latest page has no history: `open` uses a new tab, and documents have none. */
async function navigateBack({ pages }: PageStore): Promise<LoadResult> {
  const latestPage = pages.at(-1);
  const previousTab = pages.findLast((page) => page !== latestPage && page.tab)?.tab;
  const loadResult = await latestPage?.tab?.performAction({ do: 'back' });
  const hasNoHistory = !loadResult || (loadResult.kind === 'failed' && loadResult.reason === 'gone');
  if (hasNoHistory && previousTab) return previousTab.performAction({ do: 'wait', seconds: 0 });
  if (!loadResult) throw new ToolError('No earlier page is open. Open its URL again.');
  return loadResult;
}

function buildAction(
  { do: verb, id, text, submit, accept: acceptsConfirm }: ActInput,
  { view }: StoredPage,
): PageAction {
  if (verb === 'wait' || verb === 'back') return { do: verb };
  if (verb === 'scroll' || verb === 'scroll_to_end') {
    const scrollAnchor =
      view.recordSets.find((set) => set.id === id)?.records[0] ?? view.targets.find((target) => target.id === id);
    return { do: 'scroll', to: verb === 'scroll' ? 'next' : 'end', node: scrollAnchor?.backendNodeId };
  }
  if (verb === 'click' && text?.trim() && (!id || /^P\d/.test(id))) return { do: verb, text, acceptsConfirm };
  if (!id || !view.targets.some((target) => target.id === id)) {
    throw new ToolError(`${verb} needs the id of a link or control. To see a fold, a record set or a page, use read.`);
  }
  if (verb === 'click') return { do: verb, id, acceptsConfirm };
  if (text === undefined) throw new ToolError(`${verb} needs text.`);
  return verb === 'type'
    ? { do: verb, id, text, submit, acceptsConfirm }
    : { do: verb, id, option: text, acceptsConfirm };
}

function describeAction({ do: verb, id, text }: ActInput, { view }: StoredPage): string {
  const label = view.targets.find((target) => target.id === id)?.label;
  return [verb, id, label && `(${toSingleLine(label, 60)})`, text && JSON.stringify(truncateText(text, 100))]
    .filter(Boolean)
    .join(' ');
}
