/** A part of the source that is missing from a model-written list or text. */
export interface Omission {
  /** A JSON Pointer into the result. */
  path: string;
  unit: 'rows' | 'words';
  copiedCount: number;
  sourceCount: number;
  /** The id of the source, if it is a record set. */
  setId?: string;
}

/** The job's description and schema property names. */
export interface CoverageRequest {
  description: string;
  /** The names of the schema's properties. */
  propertyNames: string[];
}
