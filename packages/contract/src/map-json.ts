import { isJsonObject, type Json } from './json.ts';
import { appendPointerKey } from './pointer.ts';

/** Deep-copies `value`, substituting each node for which `replace` returns a value. `path` is a JSON Pointer. */
export function mapJson(value: Json, replace: (node: Json, path: string) => Json | undefined, path = ''): Json {
  const replaced = replace(value, path);
  if (replaced !== undefined) return replaced;
  if (Array.isArray(value)) return value.map((item, index) => mapJson(item, replace, `${path}/${index}`));
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, mapJson(item, replace, appendPointerKey(path, key))]),
  );
}
