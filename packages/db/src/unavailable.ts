import pRetry from 'p-retry';
import { assertDbWritable, type Db } from './client.ts';

const RETRY_OPTIONS = { retries: Infinity, minTimeout: 50, maxTimeout: 1000 };
const MAX_REJECTION_COUNT = 3;

const PRISMA_CODES = /^P(1001|1002|1008|1017|2024|2028|2037)$/;
const SOCKET_CODES = /^(ECONNREFUSED|ECONNRESET|ENOENT|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH|ENOTFOUND|EAI_AGAIN)$/;
/** SQLSTATEs for connection errors, insufficient resources, shutdown or startup, and a read-only standby. */
const SQL_STATES = /^(08...|53...|57P0[123]|25006)$/;
const ADAPTER_KINDS = /^(DatabaseNotReachable|ConnectionClosed|SocketTimeout)$/;
/** Matched by message, because `pg` sets no `code` on these errors. */
const PG_MESSAGES =
  /^(Connection terminated|timeout exceeded when trying to connect|timeout expired|Query read timeout|Client has encountered a connection error)/;

interface DbErrorFields {
  code?: string;
  originalCode?: string;
  kind?: string;
  message?: string;
  cause?: unknown;
  meta?: { driverAdapterError?: unknown };
}

/** Returns true if `error` or one of its causes indicates a Postgres outage, so that the query can be retried. */
export function isDbUnavailable(error: unknown): boolean {
  if (typeof error !== 'object' || error === null) return false;
  const { code = '', originalCode = '', kind = '', message = '', cause, meta } = error as DbErrorFields;
  return (
    PRISMA_CODES.test(code) ||
    SOCKET_CODES.test(code) ||
    SQL_STATES.test(originalCode) ||
    ADAPTER_KINDS.test(kind) ||
    PG_MESSAGES.test(message) ||
    isDbUnavailable(meta?.driverAdapterError ?? cause)
  );
}

/**
 * Retries `runQuery` while Postgres is unavailable. It must be idempotent, because a failed call may have committed.
 */
export function retryWhileUnavailable<T>(runQuery: () => Promise<T>, signal?: AbortSignal): Promise<T> {
  return pRetry(runQuery, { ...RETRY_OPTIONS, shouldRetry: ({ error }) => isDbUnavailable(error), signal });
}

/**
 * Like `retryWhileUnavailable`, for a query that may itself cause a timeout or exhaust the server's memory. It rejects
 * after `MAX_REJECTION_COUNT` failures at which `db` accepted other writes.
 */
export function retryUnlessRejected<T>(db: Db, runQuery: () => Promise<T>): Promise<T> {
  let rejectionCount = 0;
  const probeDb = (): Promise<boolean> =>
    assertDbWritable(db).then(
      () => ++rejectionCount < MAX_REJECTION_COUNT,
      () => true,
    );
  return pRetry(runQuery, { ...RETRY_OPTIONS, shouldRetry: ({ error }) => isDbUnavailable(error) && probeDb() });
}
