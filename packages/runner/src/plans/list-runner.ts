import { createBudget } from '@trawl/agent/budget';
import { type CollectCall, collectList } from '@trawl/agent/collect/collect-list';
import { createExampleListInducer } from '@trawl/agent/collect/example-lists';
import { getJobWarnings } from '@trawl/agent/collect/job-warnings';
import { createListCache, type ListRequest } from '@trawl/agent/collect/list-cache';
import { reviewParts } from '@trawl/agent/collect/mapping-review';
import { getCollectWarnings } from '@trawl/agent/collect/warnings';
import { createRequestLog } from '@trawl/agent/request-log';
import { createResults } from '@trawl/agent/run-agent';
import { compileMapping } from '@trawl/extract/mapping/compile-mapping';
import { type Mapping, MappingError } from '@trawl/extract/mapping/mapping';
import { createPageStore, type PageStore } from '@trawl/extract/page-store';
import { hashText } from '@trawl/extract/plans/page-blocks';
import { createUsageMeter } from '@trawl/llm/usage';
import { createIdRegistry } from '@trawl/reader/ids';
import type { StrategyContext } from '../strategies/strategy.ts';

/** The agent's list collection, without a model. */
export interface ListRunner {
  pageStore: PageStore;
  induceList: ReturnType<typeof createExampleListInducer>;
  runList(listRequest: ListRequest, mapping: Mapping): Promise<CollectCall>;
}

export function createListRunner({
  task,
  signal,
  deadline,
  trace,
  loader,
  validator,
  addWarning,
}: StrategyContext): ListRunner {
  // A separate id registry keeps the agent's pages numbered from P1 after a fallback.
  const pageStore = createPageStore(createIdRegistry());
  const budget = createBudget({ timeoutS: 0, deadline, maxTokens: 0, usageMeter: createUsageMeter() });
  const context = {
    job: { task, signal, budget, addWarning },
    trace,
    browsing: { ...createRequestLog(loader), search: undefined, pageStore, requestedUrls: new Set<string>() },
    queryModel: () => Promise.reject(new MappingError('A plan cannot use a rule with `ask`.')),
  };
  const listCache = createListCache(context);
  const results = createResults(task.schema, validator);
  return {
    pageStore,
    induceList: createExampleListInducer(context),
    runList: async (listRequest, rawMapping) =>
      collectList(
        { listRequest, rawMapping, mapping: await compileMapping(rawMapping, task.schema) },
        listCache,
        results,
      ),
  };
}

/** Returns true if the list is complete on positive evidence, and every row converted and is valid. */
export function isCleanList({ list, outcome }: CollectCall): boolean {
  const { status, failures, validRows } = outcome;
  return (
    status.kind === 'complete' &&
    failures.size === 0 &&
    validRows.length > 0 &&
    getJobWarnings(outcome).length + reviewParts(list).length === 0
  );
}

export function listFieldKeys({ outcome }: CollectCall): string[] {
  return outcome.paginator.fields.map(({ name, key }) => hashText(`${name} ${key}`));
}

/** Returns hashes of the review notes that `collect` would return to the model, with counts removed. */
export function listReviewNotes({ list, outcome }: CollectCall): string[] {
  const { convertedRows, mapping, paginator } = outcome;
  const notes = [
    ...getCollectWarnings(outcome),
    ...list.omittedTexts,
    ...(paginator.siblingSets ?? []).map(({ label }) => `sibling set ${label}`),
    ...mapping.outputs.flatMap((output) => {
      const sources = convertedRows.map(({ cells }) => cells.get(output)?.source);
      return [
        sources.some((source) => !source?.cell) && `${output.name} is absent`,
        sources.some((source) => source?.isUncertain) && `${output.name} is uncertain`,
      ];
    }),
  ];
  return [...new Set(notes.flatMap((note) => (note ? hashText(note.replace(/\d+/g, '')) : [])))];
}
