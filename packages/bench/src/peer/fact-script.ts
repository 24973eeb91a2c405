import type { Json } from '@trawl/contract/json';
import type { PageView } from '@trawl/reader/page-view';
import { stripNotation } from '@trawl/reader/view/notation';
import { splitIntoParts } from '@trawl/reader/view/view-parts';
import { createFinishCall, createToolCall, type MockToolCall } from '@trawl/testkit/mock-model';
import { normalizeText } from '../corpus-pages.ts';

/** The context window shows this many full parts at once. */
const MAX_READS_PER_REPLY = 2;

/** Returns the `facts` in `text`, including those that are interrupted by either extractor's notation. */
export function findFacts(text: string, facts: string[]): string[] {
  const searchText = [text, stripNotation(text), text.replace(/^\s*\[[\d-]+\] [^:\n]*:?/gm, '')]
    .map(normalizeText)
    .join(' ');
  return facts.filter((fact) => searchText.includes(normalizeText(fact)));
}

/**
 * Returns a script for one job. It reads each part, fold or sampled record set of `view` that has one of `facts` which
 * no request has shown, with the shown facts as its notes, and then finishes with `result`.
 */
export function createFactScript(
  view: PageView,
  facts: string[],
  result: Json,
): (request: { text: string }) => MockToolCall[] {
  const ids = [undefined, ...[...view.recordSets.filter(({ sampled }) => sampled), ...view.folds].map(({ id }) => id)];
  const [, ...sources] = ids.flatMap((id) =>
    (splitIntoParts(view, { id }) ?? []).map((text, index) => ({
      input: { id: id ?? 'P1', part: index + 1 },
      facts: findFacts(text, facts),
    })),
  );
  let missingFacts = facts;
  let unreadFacts = facts.filter((fact) => sources.some((source) => source.facts.includes(fact)));

  return ({ text }) => {
    const shownFacts = unreadFacts.length > 0 ? findFacts(text, missingFacts) : [];
    missingFacts = missingFacts.filter((fact) => !shownFacts.includes(fact));
    unreadFacts = unreadFacts.filter((fact) => !shownFacts.includes(fact));
    const calls: MockToolCall[] = [];
    while (unreadFacts.length > 0 && calls.length < MAX_READS_PER_REPLY) {
      const countUnread = (source: { facts: string[] }): number =>
        source.facts.filter((fact) => unreadFacts.includes(fact)).length;
      const source = sources.reduce((best, other) => (countUnread(other) > countUnread(best) ? other : best));
      unreadFacts = unreadFacts.filter((fact) => !source.facts.includes(fact));
      const notes = calls.length === 0 ? shownFacts.join('; ') || 'Nothing yet.' : undefined;
      calls.push(createToolCall('read', { ...source.input, notes }));
    }
    return calls.length > 0 ? calls : [createFinishCall(result)];
  };
}
