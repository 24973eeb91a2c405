import { once } from 'node:events';
import type { MessagePort } from 'node:worker_threads';
import { type DocumentSource, UnreadableDocumentError } from './documents/document.ts';
import { parseContent } from './documents/parse-content.ts';
import { createIdRegistry, type IdRegistry } from './ids.ts';
import { buildDocumentModel, getRecordSets } from './model/document-model.ts';
import type { PageModel, RecordSetModel } from './model/page-model.ts';
import type { PageView, RecordSet } from './page-view.ts';
import { serializeChunks } from './threads/json-chunks.ts';
import { renderDocument } from './view/render-document.ts';

export interface DocumentTask {
  source: DocumentSource;
  /** Answers one `IdRequest`, because the job's id registry is on the main thread. */
  idPort: MessagePort;
}

export interface IdRequest {
  setCount: number;
  urls: string[];
}

export interface IdResponse {
  setIds: string[];
  linkIds: string[];
}

type SerializedSet = Omit<RecordSet, 'records'> & { recordChunks: string[] };

export type SerializedResult =
  | { kind: 'read'; view: Omit<PageView, 'recordSets'>; recordSets: SerializedSet[] }
  | { kind: 'unreadable'; message: string };

/** The entry point of the document worker thread. */
export default async function runDocumentTask({ source, idPort }: DocumentTask): Promise<SerializedResult> {
  const { url, filename = URL.parse(url)?.pathname.split('/').at(-1) ?? '' } = source;
  const localIds = createIdRegistry();
  try {
    const { title, lang = null, blocks } = await parseContent({ ...source, filename }, localIds);
    if (source.next) blocks.push({ kind: 'link', url: source.next, label: 'Link.next', rel: 'next' });
    const model = buildDocumentModel({ url, title: title || filename, lang }, blocks, localIds);
    const getIdForUrl = await assignJobIds(model, blocks.flatMap(getRecordSets), idPort);
    const { recordSets, ...view } = renderDocument(model, blocks, { ...localIds, getIdForUrl });
    return {
      kind: 'read',
      view,
      recordSets: recordSets.map(({ records, ...set }) => ({ ...set, recordChunks: serializeChunks(records) })),
    };
  } catch (error) {
    if (error instanceof UnreadableDocumentError) return { kind: 'unreadable', message: error.message };
    // V8 throws this for a string or an array over its maximum length, and for a stack overflow.
    if (error instanceof RangeError)
      return { kind: 'unreadable', message: 'This document is too large or too deeply nested to read.' };
    throw error;
  }
}

/** Replaces the thread-local ids of `sets` and `targets` with the job's ids, and returns the lookup for link ids. */
async function assignJobIds(
  { targets }: PageModel,
  sets: RecordSetModel[],
  idPort: MessagePort,
): Promise<IdRegistry['getIdForUrl']> {
  idPort.postMessage({ setCount: sets.length, urls: targets.map(({ url = '' }) => url) } satisfies IdRequest);
  const [{ setIds, linkIds }] = (await once(idPort, 'message')) as [IdResponse];
  sets.forEach((set, index) => (set.id = setIds[index] ?? ''));
  targets.forEach((target, index) => (target.id = linkIds[index] ?? ''));
  const idsByUrl = new Map(targets.map(({ url, id }) => [url, id]));
  return (url) => idsByUrl.get(url) ?? '';
}
