import pg from 'pg';
import { parsePostgresUrl, type PostgresConnection, splitPostgresUrl } from './postgres-url.ts';

/** `pg` sets no `code` on these errors. */
const TLS_UNSUPPORTED_MESSAGE = 'The server does not support SSL connections';
const POOL_EXHAUSTED_MESSAGE = 'timeout exceeded when trying to connect';
/** A failed handshake, or SQLSTATE 28000 from a `pg_hba.conf` without an entry for TLS connections. */
const TLS_REJECTED_CODES = /^(28000|EPROTO|ERR_SSL_\w+)$/;

/** Fails with SQLSTATE 25006 on a standby. */
const ASSERT_PRIMARY_SQL = `DO $$ BEGIN
  IF current_setting('transaction_read_only')::boolean THEN
    RAISE read_only_sql_transaction USING MESSAGE = 'the server is read-only';
  END IF;
END $$`;

type ConnectCallback = (
  error: Error | undefined,
  client: pg.PoolClient | undefined,
  release: (error?: Error) => void,
) => void;

/** Creates a connection pool that interprets `url` as libpq does. Of several hosts, it uses one that accepts writes. */
export function createPool(url: string, poolConfig: pg.PoolConfig): pg.Pool {
  const hosts = splitPostgresUrl(url).map((hostUrl) => parsePostgresUrl(hostUrl));
  const hostCheck = hosts.length > 1 && { onConnect: (client: pg.ClientBase) => client.query(ASSERT_PRIMARY_SQL) };
  // The pool discards an idle connection that fails, and the next query reports the outage.
  return new FallbackPool(hosts, { ...hosts[0]?.config, ...hostCheck, ...poolConfig }).on('error', () => {});
}

/**
 * Implements multiple hosts and `sslmode=prefer`, for which `pg` has no fallback. A host, and plaintext, stay in use
 * until a connection with them fails.
 */
class FallbackPool extends pg.Pool {
  readonly #hosts: PostgresConnection[];
  #hostIndex = 0;

  constructor(hosts: PostgresConnection[], config: pg.PoolConfig) {
    super(config);
    this.#hosts = hosts;
  }

  override connect(): Promise<pg.PoolClient>;
  override connect(callback: ConnectCallback): void;
  override connect(callback?: ConnectCallback): Promise<pg.PoolClient> | void {
    const connection = this.#connectToAnyHost();
    if (!callback) return connection;
    connection.then(
      (client) => callback(undefined, client, (error) => client.release(error)),
      (error: Error) => callback(error, undefined, () => {}),
    );
  }

  async #connectToAnyHost(): Promise<pg.PoolClient> {
    for (let attemptCount = 1; ; attemptCount++) {
      const hostIndex = this.#hostIndex;
      try {
        return await this.#connectWithTlsFallback(hostIndex);
      } catch (error) {
        if ((error as Error).message === POOL_EXHAUSTED_MESSAGE) throw error;
        // A concurrent attempt may have selected the next host already.
        if (hostIndex === this.#hostIndex) this.#selectHost((hostIndex + 1) % this.#hosts.length);
        if (attemptCount >= this.#hosts.length) throw error;
      }
    }
  }

  #selectHost(hostIndex: number): void {
    const { host, port, ssl } = this.#hosts[hostIndex]?.config ?? {};
    Object.assign(this.options, { host, port, ssl });
    this.#hostIndex = hostIndex;
  }

  #connectWithTlsFallback(hostIndex: number): Promise<pg.PoolClient> {
    return super.connect().catch((error: NodeJS.ErrnoException) => {
      const isTlsError = error.message === TLS_UNSUPPORTED_MESSAGE || TLS_REJECTED_CODES.test(error.code ?? '');
      if (!isTlsError || this.#hosts[hostIndex]?.sslMode !== 'prefer' || hostIndex !== this.#hostIndex) throw error;
      this.options.ssl = false;
      return super.connect();
    });
  }
}
