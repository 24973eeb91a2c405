export type EgressErrorCode = 'EGRESS_BLOCKED' | 'EGRESS_UNRESOLVED' | 'EGRESS_UNREACHABLE';

/** A blocked or failed connection. `message` is safe to show to the API caller or the model. */
export class EgressError extends Error {
  override readonly name = 'EgressError';
  readonly code: EgressErrorCode;

  constructor(code: EgressErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
