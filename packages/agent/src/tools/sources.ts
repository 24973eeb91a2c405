import type { PageStore, StoredPage } from '@trawl/extract/page-store';
import type { PageView } from '@trawl/reader/page-view';
import type { Memory } from '../memory.ts';
import { ToolError } from './tool-error.ts';

/** A page or log that the `read` and `find` tools can access. */
export interface Source {
  sourceId: string;
  view: PageView;
}

/** Returns the latest page that has `id` or contains an element with `id`. Throws `ToolError` if there is none. */
export function requirePage(pageStore: PageStore, id: string): StoredPage {
  const page = pageStore.findPageById(id);
  if (!page) throw new ToolError(`No page holds the id ${id}. Use an id exactly as a page shows it.`);
  return page;
}

/** Like `requirePage`, but also accepts the id of a log. */
export function requireSource(pageStore: PageStore, logs: Memory['logs'], id: string): Source {
  if (id === 'NOTES' || id === 'STEPS') return { sourceId: id, view: logs[id].toPageView() };
  const page = requirePage(pageStore, id);
  return { sourceId: page.id, view: page.view };
}
