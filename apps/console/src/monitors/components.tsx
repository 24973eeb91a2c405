import type { Monitor, MonitorRun } from '@trawl/contract/monitors';
import { isTerminal } from '@trawl/contract/status';
import type { ReactNode } from 'react';
import { Badge } from '../ui/badge.tsx';
import { formatCount } from '../ui/format.tsx';
import { isRunning } from './queries.ts';

export function MonitorBadge({ monitor }: { monitor: Monitor }): ReactNode {
  if (isRunning(monitor)) return <Badge tone="info">Running</Badge>;
  if (!monitor.active) return <Badge tone={monitor.auto_paused_at ? 'error' : 'neutral'}>Paused</Badge>;
  return monitor.failure_count > 0 ? <Badge tone="warning">Failing</Badge> : <Badge tone="success">Active</Badge>;
}

export function describeRunOutcome(run: MonitorRun): string {
  if (!isTerminal(run.status)) return 'In progress';
  if (run.status !== 'succeeded' && run.change_count === 0) return 'Nothing compared';
  if (run.is_baseline) return 'Baseline';
  return run.change_count === 0 ? 'No changes' : formatCount(run.change_count, 'change');
}
