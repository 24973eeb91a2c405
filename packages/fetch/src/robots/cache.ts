import type { Guard } from '@trawl/egress/guard';
import { LRUCache } from 'lru-cache';
import { fetchBytes, type FetchResult } from '../fetch-bytes.ts';
import { parseRobotsRules, type RobotsRules } from './rules.ts';

/** RFC 9309 requires crawlers to parse at least 500 KiB and recommends following five redirects. */
const MAX_FILE_BYTES = 512 * 1024;
const MAX_REDIRECTS = 5;
const TIMEOUT_MS = 10_000;
const FRESH_MS = 10 * 60_000;
/** Cached rules are used for this long while the file is unreachable. */
const MAX_STALE_MS = 24 * 3_600_000;
const MAX_CACHE_BYTES = 16 * 1024 * 1024;
const ENTRY_OVERHEAD_BYTES = 1024;

export type RobotsResult =
  | { kind: 'rules'; rules: RobotsRules }
  | ({ kind: 'unreachable' } & Pick<FetchResult, 'status' | 'headers' | 'error'>);

/** Caches robots.txt files for all jobs of a process. Requests carry no job's cookies. */
export interface RobotsCache {
  /** Returns the rules of `origin` if they need no revalidation. */
  getFreshRules(origin: string): RobotsRules | undefined;
  /** Returns true if the last fetch for `origin` failed. */
  isUnreachable(origin: string): boolean;
  /** Fetches the file unless it is fresh. Concurrent calls share one request. Never rejects. */
  fetchRules(origin: string, headers: Record<string, string>): Promise<RobotsResult>;
}

interface CacheEntry {
  result: RobotsResult;
  fetchedAt: number;
  freshUntil: number;
}

export function createRobotsCache(guard: Guard, getTime = Date.now): RobotsCache {
  const entries = new LRUCache<string, CacheEntry>({ maxSize: MAX_CACHE_BYTES });
  const pendingFetches = new Map<string, Promise<RobotsResult>>();

  function getFreshRules(origin: string): RobotsRules | undefined {
    const entry = entries.get(origin);
    return entry?.result.kind === 'rules' && getTime() < entry.freshUntil ? entry.result.rules : undefined;
  }

  async function refreshEntry(origin: string, headers: Record<string, string>): Promise<RobotsResult> {
    const response = await fetchBytes(guard, `${origin}/robots.txt`, {
      headers,
      maxBytes: MAX_FILE_BYTES,
      maxRedirects: MAX_REDIRECTS,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const result = interpretResponse(origin, response);
    const now = getTime();
    const previous = entries.get(origin);
    if (result.kind === 'unreachable' && previous?.result.kind === 'rules' && now - previous.fetchedAt < MAX_STALE_MS) {
      previous.freshUntil = now + FRESH_MS;
      return previous.result;
    }
    const size = ENTRY_OVERHEAD_BYTES + response.bytes.length;
    entries.set(origin, { result, fetchedAt: now, freshUntil: now + FRESH_MS }, { size });
    return result;
  }

  return {
    getFreshRules,
    isUnreachable: (origin) => entries.get(origin)?.result.kind === 'unreachable',
    async fetchRules(origin, headers) {
      const rules = getFreshRules(origin);
      if (rules) return { kind: 'rules', rules };
      const pendingFetch =
        pendingFetches.get(origin) ?? refreshEntry(origin, headers).finally(() => pendingFetches.delete(origin));
      pendingFetches.set(origin, pendingFetch);
      return pendingFetch;
    },
  };
}

/** Applies RFC 9309, section 2.3.1. A 429 counts as a server error. */
function interpretResponse(origin: string, { status, headers, bytes, error }: FetchResult): RobotsResult {
  const isUnavailable = status !== undefined && status >= 300 && status < 500 && status !== 429;
  if (isUnavailable || error?.code === 'ERR_TOO_MANY_REDIRECTS') {
    return { kind: 'rules', rules: parseRobotsRules(origin, '') };
  }
  if (error || status === undefined || status >= 300) return { kind: 'unreachable', status, headers, error };
  const contents = new TextDecoder().decode(bytes);
  // A truncated last line could allow more paths than the complete one.
  const lastLineEnd = Math.max(contents.lastIndexOf('\n'), contents.lastIndexOf('\r'));
  const completeLines = bytes.length > MAX_FILE_BYTES ? contents.slice(0, lastLineEnd + 1) : contents;
  return { kind: 'rules', rules: parseRobotsRules(origin, completeLines) };
}
