import { quoteShellArgument } from '@trawl/client/shell';
import { CreateJob, type Job, type Metadata } from '@trawl/contract/jobs';

/** Omits `trawl_batch` and `trawl_row`. With them, a resumed batch would use the copied job's result for that row. */
function getUserMetadata({ metadata }: Job): Metadata | null {
  const { trawl_batch: _batch, trawl_row: _row, ...userMetadata } = metadata ?? {};
  return Object.keys(userMetadata).length > 0 ? userMetadata : null;
}

/** Builds the request that creates a copy of `original`. */
export function buildJobRequest(original: Job): CreateJob {
  const job = { ...original, metadata: getUserMetadata(original) };
  const fields = CreateJob.keyof().options.filter((field) => job[field] !== null);
  return Object.fromEntries(fields.map((field) => [field, job[field]])) as CreateJob;
}

/** Builds a POSIX shell command that reads the API key from `$TRAWL_API_KEY`. */
export function buildCurlCommand(url: string, request: object): string {
  // JSON.stringify does not escape C1 or bidirectional controls, which terminals interpret.
  const body = JSON.stringify(request).replace(
    /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return [
    `curl ${quoteShellArgument(url)}`,
    '-H "Authorization: Bearer $TRAWL_API_KEY"',
    "-H 'Content-Type: application/json'",
    `--data-raw ${quoteShellArgument(body)}`,
  ].join(' \\\n  ');
}
