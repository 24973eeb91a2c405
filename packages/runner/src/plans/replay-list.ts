import type { ListRequest } from '@trawl/agent/collect/list-cache';
import { ToolError } from '@trawl/agent/tools/tool-error';
import { MappingError } from '@trawl/extract/mapping/mapping';
import type { Row } from '@trawl/extract/mapping/stored-rows';
import type { StoredPage } from '@trawl/extract/page-store';
import type { ListPlan } from '@trawl/extract/plans/plan';
import { createRejection, type Rejection } from '@trawl/extract/plans/replay-value';
import { findTarget } from '@trawl/extract/plans/targets';
import { isCleanList, listFieldKeys, listReviewNotes, type ListRunner } from './list-runner.ts';

/** Collects the list of `plan` from `page` and its later pages. */
export async function replayList(
  plan: ListPlan,
  page: StoredPage,
  runner: ListRunner,
): Promise<{ kind: 'replayed'; rows: Row[] } | Rejection> {
  const reject = (reason: string): Rejection => createRejection(`${plan.pointer} ${reason}`);
  if (plan.url !== undefined && plan.url !== page.view.url) return reject('was learned for another URL');
  const request = resolveRequest(plan, page);
  if (!request) return reject('was not found');
  try {
    const call = await runner.runList(request, plan.mapping);
    if (!isCleanList(call)) return reject('may be incomplete, or has invalid rows');
    if (!listFieldKeys(call).every((key) => plan.fieldKeys.includes(key))) return reject('has rows with a new field');
    if (!listReviewNotes(call).every((note) => plan.acceptedNotes.includes(note)))
      return reject('has rows that need review');
    return { kind: 'replayed', rows: call.outcome.validRows };
  } catch (error) {
    if (error instanceof MappingError || error instanceof ToolError) return reject('does not fit its mapping');
    throw error;
  }
}

function resolveRequest(
  { signature, label, locator, next, each }: ListPlan,
  page: StoredPage,
): ListRequest | undefined {
  const { view } = page;
  /** Several sets with one signature, such as upcoming and past events, are distinguished by their headings. */
  function findSetId(setSignature: string, setLabel?: string): string | undefined {
    const sets = view.recordSets.filter(
      (set) => set.signature === setSignature && (setLabel === undefined || set.label === setLabel),
    );
    return sets.length === 1 ? sets[0]?.id : undefined;
  }

  const id = locator ? `list ${signature}` : findSetId(signature, label);
  const nextReference =
    typeof next !== 'object' ? next : 'urlTemplate' in next ? next.urlTemplate : findTarget(next, view)?.id;
  const eachIds = each?.flatMap(
    (part) => ('signature' in part ? findSetId(part.signature) : findTarget(part, view)?.id) ?? [],
  );
  const isResolved =
    id !== undefined && (next === undefined || nextReference !== undefined) && eachIds?.length === each?.length;
  return isResolved ? { id, page, locator, next: nextReference, each: eachIds } : undefined;
}
