import type { PageView } from '@trawl/reader/page-view';
import type { DocumentSource } from '@trawl/reader/read-document';
import { detectBlockedResponse } from './block-detection.ts';
import { LoadError } from './errors.ts';
import type { PageParser } from './page-parser.ts';

/** Parses a non-HTML response. Rejects with a `LoadError` if `status` is an error or the format is unsupported. */
export async function parseDocument(document: DocumentSource, status: number, parser: PageParser): Promise<PageView> {
  const response = { url: document.url, status };
  const result = await parser.parseDocument(document);
  const responseError = status >= 400 && detectBlockedResponse(result.kind === 'read' ? result.view : null, response);
  if (responseError) throw responseError;
  if (result.kind === 'unreadable') throw new LoadError('unreadable', result.message, response);
  return result.view;
}
