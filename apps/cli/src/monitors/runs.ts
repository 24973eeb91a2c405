import type { Change, MonitorRun } from '@trawl/contract/monitors';
import { assertCanDetach, withServer } from '../remote/connect.ts';
import { EXIT_CODES } from '../remote/exit-codes.ts';
import { collectItems, formatSingleLine, type JsonOption, printJson, printTable } from '../remote/output.ts';
import { printDiagnostic, printLine } from '../terminal.ts';

const DEFAULT_CHANGE_LIMIT = 100;

function printRuns(runs: MonitorRun[]): void {
  printTable(
    ['id', 'status', 'started', 'added', 'removed', 'changed', 'note'],
    runs.map(({ id, status, created_at: createdAt, counts, error, is_baseline: isBaseline }) => [
      id,
      status,
      createdAt,
      counts.added,
      counts.removed,
      counts.changed,
      error ?? (isBaseline ? 'baseline' : ''),
    ]),
  );
}

/** Prints one line per change, because a table would truncate the values. */
function printChanges(changes: Change[]): void {
  if (changes.length === 0) printLine('No changes.');
  for (const { type, url, path, key, previous, current, detected_at: detectedAt } of changes) {
    const values = { added: [current], removed: [previous], changed: [previous, current] }[type];
    const location = [url, path, type === 'changed' && key && JSON.stringify(key)].filter(Boolean).join(' ');
    printLine(
      formatSingleLine(
        `${detectedAt} ${type} ${location}: ${values.map((value) => JSON.stringify(value)).join(' -> ')}`,
      ),
    );
  }
}

export function startRun(id: string, { json, detach }: JsonOption & { detach?: true }): Promise<void> {
  return withServer(detach ? 'lookup' : 'batch', async (server, signal) => {
    const { trawl } = server;
    if (detach) assertCanDetach(server);
    const startedRun = await trawl.monitors.startRun(id, { signal });
    if (detach) return json ? printJson(startedRun) : printRuns([startedRun]);
    printDiagnostic(`Run ${startedRun.id}`);
    const run = await trawl.monitors.waitForRun(id, startedRun.id, { signal });
    const changes = await Array.fromAsync(trawl.monitors.listChanges(id, { runId: run.id, signal }));
    if (json) printJson({ ...run, changes });
    else if (run.status === 'succeeded' && run.is_baseline) printLine('This run is the baseline.');
    else if (run.status === 'succeeded') printChanges(changes);
    if (run.status === 'succeeded') return;
    printDiagnostic(formatSingleLine(run.error === null ? 'The run was cancelled.' : `The run failed: ${run.error}`));
    process.exitCode = EXIT_CODES.jobFailed;
  });
}

export function listRuns(id: string, { json, limit }: JsonOption & { limit: number }): Promise<void> {
  return withServer('lookup', async ({ trawl }, signal) => {
    (json ? printJson : printRuns)(await collectItems(trawl.monitors.listRuns(id, { signal }), limit));
  });
}

export function listChanges(
  id: string,
  runId: string | undefined,
  {
    json,
    type,
    limit = runId ? Infinity : DEFAULT_CHANGE_LIMIT,
  }: JsonOption & { type?: Change['type']; limit?: number },
): Promise<void> {
  return withServer('lookup', async ({ trawl }, signal) => {
    const changes = await collectItems(trawl.monitors.listChanges(id, { runId, type, signal }), limit + 1);
    (json ? printJson : printChanges)(changes.slice(0, limit));
    if (changes.length > limit) printDiagnostic(`There are more than these ${limit} changes; raise --limit.`);
  });
}
