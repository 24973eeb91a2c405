import type { DocumentSource } from '@trawl/reader/read-document';
import type { FetchResult } from './fetch-bytes.ts';

const PREFIX_LENGTH = 256;
const PDF_START = /^\s*%PDF-/;
const JSON_START = /^\s*(?:\{\s*"|\[\s*[[{"])/;
const JSON_END = /[\]}]\s*$/;

/**
 * Returns the original bytes of a PDF or JSON response that was labelled as HTML and rendered as `pageText`. They are
 * requested again, because inspecting every HTML response first would prevent the browser from streaming it.
 */
export async function refetchMislabelledDocument(
  { url, text: pageText }: { url: string; text: string },
  refetch: (() => Promise<FetchResult>) | null,
): Promise<DocumentSource | undefined> {
  const prefix = pageText.slice(0, PREFIX_LENGTH);
  if (!refetch || !(PDF_START.test(prefix) || JSON_START.test(prefix))) return undefined;
  const { status, bytes, contentType, isTruncated } = await refetch();
  if (status !== 200 || isTruncated) return undefined;
  const [start = '', end = ''] = [bytes.subarray(0, PREFIX_LENGTH), bytes.subarray(-PREFIX_LENGTH)].map((part) =>
    new TextDecoder().decode(part),
  );
  const isDocument = PDF_START.test(start) || (JSON_START.test(start) && JSON_END.test(end));
  return isDocument ? { bytes, contentType, url } : undefined;
}
