/** Allocates a job's short ids (a letter prefix and a counter) and resolves link ids back to URLs. */
export interface IdRegistry {
  allocateId(prefix: string): string;
  /** Returns the same id for the same `key`, such as a frame and node identifier. */
  getIdForKey(key: string, prefix: string): string;
  /** Returns the same id for the same `url`. */
  getIdForUrl(url: string, prefix: string): string;
  resolveUrl(id: string): string | undefined;
}

export function createIdRegistry(): IdRegistry {
  const countsByPrefix = new Map<string, number>();
  const idsByKey = new Map<string, string>();
  const urlsById = new Map<string, string>();

  function allocateId(prefix: string): string {
    const count = (countsByPrefix.get(prefix) ?? 0) + 1;
    countsByPrefix.set(prefix, count);
    return `${prefix}${count}`;
  }

  function getIdForKey(key: string, prefix: string): string {
    const id = idsByKey.get(key) ?? allocateId(prefix);
    idsByKey.set(key, id);
    return id;
  }

  function getIdForUrl(url: string, prefix: string): string {
    const id = getIdForKey(url, prefix);
    urlsById.set(id, url);
    return id;
  }

  return { allocateId, getIdForKey, getIdForUrl, resolveUrl: (id) => urlsById.get(id) };
}
