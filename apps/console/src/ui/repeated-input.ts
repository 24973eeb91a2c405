/**
 * Ignores the second click of a double click, and a held Enter key. The first may already have completed, so the
 * repeat would act again, or on whichever button replaced the first. Buttons with `data-repeatable` are exempt.
 */
export function ignoreRepeatedInput(): void {
  function cancelEvent(event: Event, selector: string): void {
    if (!(event.target instanceof Element) || !event.target.closest(selector)) return;
    event.preventDefault();
    event.stopPropagation();
  }
  const BUTTONS = '.button:not([data-repeatable])';
  addEventListener('click', (event) => event.detail > 1 && cancelEvent(event, BUTTONS), true);
  addEventListener(
    'keydown',
    (event) => event.repeat && event.key === 'Enter' && cancelEvent(event, `${BUTTONS}, input`),
    true,
  );
}
