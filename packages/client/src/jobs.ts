import type { CreateJob, Job, JobPage, JobStatus, Metadata } from '@trawl/contract/jobs';
import type { Evidence, JobEvent, Step } from '@trawl/contract/trace';
import { followEvents } from './events.ts';
import { waitUntilTerminal } from './long-poll.ts';
import { iteratePaginated } from './paginate.ts';
import type { CallOptions, CreateOptions, Transport } from './transport.ts';

export interface JobFilter extends CallOptions {
  status?: JobStatus | undefined;
  metadata?: Metadata | undefined;
  /** Words that the description must contain, in any case. */
  search?: string | undefined;
  /** If false, every `result` is null, which reduces the response size. */
  results?: boolean | undefined;
  /** Page size. */
  limit?: number | undefined;
  cursor?: string | undefined;
}

export interface EvidenceFilter extends CallOptions {
  path?: string | undefined;
  found?: boolean | undefined;
  /** Page size. Defaults to 10,000. */
  limit?: number | undefined;
}

export interface Jobs {
  create(job: CreateJob, options?: CreateOptions): Promise<Job>;
  /** If `wait` is set, long-polls for up to that many seconds until the job has a terminal status. */
  get(id: string, options?: CallOptions & { wait?: number | undefined }): Promise<Job>;
  /** Resolves with the job once it has a terminal status. */
  wait(id: string, options?: CallOptions): Promise<Job>;
  page(filter?: JobFilter): Promise<JobPage>;
  /** Yields every job that matches `filter`, newest first. */
  list(filter?: JobFilter): AsyncGenerator<Job>;
  cancel(id: string, options?: CallOptions): Promise<Job>;
  /** Permanently deletes a job that has a terminal status. */
  delete(id: string, options?: CallOptions): Promise<void>;
  steps(id: string, options?: CallOptions): Promise<Step[]>;
  events(id: string, options?: CallOptions): AsyncGenerator<JobEvent>;
  evidence(id: string, filter?: EvidenceFilter): AsyncGenerator<Evidence>;
}

export function createJobsApi(transport: Transport): Jobs {
  const fetchJobPage: Jobs['page'] = ({ signal, ...query } = {}) => transport.callRoute('listJobs', { query, signal });

  return {
    create: (body, options) => transport.callRoute('createJob', { ...options, body }),
    get: (id, { wait, signal } = {}) => transport.callRoute('getJob', { params: { id }, query: { wait }, signal }),
    wait: (id, options) => waitUntilTerminal(transport, 'getJob', { id }, options),
    page: fetchJobPage,
    list: (filter = {}) => iteratePaginated((cursor) => fetchJobPage({ ...filter, cursor: cursor ?? filter.cursor })),
    cancel: (id, options) => transport.callRoute('cancelJob', { ...options, params: { id } }),
    delete: (id, options) => transport.callRoute('deleteJob', { ...options, params: { id } }),
    steps: async (id, options) => (await transport.callRoute('listSteps', { ...options, params: { id } })).data,
    events: (id, options = {}) => followEvents(transport, id, options),
    evidence: (id, { signal, limit = 10_000, ...query } = {}) =>
      iteratePaginated((cursor) =>
        transport.callRoute('listEvidence', { params: { id }, query: { ...query, limit, cursor }, signal }),
      ),
  };
}
