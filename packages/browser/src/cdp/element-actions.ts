import { ignoreError, LoadError } from '@trawl/fetch/errors';
import type { PageAction } from '@trawl/fetch/page-loader';
import { type ControlDescriptions, describeControls } from '../in-page/describe-controls.ts';
import { getForbiddenFieldKind } from '../in-page/forbidden-field.ts';
import { type ElementResponse, type ElementRequest, handleElement } from '../in-page/handle-element.ts';
import { FIELD_PATTERNS } from '../page-patterns.ts';
import { checkControl, checkEnterKey, checkOption, recordTypedText } from '../read-only/check-controls.ts';
import { classifyControl } from '../read-only/classify-control.ts';
import type { ElementHandle } from './frames.ts';
import type { Page } from './page.ts';

type ElementAction = Extract<PageAction, { do: 'click' | 'type' | 'select' }>;

type Point = { x: number; y: number };

const MAX_VALIDATION_ERROR_CHARS = 300;
const ENTER_KEY = { key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 13 };

function createStaleElementError(id: string): LoadError {
  return new LoadError('gone', `${id} is not on this page any more.`);
}

async function resolveElement(
  { frames }: Page,
  action: ElementAction,
  nodeIds?: Map<string, number>,
): Promise<ElementHandle> {
  if ('id' in action) {
    const handle = await frames.resolveNode(nodeIds?.get(action.id));
    if (!handle.objectId) throw createStaleElementError(action.id);
    return handle;
  }
  const match = await frames.findElementByText(action.text);
  if (typeof match !== 'number') return match;
  throw new LoadError('gone', `${match} elements show just this text. Give the whole text of one, or an id.`);
}

/** Performs a click, type or select action. `nodeIds` maps page view ids to backend node ids. */
export async function performElementAction(
  page: Page,
  action: ElementAction,
  nodeIds?: Map<string, number>,
): Promise<void> {
  const { cdp, frames, writeGuard } = page;
  const name = 'id' in action ? action.id : 'That element';
  const [handle] = await Promise.all([
    resolveElement(page, action, nodeIds),
    cdp.send('Page.setInterceptFileChooserDialog', { enabled: true, cancel: true }),
    cdp.send('Emulation.setFocusEmulationEnabled', { enabled: true }),
  ]);

  async function sendRequest(request: ElementRequest): Promise<ElementResponse> {
    const argument = { request, fieldPatterns: FIELD_PATTERNS };
    const response = await frames.callFunction(handle, handleElement, argument, getForbiddenFieldKind);
    if (response.status === 'detached') throw createStaleElementError(name);
    if (response.status === 'refused') throw new LoadError('refused', `${name} ${response.reason}.`);
    if (response.validationError)
      page.addNotice(
        `The browser blocks a form submission with this validation error: ${JSON.stringify(response.validationError.slice(0, MAX_VALIDATION_ERROR_CHARS))}`,
      );
    return response;
  }

  function describeElement(subject: 'click' | 'focus'): Promise<ControlDescriptions> {
    return frames.callFunction(handle, describeControls, subject);
  }

  async function clickElement(): Promise<void> {
    const clickTarget = await sendRequest({ command: 'prepare-click' });
    if (clickTarget.status !== 'clickable') return;
    const { control, innerControl = null } = await describeElement('click');
    checkControl(writeGuard, name, control);
    if (clickTarget.isDownload) page.expectNavigation();
    // A real click on a row or card would activate the control at its center.
    const isCenterSafe = classifyControl(innerControl).access === 'allowed';
    const point = clickTarget.isHitTarget && isCenterSafe && (await getClickPoint(page, handle));
    // Falls back to synthetic events if the element is covered by an overlay or is inside a collapsed menu.
    await (point ? clickAtPoint(point) : sendRequest({ command: 'click' }));
  }

  async function clickAtPoint(point: Point): Promise<void> {
    const button = { ...point, button: 'left', clickCount: 1 } as const;
    await Promise.all([
      cdp.send('Input.dispatchMouseEvent', { type: 'mouseMoved', ...point }),
      cdp.send('Input.dispatchMouseEvent', { type: 'mousePressed', ...button }),
      cdp.send('Input.dispatchMouseEvent', { type: 'mouseReleased', ...button }),
    ]);
  }

  async function typeText(text: string, submit = false): Promise<void> {
    await sendRequest({ command: 'focus' });
    // Key events carry no text because focus can move before they arrive. `fill` checks and inserts in one task.
    const key = getLastKey(text);
    await cdp.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', ...key });
    recordTypedText(writeGuard, await describeElement('focus'), text);
    await sendRequest({ command: 'fill', text });
    await cdp.send('Input.dispatchKeyEvent', { type: 'keyUp', ...key });
    if (submit) await pressEnter();
    // Errors are ignored because the last key event may have triggered a navigation.
    else await sendRequest({ command: 'commit' }).catch(ignoreError);
  }

  async function pressEnter(): Promise<void> {
    checkEnterKey(writeGuard, name, await describeElement('focus'));
    await sendRequest({ command: 'check-focus' });
    await cdp.send('Input.dispatchKeyEvent', { type: 'keyDown', text: '\r', ...ENTER_KEY });
    await cdp.send('Input.dispatchKeyEvent', { type: 'keyUp', ...ENTER_KEY }).catch(ignoreError);
  }

  if (action.do === 'click') await clickElement();
  else if (action.do === 'type') await typeText(action.text, action.submit);
  else {
    checkOption(writeGuard, action.option);
    await sendRequest({ command: 'select', option: action.option });
  }
}

/** Returns the key event fields for the last character. Legacy autocomplete widgets require an alphanumeric `keyCode`. */
function getLastKey(text: string): { key: string; windowsVirtualKeyCode: number } {
  const key = Array.from(text).at(-1);
  // Backspace's real key code would delete a character before the focused field has been checked.
  if (!key) return { key: 'Backspace', windowsVirtualKeyCode: 0 };
  return { key, windowsVirtualKeyCode: (/[a-z\d]/i.test(key) ? key.toUpperCase() : 'A').charCodeAt(0) };
}

/** Returns the element's center in viewport coordinates, or null if a main-frame element covers its subframe. */
async function getClickPoint({ cdp, frames }: Page, handle: ElementHandle): Promise<Point | null> {
  const { quads } = await cdp.send('DOM.getContentQuads', { objectId: handle.objectId });
  const [left = 0, top = 0, , , right = 0, bottom = 0] = quads[0] ?? [];
  const point = { x: (left + right) / 2, y: (top + bottom) / 2 };
  const mainFrameHandle = handle.inMainFrame ? handle : await frames.resolveNode(undefined);
  return (await frames.callFunction(mainFrameHandle, isReachable, point)) ? point : null;
}

function isReachable(element: Element | null, { x, y }: Point): boolean {
  return element?.ownerDocument === document || /^i?frame$/.test(document.elementFromPoint(x, y)?.localName ?? '');
}
