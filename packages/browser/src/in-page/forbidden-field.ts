export type ForbiddenFieldKind = 'password' | 'payment' | 'file';

/** Regular expression sources that are matched against a field's names and labels. */
export type FieldPatterns = Record<'password' | 'payment' | 'search', string>;

/** Classifies `field` as a password, payment or file input. Returns null for any other element. */
export function getForbiddenFieldKind(field: Element, patterns: FieldPatterns): ForbiddenFieldKind | null {
  const MAX_CAPTION_CHARS = 40;
  const MAX_CAPTION_DEPTH = 3;
  const FIELD_SELECTOR = 'input:not([type=hidden]),textarea,select';

  if (!(field.matches('input,textarea,select') || (field as HTMLElement).isContentEditable)) return null;
  const { type, labels } = field as HTMLInputElement;
  if (['checkbox', 'radio', 'submit', 'button', 'reset', 'image'].includes(type)) return null;
  if (type === 'file' || type === 'password') return type;
  if (/disc|circle|square/.test(getComputedStyle(field).getPropertyValue('-webkit-text-security'))) return 'password';
  if (field.matches('[data-stripe],[data-braintree-name],[data-recurly]')) return 'payment';

  const getLabelText = (label: Element): string => label.textContent.replace(field.textContent, '').trim();
  /** Returns the text of the nearest ancestor that contains only this field, for forms without associated labels. */
  function findCaption(): string {
    let container = field.parentElement;
    for (let depth = 0; container && depth < MAX_CAPTION_DEPTH; depth++, container = container.parentElement) {
      if (container.localName === 'body' || container.querySelectorAll(FIELD_SELECTOR).length > 1) break;
      if (getLabelText(container))
        return getLabelText(container).length <= MAX_CAPTION_CHARS ? getLabelText(container) : '';
    }
    return '';
  }

  const getAttributes = (...names: string[]): string[] => names.map((name) => field.getAttribute(name) ?? '');
  const associatedLabels = [...(labels ?? []), ...(field.ariaLabelledByElements ?? [])].map(getLabelText);
  const descriptions = [...associatedLabels, ...getAttributes('aria-label', 'placeholder', 'title')];
  // Descriptions of search inputs are ignored, because a placeholder can contain terms such as "credit card".
  const isSearch = type === 'search' || descriptions.some((text) => new RegExp(patterns.search, 'i').test(text));
  const isSelect = field.localName === 'select';
  const fieldText = [...getAttributes('name', 'id', 'autocomplete'), ...(isSearch ? [] : descriptions)]
    .concat(isSearch || isSelect || associatedLabels.length > 0 ? [] : findCaption())
    .join(' | ')
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[^\p{L}\d|]+/gu, ' ')
    .toLowerCase();
  if (!isSelect && new RegExp(patterns.password).test(fieldText)) return 'password';
  return new RegExp(patterns.payment).test(fieldText) ? 'payment' : null;
}
