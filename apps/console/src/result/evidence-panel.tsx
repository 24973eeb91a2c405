import { useQuery } from '@tanstack/react-query';
import type { Json, JsonObject } from '@trawl/contract/json';
import type { Evidence } from '@trawl/contract/trace';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '../ui/badge.tsx';
import { ExternalLink } from '../ui/external-link.tsx';
import { QueryBoundary } from '../ui/notices.tsx';
import { formatValue, resolvePointer } from './layout.ts';
import { formatPointer } from './pointer.ts';
import type { ResultSource } from './result-source.ts';

const MAX_VISIBLE_ENTRIES = 50;
/** Longer values render in a scroll container so that the quote stays visible. */
const LONG_VALUE_CHARS = 160;

interface EvidencePanelProps {
  source: ResultSource;
  result: JsonObject;
  pointer: string;
  onClose: () => void;
}

/** Renders the evidence for the value at `pointer` and its descendants. */
export function EvidencePanel({ source, result, pointer, onClose }: EvidencePanelProps): ReactNode {
  const evidence = useQuery({
    queryKey: ['evidence', source.id, source.fetchedAt, pointer],
    staleTime: Infinity,
    queryFn: async ({ signal }) => {
      const entries: Evidence[] = [];
      for await (const entry of source.listEvidence({ path: pointer, limit: MAX_VISIBLE_ENTRIES + 1, signal })) {
        if (entries.push(entry) > MAX_VISIBLE_ENTRIES) break;
      }
      return entries;
    },
  });

  return (
    <aside className="evidence" aria-label="Evidence">
      <div className="row justify-between">
        <h3>Evidence</h3>
        <button type="button" className="button ghost icon" aria-label="Close evidence" onClick={onClose}>
          <X />
        </button>
      </div>
      <div className="evidence-entries" tabIndex={0} aria-live="polite">
        <QueryBoundary query={evidence}>
          {(entries) => (
            <>
              {entries.slice(0, MAX_VISIBLE_ENTRIES).map((entry) => (
                <EvidenceEntry key={entry.path} entry={entry} value={resolvePointer(result, entry.path) ?? null} />
              ))}
              {entries.length > MAX_VISIBLE_ENTRIES && (
                <p className="muted">
                  These are the first {MAX_VISIBLE_ENTRIES} values. Select any other to see its own.
                </p>
              )}
              {entries.length === 0 && (
                <p className="muted">
                  <code>{formatPointer(pointer)}</code> contains no text or number, and only those have evidence.
                </p>
              )}
            </>
          )}
        </QueryBoundary>
      </div>
    </aside>
  );
}

function EvidenceEntry({ entry, value }: { entry: Evidence; value: Json }): ReactNode {
  const text = formatValue(value);
  return (
    <div className="evidence-entry">
      <div className="row justify-between">
        <code>{formatPointer(entry.path)}</code>
        <Badge tone={entry.found ? 'success' : 'warning'}>{entry.found ? 'Found' : 'Not found'}</Badge>
      </div>
      <p className="evidence-value" dir="auto" tabIndex={text.length > LONG_VALUE_CHARS ? 0 : undefined}>
        <ExternalLink url={text} />
      </p>
      <EvidenceSource entry={entry} value={value} />
    </div>
  );
}

/** Renders where `value` was found, or that it was not. */
export function EvidenceSource({ entry, value }: { entry: Evidence; value: Json }): ReactNode {
  return (
    <>
      {entry.quote !== null && <Quote quote={entry.quote} value={value} />}
      {entry.url !== null && (
        <p className="small muted">
          On <ExternalLink url={entry.url} />
        </p>
      )}
      {!entry.found && (
        <p className="small muted">
          No page that was read has these words. The model may have summarised, worked out or made up this value, so
          check it before you rely on it.
        </p>
      )}
    </>
  );
}

function Quote({ quote, value }: { quote: string; value: Json }): ReactNode {
  const [matchIndex, matchedText] = findValueInQuote(value, quote);
  return (
    <blockquote dir="auto">
      {matchIndex < 0
        ? quote
        : [
            quote.slice(0, matchIndex),
            <mark key="value">{matchedText}</mark>,
            quote.slice(matchIndex + matchedText.length),
          ]}
    </blockquote>
  );
}

/** Returns the index and text to highlight. Numbers match on digits only, because the worker has verified the value. */
function findValueInQuote(value: Json, quote: string): [number, string] {
  if (typeof value !== 'number') return [quote.indexOf(formatValue(value)), formatValue(value)];
  const digits = String(value).match(/\d/g)?.join("[.,'\\s]?");
  const match = new RegExp(`(?<!\\d)${digits}([.,]0+|(?<=[.,]\\d+)0+)?(?!\\d)`).exec(quote);
  return [match?.index ?? -1, match?.[0] ?? ''];
}
