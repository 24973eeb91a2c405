import { isIPv6 } from 'node:net';

/** A connection's destination. `host` is a lowercase hostname or an IP address without brackets. */
export interface Target {
  host: string;
  port: number;
}

/** Returns the host and port of `url`. The URL parser has already normalized IP forms such as `0x7f.1`. */
export function getTarget(url: URL): Target {
  const host = url.hostname.replace(/^\[|\]$|\.$/g, '');
  return { host, port: Number(url.port || (url.protocol === 'https:' ? 443 : 80)) };
}

export function formatAuthority({ host, port }: Target): string {
  return `${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** Parses `host:port`. Returns null if `authority` has any other form. */
export function parseTarget(authority: string): Target | null {
  const url = /^[^/@?#\s]+:\d+$/.test(authority) ? URL.parse(`http://${authority}`) : null;
  return url && getTarget(url);
}
