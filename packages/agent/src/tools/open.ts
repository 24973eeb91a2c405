import { LIMITS } from '@trawl/contract/limits';
import { z } from 'zod';
import type { Browsing } from '../context.ts';
import { buildPageResult, type PageContext } from '../page-result.ts';
import { normalizeId } from '../text.ts';
import { defineTool, notes, type ToolResult } from './tool.ts';

export const openTool = defineTool({
  name: 'open',
  description: 'Opens pages or documents by URL or link id.',
  input: z.object({ urls: z.array(z.string()).min(1).max(LIMITS.seedUrls), notes }),
  createHandler(context: PageContext) {
    return ({ urls }) => openUrls(urls, context);
  },
});

/** Loads `references` (URLs, paths or link ids) concurrently, and stores the pages in the order given. */
export async function openUrls(references: string[], context: PageContext): Promise<ToolResult[]> {
  const { job, browsing } = context;
  const urls = new Set(references.map((reference) => resolveUrl(reference.trim(), browsing) ?? reference));
  const loads = await Promise.all(
    [...urls].map(async (url) => {
      if (!URL.canParse(url)) return { url };
      browsing.requestedUrls.add(url);
      const chosenBy = job.task.seeds.includes(url) ? 'caller' : 'agent';
      return { url, loadResult: await browsing.loader.openPage(url, { chosenBy }) };
    }),
  );
  return loads.map(({ url, loadResult }) =>
    loadResult
      ? buildPageResult(`open ${url}`, loadResult, context)
      : { summary: `open ${url} FAILED: no such URL or link id. For a page, fold or record set, use read.` },
  );
}

function resolveUrl(reference: string, { loader, pageStore }: Browsing): string | undefined {
  const linkUrl = loader.ids.resolveUrl(normalizeId(reference));
  if (linkUrl) return linkUrl;
  if (/^[\w-]+(\.[\w-]+)+(:\d+)?([/?]|$)/.test(reference)) return URL.parse(`https://${reference}`)?.href;
  return URL.parse(reference, /^[/?]/.test(reference) ? pageStore.pages.at(-1)?.view.url : undefined)?.href;
}
