import { LIMITS } from '@trawl/contract/limits';
import { decodeHTML, decodeHTMLAttribute } from 'entities/decode';
import { Parser } from 'htmlparser2';
import { DomNode, type DomTree, type Frame, TEXT_TAG } from '../dom/dom-node.ts';
import { memoizeByText } from '../memoize.ts';
import { isRetainedTag, MAX_WRAPPER_DEPTH, NON_RENDERED_TAGS } from '../snapshot/build-tree.ts';
import { readElementState } from './element-state.ts';
import {
  type ElementSource,
  type FragmentMatch,
  getTagPath,
  type HiddenFragment,
  type HiddenFragments,
  MIN_FRAGMENT_CHARS,
} from './hidden-fragments.ts';

/** The `textLength` of a node is positive if it contains text, and is otherwise not computed yet. */
export interface HtmlTree extends DomTree {
  /** The content of each `style` element. */
  styleSheets: string[];
  /** The `elements` with a tag that `head` can contain, wherever they are. */
  metadataElements: DomNode[];
  /** The elements whose content was not parsed. */
  omittedFragments: Map<DomNode, HiddenFragment>;
  /** The elements that could become fragments. */
  elementSources: ElementSource[];
  hasMicrodata: boolean;
}

export interface HtmlSource {
  url: string;
  html: string;
  /** The `Content-Language` header. */
  contentLanguage?: string | undefined;
}

/** The document is too deep or too large to be read without a browser. */
export class HtmlLimitError extends Error {}

const HEAD_TAGS = new Set(['title', 'meta', 'link', 'base', 'script']);
const NON_WHITESPACE = /[^ \t\n\f]/;

/** The elements in whose text character references are not decoded. */
const RAW_TEXT_TAGS = new Set(['script', 'xmp', 'iframe', 'noembed', 'noframes', 'plaintext']);
/** The tokenizer is faster if it does not search for character references, and `internName` converts the case. */
const PARSER_OPTIONS = { decodeEntities: false, lowerCaseAttributeNames: false };

/** Returns `name` in lower case, as a string that V8 has internalized and so compares by reference. */
const internName = memoizeByText((name) => Object.keys({ [name.toLowerCase()]: true })[0] ?? name);

/**
 * Parses `source` to the tree that a browser builds for well-nested markup, including the implied elements. The content
 * of `fragments` is omitted.
 */
