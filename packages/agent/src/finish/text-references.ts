import { isJsonObject, type Json, type JsonObject } from '@trawl/contract/json';
import { mapJson } from '@trawl/contract/map-json';
import { toSingleLine } from '@trawl/contract/text';
import type { CitationMap } from '@trawl/extract/evidence/citations';
import { buildQuote } from '@trawl/extract/evidence/quote';
import { tokenizeText } from '@trawl/extract/evidence/words';
import type { PageStore } from '@trawl/extract/page-store';
import { findArticle, isDocument } from '@trawl/reader/model/article';
import { getNodeRange, type NodeRange, type RangeOptions } from '@trawl/reader/model/node-range';
import { type ElementTree, unpackTree } from '@trawl/reader/model/packed-tree';
import type { PageModel, Section } from '@trawl/reader/model/page-model';
import { getSectionRange } from '@trawl/reader/model/sections';
import { getRangeText } from '@trawl/reader/model/verbatim-text';
import { z } from 'zod';
import { normalizeId } from '../text.ts';
import { tryParseJson } from '../tools/parse-arguments.ts';
import { requirePage } from '../tools/sources.ts';
import { ToolError } from '../tools/tool-error.ts';

/** Bounds the memory of a result that cites a large page many times. */
const MAX_TOTAL_CHARS = 20_000_000;

const TextReference = z.strictObject({
  $text: z.string(),
  section: z.string().nullish(),
  format: z.enum(['text', 'markdown']).nullish(),
});
type TextReference = z.infer<typeof TextReference>;

/** Replaces each `{"$text": pageId}` outside the rows of `citations` with the page's text, and adds its citation. */
export async function resolveTextReferences(
  result: JsonObject,
  pageStore: PageStore,
  citations: CitationMap,
): Promise<JsonObject> {
  const references = new Map<string, TextReference>();
  mapJson(result, (node, path) => {
    const reference = citations.has(path) ? undefined : parseReference(node, path);
    if (reference) references.set(path, reference);
    return reference || citations.has(path) ? null : undefined;
  });
  if (references.size === 0) return result;

  const texts = new Map<string, string>();
  let charCount = 0;
  for (const [pageId, pageReferences] of Map.groupBy(references, ([, { $text }]) => normalizeId($text))) {
    const page = requirePage(pageStore, pageId);
    if (page.id !== pageId)
      throw new ToolError(`$text takes the id of an opened page, such as ${page.id}, not ${pageId}.`);
    if (page.isPartial) throw new ToolError(`${pageId} did not load completely. Open it again before citing its text.`);
    const { view } = page;
    const tree = unpackTree(view.tree);
    // The tree of a data file omits its rows.
    if (isDocument(tree) && view.recordSets.some(({ kind }) => kind === 'csv' || kind === 'json'))
      throw new ToolError(
        `${pageId} has record sets that $text would omit. Use collect for its rows, or retype the text.`,
      );
    for (const [path, { section, format }] of pageReferences) {
      const { range, options } = selectRange(view, tree, section ?? '', path);
      const plainText = getRangeText(tree, range, options);
      if (plainText === '') throw new ToolError(`result${path} cites a part of ${pageId} that has no text.`);
      const text =
        format === 'markdown' && !isDocument(tree)
          ? (await import('@trawl/reader/model/markdown')).getRangeMarkdown(tree, range, options)
          : plainText;
      if ((charCount += text.length) > MAX_TOTAL_CHARS)
        throw new ToolError(`The cited texts exceed ${MAX_TOTAL_CHARS} characters.`);
      texts.set(path, text);
      citations.set(path, { '': { url: view.url, quote: buildQuote(plainText, { start: 0, end: plainText.length }) } });
    }
  }
  return mapJson(result, (node, path) => texts.get(path) ?? (citations.has(path) ? node : undefined)) as JsonObject;
}

/** Also accepts a reference that the model serialized as a string. */
function parseReference(node: Json, path: string): TextReference | undefined {
  const value = typeof node === 'string' && /^\{\s*"\$text"/.test(node) ? (tryParseJson(node) as Json) : node;
  if (path === '' || !isJsonObject(value) || !('$text' in value)) return undefined;
  const { data } = TextReference.safeParse(value);
  if (!data)
    throw new ToolError(`result${path} must be {"$text":"P1"}, optionally with "section" and "format":"markdown".`);
  return data;
}

function selectRange(
  page: PageModel,
  tree: ElementTree,
  heading: string,
  path: string,
): { range: NodeRange; options: RangeOptions } {
  if (heading === '*') return { range: getNodeRange(tree.root), options: { includeBoilerplate: true } };
  if (heading === '') return findArticle(tree);
  const [section, duplicate] = findSectionsByHeading(page.sections, heading);
  const label = `result${path} cites the section ${JSON.stringify(toSingleLine(heading, 80))}`;
  if (!section) throw new ToolError(`${label}, which is no heading of the page. Copy a # heading, or retype the text.`);
  if (duplicate) throw new ToolError(`${label}, which occurs more than once. Write "Parent heading > Heading".`);
  return { range: getSectionRange(tree, section), options: {} };
}

/** `heading` may be qualified by the heading of an enclosing section, as in "Linux > Usage". */
function findSectionsByHeading(sections: Section[], heading: string): Section[] {
  const getKey = (text: string): string => tokenizeText(text.replace(/\[[LB]\d+\]/g, '')).join(' ');
  const key = getKey(heading);
  const matches = sections.filter((section) => getKey(section.heading) === key);
  const separatorIndex = heading.lastIndexOf(' > ');
  if (matches.length === 0 && separatorIndex > 0) {
    const parents = findSectionsByHeading(sections, heading.slice(0, separatorIndex));
    const children = sections.filter(({ nodeIndex }) =>
      parents.some((parent) => parent.nodeIndex < nodeIndex && nodeIndex < parent.endIndex),
    );
    return findSectionsByHeading(children, heading.slice(separatorIndex + 3));
  }
  const contentMatches = matches.filter(({ isContent }) => isContent);
  return contentMatches.length > 0 ? contentMatches : matches;
}
