import { useQuery } from '@tanstack/react-query';
import { toCsv, toRecords } from '@trawl/client/formats';
import type { JsonObject } from '@trawl/contract/json';
import { Download } from 'lucide-react';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import { Badge } from '../ui/badge.tsx';
import { formatCount } from '../ui/format.tsx';
import { ErrorNotice, Notice } from '../ui/notices.tsx';
import { Card } from '../ui/page.tsx';
import { ToggleGroup } from '../ui/toggle-group.tsx';
import { EvidencePanel } from './evidence-panel.tsx';
import { JsonView } from './json-view.tsx';
import { countNulls } from './layout.ts';
import { addWithAncestors } from './pointer.ts';
import type { ResultSource } from './result-source.ts';
import { TableView } from './table-view.tsx';

const VIEWS = { table: 'Table', json: 'JSON' };
const DOWNLOAD_SERIALIZERS = {
  JSON: (result: JsonObject) => `${JSON.stringify(result, null, 2)}\n`,
  CSV: (result: JsonObject) => toCsv(toRecords(result)),
};
const EMPTY_SET: ReadonlySet<string> = new Set();

export function ResultCard({ source, result }: { source: ResultSource; result: JsonObject }): ReactNode {
  const [view, setView] = useState<keyof typeof VIEWS>('table');
  const [selected, setSelected] = useState<string>();
  const unfoundQuery = useQuery({
    queryKey: ['unfound', source.id, source.fetchedAt],
    enabled: source.unfoundCount !== 0,
    staleTime: Infinity,
    queryFn: async ({ signal }) => {
      const pointers = new Set<string>();
      let count = 0;
      for await (const { path } of source.listEvidence({ found: false, limit: 10_000, signal })) {
        addWithAncestors(pointers, path);
        count += 1;
      }
      return { pointers, count };
    },
  });
  const unfoundCount = source.unfoundCount ?? unfoundQuery.data?.count ?? 0;
  const nullCount = useMemo(
    () => (source.method === 'structured_data' ? countNulls(result) : 0),
    [source.method, result],
  );
  const previousFocus = useRef<Element>(null);

  function selectValue(pointer: string): void {
    previousFocus.current = document.activeElement;
    setSelected(pointer);
  }

  function closeEvidence(): void {
    if (previousFocus.current instanceof HTMLElement) previousFocus.current.focus({ preventScroll: true });
    previousFocus.current = null;
    setSelected(undefined);
  }

  const View = view === 'table' ? TableView : JsonView;

  const actions = (
    <>
      {unfoundCount > 0 && <Badge tone="warning">{formatCount(unfoundCount, 'value')} not found</Badge>}
      <span className="small muted grow">Select a value to see where it came from.</span>
      <div className="row">
        <ToggleGroup label="View" options={VIEWS} value={view} onChange={setView} />
        {Object.entries(DOWNLOAD_SERIALIZERS).map(([format, serialize]) => (
          <button
            key={format}
            type="button"
            className="button"
            aria-label={`Download ${format}`}
            onClick={() => downloadFile(`trawl-${source.id}.${format.toLowerCase()}`, serialize(result))}
          >
            <Download /> {format}
          </button>
        ))}
      </div>
    </>
  );

  return (
    <Card title="Result" actions={actions}>
      <ErrorNotice error={unfoundQuery.error} />
      {nullCount > 0 && (
        <Notice tone="neutral">
          {formatCount(nullCount, 'value')} {nullCount === 1 ? 'is' : 'are'} null because the page's structured data has
          nothing under such a name. No model read the page, so its text may still say: run it with a model to find out.
        </Notice>
      )}
      <div className="result" onKeyDown={(event) => event.key === 'Escape' && closeEvidence()}>
        <div className="result-view">
          <View
            result={result}
            unfound={unfoundQuery.data?.pointers ?? EMPTY_SET}
            selected={selected}
            onSelect={selectValue}
          />
        </div>
        {selected !== undefined && (
          <EvidencePanel source={source} result={result} pointer={selected} onClose={closeEvidence} />
        )}
      </div>
    </Card>
  );
}

function downloadFile(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text]));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}
