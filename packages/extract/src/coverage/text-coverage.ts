import {
  APPENDIX_HEADING_PATTERNS,
  ARTICLE_FIELD_WORDS,
  EXCERPT_FIELD_WORDS,
  EXCERPT_TASK_PATTERNS,
} from '@trawl/lexicon/articles';
import { buildAlternation } from '@trawl/lexicon/terms';
import { type DomNode, sumBy, TEXT_TAG } from '@trawl/reader/dom/dom-node';
import { findArticle, isDocument } from '@trawl/reader/model/article';
import { findRangeRoot, getNodeRange, listRangeChildren, type NodeRange } from '@trawl/reader/model/node-range';
import { type ElementTree, unpackTree } from '@trawl/reader/model/packed-tree';
import type { PageModel, Section } from '@trawl/reader/model/page-model';
import { getVerbatimText } from '@trawl/reader/model/verbatim-text';
import { getWordKeys } from '../evidence/search-keys.ts';
import { isRecommendationHeading } from '../mapping/outlier-rows.ts';
import { createWordSet, splitName } from '../structured-data/property-names.ts';
import type { CoverageRequest, Omission } from './omission.ts';

/** A paragraph, list item or code block of a page, or a line of a document. */
interface TextBlock {
  nodeIndex: number;
  /** One key for each pair of adjacent words. */
  keys: number[];
}

export const MIN_TEXT_WORDS = 50;
/** A shorter block is a caption, label or byline. */
const MIN_BLOCK_WORDS = 6;
const MIN_OMITTED_WORDS = 20;
/** The share of a block's word pairs that a copy of it has. Unrelated text on the same topic has far fewer. */
const COPIED_SHARE = 0.9;
/** A text with a smaller share of copied blocks is a summary or a translation. */
const MIN_VERBATIM_SHARE = 0.7;
const ARTICLE_FIELDS = createWordSet(ARTICLE_FIELD_WORDS);
const EXCERPT_FIELDS = createWordSet(EXCERPT_FIELD_WORDS);
const EXCERPT_TASK = new RegExp(buildAlternation(EXCERPT_TASK_PATTERNS), 'i');
const APPENDIX_HEADING = new RegExp(`^${buildAlternation(APPENDIX_HEADING_PATTERNS)}`, 'i');

/** Returns true if the property at `path` is named like the text of an article. */
export function isArticleField(path: string): boolean {
  return splitName(path.split('/').findLast((key) => !/^\d+$/.test(key)) ?? '').some((word) =>
    ARTICLE_FIELDS.has(word),
  );
}

/**
 * Compares each retyped text with the smallest element and section of `page` that contain what it copied. A passage
 * that occurs in `resultText`, the text of the entire result, is not an omission.
 */
export function findTextOmissions(
  textsByPath: Map<string, string>,
  resultText: string,
  page: PageModel,
  { description }: CoverageRequest,
): Omission[] {
  const texts = [...textsByPath].filter(([path]) => !splitName(path).some((word) => EXCERPT_FIELDS.has(word)));
  if (texts.length === 0 || EXCERPT_TASK.test(description)) return [];
  const tree = unpackTree(page.tree);
  const blocks = listBlocks(tree, page.sections);
  const resultKeys = new Set(getWordKeys(resultText));

  return texts.flatMap(([path, text]) => {
    const keys = new Set(getWordKeys(text));
    const copiedBlocks = blocks.filter((block) => isCopied(block, keys));
    const [first, last] = [copiedBlocks[0], copiedBlocks.at(-1)];
    const copiedKeys = new Set(copiedBlocks.flatMap((block) => block.keys));
    if (!first || !last || copiedKeys.size < keys.size * MIN_VERBATIM_SHARE) return [];
    const copiedRange = { startIndex: first.nodeIndex, endIndex: last.nodeIndex + 1 };
    const { startIndex, endIndex } = findSourceRange(tree, page.sections, copiedRange, isArticleField(path));
    // A document has no markup that shows where a passage ends, unless the copy starts at its beginning.
    const firstIndex = blocks.indexOf(first);
    const sourceBlocks = isDocument(tree)
      ? blocks.slice(firstIndex, isArticleField(path) && firstIndex < 3 ? undefined : blocks.indexOf(last) + 1)
      : blocks.filter(({ nodeIndex }) => nodeIndex >= startIndex && nodeIndex < endIndex);
    const countWords = (items: TextBlock[]): number => sumBy(items, (block) => block.keys.length + 1);
    const omittedCount = countWords(sourceBlocks.filter((block) => !isCopied(block, resultKeys)));
    const sourceCount = countWords(sourceBlocks);
    if (omittedCount < MIN_OMITTED_WORDS * (isDocument(tree) ? 5 : 1)) return [];
    return { path, unit: 'words', copiedCount: sourceCount - omittedCount, sourceCount };
  });
}

function isCopied({ keys }: TextBlock, copyKeys: Set<number>): boolean {
  return keys.filter((key) => copyKeys.has(key)).length >= keys.length * COPIED_SHARE - 1;
}

function findSourceRange(tree: ElementTree, sections: Section[], copied: NodeRange, isArticle: boolean): NodeRange {
  const range = getNodeRange(findRangeRoot(tree.nodes, copied) ?? tree.root);
  const section = sections.findLast(
    ({ nodeIndex, endIndex }) => nodeIndex < copied.startIndex && endIndex >= copied.endIndex,
  );
  const nextHeadingIndex = sections.find(({ nodeIndex }) => nodeIndex > copied.startIndex)?.nodeIndex ?? Infinity;
  // A copy that crosses no heading is of the text under one heading, without its subsections.
  const isSingleSection = nextHeadingIndex >= copied.endIndex && !(isArticle && (section?.level ?? 1) === 1);
  return {
    startIndex: Math.max(range.startIndex, section?.nodeIndex ?? 0),
    endIndex: Math.min(range.endIndex, section?.endIndex ?? Infinity, isSingleSection ? nextHeadingIndex : Infinity),
  };
}

/** Lists the prose of the article, without captions, tables, link lists and appendices, which a copy may omit. */
function listBlocks(tree: ElementTree, sections: Section[]): TextBlock[] {
  const { range, options } = findArticle(tree);
  const appendices = sections.filter(
    ({ heading, level }) => level > 1 && (APPENDIX_HEADING.test(heading) || isRecommendationHeading(heading)),
  );
  const splitsCode = isDocument(tree);
  const blocks: TextBlock[] = [];
  function visitNode(node: DomNode): void {
    if (node.isHeading || node.tag === 'figure' || node.tag === 'header' || (node.tag === 'tr' && node.rowNumber > 0))
      return;
    const children = listRangeChildren(node, range, options);
    if (
      node.tag !== TEXT_TAG &&
      node.tag !== 'pre' &&
      children.some((child) => child.isBlock || child.tag === '#document')
    )
      return children.forEach(visitNode);
    const isAppendix = appendices.some(({ nodeIndex, endIndex }) => nodeIndex < node.index && node.index < endIndex);
    if (isAppendix || node.linkTextLength * 2 > node.textLength) return;
    const text = getVerbatimText([node], options);
    for (const line of node.tag === 'pre' && !splitsCode ? [text] : text.split('\n')) {
      const keys = getWordKeys(line);
      if (keys.length + 1 >= MIN_BLOCK_WORDS) blocks.push({ nodeIndex: node.index, keys });
    }
  }
  const root = findRangeRoot(tree.nodes, range);
  if (root) visitNode(root);
  return blocks;
}
