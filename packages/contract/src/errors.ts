/** Maps each error code to its HTTP status. */
export const ERROR_STATUS = {
  INVALID_REQUEST: 400,
  UNAUTHENTICATED: 401,
  SERVICE_NOT_ENABLED: 403,
  PERMISSION_DENIED: 403,
  NOT_FOUND: 404,
  IDEMPOTENCY_KEY_REUSE: 409,
  JOB_ALREADY_TERMINAL: 409,
  JOB_NOT_TERMINAL: 409,
  RUN_IN_PROGRESS: 409,
  WEBHOOK_INACTIVE: 409,
  JOB_DELETED: 410,
  TOO_LARGE: 413,
  RATE_LIMITED: 429,
  QUEUE_FULL: 429,
  INTERNAL: 500,
  UNAVAILABLE: 503,
} as const;
export type ErrorCode = keyof typeof ERROR_STATUS;

/** Stable values of a failed job's `error` field, which clients may match. */
export const JOB_ERRORS = {
  budget: 'extraction did not complete within the step/time budget',
  unsatisfied: 'agent could not complete the extraction',
  invalidResult: 'result failed schema validation',
  reaped: 'job exceeded its time budget (reaped)',
  shutDown: 'the worker shut down before the job finished',
  invalidSchema: (reason: string): string => `invalid json_schema: ${reason}`,
  seedRejected: (reason: string): string => `seed URL rejected: ${reason}`,
} as const;
