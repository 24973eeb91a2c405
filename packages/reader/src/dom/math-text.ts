import { DomNode, TEXT_TAG } from './dom-node.ts';

const SINGLE_OPERAND = /^(?:[−-]?[\d.,]+|\p{L}|\([^()]*\))$/u;

/** Replaces the children of a `math` element with linear text, since its layout expresses fractions and exponents. */
export function linearizeMath(math: DomNode): void {
  const { box, style } = math;
  const text = Object.assign(new DomNode(TEXT_TAG, math.frame), { text: getMathText(math), box, style });
  math.children = [];
  math.appendChild(text);
}

function getMathText(node: DomNode): string {
  if (node.tag === TEXT_TAG) return node.text.replace(/[\u2061-\u2064]/g, '').trim();
  const children = node.children.filter((child) => child.tag !== TEXT_TAG || child.text.trim());
  const texts = children.map(getMathText);
  const [first = '', second = '', third = ''] = texts.map((text) => (SINGLE_OPERAND.test(text) ? text : `(${text})`));
  const [base = ''] = children[0]?.tag === 'mrow' ? [first] : texts;
  switch (node.tag) {
    case 'mfrac':
      return `${first}/${second}`;
    case 'msup':
      return `${base}^${second}`;
    case 'msub':
    case 'munder':
      return `${base}_${second}`;
    case 'msubsup':
    case 'munderover':
      return `${base}_${second}^${third}`;
    case 'msqrt':
      return `√${texts.length === 1 ? first : `(${texts.join('')})`}`;
    case 'mroot':
      return `${first}^(1/${second})`;
    case 'mtable':
      return texts.join('; ');
    case 'mtr':
      return texts.join(', ');
    case 'mspace':
      return ' ';
    case 'semantics':
      return texts[0] ?? '';
    case 'mphantom':
    case 'annotation':
    case 'annotation-xml':
      return '';
    default:
      return texts
        .map((text, index) => (needsSpace(children[index - 1], children[index]) ? ` ${text}` : text))
        .join('');
  }
}

/** Without a space, the mixed number 1 1/2 would read as 11/2. */
function needsSpace(previous: DomNode | undefined, node: DomNode | undefined): boolean {
  const tags = [previous?.tag, node?.tag];
  return (
    previous !== undefined && !tags.includes('mo') && tags.some((tag) => /^m(?:frac|text|row|style)$/.test(tag ?? ''))
  );
}
