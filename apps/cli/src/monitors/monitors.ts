import { addDefaultScheme } from '@trawl/client/default-scheme';
import { toJobRequest } from '@trawl/client/extraction';
import { toCrawlRequest } from '@trawl/client/run-crawl';
import type { Monitor, UpdateMonitor } from '@trawl/contract/monitors';
import { type DiscoveryOptions, getDiscoverOptions } from '../crawls/discover-options.ts';
import { createInputError } from '../input/input-error.ts';
import { withServer } from '../remote/connect.ts';
import { type ExtractionOptions, loadExtraction } from '../remote/load-extraction.ts';
import { type JsonOption, printDeleted, printJson, printTable } from '../remote/output.ts';
import { printDiagnostic } from '../terminal.ts';

interface MonitorOptions extends JsonOption {
  cron?: string;
  timezone?: string;
  key?: string[];
  dailyTokenBudget?: number;
  /** False for `--no-webhook`. */
  webhook?: string | false;
  active?: boolean;
}

type CreateOptions = MonitorOptions & ExtractionOptions & DiscoveryOptions & { cron: string; crawl?: true };

function printMonitors(monitors: Monitor[]): void {
  printTable(
    ['id', 'state', 'description', 'schedule', 'next run', 'last run'],
    monitors.map(
      ({
        id,
        active,
        auto_paused_at: autoPausedAt,
        job,
        crawl,
        schedule,
        next_run_at: nextRunAt,
        last_run: lastRun,
      }) => [
        id,
        active ? 'active' : autoPausedAt ? 'paused after failures' : 'paused',
        (job ?? crawl)?.description ?? '',
        `${schedule.cron} ${schedule.timezone}`,
        nextRunAt,
        lastRun && `${lastRun.status}, changes: ${lastRun.change_count}`,
      ],
    ),
  );
}

function printMonitor(monitor: Monitor, { json }: JsonOption): void {
  if (json) printJson(monitor);
  else printMonitors([monitor]);
}

function toMonitorFields({ key, dailyTokenBudget, webhook, active }: MonitorOptions): UpdateMonitor {
  return { key, daily_token_budget: dailyTokenBudget, webhook_id: webhook === false ? null : webhook, active };
}

export async function createMonitor(description: string, options: CreateOptions): Promise<void> {
  const { cron, timezone, maxPages, crawl } = options;
  const { urls, ...question } = await loadExtraction(description, options);
  const extraction = { ...question, urls: urls.map(addDefaultScheme), webhookId: undefined };
  // Unlike for `trawl crawl`, --url alone does not imply discovery.
  const isCrawl = crawl ?? (maxPages ?? getDiscoverOptions({ ...options, url: undefined })) !== undefined;
  if (isCrawl && urls.length === 0) throw createInputError('a crawl needs --url URL or --urls FILE');
  const subject = isCrawl
    ? { crawl: toCrawlRequest({ ...extraction, maxPages, discover: getDiscoverOptions(options) }) }
    : { job: toJobRequest(extraction) };

  await withServer('lookup', async ({ trawl, isTemporary }, signal) => {
    const body = { ...toMonitorFields(options), ...subject, schedule: { cron, timezone } };
    printMonitor(await trawl.monitors.create(body, { signal }), options);
    if (isTemporary) printDiagnostic('No server is running. The schedule takes effect while `trawl start` runs.');
  });
}

export function listMonitors({ json }: JsonOption): Promise<void> {
  return withServer('lookup', async ({ trawl }, signal) => {
    (json ? printJson : printMonitors)(await Array.fromAsync(trawl.monitors.list({ signal })));
  });
}

export function getMonitor(id: string, options: JsonOption): Promise<void> {
  return withServer('lookup', async ({ trawl }, signal) =>
    printMonitor(await trawl.monitors.get(id, { signal }), options),
  );
}

export function updateMonitor(id: string, options: MonitorOptions): Promise<void> {
  return withServer('lookup', async ({ trawl }, signal) => {
    const fields = toMonitorFields(options);
    if ((options.cron ?? options.timezone) !== undefined) {
      const { schedule } = await trawl.monitors.get(id, { signal });
      fields.schedule = { cron: options.cron ?? schedule.cron, timezone: options.timezone ?? schedule.timezone };
    }
    printMonitor(await trawl.monitors.update(id, fields, { signal }), options);
  });
}

export function deleteMonitor(id: string, options: JsonOption): Promise<void> {
  return withServer('lookup', async ({ trawl }, signal) => {
    await trawl.monitors.delete(id, { signal });
    printDeleted(id, options);
  });
}
