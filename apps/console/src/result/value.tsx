import type { Json } from '@trawl/contract/json';
import { truncateText } from '@trawl/contract/text';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatValue } from './layout.ts';

/** Exceeds the visible width of a cell. The evidence panel renders the untruncated text. */
export const MAX_CELL_CHARS = 1000;

export function Unfound({ children }: { children: ReactNode }): ReactNode {
  return (
    <span className="unfound" title="Not found on any page that was read">
      <TriangleAlert role="img" aria-label="Unfound:" />
      {children}
    </span>
  );
}

export function Value({ value, unfound }: { value: Json | undefined; unfound: boolean }): ReactNode {
  if (value === undefined) return null;
  if (value === null || value === '') return <span className="empty-value">{value === null ? 'null' : 'empty'}</span>;
  const text = <bdi>{truncateText(formatValue(value), MAX_CELL_CHARS)}</bdi>;
  return unfound ? <Unfound>{text}</Unfound> : text;
}
