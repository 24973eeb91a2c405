import type {
  Change,
  ChangeList,
  CreateMonitor,
  Monitor,
  MonitorList,
  MonitorRun,
  MonitorRunList,
  UpdateMonitor,
} from '@trawl/contract/monitors';
import { waitUntilTerminal } from './long-poll.ts';
import { iteratePaginated } from './paginate.ts';
import type { CallOptions, CreateOptions, Transport } from './transport.ts';

export interface MonitorListOptions extends CallOptions {
  /** The number of items per request. */
  limit?: number | undefined;
  cursor?: string | undefined;
}

export interface ChangeFilter extends MonitorListOptions {
  /** Without it, the changes of all runs are listed, newest first. */
  runId?: string | undefined;
  type?: Change['type'] | undefined;
  /** The `value_id` of a change, which selects the history of its value. */
  valueId?: string | undefined;
}

/** Each `list…` method yields every item, and its `fetch…List` counterpart returns one response. */
export interface Monitors {
  create(monitor: CreateMonitor, options?: CreateOptions): Promise<Monitor>;
  get(id: string, options?: CallOptions): Promise<Monitor>;
  list(options?: MonitorListOptions): AsyncGenerator<Monitor>;
  fetchList(options?: MonitorListOptions): Promise<MonitorList>;
  update(id: string, fields: UpdateMonitor, options?: CallOptions): Promise<Monitor>;
  /** Permanently deletes a monitor, and cancels its current run. */
  delete(id: string, options?: CallOptions): Promise<void>;
  /** Rejects with `RUN_IN_PROGRESS` while another run has not ended. */
  startRun(id: string, options?: CreateOptions): Promise<MonitorRun>;
  /** If `wait` is set, long-polls for up to that many seconds until the run has a terminal status. */
  getRun(id: string, runId: string, options?: CallOptions & { wait?: number | undefined }): Promise<MonitorRun>;
  /** Resolves with the run once it has a terminal status. */
  waitForRun(id: string, runId: string, options?: CallOptions): Promise<MonitorRun>;
  listRuns(id: string, options?: MonitorListOptions): AsyncGenerator<MonitorRun>;
  fetchRunList(id: string, options?: MonitorListOptions): Promise<MonitorRunList>;
  listChanges(id: string, filter?: ChangeFilter): AsyncGenerator<Change>;
  fetchChangeList(id: string, filter?: ChangeFilter): Promise<ChangeList>;
}

export function createMonitorsApi(transport: Transport): Monitors {
  const fetchList: Monitors['fetchList'] = ({ signal, ...query } = {}) =>
    transport.callRoute('listMonitors', { query, signal });
  const fetchRunList: Monitors['fetchRunList'] = (id, { signal, ...query } = {}) =>
    transport.callRoute('listMonitorRuns', { params: { id }, query, signal });
  const fetchChangeList: Monitors['fetchChangeList'] = (id, { signal, runId, valueId, ...query } = {}) =>
    transport.callRoute(runId === undefined ? 'listMonitorChanges' : 'listRunChanges', {
      params: { id, run_id: runId ?? '' },
      query: { ...query, value_id: valueId },
      signal,
    });

  return {
    create: (body, options) => transport.callRoute('createMonitor', { ...options, body }),
    get: (id, options) => transport.callRoute('getMonitor', { ...options, params: { id } }),
    fetchList,
    list: (options = {}) => iteratePaginated((cursor = options.cursor) => fetchList({ ...options, cursor })),
    update: (id, body, options) => transport.callRoute('updateMonitor', { ...options, params: { id }, body }),
    delete: (id, options) => transport.callRoute('deleteMonitor', { ...options, params: { id } }),
    startRun: (id, options) => transport.callRoute('createMonitorRun', { ...options, params: { id } }),
    getRun: (id, runId, { wait, signal } = {}) =>
      transport.callRoute('getMonitorRun', { params: { id, run_id: runId }, query: { wait }, signal }),
    waitForRun: (id, runId, options) => waitUntilTerminal(transport, 'getMonitorRun', { id, run_id: runId }, options),
    fetchRunList,
    listRuns: (id, options = {}) =>
      iteratePaginated((cursor = options.cursor) => fetchRunList(id, { ...options, cursor })),
    fetchChangeList,
    listChanges: (id, { limit = 1000, ...filter } = {}) =>
      iteratePaginated((cursor = filter.cursor) => fetchChangeList(id, { ...filter, limit, cursor })),
  };
}
