import type { PageAction } from '@trawl/fetch/page-loader';
import type { PageView } from '@trawl/reader/page-view';

/** An action whose id and node are replaced by positions in the view, which another session can resolve. */
export interface PortableAction {
  action: PageAction;
  targetIndex?: number;
  recordPosition?: [setIndex: number, recordIndex: number];
}

export function toPortableAction(action: PageAction, { targets, recordSets }: PageView): PortableAction | undefined {
  if ('id' in action) {
    const targetIndex = targets.findIndex(({ id }) => id === action.id);
    return targetIndex < 0 ? undefined : { action: { ...action, id: '' }, targetIndex };
  }
  if (action.do !== 'scroll' || action.node === undefined) return { action };
  for (const [setIndex, { records }] of recordSets.entries()) {
    const recordIndex = records.findIndex(({ backendNodeId }) => backendNodeId === action.node);
    if (recordIndex >= 0) return { action: { ...action, node: 0 }, recordPosition: [setIndex, recordIndex] };
  }
  return undefined;
}

/** The inverse of `toPortableAction`, for a `view` with the same content. */
export function resolveAction(
  { action, targetIndex = -1, recordPosition }: PortableAction,
  view: PageView,
): PageAction {
  if ('id' in action) return { ...action, id: view.targets[targetIndex]?.id ?? '' };
  if (action.do !== 'scroll' || !recordPosition) return action;
  return { ...action, node: view.recordSets[recordPosition[0]]?.records[recordPosition[1]]?.backendNodeId };
}
