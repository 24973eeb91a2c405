import type { JsonObject } from '@trawl/contract/json';
import { createPageStore } from '@trawl/extract/page-store';
import type { PageLoader } from '@trawl/fetch/page-loader';
import type { ModelClient } from '@trawl/llm/model';
import type { WebSearch } from '@trawl/llm/search';
import { validateResult } from '@trawl/schema/validate-result';
import type { SchemaValidator } from '@trawl/schema/validator';
import type { JobScope, Results } from './context.ts';
import { runLoop } from './loop.ts';
import { createMemory } from './memory.ts';
import { createQueryModel } from './query-model.ts';
import { createRequestLog } from './request-log.ts';
import type { Answer } from './task.ts';
import { createToolExecutor } from './tool-executor.ts';
import type { ToolContext } from './tools/tool.ts';
import type { Trace } from './trace.ts';
import type { Transcript } from './transcript.ts';

export interface AgentOptions {
  job: JobScope;
  trace: Trace;
  loader: PageLoader;
  model: ModelClient;
  search: WebSearch | undefined;
  validator: SchemaValidator;
  /** Runs concurrently with the first page load. If it rejects, the job fails before any model call. */
  checkPreconditions: () => Promise<void>;
  /** Called once a result is accepted. */
  onTranscript?: ((transcript: Transcript) => void) | undefined;
}

/** Opens the first seed, then runs the tool loop until it produces an answer. */
export async function runAgent(options: AgentOptions): Promise<Answer> {
  const { job, trace, loader, model, search, validator, checkPreconditions } = options;
  const context: ToolContext = {
    job,
    trace,
    browsing: { ...createRequestLog(loader), search, pageStore: createPageStore(loader.ids), requestedUrls: new Set() },
    memory: createMemory(),
    results: createResults(job.task.schema, validator),
    callsByCollection: new WeakMap(),
    queryModel: createQueryModel(model),
  };
  const executeCalls = createToolExecutor(context);
  const initialCalls = job.task.seeds.slice(0, 1).map((url) => ({ name: 'open', input: { urls: [url] } }));
  await Promise.all([checkPreconditions(), executeCalls(initialCalls)]);
  const answer = await runLoop(context, model, executeCalls);
  const { results, browsing, callsByCollection } = context;
  options.onTranscript?.({ ...results.provenance, pages: browsing.pageStore.pages, callsByCollection });
  return answer;
}

export function createResults(schema: JsonObject, validator: SchemaValidator): Results {
  return {
    collections: new Map(),
    provenance: { arrays: [], derivedPaths: [] },
    validateValue: async (value) => (await validator.validate(schema, value)).filter(({ encodedUri }) => !encodedUri),
    validateResult: (result) => validateResult(result, schema, validator),
  };
}
