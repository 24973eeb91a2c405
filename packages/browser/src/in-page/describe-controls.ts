export interface FieldDescription {
  type: string;
  /** The `name` attribute. */
  fieldName: string;
  /** Identifiers, labels and the placeholder. */
  names: string[];
  isMultiline: boolean;
  isInForm: boolean;
}

export interface ControlDescription {
  /** `link`: navigates to another URL. `toggle`: selects or expands, like a tab, a radio button or a column header. */
  kind: 'link' | 'toggle' | 'button';
  /** The accessible name, and the visible text if it differs. */
  names: string[];
  href?: string;
  isInFilter: boolean;
  /** The names of the control's ancestors, and the text of the closest one that has a sentence. */
  context?: string;
  form?: { isPost: boolean; fields: FieldDescription[] };
}

export interface ControlDescriptions {
  /** The control that a click on the element activates. For `focus`, the default button of the focused field's form. */
  control: ControlDescription | null;
  /** The control at the element's center, if that is another one. */
  innerControl?: ControlDescription | null;
  field?: FieldDescription;
}

/** Describes `element` for a click, or the focused field for typing. Runs in an isolated world. */
export function describeControls(element: Element, subject: 'click' | 'focus'): ControlDescriptions {
  const MAX_NAME_CHARS = 200;
  const MAX_FORM_FIELDS = 100;
  const MAX_CONTEXT_ELEMENTS = 200;
  const CONTEXT_CHARS = { min: 15, max: 2000 };
  const TOGGLE_SELECTOR =
    'summary,th,th *,[aria-expanded],[type=checkbox],[type=radio],[role=tab],[role=radio],[role=checkbox],[role=option],[role=switch],[role=columnheader]';
  const CONTROL_SELECTOR = 'a[href],button,input,select,textarea,label,summary,[role=button],[role=menuitem],[onclick]';
  const FILTER_SELECTOR = ['filter', 'facet', 'chip', 'refinement']
    .map((word) => `[class*=${word} i]:not(body,main),[id*=${word} i],[aria-label*=${word} i]`)
    .join();
  /** Names the list that a filter applies to, whose rows are stored records. */
  const FILTERED_LIST_SELECTOR = '[class*=filterable i],[class*=filtered i],[id*=filterable i],[id*=filtered i]';
  const root = element.getRootNode() as Document | ShadowRoot;

  const compactNames = (names: (string | null | undefined)[]): string[] =>
    names.flatMap((name) => name?.trim().slice(0, MAX_NAME_CHARS) || []);
  const listLabels = (node: Element): (string | null | undefined)[] => [
    node.ariaLabelledByElements?.map(({ textContent }) => textContent).join(' '),
    node.ariaLabel,
    ...[...((node as Partial<HTMLInputElement>).labels ?? [])].map(({ textContent }) => textContent),
    node.getAttribute('title'),
  ];

  function describeField(field: Element): FieldDescription {
    const attributes = ['name', 'id', 'autocomplete', 'placeholder', 'role'].map((name) => field.getAttribute(name));
    return {
      type: field.getAttribute('type')?.toLowerCase() ?? '',
      fieldName: field.getAttribute('name') ?? '',
      names: compactNames([...attributes, ...listLabels(field)]),
      isMultiline: !field.matches('input,select'),
      isInForm: Boolean((field as Partial<HTMLInputElement>).form),
    };
  }

  // A form's own properties are shadowed by fields with names such as "method" and "elements".
  const listFormElements = (form: HTMLFormElement): Element[] => [
    ...(Reflect.get(HTMLFormElement.prototype, 'elements', form) as Iterable<Element>),
    ...form.querySelectorAll('input[type=image]'),
  ];

  function describeForm(control: Element): ControlDescription['form'] {
    const { form } = control as Partial<HTMLButtonElement>;
    if (!form) return undefined;
    const fields = listFormElements(form).filter((field) =>
      field.matches('textarea,select,input:not([type=hidden],[type=submit],[type=button],[type=image])'),
    );
    const method = control.getAttribute('formmethod') ?? form.getAttribute('method');
    return { isPost: method?.toLowerCase() === 'post', fields: fields.slice(0, MAX_FORM_FIELDS).map(describeField) };
  }

  function findControl(node: Element): Element | null {
    const { host } = node.getRootNode() as Partial<ShadowRoot>;
    const control = node.closest(CONTROL_SELECTOR) ?? (host ? findControl(host) : null);
    return (control as Partial<HTMLLabelElement> | null)?.control ?? control;
  }

  function describeContext(control: Element): string {
    const ancestors: Element[] = [];
    // Sites put state classes such as "no-cookies" on `body`.
    for (let node: Element | null = control; node && !node.matches('body,main'); node = node.parentElement)
      ancestors.push(node);
    const getProseLength = (node: Element): number =>
      [...node.querySelectorAll('a,button')].reduce(
        (length, { textContent }) => length - textContent.length,
        node.textContent.replace(/\s{2,}/g, '').length,
      );
    // Reading a large ancestor's text would make each click on "Load more" linear in the list.
    const smallAncestors = ancestors.slice(1).filter((node) => !node.getElementsByTagName('*')[MAX_CONTEXT_ELEMENTS]);
    const text = smallAncestors.find((node) => getProseLength(node) >= CONTEXT_CHARS.min)?.textContent ?? '';
    const names = ancestors.flatMap((node) => ['id', 'class', 'aria-label'].map((name) => node.getAttribute(name)));
    return [...compactNames(names), text.length <= CONTEXT_CHARS.max ? text : ''].join(' ');
  }

  function describeControl(control: Element): ControlDescription | null {
    if (control.matches('select,textarea,input:read-write')) return null;
    const { host } = control.getRootNode() as Partial<ShadowRoot>;
    const icons = [...control.querySelectorAll('img[alt],svg[aria-label],svg > title,i[title],i[aria-label]')];
    const text = (control as Partial<HTMLElement>).innerText?.trim() || control.textContent.trim();
    const isLink =
      control.matches('a[href]:not([href^="#"],[href=""],[href^="javascript:" i],[data-method],[data-turbo-method])') ||
      control.matches('a[href^="#"]:not([href="#"],[href="#!"],[onclick],[role=button])');
    return {
      kind: isLink ? 'link' : control.matches(TOGGLE_SELECTOR) ? 'toggle' : 'button',
      names: compactNames([
        ...listLabels(control),
        text || (control.querySelector('slot') && host?.textContent),
        control.matches('input') ? (control.getAttribute('alt') ?? control.getAttribute('value')) : null,
        ...(/\p{L}/u.test(text) ? [] : icons).flatMap((icon) => [
          icon.getAttribute('alt') ?? icon.textContent,
          ...listLabels(icon),
        ]),
      ]),
      href: URL.parse(control.getAttribute('href') ?? '', control.baseURI)?.href,
      isInFilter: control.closest(`:is(${FILTER_SELECTOR}):not(${FILTERED_LIST_SELECTOR})`) !== null,
      context: describeContext(control),
      form: describeForm(control),
    };
  }

  if (subject === 'focus') {
    let field = root.activeElement ?? element.ownerDocument.activeElement ?? element;
    while (field.shadowRoot?.activeElement) field = field.shadowRoot.activeElement;
    const { form } = field as Partial<HTMLInputElement>;
    const button =
      form && listFormElements(form).find((item) => /^(submit|image)$/.test((item as HTMLInputElement).type));
    return { control: button ? describeControl(button) : null, field: describeField(field) };
  }
  const control = findControl(element) ?? element;
  const rect = element.getClientRects()[0];
  const hitElement = rect && root.elementFromPoint(rect.x + rect.width / 2, rect.y + rect.height / 2);
  const innerControl = hitElement && findControl(hitElement);
  return {
    control: describeControl(control),
    innerControl: innerControl && innerControl !== control ? describeControl(innerControl) : null,
  };
}
