import { lookup, Resolver, SERVFAIL, TIMEOUT } from 'node:dns/promises';
import { readFile } from 'node:fs/promises';
import { isIP } from 'node:net';
import { LRUCache } from 'lru-cache';
import pTimeout from 'p-timeout';

const LOOKUP_TIMEOUT_MS = 8000;
const CACHE_TTL_MS = 30_000;
const MAX_CACHED_HOSTS = 10_000;
/** Timeout for the AAAA answer once the A answer has arrived. Some DNS servers never answer AAAA queries. */
const IPV6_TIMEOUT_MS = 50;

/** Returns the IP addresses of `host`. */
export type ResolveHost = (host: string) => Promise<string[]>;

export interface ResolverOptions {
  hostsPath?: string;
  /** Creates the DNS client for one lookup. */
  createDnsClient?: () => Record<'resolve4' | 'resolve6', ResolveHost>;
  /** Resolves names that DNS does not know, through search domains, mDNS or a VPN's split DNS. */
  resolveBySystem?: ResolveHost;
  timeoutMs?: number;
}

/**
 * Creates a caching resolver whose lookups are independent. `dns.lookup` is only the fallback: it runs on at most two
 * libuv threads, so two stalled lookups would block all others. Failures are not cached.
 */
export function createResolver({
  hostsPath = '/etc/hosts',
  createDnsClient = () => new Resolver({ timeout: 2000, tries: 3 }),
  resolveBySystem = async (host) => (await lookup(host, { all: true })).map(({ address }) => address),
  timeoutMs = LOOKUP_TIMEOUT_MS,
}: ResolverOptions = {}): ResolveHost {
  async function resolveUncached(host: string): Promise<string[]> {
    const staticAddresses = await readHostsFile(hostsPath, host);
    if (staticAddresses.length > 0) return staticAddresses;

    const dnsClient = createDnsClient();
    const ipv6Query = dnsClient.resolve6(host).catch(() => []);
    let ipv4Error: NodeJS.ErrnoException | undefined;
    const ipv4 = await dnsClient.resolve4(host).catch((error: Error) => ((ipv4Error = error), []));
    const ipv6 = await pTimeout(ipv6Query, {
      milliseconds: ipv4.length > 0 ? IPV6_TIMEOUT_MS : Infinity,
      fallback: () => [],
    });
    if (ipv4.length + ipv6.length > 0) return [...ipv4, ...ipv6];
    // The system resolver would stall on the same DNS server. A single label needs its search domains, without which
    // systemd-resolved answers SERVFAIL.
    if (ipv4Error?.code === TIMEOUT || (ipv4Error?.code === SERVFAIL && host.includes('.'))) throw ipv4Error;
    return resolveBySystem(host);
  }

  const cache = new LRUCache<string, string[]>({
    max: MAX_CACHED_HOSTS,
    ttl: CACHE_TTL_MS,
    ignoreFetchAbort: true,
    fetchMethod: (host) =>
      pTimeout(resolveUncached(host), {
        milliseconds: timeoutMs,
        message: Object.assign(new Error(`the lookup of ${host} timed out after ${timeoutMs} ms`), { code: TIMEOUT }),
      }),
  });
  return (host) => cache.forceFetch(host);
}

async function readHostsFile(path: string, host: string): Promise<string[]> {
  const contents = (await readFile(path, 'utf8').catch(() => '')).toLowerCase();
  if (!contents.includes(host)) return [];
  return contents.split('\n').flatMap((line) => {
    const [address = '', ...names] = line.replace(/#.*/, '').trim().split(/\s+/);
    return isIP(address) && names.includes(host) ? [address] : [];
  });
}
