import { hash } from 'node:crypto';
import type { JsonObject } from '@trawl/contract/json';
import type { HtmlResponse } from '@trawl/fetch/http-loader';
import type { PageRun } from './page-run.ts';
import type { PageState, PageVerdict } from './types.ts';

export function addPageState({ details }: PageRun, state: PageState): void {
  details.pageState = { ...details.pageState, ...state };
}

export function getHtmlState({ bytes, url, etag, lastModified }: HtmlResponse): PageState {
  return {
    htmlDigest: hash('sha1', bytes, 'base64url'),
    validatedUrl: (etag ?? lastModified) && url,
    etag,
    lastModified,
  };
}

function computeResultDigest(result: JsonObject): string {
  return hash('sha1', JSON.stringify(result), 'base64url');
}

/** Returns the state of the previous run, unless its outcome must not be reused. */
export function getPreviousState({ page }: PageRun): PageState {
  return (!page.isReextraction && !page.forbidsReplay && page.previousState) || {};
}

/** Only the model may confirm that a record has been removed. */
export function hadRecord({ page }: PageRun): boolean {
  return page.previousState?.resultDigest !== undefined;
}

export function isPreviousResult(run: PageRun, result: JsonObject): boolean {
  const { resultDigest } = getPreviousState(run);
  return resultDigest !== undefined && resultDigest === computeResultDigest(result);
}

/** Returns the state to store with `verdict`, which becomes `unchanged` if it is a replay of the previous result. */
export function finalizePageState(
  run: PageRun,
  verdict: PageVerdict,
  isDateDependent: boolean,
): PageVerdict & { pageState: PageState | null } {
  const { pageState } = run.details;
  if (verdict.status === 'unchanged') return { ...verdict, pageState: getPreviousState(run) };
  if (verdict.status === 'failed' || verdict.status === 'scanned') return { ...verdict, pageState: null };
  // The same page can give another answer tomorrow.
  const digests = isDateDependent ? { isPartial: pageState?.isPartial } : pageState;
  if (verdict.status === 'skipped') return { ...verdict, pageState: digests };
  const state = { ...digests, resultDigest: computeResultDigest(verdict.result) };
  const isUnchanged = run.isReplayed && state.resultDigest === getPreviousState(run).resultDigest;
  return { ...(isUnchanged ? { status: 'unchanged' } : verdict), pageState: state };
}
