import { isJsonObject, type Json, type JsonObject } from '@trawl/contract/json';
import { compileMapping, type CompiledMapping, type OutputColumn } from '@trawl/extract/mapping/compile-mapping';
import { type DetailMapping, induceDetailMapping } from '@trawl/extract/mapping/detail-examples';
import { Mapping, MappingError, type Rule } from '@trawl/extract/mapping/mapping';
import { storeCollection } from '@trawl/extract/mapping/stored-rows';
import { resolveLinks } from '../result-links.ts';
import { normalizeId } from '../text.ts';
import { parseArguments } from '../tools/parse-arguments.ts';
import { requirePage } from '../tools/sources.ts';
import { ToolError } from '../tools/tool-error.ts';
import { defineTool, type ToolContext, type ToolResult } from '../tools/tool.ts';
import { COLLECT_DESCRIPTION, CollectInput, CollectRequest } from './collect-input.ts';
import { collectList } from './collect-list.ts';
import { createExampleListInducer, hasSource, listRecentPages } from './example-lists.ts';
import { reviewExampleList } from './example-review.ts';
import { createCollection, formatCollectResult } from './format-result.ts';
import { createListCache } from './list-cache.ts';
import { reviewDetails, type ReviewNote, reviewOmittedTexts, reviewParts } from './mapping-review.ts';
import { createTruncationHistory } from './truncation-history.ts';

export const collectTool = defineTool({
  name: 'collect',
  description: COLLECT_DESCRIPTION,
  input: CollectInput,
  createHandler: createCollectHandler,
});

function createCollectHandler(context: ToolContext): (input: CollectInput) => Promise<ToolResult> {
  const { job, browsing, results } = context;
  const { schema } = job.task;
  const listCache = createListCache(context);
  const truncationHistory = createTruncationHistory();
  const induceExampleList = createExampleListInducer(context);
  const shownDetailKeys = new Set<string>();

  const resolveExamples = (examples: Json[]): Json[] =>
    examples.map((example) => resolveLinks(example, (id) => browsing.loader.ids.resolveUrl(id)));

  function induceDetails({ detail_examples: examples, into }: CollectRequest): DetailMapping | undefined {
    if (!examples) return undefined;
    const pages = listRecentPages(browsing.pageStore).map(({ view }) => view);
    return induceDetailMapping(resolveExamples(examples).filter(isJsonObject), pages, { schema, into });
  }

  /** Returns the detail columns whose values the model has not seen yet, and marks them as seen. */
  function takeUnseenDetails(
    { outputs, link }: CompiledMapping,
    listId: string,
    request: CollectRequest,
  ): OutputColumn[] {
    return outputs.filter(({ name, rule, readDetail }) => {
      const key = JSON.stringify([listId, link, name, rule, readDetail && request.detail_examples]);
      return rule.detail !== undefined && !shownDetailKeys.has(key) && Boolean(shownDetailKeys.add(key));
    });
  }

  async function runCollect(request: CollectRequest, inputJson: string): Promise<ToolResult> {
    const { examples, into, next, each } = request;
    const sourceId =
      request.set === undefined || (examples && /^examples\d*$/i.test(request.set))
        ? undefined
        : normalizeId(request.set);
    const details = induceDetails(request);
    const explicitRules = mergeRules(details?.rules, request.fields);
    const exampleList =
      examples && induceExampleList({ examples: resolveExamples(examples), sourceId, into, fields: explicitRules });
    const setId = exampleList?.id ?? sourceId;
    if (setId === undefined) throw new ToolError('Give set and fields, or examples.');
    const page = exampleList?.page ?? requirePage(browsing.pageStore, setId);
    const detailReaders = new Map(
      [...(details?.readers ?? [])].filter(([name]) => request.fields[name]?.detail === undefined),
    );
    const rawMapping = Mapping.parse({ ...request, fields: mergeRules(exampleList?.rules, explicitRules) });
    const mapping = await compileMapping(rawMapping, schema, detailReaders);
    const listRequest = { id: setId, page, locator: exampleList?.locator, next, each };
    const call = await collectList({ listRequest, rawMapping, mapping }, listCache, results);
    const { list, outcome } = call;
    const rowCount = outcome.convertedRows.length;
    const extent = { limit: mapping.limit, paginates: next !== 'none' };
    outcome.status = truncationHistory.recordCall(mapping.into, extent, outcome.status, rowCount);
    const notes = [
      ...reviewOmittedTexts(list, outcome),
      ...(exampleList ? reviewExampleList(exampleList, outcome) : []),
      ...reviewParts(list),
      ...reviewDetails(outcome, rowCount > 0 ? takeUnseenDetails(mapping, setId, request) : []),
    ];
    const collection = createCollection(outcome);
    const noteWarnings = notes.flatMap(({ warningCode: code, message }) => (code ? { code, message } : []));
    collection.warnings = [...(collection.warnings ?? []), ...noteWarnings];
    storeCollection(results.collections, collection);
    context.callsByCollection.set(collection, call);
    return { ...appendNotes(formatCollectResult(outcome, inputJson, results.collections), notes), url: page.view.url };
  }

  return async (input) => {
    // The brief declaration asks for this call, after which the loop declares the tool in full.
    if (Object.keys(input).length === 0)
      return { summary: 'collect → its description now has all options', skipRemainingCalls: true };
    try {
      return await runCollect(parseArguments(CollectRequest, input as JsonObject), JSON.stringify(input));
    } catch (error) {
      throw error instanceof MappingError ? new ToolError(error.message) : error;
    }
  };
}

/** An explicit rule replaces the induced rule of its property, or adds options to it if it has no source. */
function mergeRules(
  inducedRules: Record<string, Rule> = {},
  explicitRules: Record<string, Rule>,
): Record<string, Rule> {
  const mergedEntries = Object.entries(explicitRules).map(([name, rule]): [string, Rule] => [
    name,
    hasSource(rule) ? rule : { ...inducedRules[name], ...rule },
  ]);
  return { ...inducedRules, ...Object.fromEntries(mergedEntries) };
}

function appendNotes(result: ToolResult, notes: ReviewNote[]): ToolResult {
  if (notes.length === 0) return result;
  const lines = notes.map(({ message, hint }) => (hint ? `${message} ${hint}` : message));
  return { ...result, untrustedText: [result.untrustedText, ...lines].join('\n'), skipRemainingCalls: true };
}
