import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { truncateText } from '@trawl/contract/text';
import { searchView } from '@trawl/reader/view/search-view';
import { z } from 'zod';
import { normalizeId } from '../text.ts';
import { requireSource } from './sources.ts';
import { defineTool, notes, type ToolResult } from './tool.ts';

const MAX_MATCHES = 30;
const MIN_MATCHES_PER_PAGE = 3;

interface Match {
  line: string;
  isExact: boolean;
}

export const findTool = defineTool({
  name: 'find',
  description: "Finds words, in the page's language, in all pages so far or page id, including what is not shown.",
  input: z.object({ text: z.string().trim().min(1), id: z.string().optional(), notes }),
  createHandler({ job: { signal }, browsing: { pageStore }, memory: { contextWindow, logs } }) {
    return async ({ text, id }) => {
      const searchedIds = id ? [normalizeId(id)] : pageStore.pages.map((page) => page.id).reverse();
      const limit = Math.max(Math.floor(MAX_MATCHES / Math.max(searchedIds.length, 1)), MIN_MATCHES_PER_PAGE);
      // Each action stores a new capture of the same URL, so matches are deduplicated by URL and text.
      const matchesByKey = new Map<string, Match>();
      let matchCount = 0;
      for (const searchedId of searchedIds) {
        await yieldToEventLoop(undefined, { signal });
        const { sourceId, view } = requireSource(pageStore, logs, searchedId);
        const result = searchView(view, text, { limit, maxTokens: contextWindow.partTokens });
        matchCount += result.total;
        for (const match of result.matches) {
          const key = view.url + match.text;
          const line = `(${match.id ? `${match.id} of ` : ''}${sourceId}, part ${match.part}) ${match.text}`;
          if (matchesByKey.has(key)) matchCount -= 1;
          else matchesByKey.set(key, { line, isExact: match.text.toLowerCase().includes(text.toLowerCase()) });
        }
      }
      return buildFindResult(text, [...matchesByKey.values()], matchCount);
    };
  },
});

function buildFindResult(query: string, matches: Match[], matchCount: number): ToolResult {
  const action = `find ${JSON.stringify(truncateText(query, 200))}`;
  if (matches.length === 0) return { summary: `${action} → no match` };
  const lines = matches
    .toSorted((a, b) => Number(b.isExact) - Number(a.isExact))
    .slice(0, MAX_MATCHES)
    .map(({ line }) => line);
  const summary = `${action} → ${matchCount} matches${matchCount > lines.length ? `, ${lines.length} shown` : ''}`;
  return {
    summary,
    observation: { name: 'the matches', heading: summary, text: lines.join('\n'), supplementary: true },
  };
}
