import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { createTooLargeError, formatMebibytes, ignoreError, LoadError } from '@trawl/fetch/errors';
import { Parser } from 'htmlparser2';

/** The protocol allows 50 MiB, which some sites exceed. */
const MAX_SITEMAP_BYTES = 200 * 2 ** 20;
const MAX_ENTRY_LENGTH = 4096;
const ENTRIES_PER_CHUNK = 2000;
const GZIP_FIRST_BYTE = 0x1f;

export interface SitemapEntries {
  pageUrls: string[];
  sitemapUrls: string[];
}

/** Element paths without namespace prefixes. An `image:loc` is nested one level deeper, so it has none of them. */
const ENTRY_PATHS = new Map<string, keyof SitemapEntries>([
  ['urlset/url/loc', 'pageUrls'],
  ['sitemapindex/sitemap/loc', 'sitemapUrls'],
  ['rss/channel/item/link', 'pageUrls'],
]);
const XML_ROOTS = new Set(['urlset', 'sitemapindex', 'rss', 'feed']);

interface FormatParser {
  write(text: string): void;
  /** Throws a `LoadError` if the input is incomplete. */
  end(): void;
}

type AddEntry = (list: keyof SitemapEntries, href: string) => void;

/** Yields the entries of an XML or text sitemap, a sitemap index or a feed, in chunks. Other content yields nothing. */
export async function* parseSitemap(body: AsyncIterable<Uint8Array>, baseUrl: string): AsyncGenerator<SitemapEntries> {
  let entries: SitemapEntries = { pageUrls: [], sitemapUrls: [] };
  const countEntries = (): number => entries.pageUrls.length + entries.sitemapUrls.length;
  const addEntry: AddEntry = (list, href) => {
    const url = href.trim() && URL.parse(href.trim(), baseUrl);
    if (url && /^https?:$/.test(url.protocol)) entries[list].push(url.href);
  };
  const decoder = new TextDecoder();
  let parser: FormatParser | undefined;
  let byteCount = 0;
  for await (const bytes of decompressBody(body)) {
    byteCount += bytes.length;
    if (byteCount > MAX_SITEMAP_BYTES) throw createTooLargeError('sitemap', formatMebibytes(MAX_SITEMAP_BYTES));
    const text = decoder.decode(bytes, { stream: true });
    if (text.trim()) parser ??= /^\s*</.test(text) ? createXmlParser(addEntry) : createTextParser(addEntry);
    parser?.write(text);
    if (countEntries() < ENTRIES_PER_CHUNK) continue;
    yield entries;
    entries = { pageUrls: [], sitemapUrls: [] };
  }
  try {
    parser?.end();
  } finally {
    if (countEntries() > 0) yield entries;
  }
}

/** A `.gz` file has no `Content-Encoding`, and servers label it inconsistently, so its first byte decides. */
async function* decompressBody(body: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const iterator = body[Symbol.asyncIterator]();
  const first = await iterator.next();
  if (first.done) return;
  const firstChunk = first.value;
  async function* readChunks(): AsyncGenerator<Uint8Array> {
    yield firstChunk;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  if (firstChunk[0] !== GZIP_FIRST_BYTE) yield* readChunks();
  else yield* pipeline(Readable.from(readChunks()), createGunzip(), ignoreError) as AsyncIterable<Uint8Array>;
}

function createXmlParser(addEntry: AddEntry): FormatParser {
  const path: string[] = [];
  let list: keyof SitemapEntries | undefined;
  let entryText = '';
  let isEnding = false;
  const parser = new Parser(
    {
      onopentag(name, { href, rel = 'alternate' }) {
        path.push(name.replace(/^.*:/, '').toLowerCase());
        const pathKey = path.length <= 4 ? path.join('/') : '';
        if (pathKey === 'feed/entry/link' && rel === 'alternate' && href) addEntry('pageUrls', href);
        list = ENTRY_PATHS.get(pathKey);
        entryText = '';
      },
      ontext(text) {
        if (list && entryText.length < MAX_ENTRY_LENGTH) entryText += text;
      },
      onclosetag() {
        if (isEnding) return;
        if (list && entryText.length < MAX_ENTRY_LENGTH) addEntry(list, entryText);
        list = undefined;
        path.pop();
      },
    },
    { xmlMode: true },
  );
  return {
    write: (text) => parser.write(text),
    end() {
      isEnding = true;
      parser.end();
      if (XML_ROOTS.has(path[0] ?? '')) throw new LoadError('network', 'The sitemap ends before its closing tag.');
    },
  };
}

function createTextParser(addEntry: AddEntry): FormatParser {
  let lastLine = '';
  function writeText(text: string): void {
    const lines = (lastLine + text).split(/[\r\n]/);
    lastLine = lines.pop()?.slice(0, MAX_ENTRY_LENGTH) ?? '';
    for (const line of lines)
      if (line.length < MAX_ENTRY_LENGTH && /^\s*https?:/i.test(line)) addEntry('pageUrls', line);
  }
  return { write: writeText, end: () => writeText('\n') };
}
