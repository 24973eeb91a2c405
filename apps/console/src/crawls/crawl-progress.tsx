import type { Crawl } from '@trawl/contract/crawls';
import { isTerminal } from '@trawl/contract/status';
import type { ReactNode } from 'react';
import { formatCount } from '../ui/format.tsx';
import { PAGE_STATUSES } from './page-status.tsx';

const FINISHED_STATUSES = ['succeeded', 'skipped', 'failed'] as const;

export function CrawlProgress({ crawl }: { crawl: Crawl }): ReactNode {
  const { counts, status } = crawl;
  const finishedCount = counts.succeeded + counts.skipped + counts.failed;
  const totalCount = finishedCount + counts.pending;
  const isDiscovering = crawl.discover !== null && !isTerminal(status);
  const summary = `${finishedCount.toLocaleString('en')} of ${formatCount(totalCount, 'page')}${isDiscovering ? ' found so far' : ''}`;
  return (
    <div className="card card-body progress">
      <div className="row justify-between">
        <strong>{summary}</strong>
        {!isTerminal(status) && (
          <span className="small muted">
            {status === 'queued' ? 'Waiting for a worker' : 'Results are provisional until the crawl ends'}
          </span>
        )}
      </div>
      <div
        className="progress-bar"
        role="progressbar"
        aria-label="Pages finished"
        aria-valuemax={totalCount}
        aria-valuenow={finishedCount}
        aria-valuetext={summary}
      >
        {FINISHED_STATUSES.filter((name) => counts[name] > 0).map((name) => (
          <span
            key={name}
            className={`tone-${PAGE_STATUSES[name].tone}`}
            style={{ width: `${(100 * counts[name]) / totalCount}%` }}
          />
        ))}
      </div>
    </div>
  );
}
