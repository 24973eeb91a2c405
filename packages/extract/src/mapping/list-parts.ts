import type { LoadResult, PageAction, PageLoader, Tab } from '@trawl/fetch/page-loader';
import type { PageView, Target } from '@trawl/reader/page-view';
import { openPageWithRetry } from '../pagination/open-with-retry.ts';

/** One page, tab or drop-down option whose rows belong to a combined list. */
export interface ListPart {
  /** The link text, tab label or option text. */
  label: string;
  /** Set if the part is a page of its own. Such parts are loaded concurrently. */
  url?: string;
  open(): Promise<LoadResult>;
}

/** Timeout for the requests that selecting a tab or option starts. */
const PART_LOAD_TIMEOUT_MS = 10_000;

export function createLinkParts(links: { label: string; url: string }[], loader: PageLoader): ListPart[] {
  // Links to fragments of one page would repeat its rows.
  const linksByPage = Map.groupBy(links, ({ url }) => url.replace(/#(?![!/]).*/, ''));
  return Array.from(linksByPage, ([url, [link]]) => ({
    label: link?.label ?? url,
    url,
    open: () => openPageWithRetry(loader, url),
  }));
}

/** Returns a part for each of `controls`, or for each enabled option of a drop-down. All of them use `start.tab`. */
export function createControlParts(controls: Target[], start: { view: PageView; tab: Tab }): ListPart[] {
  let { view, tab } = start;
  // A part's paginator closes the tab that it has acted on, which the remaining parts still need.
  const sharedTab: Tab = { performAction, close: () => Promise.resolve() };

  async function performAction(action: PageAction): Promise<LoadResult> {
    const result = await tab.performAction(action);
    if (result.kind === 'failed') return result;
    view = result.view;
    tab = result.tab ?? tab;
    return { ...result, tab: result.tab && sharedTab };
  }

  /** Ids change when an action loads a new document or replaces the control. */
  function findCurrentId({ id, kind, label, options }: Target): string {
    const isEquivalent = (target: Target): boolean =>
      target.kind === kind &&
      !target.hidden &&
      (target.label === label || (options !== undefined && target.options?.at(-1)?.text === options.at(-1)?.text));
    return (view.targets.find((target) => target.id === id) ?? view.targets.find(isEquivalent))?.id ?? id;
  }

  async function openPart(action: PageAction): Promise<LoadResult> {
    const deadline = Date.now() + PART_LOAD_TIMEOUT_MS;
    let result = await performAction(action);
    while (result.kind === 'read' && result.pending && Date.now() < deadline)
      result = await performAction({ do: 'wait', seconds: (deadline - Date.now()) / 1000 });
    return result;
  }

  return controls.flatMap((control) =>
    control.options
      ? control.options
          .filter(({ disabled }) => !disabled)
          .map(({ text }) => ({
            label: text,
            open: () => openPart({ do: 'select', id: findCurrentId(control), option: text }),
          }))
      : { label: control.label, open: () => openPart({ do: 'click', id: findCurrentId(control) }) },
  );
}
