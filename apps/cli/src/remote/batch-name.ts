import { hash, randomUUID } from 'node:crypto';
import { mkdir, rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { getHomeDirectory, readPrivateJson, writePrivateJson } from '../local/home.ts';
import { printDiagnostic } from '../terminal.ts';

/** After this idle time, the same command starts a new batch, because the earlier results may be stale. */
export const RESUME_TIMEOUT_MINUTES = 10;

export interface BatchName {
  name: string;
  /** Restarts the resume timeout. */
  markActive?: () => Promise<void>;
  markFinished?: () => Promise<void>;
}

/**
 * Returns the batch name for `command`. The name is persisted until `markFinished` is called, so repeating the command
 * resumes a recently interrupted batch. Either decision about an interrupted batch is printed, even with `--quiet`.
 */
export async function getOrCreateBatchName(command: unknown): Promise<BatchName> {
  const directory = join(getHomeDirectory(process.env), 'batches');
  const file = join(directory, `${hash('sha256', JSON.stringify(command))}.json`);
  const interruptedBatch = await readPrivateJson<{ name: string }>(file);
  let name: string = randomUUID();
  if (interruptedBatch) {
    const { mtime } = await stat(file);
    const description = `the run that was interrupted at ${mtime.toISOString()}`;
    if (Date.now() - mtime.getTime() < RESUME_TIMEOUT_MINUTES * 60_000) {
      name = interruptedBatch.name;
      printDiagnostic(
        `Resuming ${description}: its finished rows are reused. To fetch them again, add --batch ${randomUUID()}`,
      );
    } else {
      printDiagnostic(
        `Fetching every row again. To resume ${description} instead, add --batch ${interruptedBatch.name}`,
      );
    }
  }
  await mkdir(directory, { recursive: true, mode: 0o700 });
  await writePrivateJson(file, { name });
  return {
    name,
    // A concurrent run of the same command may have finished and removed `file`.
    markActive: () => utimes(file, new Date(), new Date()).catch(() => {}),
    markFinished: () => rm(file, { force: true }),
  };
}
