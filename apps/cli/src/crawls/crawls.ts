import type { ExportOptions } from '@trawl/client/crawls';
import type { CrawlPageStatus } from '@trawl/contract/crawls';
import type { JobStatus } from '@trawl/contract/jobs';
import { isTerminal } from '@trawl/contract/status';
import { withServer } from '../remote/connect.ts';
import { printEvidence, printWarnings } from '../remote/job-report.ts';
import {
  collectItems,
  formatSingleLine,
  type JsonOption,
  printDeleted,
  printFields,
  printJson,
  printTable,
} from '../remote/output.ts';
import { waitForEnd } from '../remote/wait-for-end.ts';
import { printDiagnostic, printLine } from '../terminal.ts';
import { formatCounts } from './crawl-report.ts';
import { printExport } from './print-export.ts';

export function listCrawls({ json, limit, status }: JsonOption & { limit: number; status?: JobStatus }): Promise<void> {
  return withServer('lookup', async ({ trawl }, signal) => {
    const crawls = await collectItems(trawl.crawls.list({ status, limit: Math.min(limit, 100), signal }), limit);
    if (json) return printJson(crawls);
    printTable(
      ['id', 'status', 'created', 'results', 'url', 'description'],
      crawls.map((row) => [row.id, row.status, row.created_at, row.counts.succeeded, row.first_url, row.description]),
    );
  });
}

export function getCrawl(id: string, { json, wait }: JsonOption & { wait?: true }): Promise<void> {
  return withServer('lookup', async (server, signal) => {
    const { crawls } = server.trawl;
    const crawl = await (wait ? waitForEnd(server, crawls, id, signal) : crawls.get(id, { signal }));
    if (json) return printJson(crawl);
    printFields({
      id: crawl.id,
      status: crawl.status,
      description: crawl.description,
      url: crawl.url_count > 1 ? `${crawl.first_url} and ${crawl.url_count - 1} more` : crawl.first_url,
      pages: `${formatCounts(crawl.counts)}, ${crawl.counts.pending} pending`,
      tokens: `${crawl.usage.input_tokens + crawl.usage.output_tokens} of ${crawl.token_budget}`,
      created: crawl.created_at,
      completed: crawl.completed_at,
      'stop reason': crawl.stop_reason,
      error: crawl.error,
    });
    printWarnings(crawl);
  });
}

export function listPages(
  id: string,
  { json, limit, status }: JsonOption & { limit: number; status?: CrawlPageStatus },
): Promise<void> {
  return withServer('lookup', async ({ trawl }, signal) => {
    const allPages = trawl.crawls.listPages(id, { status, limit: Math.min(limit + 1, 1000), signal });
    const pages = await collectItems(allPages, limit + 1);
    const hasMore = pages.splice(limit).length > 0;
    const lines = pages.map((page) =>
      [page.id, page.status, page.url, page.error].map(formatSingleLine).join('\t').trimEnd(),
    );
    if (json) printJson(pages);
    else printLine(lines.join('\n') || 'None.');
    if (hasMore) printDiagnostic(`These are the first ${limit}. Raise --limit, or use \`trawl crawls export\`.`);
  });
}

export function listPageEvidence(
  id: string,
  pageId: string,
  { json, unfound }: JsonOption & { unfound?: true },
): Promise<void> {
  return withServer('lookup', async ({ trawl }, signal) => {
    const entries = await Array.fromAsync(trawl.crawls.listEvidence(id, pageId, { found: unfound && false, signal }));
    (json ? printJson : printEvidence)(entries);
  });
}

export function exportCrawl(id: string, { wait, ...options }: ExportOptions & { wait?: true }): Promise<void> {
  return withServer('lookup', async (server, signal) => {
    const { crawls } = server.trawl;
    const { status } = await (wait ? waitForEnd(server, crawls, id, signal) : crawls.get(id, { signal }));
    if (!isTerminal(status))
      printDiagnostic(`The crawl is ${status}, so these results are incomplete and provisional.`);
    else if (status !== 'succeeded')
      printDiagnostic(`The crawl's status is ${status}, so these results are incomplete.`);
    await printExport(server.trawl, id, { ...options, signal });
  });
}

export function cancelCrawl(id: string, { json }: JsonOption): Promise<void> {
  return withServer('lookup', async ({ trawl }, signal) => {
    const crawl = await trawl.crawls.cancel(id, { signal });
    if (json) printJson(crawl);
    else printLine(`Cancelled ${crawl.id}`);
  });
}

export function deleteCrawl(id: string, options: JsonOption): Promise<void> {
  return withServer('lookup', async ({ trawl }, signal) => {
    await trawl.crawls.delete(id, { signal });
    printDeleted(id, options);
  });
}
