import { isJsonObject, type Json, type JsonObject } from '@trawl/contract/json';
import { parsePointer } from '@trawl/contract/pointer';
import type { CitationMap } from '../evidence/citations.ts';
import { type EvidenceResult, findEvidence } from '../evidence/find-evidence.ts';
import { buildQuote } from '../evidence/quote.ts';
import type { PageStore } from '../page-store.ts';

/** Like `findEvidence`, but also finds a string that a page has verbatim, joined to the text of a neighboring element. */
export function findReplayEvidence(
  result: JsonObject,
  pageStore: PageStore,
  citations: CitationMap,
): Pick<EvidenceResult, 'evidence' | 'sources'> {
  const { evidence } = findEvidence(result, pageStore.getTextsNewestFirst(), citations);
  const unfoundEntries = evidence.filter(({ found }) => !found);
  for (const { url, text } of unfoundEntries.length > 0 ? pageStore.getTextsNewestFirst() : []) {
    for (const entry of unfoundEntries) {
      const value = getValue(result, entry.path);
      if (entry.found || typeof value !== 'string') continue;
      const start = text.indexOf(value);
      if (start >= 0)
        Object.assign(entry, { found: true, url, quote: buildQuote(text, { start, end: start + value.length }) });
    }
  }
  return { evidence, sources: [...new Set(evidence.flatMap(({ url }) => url ?? []))] };
}

function getValue(result: JsonObject, pointer: string): Json | undefined {
  return parsePointer(pointer).reduce<Json | undefined>(
    (parent, key) => (Array.isArray(parent) ? parent[Number(key)] : isJsonObject(parent) ? parent[key] : undefined),
    result,
  );
}
