import { createIdRegistry, type IdRegistry } from '@trawl/reader/ids';
import type { JsonResponse } from '@trawl/reader/model/script-data';
import type { PageView } from '@trawl/reader/page-view';
import { type DocumentResult, type DocumentSource, readDocument } from '@trawl/reader/read-document';
import { readSnapshotReply } from '@trawl/reader/read-snapshot';
import { createTemplateCache } from '@trawl/reader/template-cache';

/**
 * Converts the bytes that a loader receives to page views, for one job. It can run in another thread than the loader,
 * so a loader may read only a view's `url`, `title`, `lang`, `targets` and the start of its `text`.
 */
export interface PageParser {
  readonly ids: IdRegistry;
  /** `reply` is the unparsed JSON reply to a snapshot command. */
  parseSnapshot(reply: Uint8Array, jsonResponses?: JsonResponse[]): Promise<PageView>;
  parseDocument(source: DocumentSource): Promise<DocumentResult>;
}

export function createPageParser(signal: AbortSignal): PageParser {
  const options = { ids: createIdRegistry(), templates: createTemplateCache(), signal };
  return {
    ids: options.ids,
    parseSnapshot: async (reply, jsonResponses) => readSnapshotReply(reply, { ...options, jsonResponses }),
    parseDocument: (source) => readDocument(source, options),
  };
}
