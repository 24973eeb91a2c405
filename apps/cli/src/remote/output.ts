import { createRequire } from 'node:module';
import { type CsvOptions, toCsv, toJsonLines, toRecords } from '@trawl/client/formats';
import type { JsonObject } from '@trawl/contract/json';
import { printLine, escapeControlCharacters } from '../terminal.ts';

export type OutputFormat = 'json' | 'jsonl' | 'csv';

export type JsonOption = { json?: true };

export interface OutputOptions {
  format?: OutputFormat;
  escapeFormulas?: boolean;
}

export function printJson(value: unknown): void {
  printLine(JSON.stringify(value, null, 2));
}

export function printDeleted(id: string, { json }: JsonOption): void {
  if (json) printJson({ id, deleted: true });
  else printLine(`Deleted ${id}`);
}

export function printResult(result: JsonObject, { format = 'json', escapeFormulas }: OutputOptions): void {
  if (format === 'json') printJson(result);
  else if (format === 'jsonl') printJsonLines(toRecords(result));
  else printCsv(toRecords(result), { escapeFormulas });
}

export function printJsonLines(records: JsonObject[]): void {
  process.stdout.write(escapeControlCharacters(toJsonLines(records)));
}

export function printCsv(records: JsonObject[], options?: CsvOptions): void {
  process.stdout.write(escapeCsvForTerminal(toCsv(records, options)));
}

/** Escapes control characters only if stdout is a TTY, because CSV parsers do not decode escape sequences. */
export function escapeCsvForTerminal(csv: string): string {
  return process.stdout.isTTY ? escapeControlCharacters(csv.replaceAll(/\r(?=\n|$)/g, '')) : csv;
}

/** Prints one line for each field that is not null. */
export function printFields(fields: Record<string, string | number | null>): void {
  for (const [name, value] of Object.entries(fields)) {
    if (value !== null) printLine(`${name.padEnd(12)} ${formatSingleLine(value)}`);
  }
}

/** Returns the first `limit` of `items`, without requesting more. */
export async function collectItems<Item>(items: AsyncIterable<Item>, limit: number): Promise<Item[]> {
  const collectedItems: Item[] = [];
  for await (const item of items) if (collectedItems.push(item) === limit) break;
  return collectedItems;
}

/** Collapses whitespace and escapes control characters, so that `value` cannot inject output lines. */
export function formatSingleLine(value: string | number | boolean | null): string {
  return escapeControlCharacters(String(value ?? '').replace(/\s+/g, ' '));
}

export function printTable(head: string[], rows: (string | number | boolean | null)[][]): void {
  // Loaded on first use, to reduce the startup time of commands that print no table.
  const Table = createRequire(import.meta.url)('cli-table3') as typeof import('cli-table3');
  const table = new Table({ head, style: { head: [], border: [], compact: true }, truncate: '…' });
  for (const row of rows) table.push(row.map((cell) => formatSingleLine(cell).replace(/(?<=^.{69}).{2,}/u, '…')));
  printLine(rows.length > 0 ? table.toString() : 'None.');
}
