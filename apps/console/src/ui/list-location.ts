import { useEffect } from 'react';
import { useLocation, useSearchParams } from 'react-router';
import { useStoredValue } from '../session/tab-storage.ts';

/** The filters and the cursor stack with which a list was last shown. */
export interface ListLocation {
  search: string;
  cursors: string[];
}

export interface ListState {
  filters: URLSearchParams;
  /** The API has no previous-page cursor, so the stack is stored in the history state. */
  cursors: string[];
  /** An empty value removes the filter. Returns to the first page. */
  setFilters: (changes: Record<string, string>) => void;
  setCursors: (cursors: string[]) => void;
}

/** Keeps a list's filters in the URL, and stores them for the link back from one of its items. */
export function useListState(): ListState {
  const [filters, setSearchParams] = useSearchParams();
  const location = useLocation();
  const cursors = (location.state as Partial<ListLocation> | null)?.cursors ?? [];
  const { search } = location;
  const storedLocation = useStoredValue<ListLocation>(`list ${location.pathname}`);
  useEffect(() => storedLocation.write(search || cursors.length > 0 ? { search, cursors } : undefined), [location]);

  return {
    filters,
    cursors,
    setFilters(changes) {
      const entries = Object.entries({ ...Object.fromEntries(filters), ...changes });
      setSearchParams(entries.filter(([, value]) => value !== ''));
    },
    setCursors: (nextCursors) => setSearchParams(filters, { state: { cursors: nextCursors } }),
  };
}

export function useStoredListLocation(pathname: string): ListLocation | undefined {
  return useStoredValue<ListLocation>(`list ${pathname}`).read();
}
