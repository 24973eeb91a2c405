import { addDefaultScheme } from '@trawl/client/default-scheme';
import { JobError } from '@trawl/client/errors';
import type { Job } from '@trawl/contract/jobs';
import type { Step } from '@trawl/contract/trace';
import { createInputError } from '../input/input-error.ts';
import { printDiagnostic } from '../terminal.ts';
import { assertCanDeliver, withServer } from './connect.ts';
import { formatElapsedTime, formatUsage, printWarnings } from './job-report.ts';
import { type ExtractionOptions, loadExtraction } from './load-extraction.ts';
import { type OutputOptions, formatSingleLine, printResult } from './output.ts';

export interface ExtractOptions extends ExtractionOptions, OutputOptions {
  quiet?: true;
  each?: string;
  batch?: string;
  concurrency?: number;
}

export async function runExtract(description: string, options: ExtractOptions): Promise<void> {
  const { each, format } = options;
  if (each === undefined && (options.batch ?? options.concurrency) !== undefined) {
    throw createInputError('--batch and --concurrency require --each');
  }
  const extraction = await loadExtraction(description, options);
  const logProgress = options.quiet ? (): void => {} : (line: string): void => printDiagnostic(formatSingleLine(line));
  if (each !== undefined) {
    const { extractEach } = await import('./extract-each.ts');
    return extractEach(extraction, { ...options, each, format: format ?? 'csv', logProgress });
  }

  await withServer('job', async (server, signal) => {
    if (extraction.webhookId) assertCanDeliver(server);
    // The `fail` step repeats the job's error with the agent's reason, so it is printed once, as the error.
    let failureSummary: string | undefined;
    function handleStep({ action, summary }: Step): void {
      if (action === 'fail') failureSummary = formatSingleLine(summary);
      else logProgress(summary);
    }
    const job = await server.trawl.run(
      { ...extraction, urls: extraction.urls.map(addDefaultScheme) },
      {
        signal,
        onCreated: ({ id }) => logProgress(`Job ${id}`),
        onStep: options.quiet ? undefined : handleStep,
      },
    );
    printWarnings(job);
    if (!job.result) throw new JobError(job, job.status === 'failed' ? failureSummary : undefined);
    logProgress(formatJobSummary(job));
    printResult(job.result, options);
  });
}

function formatJobSummary(job: Job): string {
  const { id, usage, unfound } = job;
  const usageText = usage ? `; pages ${usage.pages}, ${formatUsage(usage)}` : '';
  const unfoundWarning = unfound
    ? ` Values found on no page: ${unfound}; see \`trawl jobs evidence ${id} --unfound\`.`
    : '';
  return `Done in ${formatElapsedTime(job)}${usageText}.${unfoundWarning}`;
}