export function buildHtmlTree(source: HtmlSource, fragments?: HiddenFragments): HtmlTree {
  const { url, contentLanguage = '' } = source;
  const html = source.html.includes('\r') ? source.html.replace(/\r\n?/g, '\n') : source.html;
  const frame: Frame = { key: url, url, baseUrl: url, strings: [] };
  const root = new DomNode('#document', frame);
  const elements: DomNode[] = [];
  const metadataElements: DomNode[] = [];
  const styleSheets: string[] = [];
  const htmlElement = addElement('html', root);
  const head = addElement('head', htmlElement);
  const body = addElement('body', htmlElement);
  /** One entry per open tag: the element that receives content after its end tag. */
  const outerElements: DomNode[] = [];
  /** Two entries per open tag: its offset in `html`, and the index in `elements` of its first descendant. */
  const openOffsets: number[] = [];
  const omittedFragments = new Map<DomNode, HiddenFragment>();
  const elementSources: ElementSource[] = [];
  let [writtenOffset, omittedLength, lastOmittedOffset] = [0, 0, 0];
  let current = head;
  /** The element that receives the attributes of the current start tag. */
  let opened: DomNode | undefined;
  let openText: DomNode | undefined;
  let ignoredDepth = 0;
  let isInStyle = false;
  let hasMicrodata = false;

  function addNode(tag: string, parent: DomNode): DomNode {
    const node = new DomNode(tag, frame);
    node.parent = parent;
    if (tag !== TEXT_TAG && NON_RENDERED_TAGS.has(tag) && parent.tag !== 'svg') return node;
    if (parent.children.length === 0) parent.children = [node];
    else parent.children.push(node);
    return node;
  }

  function addElement(tag: string, parent: DomNode): DomNode {
    const element = addNode(tag, parent);
    if (elements.push(element) > LIMITS.pageNodes) throw new HtmlLimitError(`over ${LIMITS.pageNodes} elements`);
    if (HEAD_TAGS.has(tag)) metadataElements.push(element);
    return element;
  }

  function openElement(tag: string): DomNode {
    if (tag === 'html' || tag === 'head' || tag === 'body') {
      if (tag === 'body' && current === head) current = body;
      outerElements.push(current);
      return tag === 'html' ? htmlElement : tag === 'head' ? head : body;
    }
    if (current === head && !HEAD_TAGS.has(tag)) current = body;
    const isCell = tag === 'td' || tag === 'th';
    if (current.tag === 'table' && (isCell || tag === 'tr')) current = addElement('tbody', current);
    if (isCell && current.tag !== 'tr' && current.parent?.tag === 'table') current = addElement('tr', current);
    // An explicit section or row ends an implied one.
    if (tag === 'tr' && current.tag === 'tr') current = current.parent ?? current;
    if ((tag === 'tbody' || tag === 'tfoot') && current.tag === 'tbody') current = current.parent ?? current;
    outerElements.push(current);
    return (current = addElement(tag, current));
  }

  function addText(text: string): void {
    if (openText) openText.text += text;
    else {
      if (current === head && !NON_WHITESPACE.test(text)) return;
      if (current === head) current = body;
      openText = addNode(TEXT_TAG, current);
      openText.text = current.tag === 'pre' && current.children.length === 1 ? text.replace(/^\n/, '') : text;
    }
    if (NON_WHITESPACE.test(text)) markAsHavingText(openText);
  }

  function addElementSource(sourceStart: number, startIndex: number): void {
    const sourceEnd = parser.endIndex + omittedLength;
    if (sourceEnd - sourceStart < MIN_FRAGMENT_CHARS || sourceStart < lastOmittedOffset || !current.textLength) return;
    const elementHtml = html.slice(sourceStart, sourceEnd);
    elementSources.push({ element: current, html: elementHtml, startIndex, endIndex: elements.length });
  }

  /** Parses up to the content of `fragment`. Skips that unless the match is in another context, such as a comment. */
  function omitFragment({ fragment, offset }: FragmentMatch): void {
    if (offset < writtenOffset) return;
    parser.write(html.slice(writtenOffset, (writtenOffset = offset + fragment.contentStart)));
    if (opened !== current || openOffsets.at(-2) !== offset || getTagPath(current) !== fragment.tagPath) return;
    omittedFragments.set(current, fragment);
    markAsHavingText(current);
    omittedLength += fragment.contentEnd - fragment.contentStart;
    writtenOffset = lastOmittedOffset = offset + fragment.contentEnd;
  }

  const parser: Parser = new Parser(
    {
      onopentagname(name) {
        const sourceStart = parser.endIndex + omittedLength - name.length - 1;
        openText = opened = undefined;
        if (outerElements.length + ignoredDepth > MAX_WRAPPER_DEPTH)
          throw new HtmlLimitError(`over ${MAX_WRAPPER_DEPTH} nested elements`);
        isInStyle = name === 'style' && ignoredDepth === 0;
        if (ignoredDepth > 0 || !isRetainedTag(name)) ignoredDepth++;
        else {
          opened = openElement(internName(name));
          openOffsets.push(sourceStart, elements.length);
        }
      },
      onattribute(name, value) {
        if (!opened) return;
        const internedName = internName(name);
        hasMicrodata ||= internedName === 'itemscope';
        const length = frame.strings.push(internedName, value.includes('&') ? decodeHTMLAttribute(value) : value);
        if (opened.attributes) opened.attributes.push(length - 2, length - 1);
        else opened.attributes = [length - 2, length - 1];
      },
      ontext(text) {
        if (isInStyle) styleSheets.push(text);
        else if (ignoredDepth === 0)
          addText(text.includes('&') && !RAW_TEXT_TAGS.has(current.tag) ? decodeHTML(text) : text);
      },
      oncomment: () => void (openText = undefined),
      onclosetag(name, isImplied) {
        openText = undefined;
        isInStyle = false;
        if (ignoredDepth > 0) return void (ignoredDepth -= 1);
        const startIndex = openOffsets.pop() ?? 0;
        const sourceStart = openOffsets.pop() ?? 0;
        if (fragments && !isImplied && current.tag === name) addElementSource(sourceStart, startIndex);
        const outer = outerElements.pop() ?? body;
        // Once the body has started, the end tags of `head` and `html` do not return to the head.
        current = outer === head && !(current === head || current.parent === head) ? body : outer;
      },
    },
    PARSER_OPTIONS,
  );
  for (const match of fragments?.findMatches(html) ?? []) omitFragment(match);
  parser.end(html.slice(writtenOffset));

  const tree = {
    root,
    elements,
    metadataElements,
    omittedFragments,
    elementSources,
    hasMicrodata,
    styleSheets,
    title: '',
    contentLanguage,
    hasNoLayout: true,
  };
  for (const element of elements) readElementState(element, tree);
  return tree;
}

function markAsHavingText(start: DomNode): void {
  for (let node: DomNode | undefined = start; node?.textLength === 0; node = node.parent) {
    node.textLength = 1;
    if (NON_RENDERED_TAGS.has(node.tag)) break;
  }
}
