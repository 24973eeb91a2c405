import { resolve } from 'node:path';
import type { ManyOptions } from '@trawl/client/batch';
import type { Trawl } from '@trawl/client/client';
import { addDefaultScheme } from '@trawl/client/default-scheme';
import type { Extraction } from '@trawl/client/extraction';
import { mergeWithPrefix, toRecords } from '@trawl/client/formats';
import type { Job, Warning } from '@trawl/contract/jobs';
import type { JsonObject } from '@trawl/contract/json';
import { createInputError } from '../input/input-error.ts';
import { interpolateText, interpolateUrl, findPlaceholders } from '../input/placeholders.ts';
import { readTableText } from '../input/read-table-text.ts';
import { parseTable, type Row } from '../input/table.ts';
import { type BatchName, getOrCreateBatchName, RESUME_TIMEOUT_MINUTES } from './batch-name.ts';
import { assertCanDeliver, withServer } from './connect.ts';
import { EXIT_CODES } from './exit-codes.ts';
import { formatTotalCost, printWarnings } from './job-report.ts';
import { type OutputFormat, printCsv, printJson, printJsonLines } from './output.ts';

interface EachOptions {
  each: string;
  format: OutputFormat;
  escapeFormulas?: boolean;
  batch?: string;
  concurrency?: number;
  logProgress(this: void, line: string): void;
}

type RowOutcome = {
  row: Record<string, string>;
  result: JsonObject | null;
  error: string | null;
  job_id: string | null;
  /** When the row's job ended, which for a reused job precedes this run. */
  fetched_at: string | null;
  warnings: Warning[];
};

/** Runs `template` once for each row of a CSV file or workbook. */
export async function extractEach(
  template: Extraction,
  { each, format, escapeFormulas, batch, concurrency, logProgress }: EachOptions,
): Promise<void> {
  const placeholderColumns = findPlaceholders([template.description, ...(template.urls ?? [])]);
  if (placeholderColumns.length === 0)
    throw createInputError('with --each, name a column as {column} in the description or a URL');
  const { rows, columns: inputColumns } = parseTable(
    await readTableText(each, placeholderColumns),
    placeholderColumns,
    each,
  );

  await withServer('batch', async (server, signal) => {
    if (template.webhookId) assertCanDeliver(server);
    const { name, markActive, markFinished }: BatchName = batch
      ? { name: batch }
      : await getOrCreateBatchName([resolve(each), template]);
    logProgress(
      `Batch ${name}, rows: ${rows.length}. If interrupted, resume with the same command within ${RESUME_TIMEOUT_MINUTES} minutes, or with --batch ${name} at any time.`,
    );

    const outcomes: RowOutcome[] = [];
    const options = { batch: name, concurrency, signal };
    let [completedCount, failedCount] = [0, 0];
    // Identical rows share one job.
    const costByJobId = new Map<string, number | null>();
    for await (const { job, ...outcome } of runRows(server.trawl, template, rows, placeholderColumns, options)) {
      await markActive?.();
      if (outcome.error) failedCount++;
      if (job) costByJobId.set(job.id, job.usage?.cost_usd ?? null);
      printWarnings(job, `Row ${rows[completedCount]?.number}: `);
      logProgress(
        `[${completedCount + 1}/${rows.length}] row ${rows[completedCount++]?.number}: ${outcome.error ?? 'done'}`,
      );
      if (format === 'jsonl') printJsonLines([outcome]);
      else outcomes.push(outcome);
    }
    if (format === 'json') printJson(outcomes);
    if (format === 'csv') {
      const warningColumns = outcomes.some(({ warnings }) => warnings.length > 0) ? ['trawl_warnings'] : [];
      const last = ['trawl_error', 'trawl_job_id', 'trawl_fetched_at', ...warningColumns];
      printCsv(outcomes.flatMap(toCsvRecords), { first: inputColumns, last, escapeFormulas });
    }

    await markFinished?.();
    logProgress(`Total cost: ${formatTotalCost([...costByJobId.values()])}.`);
    logProgress(
      `${completedCount - failedCount} succeeded, ${failedCount} failed. To print these results again at no cost, add --batch ${name}`,
    );
    if (failedCount > 0) process.exitCode = EXIT_CODES.jobFailed;
  });
}

async function* runRows(
  trawl: Trawl,
  template: Extraction,
  rows: Row[],
  columns: string[],
  options: ManyOptions,
): AsyncGenerator<RowOutcome & { job: Job | null }> {
  const findEmptyColumn = (row: Row): string | undefined => columns.find((column) => !row.getCell(column));
  const extractions = rows
    .values()
    .filter((row) => !findEmptyColumn(row))
    .map(({ getCell }) => ({
      ...template,
      description: interpolateText(template.description, getCell),
      urls: template.urls?.map((url) => addDefaultScheme(interpolateUrl(url, getCell))),
    }));
  const outcomes = trawl.extractMany(extractions, options)[Symbol.asyncIterator]();

  for (const row of rows) {
    const emptyColumnName = findEmptyColumn(row);
    const next = emptyColumnName ? undefined : await outcomes.next();
    const outcome = next?.done === false ? next.value : undefined;
    const error = outcome
      ? outcome.ok
        ? null
        : outcome.error.message
      : `the cell in column "${emptyColumnName}" is empty`;
    const job = outcome?.job ?? null;
    yield {
      job,
      row: row.cells,
      result: job?.result ?? null,
      error,
      job_id: job?.id ?? null,
      fetched_at: job?.completed_at ?? null,
      warnings: job?.warnings ?? [],
    };
  }
}

/** Returns one record per result item, each including the columns of the input row. */
function toCsvRecords({
  row,
  result,
  error,
  job_id: jobId,
  fetched_at: fetchedAt,
  warnings,
}: RowOutcome): JsonObject[] {
  const records = result ? toRecords(result) : [];
  return (records.length > 0 ? records : [{}]).map((record) => ({
    ...mergeWithPrefix(row, record, 'result'),
    trawl_error: error,
    trawl_job_id: jobId,
    trawl_fetched_at: fetchedAt,
    ...(warnings.length > 0 && { trawl_warnings: warnings.map(({ message }) => message).join(' ') }),
  }));
}
