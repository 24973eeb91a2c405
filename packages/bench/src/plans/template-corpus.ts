import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import type { JsonObject } from '@trawl/contract/json';

/** One line of `sites.jsonl`. */
export interface TemplateSite {
  site: string;
  vertical: string;
  description: string;
  json_schema: JsonObject;
}

/** One line of `<site>.jsonl.br`. */
export interface TemplatePage {
  id: string;
  html: string;
  expected: JsonObject;
}

export async function loadSites(directory: string): Promise<TemplateSite[]> {
  return parseJsonLines(await readFile(join(directory, 'sites.jsonl')));
}

export async function loadPages(directory: string, site: string): Promise<TemplatePage[]> {
  return parseJsonLines(brotliDecompressSync(await readFile(join(directory, `${site}.jsonl.br`))));
}

function parseJsonLines<Line>(content: Buffer): Line[] {
  return content
    .toString()
    .split('\n')
    .flatMap((line) => (line.trim() ? [JSON.parse(line) as Line] : []));
}
