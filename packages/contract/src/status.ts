import type { JobStatus } from './jobs.ts';

export function isTerminal(status: JobStatus): boolean {
  return status !== 'queued' && status !== 'running';
}
