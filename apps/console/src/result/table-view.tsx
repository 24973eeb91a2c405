import type { Json, JsonObject } from '@trawl/contract/json';
import { appendPointerKey } from '@trawl/contract/pointer';
import { type ReactNode, useDeferredValue, useMemo, useState, useSyncExternalStore } from 'react';
import { formatCount } from '../ui/format.tsx';
import { EmptyState, Notice } from '../ui/notices.tsx';
import { Grid, type InspectionProps } from './grid.tsx';
import { getCellValue, type Column, inferColumns, partitionResult, type LocatedValue } from './layout.ts';
import { formatPointer } from './pointer.ts';
import { createRowMatcher } from './row-search.ts';
import { Value } from './value.tsx';

const MAX_COLUMNS = 100;
/** Matches the breakpoint in `responsive.css`. */
const PHONE_WIDTH_PX = 704;
const CHAR_WIDTH_PX = 9;
/** The page's margins and the padding of the row label. */
const HORIZONTAL_SPACING_PX = 66;
/** More stacked cells would exceed the browser's maximum scroll height. */
const MAX_STACKED_CELLS = 600_000;

export function TableView({ result, ...inspection }: { result: JsonObject } & InspectionProps): ReactNode {
  const { fields, lists } = useMemo(() => partitionResult(result), [result]);
  const [listIndex, setListIndex] = useState(0);
  const list = lists[listIndex];
  if (fields.length === 0 && !list) return <EmptyState title="The result is an empty object" />;

  return (
    <>
      {fields.length > 0 && <FieldsGrid fields={fields} {...inspection} />}
      {list && (
        <RecordsGrid list={list} {...inspection}>
          {lists.length === 1 ? (
            <h3>{formatPointer(list.pointer)}</h3>
          ) : (
            <select aria-label="List" value={listIndex} onChange={(event) => setListIndex(Number(event.target.value))}>
              {lists.map(({ pointer }, index) => (
                <option key={pointer} value={index}>
                  {formatPointer(pointer)} ({index + 1} of {lists.length})
                  {inspection.unfound.has(pointer) && ', some unfound'}
                </option>
              ))}
            </select>
          )}
        </RecordsGrid>
      )}
    </>
  );
}

function FieldsGrid({ fields, unfound, ...selection }: { fields: LocatedValue[] } & InspectionProps): ReactNode {
  return (
    <Grid
      {...selection}
      label="Fields"
      kind="fields"
      tracks={['min(13rem, 40%)', 'minmax(0, 1fr)']}
      columns={[{}]}
      rowCount={fields.length}
      renderRowLabel={(row) => formatPointer(fields[row]?.pointer ?? '')}
      getCell={(row) => {
        const { pointer = '', value } = fields[row] ?? {};
        return { pointer, content: <Value value={value} unfound={unfound.has(pointer)} /> };
      }}
    />
  );
}

interface RecordsProps extends InspectionProps {
  list: LocatedValue<Json[]>;
  /** The list's heading or selector, rendered in the toolbar. */
  children: ReactNode;
}

function RecordsGrid({ list, unfound, children, ...selection }: RecordsProps): ReactNode {
  const [search, setSearch] = useState('');
  const [isFilterChecked, setIsFilterChecked] = useState(false);
  const onlyUnfound = isFilterChecked && unfound.has(list.pointer);
  const searchQuery = useDeferredValue(search.trim());
  const allColumns = useMemo(() => inferColumns(list.value), [list]);
  const columns = allColumns.slice(0, MAX_COLUMNS);
  const rowLabelChars = String(list.value.length).length;
  const isStacked = useIsStacked(columns, rowLabelChars, list.value.length);
  const visibleIndexes = useMemo(() => {
    const matchesSearch = createRowMatcher(searchQuery);
    return [...list.value.keys()].filter(
      (index) =>
        (!onlyUnfound || unfound.has(appendPointerKey(list.pointer, index))) &&
        (searchQuery === '' || matchesSearch(list.value[index] ?? null)),
    );
  }, [list, unfound, onlyUnfound, searchQuery]);

  return (
    <>
      <div className="toolbar">
        {children}
        <span className="muted grow" role="status">
          {visibleIndexes.length < list.value.length && `${visibleIndexes.length.toLocaleString('en')} of `}
          {formatCount(list.value.length, 'row')}
        </span>
        {unfound.has(list.pointer) && (
          <label className="checkbox-label">
            <input
              type="checkbox"
              checked={onlyUnfound}
              onChange={(event) => setIsFilterChecked(event.target.checked)}
            />
            Unfound only
          </label>
        )}
        <input
          type="search"
          aria-label="Search rows"
          placeholder="Search rows"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
      </div>
      {allColumns.length > MAX_COLUMNS && (
        <Notice tone="neutral">
          The table shows {MAX_COLUMNS} of {formatCount(allColumns.length, 'column')}. The JSON view and the downloads
          hold them all.
        </Notice>
      )}
      {visibleIndexes.length === 0 ? (
        <EmptyState title="No row matches" />
      ) : (
        <Grid
          {...selection}
          key={`${list.pointer} ${onlyUnfound} ${searchQuery}`}
          label={formatPointer(list.pointer)}
          kind="records"
          isStacked={isStacked}
          tracks={[
            `calc(${rowLabelChars}ch + 2rem)`,
            ...(isStacked ? ['minmax(0, 1fr)'] : columns.map(getColumnTrack)),
          ]}
          columns={columns.map((column) => ({ title: getColumnTitle(column), numeric: column.numeric }))}
          rowCount={visibleIndexes.length}
          renderRowLabel={(row) => (visibleIndexes[row] ?? 0) + 1}
          getCell={(row, column) => {
            const index = visibleIndexes[row] ?? 0;
            const columnPointer = columns[column]?.pointer ?? '';
            const pointer = appendPointerKey(list.pointer, index) + columnPointer;
            const value = getCellValue(list.value[index] ?? null, columnPointer);
            return { pointer, content: <Value value={value} unfound={unfound.has(pointer)} /> };
          }}
        />
      )}
    </>
  );
}

function getColumnTitle(column: Column): string {
  return formatPointer(column.pointer) || 'value';
}

function getWidthChars(column: Column): { min: number; preferred: number } {
  const widthChars = Math.max(column.maxTextLength, getColumnTitle(column).length) + 6;
  return { min: Math.min(widthChars, 28), preferred: Math.min(widthChars, 60) };
}

/** Computes the CSS grid track from sampled text lengths. Content-based sizing would change as virtualized rows mount. */
function getColumnTrack(column: Column): string {
  const { min, preferred } = getWidthChars(column);
  return `minmax(${min}ch, ${preferred}fr)`;
}

function subscribeToResize(onChange: () => void): () => void {
  addEventListener('resize', onChange);
  return () => removeEventListener('resize', onChange);
}

/** True if `columns` overflow a phone's screen, whose edge would cut a number so that it reads as another. */
function useIsStacked(columns: Column[], rowLabelChars: number, rowCount: number): boolean {
  const widthChars = columns.reduce((sum, column) => sum + getWidthChars(column).min, rowLabelChars);
  const minWidthPx = Math.min(widthChars * CHAR_WIDTH_PX + HORIZONTAL_SPACING_PX, PHONE_WIDTH_PX);
  const isOverflowing = useSyncExternalStore(subscribeToResize, () => innerWidth < minWidthPx);
  return isOverflowing && columns.length * rowCount <= MAX_STACKED_CELLS;
}
