import { addDefaultScheme } from '@trawl/client/default-scheme';
import type { Plan } from '@trawl/contract/plans';
import { printLine } from '../terminal.ts';
import { withServer } from './connect.ts';
import { formatSingleLine, type JsonOption, printDeleted, printJson, printTable } from './output.ts';

function printPlans(plans: Plan[]): void {
  printTable(
    ['id', 'status', 'origin', 'description', 'replays', 'fallbacks', 'audits'],
    plans.map(({ id, status, origin, description, counts }) => [
      id,
      status,
      origin,
      description,
      counts.replays,
      counts.fallbacks,
      counts.audits,
    ]),
  );
}

export function listPlans({ json, origin }: JsonOption & { origin?: string }): Promise<void> {
  return withServer('lookup', async ({ trawl }, signal) => {
    const plans = await Array.fromAsync(trawl.plans.list({ origin: origin && addDefaultScheme(origin), signal }));
    (json ? printJson : printPlans)(plans);
  });
}

export function getPlan(id: string, { json }: JsonOption): Promise<void> {
  return withServer('lookup', async ({ trawl }, signal) => {
    const plan = await trawl.plans.get(id, { signal });
    if (json) return printJson(plan);
    printPlans([plan]);
    for (const { template, path, locator } of plan.locators) {
      printLine(formatSingleLine(`template ${template} ${path}: ${locator}`));
    }
    const audit = plan.last_failed_audit;
    if (audit)
      printLine(
        formatSingleLine(
          `Last failed audit, ${audit.at}, ${audit.crawl_id ? 'crawl' : 'job'} ${audit.crawl_id ?? audit.job_id}: ${audit.reason}`,
        ),
      );
  });
}

export function deletePlan(id: string, options: JsonOption): Promise<void> {
  return withServer('lookup', async ({ trawl }, signal) => {
    await trawl.plans.delete(id, { signal });
    printDeleted(id, options);
  });
}
