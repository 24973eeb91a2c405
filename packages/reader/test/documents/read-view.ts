import { createIdRegistry } from '../../src/ids.ts';
import { readDocument } from '../../src/read-document.ts';

export function tryReadDocument(
  content: string | Uint8Array,
  contentType?: string,
  name = 'file',
  signal?: AbortSignal,
) {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  return readDocument({ bytes, contentType, url: `https://example.com/${name}` }, { ids: createIdRegistry(), signal });
}

export async function readView(...args: Parameters<typeof tryReadDocument>) {
  const result = await tryReadDocument(...args);
  if (result.kind !== 'read') throw new Error(result.message);
  return result.view;
}
