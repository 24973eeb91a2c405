import type { IdRegistry } from '../ids.ts';
import { decodeText } from './decode-text.ts';
import { type DocumentContent, type DocumentSource, UnreadableDocumentError } from './document.ts';
import { decodeHeader, detectBinaryFormat } from './formats.ts';
import { parseJson, readJson } from './json.ts';

const TABLE_SAMPLE_LINES = 20;

/** Selects the parser by the leading bytes, content type and file name. Each parser is imported on first use. */
export async function parseContent(compressedSource: DocumentSource, ids: IdRegistry): Promise<DocumentContent> {
  const source = await decompressSource(compressedSource);
  const { bytes } = source;
  const format = detectBinaryFormat(source);
  if (!format) return parseText(source, ids);
  if (format === 'pdf') return (await import('./pdf/read-pdf.ts')).readPdf(bytes, ids);
  const officeFormat = (await import('./archives.ts')).detectOfficeFormat(bytes);
  if (officeFormat === 'docx') return (await import('./docx.ts')).readDocx(bytes, ids);
  if (officeFormat === 'workbook') return (await import('./sheets.ts')).readSheets(bytes, ids);
  throw createUnsupportedTypeError(getMimeType(source) || format);
}

/** Removes one layer of gzip compression, with its file extension. */
async function decompressSource(source: DocumentSource): Promise<DocumentSource> {
  if (detectBinaryFormat(source) !== 'gzip') return source;
  const { decompressGzip } = await import('./archives.ts');
  return { ...source, bytes: decompressGzip(source.bytes), filename: source.filename?.replace(/\.gz(ip)?$/i, '') };
}

function getMimeType({ contentType = '' }: DocumentSource): string {
  return contentType.split(';')[0]?.trim().toLowerCase() ?? '';
}

function createUnsupportedTypeError(type: string): UnreadableDocumentError {
  return new UnreadableDocumentError(
    `This is a ${type} file. Only pages, PDF, Excel, DOCX, JSON, CSV, XML and text can be read.`,
  );
}

async function parseText(source: DocumentSource, ids: IdRegistry): Promise<DocumentContent> {
  const { bytes, contentType = '', filename = '' } = source;
  const type = getMimeType(source);
  const text = decodeText(
    bytes,
    /charset\s*=\s*"?([\w:-]+)/i.exec(contentType)?.[1] ??
      /^<\?xml[^>]*encoding=["']([\w:-]+)/.exec(decodeHeader(bytes))?.[1],
  );
  if (text.slice(0, 4096).split('\0').length > 4 || /^(image\/(?!svg)|audio|video|font)/.test(type)) {
    throw createUnsupportedTypeError(type || 'binary');
  }
  const json = /^\s*[[{]/.test(text) ? parseJson(text) : undefined;
  if (json !== undefined) return readJson(json, ids);
  if (/^\s*<\?xml/.test(text) || (/[/+]xml$/.test(type) && /^\s*</.test(text))) {
    const { convertXmlToJson } = await import('./xml.ts');
    return readJson(convertXmlToJson(text), ids);
  }
  const isMalformedJson = type.includes('json') && /^\s*[[{]/.test(text);
  const isNamedTable = /csv|separated-values|ms-excel/.test(type) || /\.(csv|tsv|tab)$/i.test(filename);
  if (text.trim() && (isNamedTable || (!isMalformedJson && isDelimitedText(text)))) {
    const { readCsv } = await import('./csv.ts');
    try {
      return readCsv(text, ids);
    } catch (error) {
      // Falls back to plain text if only the sampled lines were delimited.
      if (isNamedTable || !(error instanceof UnreadableDocumentError)) throw error;
    }
  }
  // Chromium does not report a truncated response body.
  const warning = isMalformedJson ? '[This JSON is malformed or truncated, so its end may be missing.]\n' : '';
  return { blocks: [{ kind: 'text', text: warning + text.replace(/\r\n?/g, '\n').trimEnd() }] };
}

/** Requires the same delimiter count on every sampled line. A comma followed by a space is treated as prose. */
function isDelimitedText(text: string): boolean {
  const lines = text
    .slice(0, 20_000)
    .trimEnd()
    .replace(/"[^"]*"/g, '""')
    .split('\n', TABLE_SAMPLE_LINES + 1);
  const completeLines = text.length > 20_000 ? lines.slice(0, -1) : lines;
  return [/,(?! )/, /;(?! )/, /\t/].some((separator) => {
    const widths = new Set(completeLines.map((line) => line.trimStart().split(separator).length));
    return completeLines.length >= 3 && widths.size === 1 && !widths.has(1);
  });
}
