import { MessageChannel } from 'node:worker_threads';
import type { DocumentTask, IdRequest, IdResponse, SerializedResult } from './document-worker.ts';
import type { DocumentSource } from './documents/document.ts';
import { detectBinaryFormat } from './documents/formats.ts';
import type { IdRegistry } from './ids.ts';
import type { PageRecord, PageView, RecordSet } from './page-view.ts';
import { parseChunks } from './threads/json-chunks.ts';
import { createWorkerPool, type WorkerPool, WorkerLimitError } from './threads/worker-pool.ts';

export type { DocumentSource } from './documents/document.ts';

const MAX_SMALL_TEXT_BYTES = 256 * 1024;
const PARSER_HEAP_MIB = 1024;

const generalPool = createParserPool(PARSER_HEAP_MIB);
/** A separate pool, so that a page of a JSON API is never queued behind a large PDF. */
const smallTextPool = createParserPool(PARSER_HEAP_MIB / 4);

function createParserPool(heapLimitMib: number): WorkerPool<DocumentTask, SerializedResult> {
  const workerUrl = new URL('./document-worker.ts', import.meta.url);
  const bufferLimitMib = heapLimitMib / 2;
  return createWorkerPool({ workerUrl, maxThreads: 1, timeoutMs: 60_000, heapLimitMib, bufferLimitMib });
}

interface DocumentOptions {
  ids: IdRegistry;
  signal?: AbortSignal;
}

export type DocumentResult = { kind: 'read'; view: PageView } | { kind: 'unreadable'; message: string };

/** Parses and renders a PDF, spreadsheet, DOCX, JSON, CSV, XML or plain-text document in a worker thread. */
export async function readDocument(source: DocumentSource, { ids, signal }: DocumentOptions): Promise<DocumentResult> {
  const format = detectBinaryFormat(source);
  const pool = !format && source.bytes.length <= MAX_SMALL_TEXT_BYTES ? smallTextPool : generalPool;
  const { port1: port, port2: idPort } = new MessageChannel();
  port.once('message', (request: IdRequest) => port.postMessage(allocateIds(request, ids)));
  try {
    const result = await pool.runTask({ source, idPort }, { signal, transferList: [idPort] });
    if (result.kind === 'unreadable') return result;
    const recordSets: RecordSet[] = [];
    for (const { recordChunks, ...set } of result.recordSets) {
      recordSets.push({ ...set, records: await parseChunks<PageRecord>(recordChunks, signal) });
    }
    return { kind: 'read', view: { ...result.view, recordSets } };
  } catch (error) {
    if (!(error instanceof WorkerLimitError)) throw error;
    const subject = format === 'pdf' ? 'PDF' : 'document';
    return { kind: 'unreadable', message: `This ${subject} takes more than ${error.limit} to read.` };
  } finally {
    port.close();
  }
}

function allocateIds({ setCount, urls }: IdRequest, ids: IdRegistry): IdResponse {
  return {
    setIds: Array.from({ length: setCount }, () => ids.allocateId('R')),
    linkIds: urls.map((url) => ids.getIdForUrl(url, 'L')),
  };
}
