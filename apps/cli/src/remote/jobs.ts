import { JobError } from '@trawl/client/errors';
import type { JobFilter } from '@trawl/client/jobs';
import { isTerminal } from '@trawl/contract/status';
import { printLine } from '../terminal.ts';
import { withServer } from './connect.ts';
import { printEvidence, printWarnings } from './job-report.ts';
import {
  collectItems,
  formatSingleLine,
  type JsonOption,
  type OutputOptions,
  printDeleted,
  printFields,
  printJson,
  printResult,
  printTable,
} from './output.ts';
import { createNoWorkerError, waitForEnd } from './wait-for-end.ts';

export function listJobs({
  json,
  limit,
  status,
  metadata,
  search,
}: JsonOption & JobFilter & { limit: number }): Promise<void> {
  return withServer('lookup', async ({ trawl }, signal) => {
    const filter = { status, metadata, search, results: false, limit: Math.min(limit, 100), signal };
    const jobs = await collectItems(trawl.jobs.list(filter), limit);
    if (json) return printJson(jobs);
    printTable(
      ['id', 'status', 'created', 'description'],
      jobs.map((job) => [job.id, job.status, job.created_at, job.description]),
    );
  });
}

export function getJob(id: string, { json, wait }: JsonOption & { wait?: true }): Promise<void> {
  return withServer('lookup', async (server, signal) => {
    const { jobs } = server.trawl;
    const job = await (wait ? waitForEnd(server, jobs, id, signal) : jobs.get(id, { signal }));
    if (json) return printJson(job);
    const { status, description, created_at: createdAt, completed_at: completedAt, error, unfound } = job;
    printFields({ id: job.id, status, description, created: createdAt, completed: completedAt, error, unfound });
    printWarnings(job);
    if (job.result) printJson(job.result);
  });
}

export function printJobResult(id: string, options: OutputOptions): Promise<void> {
  return withServer('lookup', async (server, signal) => {
    const job = await waitForEnd(server, server.trawl.jobs, id, signal);
    printWarnings(job);
    if (!job.result) throw new JobError(job);
    printResult(job.result, options);
  });
}

export function cancelJob(id: string, { json }: JsonOption): Promise<void> {
  return withServer('lookup', async ({ trawl }, signal) => {
    const job = await trawl.jobs.cancel(id, { signal });
    if (json) printJson(job);
    else printLine(`Cancelled ${job.id}`);
  });
}

export function deleteJob(id: string, options: JsonOption): Promise<void> {
  return withServer('lookup', async ({ trawl }, signal) => {
    await trawl.jobs.delete(id, { signal });
    printDeleted(id, options);
  });
}

export function listSteps(id: string, { json }: JsonOption): Promise<void> {
  return withServer('lookup', async ({ trawl, hasWorker }, signal) => {
    if (json) return printJson(await trawl.jobs.steps(id, { signal }));
    const { status } = await trawl.jobs.get(id, { signal });
    if (!hasWorker && !isTerminal(status)) throw createNoWorkerError(id, status);
    for await (const { event, data } of trawl.jobs.events(id, { signal })) {
      printLine(event === 'step' ? `${data.at}  ${formatSingleLine(data.summary)}` : data.status);
    }
  });
}

export function listEvidence(id: string, { json, unfound }: JsonOption & { unfound?: true }): Promise<void> {
  return withServer('lookup', async ({ trawl }, signal) => {
    const entries = await Array.fromAsync(trawl.jobs.evidence(id, { found: unfound && false, signal }));
    (json ? printJson : printEvidence)(entries);
  });
}
