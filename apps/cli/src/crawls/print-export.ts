import type { Trawl } from '@trawl/client/client';
import type { ExportOptions } from '@trawl/client/crawls';
import { escapeCsvForTerminal } from '../remote/output.ts';
import { escapeControlCharacters } from '../terminal.ts';

export type ExportFlags = Pick<ExportOptions, 'format' | 'escapeFormulas'>;

/** Streams the export to stdout with back-pressure. Stops early if the consumer closes the pipe. */
export async function printExport({ crawls }: Trawl, id: string, options: ExportOptions): Promise<void> {
  const escapeChunk = options.format === 'csv' ? escapeCsvForTerminal : escapeControlCharacters;
  for await (const chunk of crawls.export(id, options)) {
    const writeError = await new Promise((resolve) => process.stdout.write(escapeChunk(chunk), resolve));
    if (writeError) return;
  }
}
