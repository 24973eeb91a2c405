import type { ClientConfig } from 'pg';
import { parse, toClientConfig } from 'pg-connection-string';

/** Maps the `sslmode` values that the parser's libpq mode does not handle. */
const SSL_MODE_ALIASES: Record<string, string> = { allow: 'prefer', 'no-verify': 'require' };
/** Parameters that `parsePostgresUrl` resolves itself, and that the parser would reject or misread. */
const RESOLVED_PARAMETER = /^(sslmode=|uselibpqcompat=|sslrootcert=system$)/;
/** Captures the scheme with the credentials, the host list, the path and the query. */
const URL_PARTS = /^(\w+:\/\/(?:[^/?]*@)?)([^/?]*)([^?]*)(?:\?(.*))?$/s;

export interface PostgresConnection {
  config: ClientConfig;
  sslMode: string;
}

/** Returns one URL for each host of `url`, which can list them in its authority or in its `host` and `port` parameters. */
export function splitPostgresUrl(url: string): string[] {
  const [, prefix = '', hostList = '', path = '', query = ''] = URL_PARTS.exec(url) ?? [];
  const parameters = new URLSearchParams(query);
  const addresses = hostList.split(',').map((address) => /^(.*?)(?::(\d*))?$/.exec(address) ?? []);
  const hosts = parameters.get('host')?.split(',') ?? addresses.map(([, host = '']) => decodeURIComponent(host));
  if (hosts.length === 1) return [url];
  const ports = parameters.get('port')?.split(',') ?? addresses.map(([, , port = '']) => port);
  if (ports.length !== 1 && ports.length !== hosts.length)
    throw new Error(`The Postgres URL has ${hosts.length} hosts but ${ports.length} ports`);
  const otherPairs = query.split('&').filter((pair) => pair && !/^(host|port)=/.test(pair));
  return hosts.map((host, index) => {
    const port = ports[index] ?? ports[0];
    const isSocket = host.startsWith('/');
    const hostname = isSocket || !host ? 'localhost' : host.replace(/^[^[].*:.*|^:.*/, '[$&]');
    const pairs = isSocket ? [...otherPairs, `host=${encodeURIComponent(host)}`] : otherPairs;
    return `${prefix}${hostname}${port ? `:${port}` : ''}${path}?${pairs.join('&')}`;
  });
}

/** Parses the single-host `url` with libpq's semantics for `sslmode`, `sslrootcert`, `dbname` and `options`. */
export function parsePostgresUrl(url: string, env = process.env): PostgresConnection {
  const [baseUrl, query = ''] = url.split(/\?(.*)/s);
  const parameters = new URLSearchParams(query);
  const requestedMode = parameters.get('sslmode') ?? (env.PGSSLMODE || getDefaultSslMode(parameters));
  const sslMode = SSL_MODE_ALIASES[requestedMode] ?? requestedMode;
  const pairs = query.split('&').filter((pair) => !RESOLVED_PARAMETER.test(pair));
  const config = toClientConfig(parse(`${baseUrl}?${pairs.join('&')}&sslmode=${sslMode}`, { useLibpqCompat: true }));

  // The parser keeps the brackets of an IPv6 address.
  config.host = config.host?.replace(/^\[(.*)]$/, '$1');
  config.database = parameters.get('dbname') ?? config.database;
  // Prisma's adapter assumes that the session time zone is UTC. The last `-c` for a setting wins.
  config.options = `${config.options ?? env.PGOPTIONS ?? ''} -c TimeZone=UTC`.trimStart();
  // libpq ignores `sslmode` on a Unix socket.
  return config.host?.startsWith('/') ? { config: { ...config, ssl: false }, sslMode: 'disable' } : { config, sslMode };
}

/** `ssl=true` is node-postgres's syntax for verified TLS. */
function getDefaultSslMode(parameters: URLSearchParams): string {
  const requiresVerification =
    /^(true|1)$/.test(parameters.get('ssl') ?? '') || parameters.get('sslrootcert') === 'system';
  return requiresVerification ? 'verify-full' : 'prefer';
}
