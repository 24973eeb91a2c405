import type { JsonObject } from '@trawl/contract/json';

export interface ExtractionTask {
  url: string;
  description: string;
  schema: JsonObject;
  /** Navigation options for the peer. Trawl ignores them. */
  peer?: { newTab?: true; networkIdle?: true; pages?: number };
}

export interface Extractor {
  /** Returns one result object for each page that was extracted separately. */
  extract(task: ExtractionTask): Promise<JsonObject[]>;
  getBrowserPids(): number[];
  close(): Promise<void>;
}
