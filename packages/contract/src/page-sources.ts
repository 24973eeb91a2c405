/** The part of a page's state that the runner writes and a monitor's comparison reads. It is not in any response. */
export interface PageSources {
  /** A hash of each line that the model could read. Set only for a model's answer. */
  lineHashes?: string[];
  /** By JSON Pointer, the hashes of the lines that contain the words of a string. */
  sourceLines?: Record<string, string[]>;
  /** True if a page, or a part of one, did not load. What the result lacks may then still exist. */
  isPartial?: boolean;
}
