import { isJsonObject, type Json } from '@trawl/contract/json';
import { getEntityTypes, listEntities } from '@trawl/reader/model/entities';
import { memoizeByPage, type PageIndex } from './page-index.ts';

const MAX_DEPTH = 6;

/** Returns the page's title, URL, meta tags and structured data by selector path. Array members share a path. */
export const getMetadata = memoizeByPage(readMetadata);

function readMetadata(page: PageIndex): Map<string, string[]> {
  const { title, url, data } = page.model;
  const textsByPath = new Map<string, string[]>();

  function addValue(path: string, value: Json, depth = 0): void {
    if (value === null || depth > MAX_DEPTH) return;
    if (Array.isArray(value)) for (const member of value) addValue(path, member, depth + 1);
    else if (isJsonObject(value))
      for (const [key, child] of Object.entries(value)) addValue(`${path}.${key}`, child, depth + 1);
    else {
      const texts = textsByPath.get(path) ?? [];
      texts.push(
        String(value)
          .replace(/^https?:\/\/schema\.org\//, '')
          .trim(),
      );
      textsByPath.set(path, texts);
    }
  }

  addValue('title', title);
  addValue('url', url);
  addValue('meta', data.meta);
  for (const { properties, source } of listEntities(data))
    addValue(`${source}.${getEntityTypes(properties)[0] ?? ''}`, properties);
  return textsByPath;
}
