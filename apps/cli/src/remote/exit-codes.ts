import { TrawlError, type TrawlErrorCode } from '@trawl/client/errors';

export const EXIT_CODES = { jobFailed: 1, badInput: 2, refused: 3, unreachable: 4, interrupted: 130 } as const;

const EXIT_CODE_BY_ERROR: Record<TrawlErrorCode, number> = {
  JOB_FAILED: EXIT_CODES.jobFailed,
  JOB_CANCELLED: EXIT_CODES.jobFailed,
  INVALID_INPUT: EXIT_CODES.badInput,
  INVALID_REQUEST: EXIT_CODES.badInput,
  INVALID_SIGNATURE: EXIT_CODES.badInput,
  TOO_LARGE: EXIT_CODES.badInput,
  NOT_FOUND: EXIT_CODES.badInput,
  IDEMPOTENCY_KEY_REUSE: EXIT_CODES.refused,
  JOB_ALREADY_TERMINAL: EXIT_CODES.refused,
  JOB_NOT_TERMINAL: EXIT_CODES.refused,
  RUN_IN_PROGRESS: EXIT_CODES.refused,
  JOB_DELETED: EXIT_CODES.refused,
  WEBHOOK_INACTIVE: EXIT_CODES.refused,
  UNAUTHENTICATED: EXIT_CODES.refused,
  PERMISSION_DENIED: EXIT_CODES.refused,
  SERVICE_NOT_ENABLED: EXIT_CODES.refused,
  RATE_LIMITED: EXIT_CODES.refused,
  QUEUE_FULL: EXIT_CODES.refused,
  CONNECTION_FAILED: EXIT_CODES.unreachable,
  UNAVAILABLE: EXIT_CODES.unreachable,
  INTERNAL: EXIT_CODES.unreachable,
};

export function getExitCode(error: unknown): number {
  return error instanceof TrawlError
    ? EXIT_CODE_BY_ERROR[error.code]
    : ((error as { exitCode?: number }).exitCode ?? 1);
}
