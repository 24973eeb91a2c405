import type { Json } from '@trawl/contract/json';
import type { Change } from '@trawl/contract/monitors';
import { Fragment, type ReactNode } from 'react';
import { formatValue } from '../result/layout.ts';
import { formatCount, Timestamp } from '../ui/format.tsx';

/** The percentage of the width before the first change and after the last. */
const MARGIN_PERCENT = 10;

/** A step chart of one value. `changes` is oldest first. A value that is not a number leaves a gap. */
export function ValueChart({ changes }: { changes: Change[] }): ReactNode {
  const [first, last] = [changes[0], changes.at(-1)];
  const numbers = changes
    .flatMap(({ previous, current }) => [previous, current])
    .filter((value) => typeof value === 'number');
  if (!first || !last || numbers.length === 0) return null;
  const [min, max] = [Math.min(...numbers), Math.max(...numbers)];
  const [startMs, endMs] = [Date.parse(first.detected_at), Date.parse(last.detected_at)];

  const getX = ({ detected_at: at }: Change): string =>
    `${startMs === endMs ? 50 : MARGIN_PERCENT + ((100 - 2 * MARGIN_PERCENT) * (Date.parse(at) - startMs)) / (endMs - startMs)}%`;
  const getY = (value: Json): string | undefined =>
    typeof value === 'number' ? `${min === max ? 50 : (100 * (max - value)) / (max - min)}%` : undefined;
  const renderLine = (x1: string, x2: string, y1: string | undefined, y2 = y1): ReactNode =>
    y1 && <line x1={x1} x2={x2} y1={y1} y2={y2} />;

  return (
    <div className="chart">
      <div className="chart-scale" aria-hidden>
        <span>{max}</span>
        {min !== max && <span>{min}</span>}
      </div>
      <svg
        role="img"
        aria-label={`From ${formatValue(first.previous)} to ${formatValue(last.current)}, between ${min} and ${max}`}
      >
        {renderLine('0%', getX(first), getY(first.previous))}
        {changes.map((change, index) => {
          const [x, y, next] = [getX(change), getY(change.current), changes[index + 1]];
          return (
            <Fragment key={index}>
              {renderLine(x, x, y, getY(change.previous))}
              {renderLine(x, next ? getX(next) : '100%', y)}
              {y && (
                <circle cx={x} cy={y} r={3.5}>
                  <title>{`${formatValue(change.current)} on ${new Date(change.detected_at).toLocaleString()}`}</title>
                </circle>
              )}
            </Fragment>
          );
        })}
      </svg>
      <div className="chart-dates">
        <Timestamp at={first.detected_at} />
        {last !== first && <Timestamp at={last.detected_at} />}
      </div>
      <details>
        <summary>
          Latest value {formatValue(last.current)}, after {formatCount(changes.length, 'change')}
        </summary>
        <ol reversed>
          {changes.toReversed().map((change, index) => (
            <li key={index}>
              <Timestamp at={change.detected_at} />: {formatValue(change.previous)} → {formatValue(change.current)}
            </li>
          ))}
        </ol>
      </details>
    </div>
  );
}
