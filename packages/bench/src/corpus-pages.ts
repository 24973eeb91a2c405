import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { JsonObject } from '@trawl/contract/json';

/** One line of a corpus's `cases.jsonl`, with the content of the page in `file`. */
export interface CorpusCase {
  id: string;
  kind: string;
  file: string;
  description: string;
  json_schema: JsonObject;
  /** Strings that the page view must contain. */
  facts: string[];
  /** The location of each fact in the page: `text`, `url`, `jsonld` or `attr`. */
  fact_where: string[];
  html: Buffer;
}

export interface CorpusServer {
  /** `host:port`, the format of the egress allowlist. */
  host: string;
  getPageUrl(page: Pick<CorpusCase, 'id'>): string;
  close(): Promise<void>;
}

export async function loadCorpus(directory: string): Promise<CorpusCase[]> {
  const lines = (await readFile(join(directory, 'cases.jsonl'), 'utf8')).split('\n').filter((line) => line.trim());
  return Promise.all(
    lines.map(async (line) => {
      const page = JSON.parse(line) as Omit<CorpusCase, 'html'>;
      return { ...page, html: gunzipSync(await readFile(join(directory, page.file))) };
    }),
  );
}

/** Serves `pages` on loopback with a Content-Security-Policy that blocks scripts and subresources. */
export async function serveCorpus(pages: Pick<CorpusCase, 'id' | 'html'>[]): Promise<CorpusServer> {
  const server = createServer((request, response) => {
    const page = pages.find(({ id }) => request.url === `/${id}`);
    response.writeHead(page ? 200 : 404, {
      'content-type': 'text/html; charset=utf-8',
      'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'",
    });
    response.end(page?.html);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    host,
    getPageUrl: ({ id }) => `http://${host}/${id}`,
    async close() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}

/** A fact counts as retained if its normalized text is a substring of the normalized output. */
export function normalizeText(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}
