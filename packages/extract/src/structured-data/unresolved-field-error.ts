/** Thrown if structured data does not determine a field. The message becomes the job's error. */
export class UnresolvedFieldError extends Error {
  constructor(fields: string[], reason: string) {
    super(
      `could not fill ${fields.map((field) => `"${field}"`).join(', ') || 'the schema'} without a model: ${reason}`,
    );
  }
}
