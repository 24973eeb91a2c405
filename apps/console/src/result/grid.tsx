import { useVirtualizer } from '@tanstack/react-virtual';
import { type KeyboardEvent, type ReactNode, useEffect, useId, useLayoutEffect, useRef, useState } from 'react';

export interface Cell {
  pointer: string;
  content: ReactNode;
}

/** Props shared by the result views for highlighting unfound values and selecting a value. */
export interface InspectionProps {
  /** JSON Pointers of the values without evidence, and of their ancestors. */
  unfound: ReadonlySet<string>;
  selected: string | undefined;
  onSelect: (pointer: string) => void;
}

interface GridProps extends Omit<InspectionProps, 'unfound'> {
  label: string;
  kind: 'fields' | 'records' | 'json';
  /** Renders each cell of a record on its own line, after its column's title. */
  isStacked?: boolean;
  /** CSS grid tracks: one for the row's label, then one per column. */
  tracks: string[];
  columns: { title?: string; numeric?: boolean }[];
  rowCount: number;
  renderRowLabel: (row: number) => ReactNode;
  getCell: (row: number, column: number) => Cell;
}

const ROW_HEIGHT_PX = { fields: 37, records: 37, json: 22 };
const STACKED_CELL_HEIGHT_PX = 26;
const ROWS_PER_PAGE = 10;

/** A virtualized grid of selectable cells. It is a single tab stop with arrow-key navigation. */
export function Grid(props: GridProps): ReactNode {
  const { label, kind, isStacked, columns, rowCount, renderRowLabel, getCell, selected, onSelect } = props;
  const scrollContainer = useRef<HTMLDivElement>(null);
  const id = useId();
  const [cursor, setCursor] = useState({ row: 0, column: 0 });
  const cursorId = `${id}-${cursor.row}-${cursor.column}`;
  const shouldScrollToCursor = useRef(false);
  const headerRowCount = kind === 'records' ? 1 : 0;
  const headerHeightPx = isStacked ? 0 : headerRowCount * ROW_HEIGHT_PX[kind];
  const virtualizer = useVirtualizer({
    count: rowCount,
    getScrollElement: () => scrollContainer.current,
    estimateSize: () => (isStacked ? columns.length * STACKED_CELL_HEIGHT_PX + 13 : ROW_HEIGHT_PX[kind]),
    overscan: 8,
    scrollMargin: headerHeightPx,
    scrollPaddingStart: headerHeightPx,
  });
  const rows = virtualizer.getVirtualItems();
  const style = { gridTemplateColumns: props.tracks.join(' ') };

  // Discards the row heights of the other layout. Remounting the grid instead would lose the focus.
  const measuredAsStacked = useRef(isStacked);
  useLayoutEffect(() => {
    if (measuredAsStacked.current !== isStacked) virtualizer.measure();
    measuredAsStacked.current = isStacked;
  }, [isStacked, virtualizer]);

  // Runs after every render, because a cell outside the rendered range mounts only after the virtualizer scrolls.
  useEffect(() => {
    const cell = shouldScrollToCursor.current ? document.getElementById(cursorId) : null;
    if (!cell) return;
    shouldScrollToCursor.current = false;
    cell.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  });

  function moveCursor(row: number, column: number): void {
    setCursor({ row, column });
    shouldScrollToCursor.current = true;
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || event.metaKey) return;
    const isActivationKey = event.key === 'Enter' || event.key === ' ';
    const [rowDelta, columnDelta] = isActivationKey ? [0, 0] : (CURSOR_DELTAS[event.key] ?? []);
    // In a single-column grid, ArrowLeft and ArrowRight keep their default scrolling behaviour.
    if (rowDelta === undefined || columnDelta === undefined || (columnDelta !== 0 && columns.length === 1)) return;
    event.preventDefault();
    const row = clampIndex(cursor.row + rowDelta, rowCount);
    const column = clampIndex(cursor.column + columnDelta, columns.length);
    moveCursor(row, column);
    virtualizer.scrollToIndex(row);
    if (isActivationKey || selected !== undefined) onSelect(getCell(row, column).pointer);
  }

  return (
    <div
      ref={scrollContainer}
      className={`grid ${isStacked ? 'stacked' : kind}`}
      role="grid"
      tabIndex={0}
      aria-label={label}
      aria-rowcount={rowCount + headerRowCount}
      aria-activedescendant={rows.some(({ index }) => index === cursor.row) ? cursorId : undefined}
      onKeyDown={onKeyDown}
    >
      <div className="grid-content">
        {headerRowCount > 0 && (
          <div role="row" aria-rowindex={1} className={isStacked ? 'visually-hidden' : 'grid-header'} style={style}>
            <div role="columnheader">#</div>
            {columns.map(({ title, numeric }, column) => (
              <div key={column} role="columnheader" data-numeric={numeric} title={title}>
                {title}
              </div>
            ))}
          </div>
        )}
        <div
          role="rowgroup"
          style={{
            height: virtualizer.getTotalSize(),
            paddingTop: (rows[0]?.start ?? headerHeightPx) - headerHeightPx,
          }}
        >
          {rows.map(({ index: row }) => (
            <div
              key={row}
              ref={virtualizer.measureElement}
              data-index={row}
              role="row"
              aria-rowindex={row + headerRowCount + 1}
              style={style}
            >
              <div role="rowheader">{renderRowLabel(row)}</div>
              {columns.map(({ title, numeric }, column) => {
                const { pointer, content } = getCell(row, column);
                return (
                  <div
                    key={column}
                    id={`${id}-${row}-${column}`}
                    role="gridcell"
                    className={row === cursor.row && column === cursor.column ? 'cursor' : undefined}
                    data-numeric={numeric}
                    data-title={title}
                    aria-selected={pointer === selected}
                    onClick={() => {
                      moveCursor(row, column);
                      onSelect(pointer);
                    }}
                  >
                    {content}
                  </div>
                );
              })}
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}

/** Maps a key to `[rowDelta, columnDelta]`. */
const CURSOR_DELTAS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-ROWS_PER_PAGE, 0],
  PageDown: [ROWS_PER_PAGE, 0],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
};

function clampIndex(index: number, length: number): number {
  return Math.max(0, Math.min(index, length - 1));
}
