import { isJsonObject, type Json } from '@trawl/contract/json';
import { mapJson } from '@trawl/contract/map-json';
import type { IdRegistry } from '@trawl/reader/ids';
import { normalizeId } from './text.ts';
import { ToolError } from './tools/tool-error.ts';

/** Replaces each `{"$url": "L12"}` with the link's URL, including references that the model serialized as a string. */
export function resolveLinks(result: Json, getUrl: IdRegistry['resolveUrl']): Json {
  return mapJson(result, (node, path) => {
    const reference = parseUrlReference(node);
    if (reference === undefined) return undefined;
    const url = /^https?:\/\//.test(reference) ? reference : getUrl(normalizeId(reference));
    if (!url) throw new ToolError(`result${path} cites ${reference}, which is the id of no link, image or page.`);
    return url;
  });
}

function parseUrlReference(node: Json): string | undefined {
  if (typeof node === 'string') return /^\{\s*"\$url"\s*:\s*"([^"]*)"\s*\}$/.exec(node)?.[1];
  return isJsonObject(node) && Object.keys(node).length === 1 && typeof node.$url === 'string' ? node.$url : undefined;
}

/**
 * Returns the paths of strings that equal a link id or contain a link marker, except ids that occur in `taskText`.
 * A string such as `L1` can be a legitimate value, so the caller also checks the evidence.
 */
export function findPathsWithLinkIds(result: Json, ids: IdRegistry, taskText: string): Set<string> {
  const paths = new Set<string>();
  mapJson(result, (node, path) => {
    const id = typeof node === 'string' ? /^[LI]\d+$|(?<=\[)[LI]\d+(?=[\] ])/.exec(node)?.[0] : undefined;
    if (id && ids.resolveUrl(id) && !taskText.includes(id)) paths.add(path);
    return undefined;
  });
  return paths;
}
