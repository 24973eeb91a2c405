import { ignoreError } from '@trawl/fetch/errors';
import type { LoadedPage, PageAction } from '@trawl/fetch/page-loader';
import type { Page } from './cdp/page.ts';
import type { PageActivity } from './page-activity.ts';
import type { TabReader } from './tab-reader.ts';

/**
 * Reads the page after `action`. With `action.defersCapture`, returns the previous view instead if the action added
 * text and can be repeated, because a capture takes time in proportion to the page.
 */
export async function readUnlessRepeatable(
  page: Page,
  reader: TabReader,
  action: PageAction,
  { baseline, activity }: { baseline: PageActivity; activity: PageActivity },
): Promise<LoadedPage> {
  const cachedView = reader.getCachedView();
  const canDefer =
    'defersCapture' in action &&
    action.defersCapture &&
    cachedView &&
    activity.textAdditionCount > baseline.textAdditionCount &&
    !page.traffic.failure &&
    !page.navigation.nonHtmlOutcome &&
    (action.do === 'scroll' || (await isControlAvailable(page, action, cachedView.nodeIds)));
  if (!canDefer) return reader.readPage(activity, action.do === 'scroll');
  const { view, tab } = cachedView;
  return { kind: 'read', view, status: page.navigation.status, tab, notices: [], isCaptureDeferred: true };
}

async function isControlAvailable(
  { frames }: Page,
  control: { id: string } | { text: string },
  nodeIds: Map<string, number>,
): Promise<boolean> {
  const handle = await ('id' in control
    ? frames.resolveNode(nodeIds.get(control.id))
    : frames.findElementByText(control.text));
  if (typeof handle === 'number') return false;
  return (await frames.callFunction(handle, isEnabledAndVisible, undefined).catch(ignoreError)) ?? false;
}

function isEnabledAndVisible(element: Element | null): boolean {
  return (
    element !== null &&
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest(':disabled,[aria-disabled=true],.disabled')
  );
}
