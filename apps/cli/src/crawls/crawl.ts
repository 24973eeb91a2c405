import type { Trawl } from '@trawl/client/client';
import { addDefaultScheme } from '@trawl/client/default-scheme';
import { type CrawlExtraction, toCrawlRequest } from '@trawl/client/run-crawl';
import type { Crawl } from '@trawl/contract/crawls';
import { createInputError } from '../input/input-error.ts';
import { assertCanDeliver, assertCanDetach, withServer } from '../remote/connect.ts';
import { EXIT_CODES } from '../remote/exit-codes.ts';
import { type ExtractionOptions, loadExtraction, loadUrls } from '../remote/load-extraction.ts';
import { printDiagnostic, printLine } from '../terminal.ts';
import { formatCrawlSummary, printCrawlProblems } from './crawl-report.ts';
import { type DiscoveryOptions, getDiscoverOptions } from './discover-options.ts';
import { type ExportFlags, printExport } from './print-export.ts';
import { createProgressBar } from './progress-bar.ts';

type CrawlOptions = ExtractionOptions & DiscoveryOptions & ExportFlags & { dryRun?: true; detach?: true; quiet?: true };

export async function runCrawl(description: string | undefined, options: CrawlOptions): Promise<void> {
  if ((options.url ?? options.urls) === undefined) throw createInputError('a crawl needs --url URL or --urls FILE');
  const scope = { discover: getDiscoverOptions(options), maxPages: options.maxPages };
  if (options.dryRun) {
    const { runDryRun } = await import('./dry-run.ts');
    return runDryRun({ ...scope, urls: (await loadUrls(options)).map(addDefaultScheme) }, options);
  }
  if (description === undefined) throw createInputError('a description of what to find on each page is required');
  const { urls, ...question } = await loadExtraction(description, options);
  const extraction = { ...question, ...scope, urls: urls.map(addDefaultScheme) };

  await withServer(options.detach ? 'lookup' : 'job', async (server, signal) => {
    const { trawl } = server;
    if (extraction.webhookId) assertCanDeliver(server);
    if (options.detach) {
      assertCanDetach(server);
      return printLine((await trawl.crawls.create(toCrawlRequest(extraction), { signal })).id);
    }

    const crawl = await followCrawl(trawl, extraction, options.quiet, signal);
    // Also after an interruption, because the pages so far are paid for and a temporary stack may discard them.
    await printExport(trawl, crawl.id, options);
    await printCrawlProblems(trawl, crawl);
    if (!options.quiet) printDiagnostic(formatCrawlSummary(crawl));
    if (signal.aborted) process.exitCode = EXIT_CODES.interrupted;
    else if (crawl.status !== 'succeeded' || crawl.counts.failed > 0) process.exitCode = EXIT_CODES.jobFailed;
  });
}

/** Returns the terminal crawl, which is cancelled if `signal` aborts. */
async function followCrawl(
  trawl: Trawl,
  extraction: CrawlExtraction,
  isQuiet: boolean | undefined,
  signal: AbortSignal,
): Promise<Crawl> {
  const progressBar = isQuiet ? undefined : createProgressBar();
  let crawlId: string | undefined;
  function handleCreated({ id }: Crawl): void {
    crawlId = id;
    if (!isQuiet) printDiagnostic(`Crawl ${id}`);
  }
  try {
    return await trawl.crawl(extraction, { signal, onCreated: handleCreated, onProgress: progressBar?.update });
  } catch (error) {
    if (!signal.aborted || crawlId === undefined) throw error;
    return await trawl.crawls.get(crawlId);
  } finally {
    progressBar?.clear();
  }
}
