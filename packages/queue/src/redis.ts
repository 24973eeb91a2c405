import { isIP } from 'node:net';
import type { Log } from '@trawl/service/log';
import { Redis, type RedisOptions, ReplyError } from 'ioredis';
import { OUTAGE_MESSAGE } from './messages.ts';

const RECONNECT_DELAY_MS = 250;
const OUTAGE_ERROR_COUNT = 2;

/** Creates a client that reconnects indefinitely. `url` is `redis://`, `rediss://`, `unix://` or a socket path. */
export function connectRedis(url: string, options: Pick<RedisOptions, ClientOption>): Redis {
  const redis = new Redis(url.replace(/^unix:\/+/, '/'), {
    retryStrategy: () => RECONNECT_DELAY_MS,
    // After a failover, open connections remain on the former primary. A reconnect resolves the current one.
    reconnectOnError: ({ message }) => message.includes('READONLY'),
    tls: getTlsOptions(url),
    ...options,
  });
  // An outage affects every client in the process, so errors are ignored here and `logOutages` is attached to one
  // client.
  return redis.on('error', () => {});
}
type ClientOption = 'enableOfflineQueue' | 'maxRetriesPerRequest' | 'socketTimeout';

/** `ioredis` sends no SNI by default, and RFC 6066 forbids it for an IP address. */
function getTlsOptions(url: string): RedisOptions['tls'] {
  if (!url.startsWith('rediss://')) return undefined;
  const host = URL.parse(url)?.hostname.replaceAll(/[[\]]/g, '');
  return host && !isIP(host) ? { servername: host } : {};
}

/** Uses a write, because a replica or a server that is out of memory still answers `PING`. */
export async function assertRedisWritable(redis: Redis): Promise<void> {
  await redis.set('trawl:ready', 1, 'EX', 60);
}

/** Logs each outage once, when the first reconnection fails. A stalled event loop alone can expire a socket timeout. */
export function logOutages(redis: Redis, log: Log): void {
  let errorCount = 0;
  redis.on('error', ({ code, message }: NodeJS.ErrnoException) => {
    if (++errorCount === OUTAGE_ERROR_COUNT) log.warn({ cause: code ?? message }, OUTAGE_MESSAGE);
  });
  redis.on('ready', () => {
    if (errorCount >= OUTAGE_ERROR_COUNT) log.info('Redis reconnected');
    errorCount = 0;
  });
}

/** Settles with `operation`, but resolves if it fails because `redis` is disconnected, which `logOutages` reports. */
export async function ignoreOutage(redis: Redis, operation: Promise<void>): Promise<void> {
  try {
    await operation;
  } catch (error) {
    if (error instanceof ReplyError || (redis.status === 'ready' && redis.stream.writable)) throw error;
  }
}
