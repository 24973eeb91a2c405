import { isJsonObject, type Json } from '@trawl/contract/json';
import { Parser } from 'htmlparser2';
import { checkCellCount, UnreadableDocumentError } from './document.ts';

const MAX_DEPTH = 200;
const INLINE_TAG = /^(b|i|u|em|strong|span|sub|sup|small|bold|italic|emphasis|hi)$/;

interface OpenElement {
  name: string;
  fields: Map<string, Json[]>;
  /** The tag names of the children, in document order. */
  childNames: string[];
  /** `ownText` excludes the text of descendants; `textContent` includes it. */
  ownText: string;
  textContent: string;
}

/** Converts XML to JSON: attributes become `@name`, repeated elements arrays, and mixed content plain text. */
export function convertXmlToJson(text: string): Json {
  const root: OpenElement = { name: '', fields: new Map(), childNames: [], ownText: '', textContent: '' };
  const stack = [root];
  let nodeCount = 0;
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        if (stack.length > MAX_DEPTH)
          throw new UnreadableDocumentError(`This XML is nested more than ${MAX_DEPTH} deep.`);
        const attributeEntries = Object.entries(attributes).filter(([key]) => !key.startsWith('xmlns'));
        checkCellCount((nodeCount += 1 + attributeEntries.length));
        stack.push({
          name,
          fields: new Map(attributeEntries.map(([key, value]) => [`@${key}`, [value]])),
          childNames: [],
          ownText: '',
          textContent: '',
        });
      },
      ontext(chunk) {
        const element = stack.at(-1) ?? root;
        element.ownText += chunk;
        element.textContent += chunk;
      },
      onclosetag() {
        const element = stack.pop() ?? root;
        const parent = stack.at(-1) ?? root;
        const values = parent.fields.get(element.name) ?? [];
        values.push(convertElement(element));
        parent.fields.set(element.name, values);
        parent.childNames.push(element.name);
        parent.textContent += INLINE_TAG.test(element.name) ? element.textContent : ` ${element.textContent} `;
      },
    },
    { xmlMode: true },
  );
  parser.write(text);
  // `parser.end()` would auto-close open elements, so a truncated document would appear complete.
  if (stack.length > 1) throw new UnreadableDocumentError('This XML is truncated.');
  parser.end();
  return convertElement({ ...root, ownText: root.fields.size > 0 ? '' : root.ownText });
}

function convertElement({ fields, childNames, ownText, textContent }: OpenElement): Json {
  const hasText = ownText.trim() !== '';
  const getText = (): string => (childNames.length > 0 ? textContent.replace(/ {2,}/g, ' ') : textContent).trim();
  // In mixed content, keep only children that add a name or attributes to the text.
  const retainedFields = [...fields].filter(
    ([name, values]) => !hasText || (!INLINE_TAG.test(name) && values.every(isFlat)),
  );
  if (retainedFields.length === 0) return getText() || null;
  const entries = retainedFields.map(
    ([name, values]) => [name, values.length === 1 ? (values[0] ?? null) : values] as const,
  );
  const sequence = hasText ? undefined : describeInterleavedChildren(childNames, fields);
  return {
    ...Object.fromEntries(entries),
    ...(hasText && { text: getText() }),
    ...(sequence && { '(in order)': sequence }),
  };
}

function isFlat(value: Json): boolean {
  return !isJsonObject(value) || Object.keys(value).every((key) => key.startsWith('@'));
}

/** Lists interleaved children, such as alternating keys and values, in order, which grouping by tag name would lose. */
function describeInterleavedChildren(childNames: string[], fields: OpenElement['fields']): string | undefined {
  if (childNames.filter((name, index) => name !== childNames[index - 1]).length < new Set(childNames).size + 1)
    return undefined;
  const counts = new Map<string, number>();
  const sequence = childNames.map((name) => {
    const index = counts.get(name) ?? 0;
    counts.set(name, index + 1);
    const value = fields.get(name)?.[index];
    return typeof value === 'string' ? `${name}: ${value}` : `${name} #${index + 1}`;
  });
  return sequence.join('; ');
}
