import type { RecordSetModel } from '../model/page-model.ts';
import type { JsonEntry } from '../records/json-entry.ts';

export interface DocumentSource {
  bytes: Uint8Array;
  /** The raw Content-Type header, including its charset. */
  contentType: string | undefined;
  url: string;
  /** The name from Content-Disposition, if any. */
  filename?: string | undefined;
  /** The next-page URL from the Link header. */
  next?: string | undefined;
}

/** The output of a document parser. */
export interface DocumentContent {
  title?: string;
  lang?: string | null;
  blocks: DocumentBlock[];
}

export type DocumentBlock =
  | { kind: 'text'; text: string }
  | { kind: 'heading'; text: string; level?: number }
  | { kind: 'row'; cells: string[]; label?: string }
  | { kind: 'link'; url: string; label?: string; rel?: string }
  | { kind: 'table'; set: RecordSetModel }
  | { kind: 'json'; entry: JsonEntry };

/** The message is sent to the model. */
export class UnreadableDocumentError extends Error {
  override name = 'UnreadableDocumentError';
}

/** A parsed cell uses about 30 times its source size, so the byte limit alone does not bound memory. */
const MAX_CELLS = 3_000_000;

export function checkCellCount(cellCount: number): void {
  if (cellCount > MAX_CELLS) throw new UnreadableDocumentError(`This document has more than ${MAX_CELLS} cells.`);
}
