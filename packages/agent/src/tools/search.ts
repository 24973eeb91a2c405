import { toSingleLine, truncateText } from '@trawl/contract/text';
import { escapeText } from '@trawl/reader/view/notation';
import { z } from 'zod';
import { defineTool, notes } from './tool.ts';

const MAX_HITS = 10;

export const searchTool = defineTool({
  name: 'search',
  description: 'Searches the web. Open a result to get its facts.',
  input: z.object({ query: z.string().trim().min(1), notes }),
  createHandler({ browsing: { search, loader, pageStore } }) {
    if (!search) throw new Error('the search tool requires browsing.search');
    return async ({ query }) => {
      const action = `search ${JSON.stringify(truncateText(query, 200))}`;
      const outcome = await search(query);
      if (outcome.kind === 'failed') {
        return {
          summary: `${action} FAILED: ${outcome.reason}`,
          feedback: outcome.isUnsupported
            ? 'Open a URL that you know.'
            : 'Search once more, or open a URL that you know.',
        };
      }
      const hits = outcome.hits.filter((hit) => /^https?:\/\//.test(hit.url)).slice(0, MAX_HITS);
      if (hits.length === 0)
        return { summary: `${action} → no results`, feedback: 'Search with fewer or other words.' };

      const entries = hits.map(({ url, title, snippet }) => {
        pageStore.addSnippet(url, `${title}\n${snippet}`);
        const link = `${escapeText(toSingleLine(title, 200))}[${loader.ids.getIdForUrl(url, 'L')}] ${toSingleLine(url, 300)}`;
        return `${link}\n${escapeText(toSingleLine(snippet, 400))}`.trim();
      });
      return {
        summary: `${action} → ${hits.length} results`,
        observation: { name: 'the search results', heading: `Results of ${action}`, text: entries.join('\n') },
      };
    };
  },
});
