import { splitIntoParts } from '@trawl/reader/view/view-parts';
import { z } from 'zod';
import { formatHeading } from '../page-result.ts';
import { normalizeId } from '../text.ts';
import { requireSource } from './sources.ts';
import { ToolError } from './tool-error.ts';
import { defineTool, notes } from './tool.ts';

export const readTool = defineTool({
  name: 'read',
  description: 'Shows a fold (F1), all rows of a record set (R1) or a page (P1), in parts from 1.',
  input: z.object({ id: z.string(), part: z.number().optional(), notes }),
  createHandler({ browsing: { pageStore }, memory }) {
    return ({ id: rawId, part = 1 }) => {
      const id = normalizeId(rawId);
      const { sourceId, view } = requireSource(pageStore, memory.logs, id);
      const parts = splitIntoParts(view, {
        id: id === sourceId ? undefined : id,
        maxTokens: memory.contextWindow.partTokens,
      });
      if (!parts) {
        throw new ToolError(`${id} is no page, fold or record set. Use open for a link, and act for a control.`);
      }
      const text = parts[part - 1];
      if (text === undefined) throw new ToolError(`${id} has parts 1 to ${parts.length}.`);

      if (id === 'NOTES') memory.truncatedNotesShown = true;
      const name = parts.length > 1 ? `${id} part ${part}` : id;
      const heading = formatHeading(id === sourceId ? id : `${id} of ${sourceId}`, view, part, parts.length);
      const url = view.url || undefined;
      return {
        summary: parts.length > 1 ? `read ${name} of ${parts.length}` : `read ${name}`,
        url,
        // A fold is part of its page, so it must not evict that page.
        observation: { name, url, heading, text, supplementary: view.folds.some((fold) => fold.id === id) },
      };
    };
  },
});
