import type { FieldPatterns, getForbiddenFieldKind } from './forbidden-field.ts';

export type ElementRequest =
  | { command: 'prepare-click' }
  | { command: 'click' }
  | { command: 'focus' }
  | { command: 'fill'; text: string }
  | { command: 'check-focus' }
  | { command: 'commit' }
  | { command: 'select'; option: string };

export type ElementResponse =
  /** `validationError`: the constraint validation message that prevents the form from being submitted. */
  | { status: 'ok'; validationError?: string }
  | { status: 'detached' }
  /** `reason` is appended to the element's id to form the error message. */
  | { status: 'refused'; reason: string }
  /** `isHitTarget`: the element is topmost at its center. `isDownload`: it is a link with a `download` attribute. */
  | { status: 'clickable'; isHitTarget: boolean; isDownload: boolean; validationError?: string };

/**
 * Executes `request` on `element` in an isolated world, where page scripts cannot override DOM APIs. Each check runs in
 * the same task as the mutation that it guards, so the page cannot replace the field in between.
 */
export function handleElement(
  element: HTMLElement,
  { request, fieldPatterns }: { request: ElementRequest; fieldPatterns: FieldPatterns },
  getFieldKind: typeof getForbiddenFieldKind,
): ElementResponse {
  const MAX_LISTED_OPTIONS = 30;
  const MAX_NAME_CHARS = 60;
  const { ownerDocument } = element;
  const success: ElementResponse = { status: 'ok' };
  const createRefusal = (reason: string): ElementResponse => ({ status: 'refused', reason });

  function checkForbiddenField(field: Element | null): ElementResponse | null {
    const kind = field && getFieldKind(field, fieldPatterns);
    return kind && createRefusal(`leads to a ${kind} field, which Trawl never uses. Look for a source that needs none`);
  }

  /** Checks apply to the focused element because it receives key events, and pages can redirect focus. */
  function getFocusedElement(): HTMLElement | null {
    let activeElement = (element.getRootNode() as Document | ShadowRoot).activeElement ?? ownerDocument.activeElement;
    while (activeElement?.shadowRoot?.activeElement) activeElement = activeElement.shadowRoot.activeElement;
    return activeElement as HTMLElement | null;
  }

  function checkFocus(): ElementResponse {
    const field = getFocusedElement();
    return (
      checkForbiddenField(field) ??
      (field?.matches(':read-write,input[type=range]') ? success : createRefusal('does not take text. Try a click'))
    );
  }

  function dispatchChangeEvents(field: Element): ElementResponse {
    for (const name of ['input', 'change']) field.dispatchEvent(new Event(name, { bubbles: true, composed: true }));
    return success;
  }

  /** Returns the form's first validation message, which Chromium displays outside the DOM. */
  function getValidationError({ form, formNoValidate }: HTMLInputElement): string | undefined {
    if (!form || form.noValidate || formNoValidate) return undefined;
    const field = form.querySelector<HTMLInputElement>(':is(input,select,textarea):invalid');
    if (!field) return undefined;
    const name = field.labels?.[0]?.textContent.trim() || field.ariaLabel || field.placeholder || field.name;
    return `${name.slice(0, MAX_NAME_CHARS)}: ${field.validationMessage} ${field.title}`.trim();
  }

  /** Dispatches the full pointer event sequence, because many menus listen for `pointerdown` or `mousedown` only. */
  function dispatchClick(): ElementResponse {
    const init = { bubbles: true, cancelable: true, composed: true, pointerType: 'mouse', isPrimary: true };
    for (const name of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click']) {
      element.dispatchEvent(new PointerEvent(name, { ...init, buttons: name.endsWith('down') ? 1 : 0 }));
    }
    return success;
  }

  function prepareClick(): ElementResponse {
    const link = element.closest<HTMLAnchorElement>('a[href]');
    if (link?.protocol && !/^(https?|javascript):$/.test(link.protocol)) {
      return createRefusal(`is a ${link.protocol} link, and only http and https are opened`);
    }
    element.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
    const rect = element.getClientRects()[0];
    const root = element.getRootNode() as Document | ShadowRoot;
    const hitElement = rect && root.elementFromPoint(rect.x + rect.width / 2, rect.y + rect.height / 2);
    const isDownload = link?.hasAttribute('download') ?? false;
    const button = element.closest<HTMLInputElement>('button,input');
    const validationError = button?.type === 'submit' ? getValidationError(button) : undefined;
    return {
      status: 'clickable',
      isHitTarget: !!hitElement && element.contains(hitElement) && !checkForbiddenField(hitElement),
      isDownload,
      validationError,
    };
  }

  function requiresValueAssignment({ type }: HTMLInputElement): boolean {
    return /^(date|datetime-local|month|week|time|range)$/.test(type);
  }

  function fillField(text: string): ElementResponse {
    const field = getFocusedElement() as HTMLInputElement;
    if (requiresValueAssignment(field)) {
      const previousValue = field.value;
      field.value = text;
      if (field.value === text || field.type === 'range') return dispatchChangeEvents(field);
      field.value = previousValue;
      return createRefusal(`takes a ${field.type} in ISO 8601 form`);
    }
    ownerDocument.execCommand('selectAll');
    const response = checkFocus();
    if (response === success) ownerDocument.execCommand(text ? 'insertText' : 'delete', false, text);
    return response;
  }

  function selectOption(requestedOption: string): ElementResponse {
    if (element.localName !== 'select')
      return createRefusal('is not a drop-down list. Click it, then click the option');
    const options = [...(element as HTMLSelectElement).options].filter((option) => !option.matches(':disabled'));
    const normalizeText = (text: string): string => text.normalize('NFKC').replace(/\s+/g, ' ').trim().toLowerCase();
    const getQualifiedLabel = (option: HTMLOptionElement): string =>
      `${option.closest('optgroup')?.label} / ${option.label}`;
    const partialMatches = options.filter(({ label }) => normalizeText(label).includes(normalizeText(requestedOption)));
    const option =
      options.find(({ label }) => normalizeText(label) === normalizeText(requestedOption)) ??
      options.find((candidate) => normalizeText(getQualifiedLabel(candidate)) === normalizeText(requestedOption)) ??
      options.find(({ value }) => value === requestedOption) ??
      (partialMatches.length === 1 ? partialMatches[0] : undefined);
    if (!option) {
      const labels = (partialMatches.length > 0 ? partialMatches : options)
        .slice(0, MAX_LISTED_OPTIONS)
        .map(({ label }) => label);
      return createRefusal(`has no single option like that. Choose from: ${labels.join(' | ')}`);
    }
    option.selected = true;
    return dispatchChangeEvents(element);
  }

  if (request.command === 'check-focus') {
    const response = checkFocus();
    return response === success
      ? { status: 'ok', validationError: getValidationError(getFocusedElement() as HTMLInputElement) }
      : response;
  }
  if (request.command === 'commit') {
    // Text inputs fire `change` only on blur, which does not occur here, so the event is dispatched explicitly.
    const field = getFocusedElement() as HTMLInputElement | null;
    if (field?.matches('input,textarea') && !requiresValueAssignment(field))
      field.dispatchEvent(new Event('change', { bubbles: true }));
    return success;
  }
  if (request.command === 'fill') {
    const response = checkFocus();
    return response === success ? fillField(request.text) : response;
  }
  if (!element.isConnected) return { status: 'detached' };
  const refusal = checkForbiddenField(element) ?? checkForbiddenField(element.closest('label')?.control ?? null);
  if (refusal) return refusal;
  if (element.matches(':disabled')) return createRefusal('is disabled');
  switch (request.command) {
    case 'prepare-click':
      return prepareClick();
    case 'select':
      return selectOption(request.option);
    case 'click':
      return dispatchClick();
    case 'focus':
      // Blur first: if `element` is not focusable, key events must not reach the previously focused field.
      getFocusedElement()?.blur();
      element.focus();
      return checkFocus();
  }
}
