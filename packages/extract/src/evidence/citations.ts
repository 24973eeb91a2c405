/** The source URL of a value, and the quoted text that contains it. */
export interface Citation {
  url: string;
  quote: string;
}

/**
 * The citations of one collected row, keyed by dotted property path without array indexes.
 * `null` marks a value that is known to be absent from the record; a missing key makes `findEvidence` search for it.
 */
export type RowCitations = Record<string, Citation | null>;

/** The citations of every collected row in a result, keyed by the row's JSON Pointer. */
export type CitationMap = Map<string, RowCitations>;
