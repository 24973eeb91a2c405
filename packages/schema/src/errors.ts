/** Validation could not run, because of the schema or the size of the value. `message` becomes the job's `error`. */
export class SchemaError extends Error {}
