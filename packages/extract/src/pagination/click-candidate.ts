import { advanceInTab, getRepeatCount } from './advance-in-tab.ts';
import { containsNode, findLastRecordNode, findNode, isHorizontalList } from './list-surroundings.ts';
import type { Navigation } from './navigation.ts';
import type { NextPageCandidate } from './next-page-candidates.ts';
import { scrollList } from './scroll-list.ts';
import { type AdvanceResult, createInconclusiveResult } from './status.ts';

/** A carousel renders some slides in advance, so its first clicks may add none. */
const MAX_CAROUSEL_CLICKS = 10;

/** Clicks the control `controlId`. `lastCandidate` is the most recent candidate that added rows. */
export async function clickCandidate(
  navigation: Navigation,
  candidate: NextPageCandidate & { controlId: string },
  lastCandidate: NextPageCandidate | undefined,
): Promise<AdvanceResult> {
  const { controlId, appendsRows, label, isTrailing } = candidate;
  const { view, set } = navigation.position;
  const wasEffective = lastCandidate?.label === label;
  // In a numbered pager, each page and each block has a control with another label.
  const followsEffectiveNumber = Number(lastCandidate?.label) > 0;
  // A virtualized list may keep its scroll position, and would then open the next page at its last rows.
  if (navigation.isVirtualized && !appendsRows)
    await navigation.tab?.performAction({ do: 'scroll', to: 'start', node: set.records[0]?.backendNodeId });

  const repeatCount = wasEffective ? getRepeatCount(navigation) : 1;
  // A control that is rendered again with each batch has a new id after every click.
  const isIdentifiedByText =
    repeatCount > 1 && lastCandidate?.controlId !== controlId && !navigation.isControlTextAmbiguous;
  const clickById = (count = 1): Promise<AdvanceResult> =>
    advanceInTab(navigation, { do: 'click', id: controlId }, { appendsRows, repeatCount: count });
  let result = await (isIdentifiedByText
    ? advanceInTab(navigation, { do: 'click', text: label }, { appendsRows, repeatCount })
    : clickById(repeatCount));
  if (isIdentifiedByText && result.outcome === 'inconclusive') {
    navigation.isControlTextAmbiguous = true;
    result = await clickById();
  }

  const isStillEnabled = (): boolean => {
    const matches = navigation.position.view.targets.filter((target) => target.label === label && !target.hidden);
    return matches.length > 0 && matches.every(({ disabled }) => !disabled);
  };
  if (isCarouselControl(navigation, controlId)) {
    const clickCount = Math.min(set.records.length, MAX_CAROUSEL_CLICKS);
    for (let count = 1; count < clickCount && result.outcome === 'unchanged' && isStillEnabled(); count++)
      result = await clickById();
    return result;
  }
  // A virtualized list renders the rows that a click appends only once they are scrolled into view.
  if (result.outcome === 'unchanged' && appendsRows) result = await scrollList(navigation);
  // The control's URL returned the current rows, which confirms that this is the last page.
  if (candidate.url !== undefined && navigation.position.view.url === candidate.url) return result;
  const hasNoEffect = (appendsRows || isTrailing) && navigation.position.view.text === view.text;
  return result.outcome === 'unchanged' && (wasEffective || followsEffectiveNumber || hasNoEffect) && isStillEnabled()
    ? createInconclusiveResult('possibly_incomplete', { code: 'control_unresponsive', label })
    : result;
}

/** Returns true if the list is one line of slides, and the control is in an element that has little other text. */
function isCarouselControl({ position }: Navigation, controlId: string): boolean {
  const { view, set } = position;
  const track = isHorizontalList(set) ? findLastRecordNode(position)?.parent : undefined;
  const control = track && findNode(view, view.targets.find(({ id }) => id === controlId)?.nodeIndex);
  const carousel = control?.closest((ancestor) => containsNode(ancestor, track));
  return track !== undefined && carousel !== undefined && carousel.textLength < 2 * track.textLength;
}
