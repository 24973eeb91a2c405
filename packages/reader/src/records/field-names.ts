import { type DomNode, TEXT_TAG } from '../dom/dom-node.ts';
import { getShallowSignature } from './similarity.ts';

const SEMANTIC_NAME =
  /(?:^|_)((?:(?:old|new|sale|regular|original|review|product|company|job|user|sub|start|end)_)?(?:title|name|headline|price|cost|salary|author|byline|date|time|description|summary|excerpt|rating|score|votes|reviews|comments|count|categor(?:y|ies)|tags?|badge|brand|sku|location|address|city|phone|email|company|status|stock|availability|colou?r$|size$|duration|year|rank|quote|question|answer|role|discount))(?:_|$)/;
/** Layout and utility class names, which do not describe a value. */
const LAYOUT_NAME =
  /\d|^.{0,2}$|^(?:css|sc|jsx|text|font|flex|grid|col|row|bg|border|rounded|items|justify|inline|block|inner|outer|wrap|wrapper|container|content|body|item|card|cell|left|right|top|bottom|small|large|bold|link|btn|truncate|relative|absolute|hidden|pull|float|line|leading|tracking|uppercase|group|hover|sr|[mpwhd][trblxy]?)(?:_|$)/;
const FIELD_NAMES_BY_TAG: Record<string, string> = {
  time: 'date',
  dt: 'term',
  dd: 'definition',
  button: 'button',
  address: 'address',
};

/** Infers a field name from the label or attributes, falling back to the tag or the content type. */
export function inferFieldName(
  kind: 'text' | 'link' | 'image',
  node: DomNode,
  label: string | undefined,
  text: string,
  record: DomNode[],
): string {
  if (kind !== 'text') return kind;
  const chain = getWrapperChain(node, record);
  const nameTokens = chain.flatMap(getNameTokens);
  const name =
    label ??
    chain.map((element) => element.getAttribute('itemprop')).find(Boolean) ??
    nameTokens.map((token) => SEMANTIC_NAME.exec(token)?.[1]).find(Boolean) ??
    chain.map((element) => (element.isHeading ? 'title' : FIELD_NAMES_BY_TAG[element.tag])).find(Boolean) ??
    (/^\D{0,3}\p{Sc}\s?\d|\d\s?\p{Sc}$/u.test(text) ? 'price' : undefined) ??
    nameTokens.find(
      (token) => token.length <= 20 && /^[a-z_]+$/.test(token) && /[aeiou]/.test(token) && !LAYOUT_NAME.test(token),
    ) ??
    (chain.some(({ tag }) => tag === 'a') ? 'link_text' : 'text');
  return node.isStruck ? `${name}_struck` : name;
}

/** Returns `node` and its ancestors with no other content. The record element is excluded: its classes name the record. */
function getWrapperChain(node: DomNode, record: DomNode[]): DomNode[] {
  const chain = [node];
  for (let current = node; current.parent && !record.includes(current); current = current.parent) {
    const { parent } = current;
    const isRecord = record.length === 1 && parent === record[0];
    if (
      isRecord ||
      (parent.leafCount > node.leafCount && current.tag !== TEXT_TAG && !parent.isHeading && parent.tag !== 'ul')
    )
      break;
    chain.push(parent);
  }
  return chain;
}

function getNameTokens(node: DomNode): string[] {
  const dataAttributeValues = ['data-field', 'data-label', 'data-testid', 'data-test'].flatMap(
    (name) => node.getAttribute(name) ?? [],
  );
  return [...dataAttributeValues, ...getShallowSignature(node).classes].map((name) =>
    name
      .replace(/--.*|(?<=_.*)__[\w-]{5}$/, '')
      .replace(/^.*__(?=[a-z])/, '')
      .replace(/([a-z])([A-Z])/g, '$1_$2')
      .replace(/[-_ ]+/g, '_')
      .toLowerCase(),
  );
}
