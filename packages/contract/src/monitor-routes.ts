import { ENDPOINTS } from './endpoints.ts';
import { GetJobQuery } from './jobs.ts';
import { LIMITS } from './limits.ts';
import {
  ChangeList,
  CreateMonitor,
  ListChangesQuery,
  ListMonitorsQuery,
  Monitor,
  MonitorList,
  MonitorRun,
  MonitorRunList,
  UpdateMonitor,
} from './monitors.ts';

/** A part of `ROUTES`. */
export const MONITOR_ROUTES = {
  createMonitor: {
    ...ENDPOINTS.createMonitor,
    summary: 'Create a monitor, which starts no run',
    permission: 'trawl.create',
    status: 201,
    body: CreateMonitor,
    maxBodyBytes: LIMITS.crawlRequestBytes,
    response: Monitor,
  },
  listMonitors: {
    ...ENDPOINTS.listMonitors,
    summary: 'List monitors, newest first',
    permission: 'trawl.list',
    status: 200,
    query: ListMonitorsQuery,
    response: MonitorList,
  },
  getMonitor: {
    ...ENDPOINTS.getMonitor,
    summary: 'Read a monitor',
    permission: 'trawl.read',
    status: 200,
    response: Monitor,
  },
  updateMonitor: {
    ...ENDPOINTS.updateMonitor,
    summary: 'Change, pause or resume a monitor',
    permission: 'trawl.create',
    status: 200,
    body: UpdateMonitor,
    maxBodyBytes: LIMITS.crawlRequestBytes,
    response: Monitor,
  },
  deleteMonitor: {
    ...ENDPOINTS.deleteMonitor,
    summary: 'Delete a monitor with its baseline, runs and changes',
    permission: 'trawl.delete',
    status: 204,
  },
  createMonitorRun: {
    ...ENDPOINTS.createMonitorRun,
    summary: 'Start a run now',
    permission: 'trawl.create',
    status: 201,
    response: MonitorRun,
    conflict: 'RUN_IN_PROGRESS',
  },
  listMonitorRuns: {
    ...ENDPOINTS.listMonitorRuns,
    summary: 'List the runs of a monitor, newest first',
    permission: 'trawl.read',
    status: 200,
    query: ListMonitorsQuery,
    response: MonitorRunList,
  },
  getMonitorRun: {
    ...ENDPOINTS.getMonitorRun,
    summary: 'Read a run, or wait for it to end',
    permission: 'trawl.read',
    status: 200,
    query: GetJobQuery,
    response: MonitorRun,
  },
  listRunChanges: {
    ...ENDPOINTS.listRunChanges,
    summary: 'List the changes that a run found',
    permission: 'trawl.read',
    status: 200,
    query: ListChangesQuery,
    response: ChangeList,
  },
  listMonitorChanges: {
    ...ENDPOINTS.listMonitorChanges,
    summary: 'List the changes of all runs, newest first',
    permission: 'trawl.read',
    status: 200,
    query: ListChangesQuery,
    response: ChangeList,
  },
} as const;
