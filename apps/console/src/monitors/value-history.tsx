import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { Change } from '@trawl/contract/monitors';
import { type ReactNode, useState } from 'react';
import { useSession } from '../session/session.ts';
import { QueryBoundary } from '../ui/notices.tsx';
import { Card } from '../ui/page.tsx';
import { getChangeLabel } from './change-label.ts';
import { ValueChart } from './value-chart.tsx';

const MAX_CHANGE_COUNT = 200;

interface HistoryProps {
  monitorId: string;
  /** The changes are fetched again whenever it differs. */
  revision: string;
}

export function isNumericChange({ previous, current }: Change): boolean {
  return typeof previous === 'number' || typeof current === 'number';
}

/** Charts one of the numbers that changed most recently. Renders nothing until a number has changed. */
export function HistoryCard({ monitorId, revision, isCrawl }: HistoryProps & { isCrawl: boolean }): ReactNode {
  const { trawl } = useSession();
  const [selectedId, setSelectedId] = useState<string>();
  const { data } = useQuery({
    queryKey: ['monitors', monitorId, 'recent changes', revision],
    queryFn: ({ signal }) =>
      trawl.monitors.fetchChangeList(monitorId, { type: 'changed', limit: MAX_CHANGE_COUNT, signal }),
    placeholderData: keepPreviousData,
  });
  const changes = data?.data.filter(isNumericChange) ?? [];
  const labelsByValueId = new Map(
    changes.map((change) => {
      const url = isCrawl ? URL.parse(change.url ?? '') : null;
      return [change.value_id, `${url ? `${url.pathname}${url.search}: ` : ''}${getChangeLabel(change)}`];
    }),
  );
  const valueId = selectedId && labelsByValueId.has(selectedId) ? selectedId : changes[0]?.value_id;
  if (valueId === undefined) return null;

  const valueSelect = (
    <select aria-label="Value" value={valueId} onChange={({ target }) => setSelectedId(target.value)}>
      {[...labelsByValueId].map(([id, label]) => (
        <option key={id} value={id}>
          {label}
        </option>
      ))}
    </select>
  );
  return (
    <Card title="History" actions={valueSelect}>
      <div className="card-body">
        <ValueHistory monitorId={monitorId} valueId={valueId} revision={revision} />
      </div>
    </Card>
  );
}

export function ValueHistory({ monitorId, valueId, revision }: HistoryProps & { valueId: string }): ReactNode {
  const { trawl } = useSession();
  const query = useQuery({
    queryKey: ['monitors', monitorId, 'history', valueId, revision],
    queryFn: ({ signal }) => trawl.monitors.fetchChangeList(monitorId, { valueId, limit: MAX_CHANGE_COUNT, signal }),
    placeholderData: keepPreviousData,
  });
  return <QueryBoundary query={query}>{({ data }) => <ValueChart changes={data.toReversed()} />}</QueryBoundary>;
}
