import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { Pagination } from '@trawl/contract/fields';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { Link } from 'react-router';
import { useSession } from '../session/session.ts';
import { useListState } from './list-location.ts';
import { QueryBoundary } from './notices.tsx';

const PAGE_SIZE = 25;
export const REFETCH_INTERVAL_MS = { busy: 1500, idle: 4000 };

interface PagedListProps<Item> {
  label: string;
  /** Must include everything that `fetchPage` filters by. */
  queryKey: unknown[];
  fetchPage: (options: {
    cursor: string | undefined;
    limit: number;
    signal: AbortSignal;
  }) => Promise<{ data: Item[]; pagination: Pagination }>;
  /** Returns the refetch interval in milliseconds, or false. Defaults to the idle interval. */
  getRefetchInterval?: (items: Item[]) => number | false;
  /** True unless the items are listed newest first. */
  isUnordered?: boolean;
  emptyState: ReactNode;
  renderItem: (item: Item, index: number) => ReactNode;
}

/** One page of a cursor-paginated list, with its page buttons. A route may contain only one. */
export function PagedList<Item>(props: PagedListProps<Item>): ReactNode {
  const { label, queryKey, fetchPage, getRefetchInterval, isUnordered, emptyState, renderItem } = props;
  const { cursors, setCursors } = useListState();
  const list = useRef<HTMLUListElement>(null);
  const cursor = cursors.at(-1);
  const query = useQuery({
    queryKey: [...queryKey, cursor],
    queryFn: ({ signal }) => fetchPage({ cursor, limit: PAGE_SIZE, signal }),
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => getRefetchInterval?.(state.data?.data ?? []) ?? REFETCH_INTERVAL_MS.idle,
  });
  const nextCursor = query.data?.pagination.next_cursor;

  function renderPageButton(targetCursors: string[] | undefined, content: ReactNode): ReactNode {
    function openPage(): void {
      if (!targetCursors || query.isPlaceholderData) return;
      setCursors(targetCursors);
      list.current?.focus({ preventScroll: true });
      list.current?.closest('.card')?.scrollIntoView();
    }
    return (
      <button type="button" className="button" data-repeatable disabled={!targetCursors} onClick={openPage}>
        {content}
      </button>
    );
  }

  return (
    <>
      <QueryBoundary query={query}>
        {({ data }) =>
          data.length === 0 ? (
            emptyState
          ) : (
            <ul ref={list} className="list" aria-label={label} tabIndex={-1}>
              {data.map(renderItem)}
            </ul>
          )
        }
      </QueryBoundary>
      {(nextCursor || cursor) && (
        <nav className="card-footer row" aria-label="Pagination">
          <span className="muted grow">Page {cursors.length + 1}</span>
          {renderPageButton(
            cursor ? cursors.slice(0, -1) : undefined,
            <>
              <ChevronLeft /> {isUnordered ? 'Previous' : 'Newer'}
            </>,
          )}
          {renderPageButton(
            nextCursor ? [...cursors, nextCursor] : undefined,
            <>
              {isUnordered ? 'Next' : 'Older'} <ChevronRight />
            </>,
          )}
        </nav>
      )}
    </>
  );
}

interface ListRowProps {
  badge: ReactNode;
  to: string;
  title: ReactNode;
  subtitle?: ReactNode;
  /** Short facts at the end of the row. */
  children?: ReactNode;
}

/** The title is a link only if the session has `trawl.read`. */
export function ListRow({ badge, to, title, subtitle, children }: ListRowProps): ReactNode {
  const { hasPermission } = useSession();
  return (
    <li>
      {badge}
      <div>
        {hasPermission('trawl.read') ? (
          <Link className="list-link" to={to}>
            {title}
          </Link>
        ) : (
          title
        )}
        <span className="list-subtitle">{subtitle}</span>
      </div>
      <span className="list-meta">{children}</span>
    </li>
  );
}
