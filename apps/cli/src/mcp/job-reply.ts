import type { CallToolResult } from '@modelcontextprotocol/server';
import type { Job, Warning } from '@trawl/contract/jobs';
import { isTerminal } from '@trawl/contract/status';
import { paginateResult, type ResultPage } from './result-pages.ts';
import { buildToolResult } from './tool-calls.ts';

const MAX_SOURCE_COUNT = 20;
const MAX_WARNING_COUNT = 10;

export type JobReplyBuilder = (page: number) => CallToolResult;

/** Paginates the job's result once. The returned builder takes a 1-based page number. */
export function createJobReplyBuilder({
  id,
  status,
  error,
  result,
  sources,
  unfound,
  // A server of an earlier version omits `warnings`.
  warnings = [],
}: Omit<Job, 'warnings'> & Partial<Job>): JobReplyBuilder {
  const job = { job_id: id, status };
  const warningFields = summarizeWarnings(warnings);
  if (!isTerminal(status))
    return () => buildToolResult({ ...job, next: 'Call get_job with this job_id to go on waiting.' });
  if (!result) return () => ({ ...buildToolResult({ ...job, error, ...warningFields }), isError: status === 'failed' });

  const pages = paginateResult(result);
  return (page) =>
    buildToolResult({
      ...job,
      ...(page === 1 && {
        sources: sources?.slice(0, MAX_SOURCE_COUNT),
        source_count: sources?.length,
        values_without_evidence: unfound,
        ...warningFields,
      }),
      ...selectResultPage(pages, page, 'get_job'),
    });
}

export function summarizeWarnings(warnings: Warning[]): object {
  return warnings.length > 0 ? { warnings: warnings.slice(0, MAX_WARNING_COUNT), warning_count: warnings.length } : {};
}

/** Returns the reply's fields for the 1-based `page`, which tell how to read the next one with `toolName`. */
export function selectResultPage(pages: ResultPage[], page: number, toolName: string): object {
  const content = pages[page - 1];
  if (!content) throw new Error(`the result has ${pages.length} page(s), so there is no page ${page}`);
  return {
    ...(pages.length > 1 && { page, pages: pages.length }),
    ...(page < pages.length && { next: `This is not the whole result. Call ${toolName} with page ${page + 1}.` }),
    ...content,
  };
}
