import { truncateText } from '@trawl/contract/text';
import type { LoadedPage } from '@trawl/fetch/page-loader';
import { isLaterPageRequest } from '@trawl/lexicon/page-parameters';
import type { Page } from './cdp/page.ts';
import { listErrorBodies } from './in-page/error-bodies.ts';
import { widenVirtualizedGrids } from './in-page/widen-grids.ts';

const MAX_ERROR_BODY_CHARS = 200;

export interface ListInspection extends Pick<LoadedPage, 'errorBody' | 'hasUnrenderedColumns'> {
  /** A grid was widened, so the page must settle again before it is captured. */
  hasWidenedGrid: boolean;
}

/** Widens virtualized grids, and detects indicators that a list on the page is incomplete. */
export async function inspectLists({ frames }: Page): Promise<ListInspection> {
  const [columnStates, errorBodies] = await Promise.all([
    frames.evaluateInFrames(widenVirtualizedGrids),
    frames.evaluateInFrames(listErrorBodies),
  ]);
  const error = errorBodies.flat().at(-1);
  return {
    hasWidenedGrid: columnStates.includes('widened'),
    hasUnrenderedColumns: columnStates.includes('unrendered'),
    errorBody: error && {
      description: `${truncateText(error.text, MAX_ERROR_BODY_CHARS)} from ${truncateText(error.url, MAX_ERROR_BODY_CHARS)}`,
      receivedAt: error.receivedAt,
      isLaterPage: isLaterPageRequest(error.url),
    },
  };
}
