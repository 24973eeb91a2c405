import { getControlKind } from '../dom/controls.ts';
import { type DomNode, TEXT_TAG } from '../dom/dom-node.ts';
import { getRawText, getText } from '../dom/inline-text.ts';
import type { Cell } from '../model/page-model.ts';

const CONTROL_TAGS = new Set(['input', 'select', 'textarea']);
const MAX_UNIT_CHARS = 5;

/**
 * Returns the value of the form controls in `node`: the selected options, the text, or the checked radio button's label.
 * Returns undefined if `node` has no control, or has text other than a unit.
 */
export function createControlCell(node: DomNode): Cell | null | undefined {
  const isControl = ({ tag }: DomNode): boolean => CONTROL_TAGS.has(tag);
  if (!isControl(node) && !node.findDescendant(isControl)) return undefined;
  const leaves = collectLeaves(node);
  const controls = leaves.filter(isControl);
  const radios = controls.filter((control) => getInputType(control) === 'radio');
  if (radios.length > 1) {
    const checked = radios.find((radio) => radio.checked);
    const label = checked?.closest(({ tag }) => tag === 'label') ?? (checked && leaves[leaves.indexOf(checked) + 1]);
    return checked ? { text: (label && getText(label)) || checked.text } : null;
  }
  const [first] = controls;
  if (first && node.textLength === 0 && getInputType(first) === 'checkbox')
    return { text: first.checked ? 'on' : 'off', value: first.checked };
  if (node.textLength > MAX_UNIT_CHARS || /\d/.test(getText(node)) || !controls.some(hasTextValue)) return undefined;
  if (!controls.some(getControlValue)) return null;
  return { text: leaves.flatMap((leaf) => (isControl(leaf) ? getControlValue(leaf) : getText(leaf)) || []).join(' ') };
}

/** Returns the controls and text nodes under `node`, without the labels of buttons. */
function collectLeaves(node: DomNode): DomNode[] {
  if (!node.hasContent || node.tag === 'button') return [];
  return node.tag === TEXT_TAG || CONTROL_TAGS.has(node.tag) ? [node] : node.children.flatMap(collectLeaves);
}

function getInputType(node: DomNode): string | undefined {
  return node.tag === 'input' ? node.getAttribute('type')?.toLowerCase() : undefined;
}

function hasTextValue(control: DomNode): boolean {
  const kind = getControlKind(control);
  return (kind === 'input' || kind === 'select') && getInputType(control) !== 'password';
}

function getControlValue(control: DomNode): string {
  if (!hasTextValue(control)) return '';
  if (control.tag !== 'select') return control.text;
  return control.children
    .flatMap((child) => (child.tag === 'optgroup' ? child.children : child))
    .filter(({ checked }) => checked)
    .map((option) => (option.getAttribute('label') ?? getRawText(option)).replace(/\s+/g, ' ').trim())
    .join(', ');
}
