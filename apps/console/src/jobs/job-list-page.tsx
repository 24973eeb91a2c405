import type { Job } from '@trawl/contract/jobs';
import { formatCost } from '@trawl/contract/usage';
import { Inbox, SearchX } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { Link, useNavigate } from 'react-router';
import { parseMetadata } from '../form/parse-draft.ts';
import { useSession } from '../session/session.ts';
import { CreateLink } from '../ui/action-buttons.tsx';
import { StatusBadge } from '../ui/badge.tsx';
import { ElapsedTime, formatCount, formatUrls, Timestamp } from '../ui/format.tsx';
import { useListState } from '../ui/list-location.ts';
import { EmptyState, Forbidden } from '../ui/notices.tsx';
import { Page } from '../ui/page.tsx';
import { ListRow, PagedList } from '../ui/paged-list.tsx';
import { getStatusRefetchInterval, StatusFilter, useStatusFilter } from '../ui/status-filter.tsx';
import { METHOD_LABELS } from '../ui/usage.ts';

const JOB_ID_PATTERN = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
/** Excludes a URL with a query string. */
const METADATA_PATTERN = /^[^=?]+=/;

export function JobListPage(): ReactNode {
  const { hasPermission } = useSession();
  return (
    <Page title="Jobs" actions={<CreateLink to="/new">New job</CreateLink>}>
      {hasPermission('trawl.list') ? (
        <JobList />
      ) : (
        <>
          {hasPermission('trawl.read') && <JobSearch label="Job id" />}
          <Forbidden action="list jobs" permission="trawl.list" />
        </>
      )}
    </Page>
  );
}

function JobList(): ReactNode {
  const { trawl } = useSession();
  const { filters, cursors, setFilters } = useListState();
  const status = useStatusFilter();
  const metadata = filters.get('metadata') ?? '';
  const search = filters.get('search') ?? undefined;
  return (
    <>
      <div className="row justify-between">
        <StatusFilter />
        <JobSearch
          label="Description, job id or key=value"
          value={search ?? metadata}
          onFilter={(text) =>
            setFilters(METADATA_PATTERN.test(text) ? { metadata: text, search: '' } : { metadata: '', search: text })
          }
        />
      </div>
      <div className="card">
        <PagedList
          label="Jobs"
          queryKey={['jobs', 'list', status, metadata, search]}
          fetchPage={(options) =>
            trawl.jobs.page({ ...options, status, search, metadata: parseMetadata(metadata), results: false })
          }
          getRefetchInterval={getStatusRefetchInterval}
          emptyState={<EmptyJobList isFiltered={filters.size > 0 || cursors.length > 0} />}
          renderItem={(job) => <JobRow key={job.id} job={job} />}
        />
      </div>
    </>
  );
}

function JobRow({ job }: { job: Job }): ReactNode {
  const { usage, warnings, unfound, suggested_urls: urls } = job;
  return (
    <ListRow
      badge={<StatusBadge status={job.status} />}
      to={`/jobs/${job.id}`}
      title={job.description}
      subtitle={job.error ?? formatUrls(urls[0] ?? 'Web search', urls.length)}
    >
      {warnings.length > 0 && <span className="warning-text">{formatCount(warnings.length, 'warning')}</span>}
      {Boolean(unfound) && <span className="warning-text">{formatCount(unfound ?? 0, 'value')} not found</span>}
      {usage && job.started_at && (
        <span>
          {METHOD_LABELS[usage.method]}
          {usage.cost_usd ? `, ${formatCost(usage.cost_usd)}` : ''}
        </span>
      )}
      <span className="duration">{job.started_at && <ElapsedTime from={job.started_at} to={job.completed_at} />}</span>
      <Timestamp at={job.created_at} />
    </ListRow>
  );
}

/** On Enter, navigates to the job if the input is a job id, and otherwise passes the input to `onFilter`. */
function JobSearch({
  label,
  value,
  onFilter,
}: {
  label: string;
  value?: string;
  onFilter?: (text: string) => void;
}): ReactNode {
  const navigate = useNavigate();
  const input = useRef<HTMLInputElement>(null);
  // Synchronizes the uncontrolled input when history navigation changes `value`.
  useEffect(() => {
    if (input.current) input.current.value = value ?? '';
  }, [value]);
  return (
    <search className="job-search">
      <input
        ref={input}
        type="search"
        aria-label={label}
        placeholder={label}
        autoCapitalize="off"
        maxLength={200}
        onChange={(event) => event.target.value === '' && onFilter?.('')}
        onKeyDown={({ key, currentTarget }) => {
          const text = currentTarget.value.trim();
          if (key !== 'Enter') return;
          if (onFilter && !JOB_ID_PATTERN.test(text)) onFilter(text);
          else void navigate(`/jobs/${encodeURIComponent(text)}`);
        }}
      />
    </search>
  );
}

function EmptyJobList({ isFiltered }: { isFiltered: boolean }): ReactNode {
  return isFiltered ? (
    <EmptyState icon={<SearchX />} title="No job matches">
      <Link to="/jobs">Show all jobs</Link>
    </EmptyState>
  ) : (
    <EmptyState icon={<Inbox />} title="No jobs yet">
      <p>A job is a question and the shape of its answer. Those sent through the API appear here too.</p>
      <CreateLink to="/new">Run your first job</CreateLink>
    </EmptyState>
  );
}
